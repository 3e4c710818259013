-- What is on the screen during play. All that stays keeps to the edges.

local abilities = require("interface/hud/abilities")
local banners = require("interface/hud/banners")
local course = require("scripts/campaign/course")
local flow = require("interface/flow")
local hints = require("interface/hud/hints")
local kit = require("interface/kit")
local language = require("interface/language")
local map = require("interface/campaign/map")
local markers = require("interface/hud/markers")
local objectives = require("interface/hud/objectives")
local prompts = require("interface/hud/prompts")
local story = require("interface/hud/story")
local tally = require("interface/hud/tally")
local vitals = require("interface/hud/vitals")

local ABOVE_GAUGES = 144
local HINT_HEIGHT = 110 -- units, at most

---@return boolean
local function on_test_drive()
  return world.level() == "range"
end

---@type Screen
local hud = {
  actions = {
    menu = function()
      if on_test_drive() then flow.to_garage() else game.pause(true) end
    end,
    back = function() game.pause(true) end,
  },
}

---@return Widget
local function way_back()
  local words = language.words()
  return ui.column {
    anchor = "top_left", offset = kit.MARGIN, align = "start", gap = 10, shade = 0.5,
    kit.heading(words.garage.test),
    ui.row {
      kit.keycap(words.controls.keys[input.uses_pad() and "Start" or "Escape"]), ui.text { words.garage.leave_test },
    },
  }
end

--- What differs between a mission, the arena and the test drive. Hints keep clear of the radio.
---@param player Object
---@return table
local function business(player)
  if course.mission_in_play() then
    local log, radio = story.log(player), story.radio()
    local free = ui.screen().y - objectives.list_height() - (radio and story.radio_room().height or 0)
    local hint = free > kit.scaled(HINT_HEIGHT) and hints.draw(player)
    local rooms = objectives.rooms(hint and kit.scaled(HINT_HEIGHT) or 0)
    if log then table.insert(rooms, story.log_room()) end
    if radio then table.insert(rooms, story.radio_room()) end
    return {
      objectives.rings(), radio, objectives.markers(player, rooms), objectives.boss(), objectives.ward(),
      tally.counts(false), log,
      ui.column { anchor = "top_left", offset = kit.MARGIN, align = "start", gap = 16, objectives.list(), hint },
    }
  end
  return {
    markers.stragglers(),
    on_test_drive() and way_back() or { tally.wave(), tally.counts(true) },
    ui.stack { anchor = "bottom_left", offset = { kit.MARGIN, -ABOVE_GAUGES }, hints.draw(player) },
  }
end

function hud.draw()
  local player = world.find("player")
  if flow.visit().lost then return banners.defeat() end
  if not player or player.wrecked then return {} end
  -- The last scene is to be watched.
  if world.read("ending") then return { story.radio(), banners.draw() } end
  if input.pressed("map") and course.mission_in_play() and game.outcome() == "running" then map.open() end
  if input.uses_pad() ~= (world.read("stick_aim") or false) then game.command("pad", input.uses_pad()) end
  local parts = player:parts()
  return {
    markers.enemies(player),
    markers.hit(player),
    prompts.draw(player),
    vitals.light(player),
    business(player),
    vitals.gauges(player, parts),
    abilities.draw(player, parts),
    banners.draw(),
    markers.reticle(player),
  }
end

return hud
