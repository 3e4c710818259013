-- Puts every level, the title's included, under a red sky.

local SKY = vec3(0.22, 0.035, 0.04)
local SHADOW_TINT = vec3(1.5, 0.75, 0.75)

---@type Script
local red_moon = {}

function red_moon.on_start()
  world.set_look("sky", SKY)
  world.set_look("shadow_tint", SHADOW_TINT)
end

return red_moon
