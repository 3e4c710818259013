-- A trigger over a belt, which carries robots and loose things along its X.

local rules = require("scripts/rules")

local SPEED = 2 -- metres a second, as in the belt's animation
local GRIP = 0.4 -- the share of its slip that a loose thing loses in a tick
local HIGHEST = 0.3 -- metres over the belt; a robot that leaps is not carried

---@type Script
local conveyor = {}

function conveyor.on_tick(self)
  local along, half = self.direction:rotated(-90), self:get("size") / 2
  for _, rider in ipairs(self:inside()) do
    local offset = rider.position - self.position
    -- Its middle decides, so that it rides only one of two belts that meet.
    local aboard = not rider.owner and math.abs(offset:dot(along)) < half.x
      and math.abs(offset:dot(self.direction)) < half.z
    if aboard and rider.kind == "robot" then
      local next_place = rider.position + along * SPEED * rules.TICK
      if offset.y + half.y < HIGHEST and navigation.clear(rider.position, next_place) then
        rider.position = next_place
      end
    elseif aboard and rider.kind ~= "kinematic" and rider.kind ~= "pickup" and rider.kind ~= "actor" then
      rider.velocity = rider.velocity + along * (SPEED - rider.velocity:dot(along)) * GRIP
    end
  end
end

return conveyor
