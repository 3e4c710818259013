-- Where the player aims: at the pointer, or along the right stick.

local rules = require("scripts/rules")

local STICK_REACH = 9 -- metres, with nothing to aim at
local ASSIST_REACH = 15
local ASSIST_COSINE = math.cos(math.rad(11))
local ASSIST_PULL = 0.7 -- the share of the way to its target by which a stick's aim is turned

local aiming = {}

--- A stick has no distance, and is coarse. The enemy that it points at most nearly lends it both.
---@param player Object
---@param heading vec3
---@return vec3
local function assisted(player, heading)
  local best, squarest = nil, ASSIST_COSINE
  for _, enemy in ipairs(rules.foes()) do
    local offset = (enemy.position - player.position):flat()
    local cosine = offset:normalized():dot(heading)
    if cosine > squarest and offset:length() < ASSIST_REACH then best, squarest = offset, cosine end
  end
  if not best then return heading * STICK_REACH end
  return heading:lerp(best:normalized(), ASSIST_PULL):normalized() * best:length()
end

---@param player Object
---@return vec3
function aiming.point(player)
  local stick = input.direction("aim-left", "aim-right", "aim-up", "aim-down")
  if stick:length() > 0 then
    state.stick_aim = true
    player.state.heading = stick:normalized()
  end
  if not state.stick_aim then
    player.state.heading = player.facing
    return input.aim()
  end
  return player.position + assisted(player, player.state.heading or player.facing)
end

return aiming
