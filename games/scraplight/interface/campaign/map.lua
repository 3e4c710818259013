-- The map of the mission being played: the player, the goals and the breakers, and what was last said.

local chart = require("interface/campaign/chart")
local course = require("scripts/campaign/course")
local flow = require("interface/flow")
local kit = require("interface/kit")
local language = require("interface/language")
local objectives = require("interface/hud/objectives")
local story = require("interface/hud/story")

local SIDE_WIDTH, GAP = 340, 28
local PULSE_SECONDS, PULSE_WIDTH = 1.2, 70
local DEAD = "#8a9694"
local LEGEND = {
  { "player", "arrow", "text" }, { "goal", "goal-reach", "accent" }, { "side_goal", "goal-take", "info" },
  { "live", "breaker", "good" }, { "dead", "breaker-off", DEAD },
}

---@type Screen
local map = {}

--- Closing it goes back to play, or to the pause menu, as it was opened.
function map.open()
  flow.open("map", { was_paused = game.paused() })
  game.pause(true)
end

local function close()
  game.pause(flow.visit().subject.was_paused)
  flow.close()
end

map.actions = { back = close }

---@param player Object
---@return Widget
local function player_sign(player)
  local pulse = ui.time() % PULSE_SECONDS / PULSE_SECONDS
  return ui.stack {
    align = "center",
    ui.ring { width = 10 + PULSE_WIDTH * pulse, thickness = 3, value = 1, color = "text", opacity = 1 - pulse },
    kit.image("arrow", { width = 28, rotation = math.deg(math.atan(player.facing.x, -player.facing.z)) }),
  }
end

---@return Pin[]
local function pins()
  local player, all = world.find("player"), {}
  local function pin(object, widget) table.insert(all, { position = object.position, widget = widget }) end
  for _, breaker in ipairs(world.tagged("breaker")) do
    local is_live = robots.is_live(breaker:get("circuit"))
    if breaker.enabled then
      pin(breaker, kit.glyph(is_live and "breaker" or "breaker-off", 24, is_live and "good" or DEAD))
    end
  end
  for _, target in ipairs(objectives.targets(player.position)) do
    pin(target.object, objectives.sign(target.object, 30))
  end
  pin(player, player_sign(player))
  return all
end

---@return Widget
local function legend()
  local rows = {}
  for index, entry in ipairs(LEGEND) do
    local key, glyph, color = table.unpack(entry)
    rows[index] = ui.row {
      kit.glyph(glyph, 22, color), ui.text { language.words().campaign.legend[key], size = 16, color = "dim" },
    }
  end
  return ui.column { gap = 3, rows }
end

function map.draw()
  local words, number, screen = language.words(), course.mission_in_play(), ui.screen()
  local room = { screen.x - SIDE_WIDTH - GAP - 2 * kit.MARGIN, screen.y - 2 * kit.MARGIN }
  local page = ui.row {
    id = "map_page", modal = true, dim = 0.8, height = room[2], gap = GAP,
    ui.panel {
      width = SIDE_WIDTH, height = room[2], gap = 12,
      kit.caption(words.campaign.mission:format(number), "info"),
      ui.text { language.mission().title, size = kit.capped(26, 1.1), bold = true },
      kit.image("hazard", { width = 200, color = "accent" }),
      ui.column { id = "map_goals", scroll = true, grow = 1, objectives.lines(), story.transcript() },
      legend(),
      kit.button(words.menus.back, { id = "back", focus = true }),
    },
    chart.draw(number, room, pins()),
  }
  -- The press that opened it was in an earlier frame.
  if input.pressed("map") then close() end
  return page
end

return map
