-- The menu over a stopped fight.

local attempt = require("interface/campaign/attempt")
local course = require("scripts/campaign/course")
local dialogs = require("interface/campaign/dialogs")
local flow = require("interface/flow")
local kit = require("interface/kit")
local language = require("interface/language")
local map = require("interface/campaign/map")
local options = require("interface/menus/options")

local IN_ARENA = { "resume", "settings", "restart", "garage", "title" }
local IN_MISSION = { "resume", "map", "settings", "checkpoint", "restart", "garage", "title" }
local REMINDERS = { "fire-1", "fire-2", "maneuver", "gadget", "lamp", "use", "map" }

local function resume() game.pause(false) end

local function restart()
  if course.mission_in_play() then flow.open("restart") else flow.again() end
end

---@param way string One of `dialogs.WAYS_OUT`.
---@return function
local function asking_first(way)
  return function()
    if attempt.has_unsaved_play() then flow.open("unsaved", way) else dialogs.WAYS_OUT[way]() end
  end
end

---@type Screen
local pause = {
  bare = true,
  actions = {
    resume = resume, back = resume, settings = options.open, map = map.open, restart = restart,
    checkpoint = asking_first("checkpoint"), garage = asking_first("garage"), title = asking_first("title"),
  },
}

---@return Widget
local function reminders()
  local rows = {}
  for index, action in ipairs(REMINDERS) do
    rows[index] = (action ~= "map" or course.mission_in_play() ~= nil) and ui.row {
      gap = 12, ui.text { language.words().controls.actions[action] }, kit.keycap(language.control(action), "info"),
    }
  end
  return ui.column { anchor = "bottom_right", offset = { -56, -48 }, align = "end", rows }
end

function pause.draw()
  local words, entries = language.words().menus, {}
  for index, entry in ipairs(course.mission_in_play() and IN_MISSION or IN_ARENA) do
    entries[index] = kit.entry(entry, words[entry])
  end
  return {
    kit.scrim(),
    ui.column {
      id = "pause_page", modal = true, dim = 0.5, anchor = "left", offset = { 72, 0 }, min_width = 380, gap = 4,
      ui.row { padding = { 14, 20 }, kit.heading(words.paused) },
      entries,
    },
    reminders(),
  }
end

return pause
