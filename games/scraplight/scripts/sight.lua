-- What the player's screen shows, and what a shot can reach. The camera looks north, so it shows least to the south.

local SCREEN_RADIUS = 11 -- metres from the player
local HIDDEN = { across = 19, north = 16, south = 12 } -- metres, however far the camera leads
local SHOT_HEIGHT = vec3(0, 0.9, 0)
local MOST_PASSED, STEP_THROUGH = 6, 0.05

local sight = {}

sight.SOUTH = 7 -- metres that the screen shows that way
sight.BODY = 0.7 -- metres from the middle of a usual robot to its edge

--- Whether a player who is at `middle` is sure to see a place.
---@param place vec3
---@param middle vec3
---@return boolean
function sight.on_screen(place, middle)
  local offset = (place - middle):flat()
  return offset.z <= sight.SOUTH and offset:length() <= SCREEN_RADIUS
end

--- Whether that player is sure not to.
---@param place vec3
---@param middle vec3
---@return boolean
function sight.hidden(place, middle)
  local offset = place - middle
  return math.abs(offset.x) > HIDDEN.across or offset.z < -HIDDEN.north or offset.z > HIDDEN.south
end

--- Whether no scenery stops a shot between two places on the ground.
---@param from vec3
---@param to vec3
---@param subject Object? What stands at `to`, if that is scenery itself.
---@return boolean
function sight.clear_shot(from, to, subject)
  local start, finish, passed = from + SHOT_HEIGHT, to + SHOT_HEIGHT, nil
  for _ = 1, MOST_PASSED do
    local hit = physics.scenery_ray(start, finish, passed)
    if not hit or hit.object == subject then return true end
    passed = hit.object
    if passed.kind ~= "robot" and not passed:has_tag("see-through") then return false end
    start = hit.point + (finish - start):normalized() * STEP_THROUGH
  end
  return true
end

return sight
