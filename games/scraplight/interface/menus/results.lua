-- What a fight in the arena came to, once the player is dead.

local career = require("interface/career")
local course = require("scripts/campaign/course")
local flow = require("interface/flow")
local kit = require("interface/kit")
local language = require("interface/language")

local DELAY = 1.4 -- seconds, to see what happened and let go of the keys
local COUNTING = 0.8 -- seconds in which the score runs up

---@type Screen
local results = {
  actions = { again = flow.again, garage = flow.to_garage, back = flow.to_garage, title = flow.to_title },
}

---@return boolean
function results.are_due()
  local visit = flow.visit()
  if game.outcome() == "running" or course.mission_in_play() then
    visit.ending = nil
    return false
  end
  visit.ending = visit.ending or { time = ui.time(), is_best = career.record() }
  return ui.time() >= visit.ending.time + DELAY
end

---@param menus table
---@return Widget|false
local function standing(menus)
  local best = career.best(world.read("difficulty"))
  if flow.visit().ending.is_best then
    return ui.row { kit.glyph("star", 20, "accent"), kit.caption(menus.results.record, "accent") }
  end
  return best ~= nil and kit.caption(menus.best:format(best.wave, best.score))
end

function results.draw()
  local menus = language.words().menus
  local words, kills = menus.results, world.read("kills") or 0
  local counted = math.min((ui.time() - flow.visit().ending.time - DELAY) / COUNTING, 1)
  return ui.column {
    id = "results_page", modal = true, dim = 0.55, width = kit.scaled(620), gap = 12,
    kit.painted(kit.scaled(520), kit.ALARM, ui.text { words.heading, size = 44, bold = true, spacing = 0.2 }),
    ui.panel {
      padding = { 24, 20 }, gap = 20,
      ui.column {
        align = "center",
        kit.caption(words.score .. "  ·  " .. menus.difficulties[world.read("difficulty")]),
        kit.stencil(kit.round((world.read("score") or 0) * counted), 76, "accent"),
        standing(menus),
      },
      ui.row {
        kit.figure("speed", words.wave, world.read("wave") or 0),
        kit.figure("kills", words.kills, kills),
        kit.figure("scrap", words.scrap, world.read("scrap") or 0),
        kit.figure("clock", words.time, kit.clock(world.read("survived") or 0)),
      },
      ui.text { words.tips[kills % #words.tips + 1], color = "dim", align = "center" },
    },
    ui.row {
      height = kit.scaled(50), align = "fill",
      kit.main_button(words.again, { id = "again", grow = 3 }),
      kit.button(menus.garage, { id = "garage", grow = 1 }),
      kit.button(menus.title, { id = "title", grow = 1 }),
    },
  }
end

return results
