-- The light of the assembly hall, which goes bank by bank.

local BLACKOUT_SKY = vec3(0.022, 0.034, 0.052) -- enough to tell the floor from what stands on it
local SKYLIGHT, LAST_SKYLIGHT = 0.57, 0.12 -- lux

local hall = {}

--- Its circuits, in the order in which they fail.
hall.BANKS = { "rim-west", "rim-east", "floods-north", "floods-south", "roof", "line" }

--- Leaves so many of the last banks on.
---@param count integer
function hall.light(count)
  for place, circuit in ipairs(hall.BANKS) do robots.set_live(circuit, place > #hall.BANKS - count) end
  local share = count / #hall.BANKS
  world.set_look("sky", nil)
  world.set_look("sky", BLACKOUT_SKY:lerp(world.look("sky"), share))
  world.find("skylight"):set("intensity", LAST_SKYLIGHT + (SKYLIGHT - LAST_SKYLIGHT) * share)
  state.banks = count
  sound.play("snd-bank")
  camera.shake(0.12)
end

--- Switches one bank towards the number that is wanted.
---@param wanted integer
function hall.step_towards(wanted)
  local count = state.banks or #hall.BANKS
  if count ~= wanted then hall.light(count + (wanted > count and 1 or -1)) end
end

return hall
