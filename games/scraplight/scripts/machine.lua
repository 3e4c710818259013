-- A machine that can be sabotaged. Its wreck is charred and burns, and the level gets `on_sabotage(machine)`.

local CHARRED = "#504844"
local FIRE_HEIGHT = 1.3 -- metres

---@type Script
local machine = {}

function machine.on_destroyed(self)
  self:set("tint", CHARRED)
  world.spawn("wreck-fire", self.position + vec3(0, FIRE_HEIGHT, 0))
  world.send("sabotage", self)
end

return machine
