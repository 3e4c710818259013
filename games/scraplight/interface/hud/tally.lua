-- How the fight stands: the wave, the score, kills, scrap and time.

local kit = require("interface/kit")
local language = require("interface/language")

local tally = {}

---@return Widget|false
function tally.wave()
  local words, wave = language.words().hud, world.read("wave") or 0
  local rest_left = world.read("phase") == "rest" and world.read("rest_left")
  return wave > 0 and ui.row {
    anchor = "top_left", offset = kit.MARGIN, gap = 10, shade = 0.4,
    kit.stencil(wave, 52, "accent"),
    ui.column {
      gap = 2, align = "start",
      ui.text { words.wave, size = 20, bold = true, spacing = 0.18 },
      rest_left and ui.text { words.next_wave:format(math.ceil(rest_left)), color = "info", effect = "outline" }
        or kit.image("hazard", { width = 130, color = "accent" }),
    },
  }
end

---@param with_score boolean
---@return Widget
function tally.counts(with_score)
  return ui.column {
    anchor = "top_right", offset = { -kit.MARGIN, kit.MARGIN }, align = "end", gap = 6, shade = 0.4,
    with_score and kit.stencil(kit.round(world.read("score") or 0), 36, "text"),
    ui.row {
      gap = 16,
      kit.count("kills", world.read("kills") or 0),
      kit.count("scrap", world.read("scrap") or 0),
      kit.count("clock", kit.clock(world.time())),
    },
  }
end

return tally
