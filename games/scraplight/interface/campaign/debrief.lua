-- What a won mission came to. The profile has it already.

local flow = require("interface/flow")
local kit = require("interface/kit")
local language = require("interface/language")
local progress = require("interface/campaign/progress")
local stock = require("interface/stock")

local DELAY = 2 -- seconds, to see what happened and let go of the keys
local COUNTING = 0.8 -- seconds in which the figures run up
local WIDTH, MOST_WIDTH = 820, 1080
local MOST_NAMED = 6 -- unlocked parts

local function go_on()
  local won = flow.visit().won
  if won.win.ending then return flow.open("ending", won.win.ending) end
  if not progress.is_open() then return flow.to_title() end
  flow.to_hub(next(won.unlocked) and "garage" or "missions")
end

---@type Screen
local debrief = { actions = { go_on = go_on, back = go_on } }

--- It waits for the radio's last words, unless the player asks for a menu.
---@return boolean
function debrief.is_due()
  local won = flow.visit().won
  if not won then return false end
  local is_quiet = not world.read("radio") and ui.time() >= won.at + DELAY
  if is_quiet or game.paused() then won.shown_at = won.shown_at or ui.time() end
  return won.shown_at ~= nil
end

---@param unlocked table<string, boolean>
---@return Widget|false
local function unlocks(unlocked)
  local parts, cells = stock.list(unlocked), {}
  for index, part in ipairs(parts) do
    cells[index] = ui.column {
      width = 0, grow = 1, max_width = 160, align = "center", gap = 2,
      kit.icon(part.id, #parts > MOST_NAMED and 40 or 56, "accent"),
      #parts <= MOST_NAMED and ui.text { language.part(part.id).name, size = kit.capped(16, 1.1), align = "center" },
    }
  end
  return #parts > 0 and ui.column {
    gap = 4,
    ui.row { justify = "center", kit.caption(language.words().campaign.unlocked, "accent") },
    ui.row { justify = "center", align = "start", gap = 2, cells },
  }
end

function debrief.draw()
  local words, labels, mission = language.words().campaign, language.words().menus.results, language.mission()
  local won = flow.visit().won
  local win, counted = won.win, math.min((ui.time() - won.shown_at) / COUNTING, 1)
  return ui.column {
    id = "debrief_page", modal = true, dim = 0.6, width = math.min(kit.scaled(WIDTH), MOST_WIDTH), gap = 10,
    kit.painted(700, "#0d5a52ee", ui.text { words.won, size = kit.capped(38, 1), bold = true, spacing = 0.14 }),
    ui.panel {
      padding = { 24, 16 }, gap = 16, color = "info",
      ui.column {
        gap = 6,
        ui.text { words.numbered:format(win.mission, mission.title), size = 22, bold = true, color = "info" },
        ui.text { mission.debrief, size = kit.capped(19, 1.2) },
      },
      ui.row {
        gap = 0,
        kit.figure("clock", labels.time, kit.clock(win.time * counted)),
        kit.figure("kills", labels.kills, kit.round(win.kills * counted)),
        kit.figure("scrap", labels.scrap, "+" .. kit.round(win.scrap * counted)),
        kit.figure("experience", words.experience, "+" .. kit.round(win.experience * counted)),
        kit.figure("star", words.side_goals, win.side .. "/" .. win.sides),
        kit.figure("log", words.logs, kit.size_of(win.logs) .. "/" .. kit.size_of(mission.logs)),
      },
      unlocks(won.unlocked),
    },
    kit.main_button(words.go_on, { id = "go_on", height = kit.scaled(50) }),
  }
end

return debrief
