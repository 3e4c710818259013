-- The garage. What has the focus is tried on the robot, and a press keeps it.

local career = require("interface/career")
local figures = require("interface/garage/figures")
local flow = require("interface/flow")
local kit = require("interface/kit")
local language = require("interface/language")
local loadout = require("interface/garage/loadout")
local racks = require("interface/garage/racks")

local PRESETS = { "starter", "ghost", "lamplighter", "bulldozer" }
local RACKS_WIDTH = 540 -- The level's camera puts the robot in the middle of what is left.
local FOOTER_HEIGHT = 50

---@class Bench
---@field build Build It may be illegal for a while, on the way from one legal build to another.
---@field stock Stock
---@field shown string? The signature of the build on the turntable.
---@field leaving string? A list that is disabled for one frame, which hands its focus to the one beside it.

---@return Bench
local function bench()
  local visit = flow.visit()
  visit.bench = visit.bench or { build = career.build(), stock = loadout.whole_stock() }
  return visit.bench
end

---@return Slot[] slots
---@return integer chosen
---@return (string|false)[] choices
local function selection()
  local slots = loadout.slots(bench().build)
  local chosen = math.min(ui.selected("slots") or 1, #slots)
  return slots, chosen, loadout.choices(bench().build, slots[chosen], bench().stock)
end

---@param build Build
local function fit(build)
  local is_legal = not robots.appraise(build).refusal
  bench().build = build
  if is_legal then career.keep_build(build) end
  sound.play(is_legal and "snd-equip" or "snd-refuse")
end

--- What the focus is on: the build that a press would give, and the words for it.
---@param slot Slot
---@param choices (string|false)[]
---@return Build
---@return { name: string, about: string }
local function proposal(slot, choices)
  local words, build = language.words(), bench().build
  local verb, subject = (ui.focused() or ""):match("^([^:]*):?(.*)")
  if verb == "preset" then return robots.build(subject), words.garage.presets[subject] end
  if verb == "difficulty" then
    return build, { name = words.menus.difficulties[subject], about = words.garage.about_difficulty[subject] }
  end
  if verb == "parts" then
    local part = choices[math.min(ui.selected(ui.focused()) or 1, #choices)]
    return loadout.with(build, slot, part), racks.describe(part)
  end
  if slot.kind == "main" then return build, { name = words.garage.slots.main, about = words.garage.about_main } end
  return build, racks.describe(slot.part)
end

---@param build Build
local function put_on_turntable(build)
  local signature = loadout.signature(build)
  if signature ~= bench().shown then game.command("show", build) end
  bench().shown = signature
end

---@return Widget
local function presets()
  local tabs, signature = {}, loadout.signature(bench().build)
  for index, preset in ipairs(PRESETS) do
    local name = language.words().garage.presets[preset].name
    tabs[index] = kit.tab("preset:" .. preset, name, signature == loadout.signature(robots.build(preset)))
  end
  return ui.row { gap = 4, tabs }
end

---@param refused boolean
---@return Widget
local function footer(refused)
  local words, tabs = language.words(), {}
  for index, difficulty in ipairs(career.DIFFICULTIES) do
    local name = words.menus.difficulties[difficulty]
    tabs[index] = kit.tab("difficulty:" .. difficulty, name, difficulty == career.difficulty())
  end
  return ui.row {
    gap = 20,
    ui.row {
      width = RACKS_WIDTH, gap = 4,
      kit.button(words.menus.back, { id = "title" }), ui.spacer { width = 24 }, tabs,
    },
    ui.row {
      grow = 1, height = kit.scaled(FOOTER_HEIGHT), align = "fill",
      kit.button(words.garage.test, { id = "test", grow = 1, disabled = refused }),
      kit.main_button(words.garage.deploy, { id = "deploy", grow = 2, disabled = refused }),
    },
  }
end

---@type Screen
local garage = {
  actions = {
    slots = function() bench().leaving = "slots" end,
    parts = function(_, row)
      local slots, chosen, choices = selection()
      fit(loadout.with(bench().build, slots[chosen], choices[row]))
    end,
    preset = function(preset) fit(robots.build(preset)) end,
    difficulty = career.keep_difficulty,
    test = flow.to_range,
    deploy = flow.to_arena,
    title = flow.to_title,
    back = function()
      if (ui.focused() or ""):find("^parts") then bench().leaving = "parts" else flow.to_title() end
    end,
  },
}

function garage.draw()
  local words, build, leaving = language.words().menus, bench().build, bench().leaving
  local best = career.best(career.difficulty())
  local slots, chosen, choices = selection()
  local proposed, description = proposal(slots[chosen], choices)
  local before, after = robots.appraise(build), robots.appraise(proposed)
  put_on_turntable(proposed)
  bench().leaving = nil

  local left = ui.column {
    width = RACKS_WIDTH, gap = 10,
    ui.row {
      justify = "fill", shade = 0.6, kit.heading(words.garage),
      best and ui.text { words.best:format(best.wave, best.score), size = 15, color = "dim", align = "end" },
    },
    ui.panel {
      padding = 12, grow = 1,
      ui.row {
        align = "fill", grow = 1,
        racks.slots(slots, chosen, leaving == "slots"),
        racks.parts("parts:" .. chosen, build, slots[chosen], choices, leaving == "parts"),
      },
      ui.column {
        padding = { 8, 0 }, gap = 0, height = kit.scaled(70),
        ui.text { description.name, size = 20, bold = true, color = "accent", lines = 1 },
        ui.text { description.about, size = 17, lines = 2 },
      },
    },
  }
  local right = ui.column {
    width = 0, grow = 1, presets(), ui.spacer {}, figures.refusal(after), figures.panel(before, after),
  }
  return ui.column {
    id = "garage_page", modal = true, dim = 0, width = ui.screen().x, height = ui.screen().y,
    padding = { kit.MARGIN, 18 }, gap = 12,
    ui.row { grow = 1, gap = 20, align = "fill", left, right },
    footer(before.refusal ~= nil),
  }
end

return garage
