-- How Stalkers get at a foe who shelters by a lantern, which is the object `state.lantern`: they circle outside its
-- light, and come down a shadow that reaches into it.

local moves = require("scripts/brains/moves")
local rules = require("scripts/rules")

local BEARINGS = 24
local TIP, MIDDLE, MOUTH = 4.4, 5.4, 8 -- metres from the lantern
local SHELTERED, PROWLING, POUNCE = 6, 15, 3.6 -- metres
local FOOTING = 0.3 -- metres
local SURVEY_SECONDS = 0.5
local IN_LANE, ORBIT_STEP = math.cos(math.rad(12)), 35 -- a cosine, and degrees

local lanes = {}

---@param self Object
---@return boolean
function lanes.near_lantern(self)
  return state.lantern ~= nil and self.position:distance(state.lantern.position) < MOUTH
end

--- The bearings from the lantern along which a Stalker would not be Lit. All share one list.
---@param self Object
---@param middle vec3
---@return vec3[]
local function open_lanes(self, middle)
  if state.lanes and world.time() < state.lanes.stale_at then return state.lanes.list end
  local list, lit_from = {}, self:get("lux")[2]
  for step = 1, BEARINGS do
    local bearing = vec3(1, 0, 0):rotated(step * 360 / BEARINGS)
    local inner, outer = middle + bearing * MIDDLE, middle + bearing * MOUTH
    local walkable = navigation.nearest(inner, FOOTING) and navigation.clear(inner, outer)
    if walkable and light.level(inner + rules.UP) < lit_from then
      table.insert(list, bearing)
    end
  end
  state.lanes = { list = list, stale_at = world.time() + SURVEY_SECONDS }
  return list
end

--- Moves a Stalker along the lane that ends nearest to its quarry. With none open, it is left to try its luck.
---@param self Object
---@param quarry vec3
---@return boolean moved
function lanes.follow(self, quarry)
  if not state.lantern then return false end
  local middle = state.lantern.position
  local bearing, distance = moves.bearing(self, middle)
  if quarry:distance(middle) > SHELTERED or distance > PROWLING or distance < TIP then return false end
  if self.position:distance(quarry) < POUNCE then return false end

  local best, least = nil, math.huge
  for _, lane in ipairs(open_lanes(self, middle)) do
    local cost = (middle + lane * TIP):distance(quarry) + (middle + lane * MOUTH):distance(self.position) / 2
    if cost < least then best, least = lane, cost end
  end
  if not best then return false end
  local goal = middle + best * MOUTH
  if best:dot(bearing) > IN_LANE then
    if distance < MIDDLE then return false end
    goal = middle + best * TIP
  elseif best:dot(bearing) < math.cos(math.rad(ORBIT_STEP)) then
    goal = middle + bearing:rotated(best:dot(bearing:rotated(90)) > 0 and ORBIT_STEP or -ORBIT_STEP) * MOUTH
  end
  self:go_to(navigation.nearest(goal) or goal)
  return true
end

return lanes
