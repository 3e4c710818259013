-- Signs that follow things in the world: the reticle, hits, and what enemies know and where they are.

local edge = require("interface/hud/edge")
local kit = require("interface/kit")
local rules = require("scripts/rules")

local CHEST = vec3(0, 1, 0)
local OVERHEAD = 0.7 -- metres above a robot's top
local HIT_SECONDS, HIT_RADIUS = 0.9, 110
local FEW_ENEMIES = 5 -- Arrows show when no more are left.
local MOST_MARKS = 16
local WAVE_AND_SCORE = {
  { side = -1, level = -1, width = 260, height = 84 }, { side = 1, level = -1, width = 240, height = 100 },
}
local RING_ARROWS, FAINT = 40, 0.8

local markers = {}

--- In units, right and down.
---@param from number[] A point of the screen, like the next.
---@param to number[]
---@return number across
---@return number down
local function between(from, to)
  return (to[1] - from[1]) * ui.screen().x, (to[2] - from[2]) * ui.screen().y
end

---@param player Object
---@return Widget
function markers.reticle(player)
  ui.hide_cursor()
  local by_stick = world.read("stick_aim") and player.aim_point
  return ui.stack {
    at = by_stick and camera.project(player.aim_point, true) or ui.pointer(), align = "center",
    player.heat > 1 and ui.ring {
      width = 50, thickness = 3, start = 240, sweep = -120, value = player.heat, max = rules.FULL_HEAT,
      color = player.overheated and "danger" or "accent",
    },
    player.overheated and kit.glyph("lock", 22, "danger") or kit.glyph("reticle", 36),
  }
end

--- An arc beside the player, on the side that the last hit came from.
---@param player Object
---@return Widget|false
function markers.hit(player)
  local hurt = world.read("hurt")
  local age = hurt and world.time() - hurt.time or HIT_SECONDS
  if age >= HIT_SECONDS then return false end
  local away = (hurt.from - player.position):flat():normalized()
  local at = camera.project(player.position + CHEST, true)
  local across, down = between(at, camera.project(player.position + CHEST + away, true))
  local angle = math.atan(across, -down)
  return kit.image("hit", {
    at = at, offset = { HIT_RADIUS * math.sin(angle), -HIT_RADIUS * math.cos(angle) }, width = 110,
    rotation = math.deg(angle), color = "danger", opacity = 2 * (1 - age / HIT_SECONDS),
  })
end

--- A circle on the ground, of arrows that point into it.
---@param centre vec3
---@param radius number Metres.
---@param urgent boolean
---@return Widget[]
function markers.ring(centre, radius, urgent)
  local arrows = {}
  for step = 1, RING_ARROWS do
    local turn = 2 * math.pi * step / RING_ARROWS
    local outwards = vec3(math.sin(turn), 0, math.cos(turn))
    local at = camera.project(centre + outwards * radius)
    if at then
      local across, down = between(at, camera.project(centre + outwards * (radius - 1), true))
      table.insert(arrows, kit.image("arrow", {
        at = at, width = urgent and 24 or 17, rotation = math.deg(math.atan(across, -down)),
        color = "accent", opacity = urgent and 1 or FAINT,
      }))
    end
  end
  return arrows
end

---@param enemy Object
---@return Widget
local function arrow_to(enemy)
  local across, down, angle = edge.towards(enemy.position, WAVE_AND_SCORE)
  return kit.image("arrow", {
    anchor = "center", offset = { across, down }, width = 30, color = "danger", rotation = math.deg(angle),
  })
end

---@param enemy Object
---@param player Object
---@return Widget?
local function mark_over(enemy, player)
  local sees = enemy.foe == player
  if not (sees or enemy.last_seen) then return nil end
  local at = camera.project(enemy.position + vec3(0, enemy:get("height") + OVERHEAD, 0))
  return at and kit.image(sees and "warning" or "search", {
    at = at, anchor = "bottom", width = 26, color = sees and "danger" or "accent",
  })
end

--- Towers do not count, and get no arrows: they need not be hunted down.
---@param enemies Object[]
---@return Object[]
local function stragglers(enemies)
  local found = {}
  for _, enemy in ipairs(enemies) do
    if enemy:get("chassis") ~= "" then table.insert(found, enemy) end
    if #found > FEW_ENEMIES then return {} end
  end
  return found
end

--- Marks on a whole swarm would hide the fight, so it gets one: on the nearest that is after the player.
---@param player Object
---@return Widget[]
function markers.enemies(player)
  local marks, leader, least = {}, nil, math.huge
  for _, enemy in ipairs(rules.foes()) do
    if not enemy:has_tag("swarm") then
      if #marks < MOST_MARKS then marks[#marks + 1] = mark_over(enemy, player) end
    elseif enemy.foe == player and enemy.position:distance(player.position) < least then
      leader, least = enemy, enemy.position:distance(player.position)
    end
  end
  marks[#marks + 1] = leader and mark_over(leader, player)
  return marks
end

--- Arrows to the last few enemies of a wave.
---@return Widget[]
function markers.stragglers()
  local arrows = {}
  for _, enemy in ipairs(stragglers(robots.all("enemy"))) do
    if not camera.project(enemy.position) then table.insert(arrows, arrow_to(enemy)) end
  end
  return arrows
end

return markers
