-- The game's interface: which screen shows, and where a widget's report goes.

local kit = require("interface/kit")
local garage = require("interface/garage/screen")
local hud = require("interface/hud/screen")
local options = require("interface/menus/options")
local pause = require("interface/menus/pause")
local results = require("interface/menus/results")
local title = require("interface/menus/title")

--- A widget's id is a verb, or "verb:subject". The screen's action of that name gets the subject and the value.
---@class Screen
---@field draw fun(): Widget|table
---@field actions table<string, fun(subject: string, value: any)>
---@field bare boolean? Its buttons have no plates.

--- The levels that are only the backdrop of a menu, and so never pause.
---@type table<string, Screen>
local BACKDROPS = { title = title, garage = garage }

---@return Screen
local function current_screen()
  return state.options_tab and options
    or BACKDROPS[world.level()]
    or results.are_due() and results
    or game.paused() and pause
    or hud
end

---@type Script
local main = {}

function main.draw()
  if BACKDROPS[world.level()] then game.pause(false) end
  local screen = current_screen()
  kit.apply_theme(screen.bare)
  return screen.draw()
end

function main.on_widget(id, value)
  local verb, subject = id:match("^([^:]*):?(.*)")
  local action = current_screen().actions[verb]
  if action then action(subject, value) end
end

return main
