-- The player's thrown magnet. It drags enemies into a helpless knot, and crushes them as it lets go.

local rules = require("scripts/rules")

local FLIGHT_SECONDS = 0.7
local FIELD = { radius = 6.5, speed = 6, knot = 0.9, stun = 0.2 } -- metres, metres a second, metres and seconds
local WIDEST_DRAGGED = 1 -- metres of radius
local RESTING = 0.4 -- metres up
local CRUSH = { radius = 2.6, damage = 30 }

---@type Script
local magnet = {}

--- Towers and bosses stay where they are.
---@param enemy Object
---@return boolean
local function is_loose(enemy)
  return enemy:get("radius") <= WIDEST_DRAGGED and enemy:get("chassis") ~= ""
end

function magnet.on_spawn(self)
  self:after(FLIGHT_SECONDS, "energise")
end

function magnet.on_energise(self)
  local place = navigation.nearest(self.position) or self.position
  world.spawn("magnet-field", place, { lifetime = self:get("lifetime") - FLIGHT_SECONDS })
  self.state.place = place
  self.velocity = vec3(0, 0, 0)
  self:teleport(place + rules.UP * RESTING)
  sound.play("snd-crane-grab", place)
  self:every(rules.TICK, "drag")
end

function magnet.on_drag(self)
  local place = self.state.place
  for _, enemy in ipairs(rules.foes()) do
    local way = (place - enemy.position):flat()
    if way:length() < FIELD.radius and is_loose(enemy) then
      local next_place = enemy.position + way:normalized() * (FIELD.speed * rules.TICK)
      enemy:stun(FIELD.stun)
      if way:length() > FIELD.knot and navigation.clear(enemy.position, next_place) then enemy:teleport(next_place) end
    end
  end
end

function magnet.on_expire(self)
  local place = self.state.place or self.position
  effects.particles("fx-car-landing", place)
  effects.particles("fx-hit-rail", place + rules.UP)
  sound.play("snd-ram", place)
  for _, enemy in ipairs(rules.foes()) do
    if enemy.position:distance(place) < CRUSH.radius + enemy:get("radius") then enemy:hurt(CRUSH.damage, place) end
  end
end

return magnet
