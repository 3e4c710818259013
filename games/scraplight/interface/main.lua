-- The game's interface: which screen shows, and where a widget's report goes.

local attempt = require("interface/campaign/attempt")
local debrief = require("interface/campaign/debrief")
local dialogs = require("interface/campaign/dialogs")
local flow = require("interface/flow")
local garage = require("interface/garage/screen")
local hub = require("interface/campaign/hub")
local hud = require("interface/hud/screen")
local kit = require("interface/kit")
local map = require("interface/campaign/map")
local options = require("interface/menus/options")
local pause = require("interface/menus/pause")
local profiles = require("interface/campaign/profiles")
local progress = require("interface/campaign/progress")
local readings = require("interface/campaign/readings")
local results = require("interface/menus/results")
local title = require("interface/menus/title")

--- A widget's id is a verb, or "verb:subject". The screen's action of that name gets the subject and the value.
---@class Screen
---@field draw fun(): Widget|table
---@field actions table<string, fun(subject: string, value: any)>
---@field bare boolean? Its buttons have no plates.

--- What `flow.open` can show.
---@type table<string, Screen>
local PAGES = {
  profiles = profiles, map = map, logs = readings.logs, ending = readings.ending, credits = readings.credits,
  erase = dialogs.erase, restart = dialogs.restart, unsaved = dialogs.unsaved,
  profile_trouble = dialogs.profile_trouble, checkpoint = dialogs.checkpoint,
}

--- The screen of a level that is only the backdrop of a menu, and so never pauses.
---@return Screen|false
local function backdrop()
  return world.level() == "title" and title or world.level() == "garage" and (progress.is_open() and hub or garage)
end

---@return Screen
local function current_screen()
  return state.options_tab and options
    or PAGES[flow.visit().page]
    or backdrop()
    or debrief.is_due() and debrief
    or results.are_due() and results
    or game.paused() and pause
    or hud
end

---@type Script
local main = {}

function main.draw()
  if backdrop() then game.pause(false) end
  attempt.update()
  if flow.is_leaving() then return {} end
  local screen = current_screen()
  kit.apply_theme(screen.bare)
  return screen.draw()
end

function main.on_widget(id, value)
  local verb, subject = id:match("^([^:]*):?(.*)")
  local action = not flow.is_leaving() and current_screen().actions[verb]
  if action then action(subject, value) end
end

return main
