-- The arena's garage, which has every part and four ready builds.

local bench = require("interface/garage/bench")
local career = require("interface/career")
local flow = require("interface/flow")
local frame = require("interface/garage/frame")
local kit = require("interface/kit")
local language = require("interface/language")
local loadout = require("interface/garage/loadout")

local PRESETS = { "starter", "ghost", "lamplighter", "bulldozer" }

---@type Screen
local garage = {
  actions = frame.actions {
    slots = bench.actions.slots, parts = bench.actions.parts, back = bench.actions.back,
    preset = function(preset) bench.fit(robots.build(preset)) end,
    deploy = flow.to_arena,
  },
}

---@return Widget
local function presets()
  local tabs, signature = {}, loadout.signature(bench.build())
  for index, preset in ipairs(PRESETS) do
    local name = language.words().garage.presets[preset].name
    tabs[index] = kit.tab("preset:" .. preset, name, signature == loadout.signature(robots.build(preset)))
  end
  return ui.row { width = 0, grow = 1, gap = 4, tabs }
end

function garage.draw()
  local words, best = language.words(), career.best(career.difficulty())
  local header = ui.row {
    gap = 20, align = "start",
    ui.row {
      width = bench.WIDTH, justify = "fill", shade = 0.6, kit.heading(words.menus.garage),
      best and ui.text { words.menus.best:format(best.wave, best.score), size = 15, color = "dim", align = "end" },
    },
    presets(),
  }
  return frame.draw(header, bench.draw({}), words.garage.deploy, { id = "test", label = words.garage.test })
end

return garage
