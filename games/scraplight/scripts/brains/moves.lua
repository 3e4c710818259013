-- Ways to move in a fight. Each goal is a place that can be stood on, so that nobody presses on a wall.

local sight = require("scripts/sight")

local FOOTING = 1 -- metres by which a goal may be moved to open ground
local STRAIGHT_WITHIN = 3 -- metres, from which a flanker comes straight
local FLANK_SHARE = 0.55 -- of its distance, at which a flanker aims to pass
local ELBOW_ROOM = 3 -- metres
local STRIDE_SECONDS = 0.6 -- between choices of where to stand
local SCREEN_MARGIN = 1 -- metres
local RETREAT_STEP, RETREAT_TURNS = 4, { 0, 45, -45, 90, -90 } -- metres, and degrees

local moves = {}

--- The level direction from a target to the robot, and the distance.
---@param self Object
---@param target vec3
---@return vec3, number
function moves.bearing(self, target)
  local offset = (self.position - target):flat()
  local distance = offset:length()
  return distance > 0 and offset / distance or self.facing * -1, distance
end

--- Closes in along a curve. Each robot has its own, so a pack fans out and takes both ways round an obstacle.
---@param self Object
---@param target vec3
---@param flank number? Degrees, in place of its own.
function moves.close_in(self, target, flank)
  local bearing, distance = moves.bearing(self, target)
  local wide = distance > STRAIGHT_WITHIN
    and navigation.nearest(target + bearing:rotated(flank or self.state.flank) * (distance * FLANK_SHARE), FOOTING)
  local open = wide and navigation.clear(wide, target) and navigation.clear(self.position, wide)
  self:go_to(open and wide or target)
end

--- A place at a range from the target, brought round to the side if it would be off the foot of the screen.
---@param target vec3
---@param bearing vec3
---@param range number
---@return vec3?
local function station(target, bearing, range)
  local offset, south = bearing * range, sight.SOUTH - SCREEN_MARGIN
  if offset.z > south then
    offset = vec3((offset.x < 0 and -1 or 1) * math.sqrt(range * range - south * south), 0, south)
  end
  local place = navigation.nearest(target + offset, FOOTING)
  return place and sight.clear_shot(place, target) and place or nil
end

--- The way round the target that leads away from the nearest ally, if one crowds it.
---@param self Object
---@param bearing vec3
---@return integer?
local function roomier_side(self, bearing)
  local here, nearest, side = self.position, ELBOW_ROOM, nil
  for _, ally in ipairs(robots.all(self:get("team"))) do
    local offset = ally.position - here
    if ally ~= self and ally.state.stride_at and offset:length() < nearest then
      nearest, side = offset:length(), offset:dot(bearing:rotated(90)) > 0 and -1 or 1
    end
  end
  return side
end

--- Circles the target at a range, by places with a clear shot. It turns back at walls and at allies.
---@param self Object
---@param target vec3
---@param range number
---@param step number Degrees to each next place. With few, it does little more than hold its range.
function moves.circle(self, target, range, step)
  local memory = self.state
  if world.time() < (memory.stride_at or 0) then return end
  memory.stride_at = world.time() + STRIDE_SECONDS
  local bearing = moves.bearing(self, target)
  local first = roomier_side(self, bearing) or memory.side
  for _, share in ipairs { 1, 0.7 } do
    for _, side in ipairs { first, -first } do
      local place = station(target, bearing:rotated(side * step), range * share)
      if place and navigation.clear(self.position, place) then
        memory.side = side
        return self:go_to(place)
      end
    end
  end
  local here = self.position
  if sight.on_screen(here, target) and here:distance(target) <= range and sight.clear_shot(here, target) then
    return self:stop()
  end
  moves.close_in(self, target)
end

--- Backs away until it is at a range, and stands still if it is cornered.
---@param self Object
---@param target vec3
---@param range number
function moves.keep_away(self, target, range)
  local bearing, distance = moves.bearing(self, target)
  if distance >= range then return self:stop() end
  for _, turn in ipairs(RETREAT_TURNS) do
    local place = navigation.nearest(self.position + bearing:rotated(turn * self.state.side) * RETREAT_STEP, FOOTING)
    if place and navigation.clear(self.position, place) then return self:go_to(place) end
  end
  self:stop()
end

local LIGHTING_RANGE, LIGHTING_STEP, COWERING_RANGE = 6, 25, 9

--- With no weapon, it holds its lamp on the target for the others. With no lamp either, it keeps out of the way.
---@param self Object
---@param target vec3
function moves.stand_off(self, target)
  if self.state.has_lamp then return moves.circle(self, target, LIGHTING_RANGE, LIGHTING_STEP) end
  moves.keep_away(self, target, COWERING_RANGE)
end

return moves
