-- An assembly arm, whose sparks fly only while its animation has the tool on the work.

local LOOP = 6 -- seconds
local LIFTS, RETURNS = 1.5, 5 -- seconds into the loop

---@type Script
local arm = {}

function arm.on_spawn(self)
  self:every(0.25, "look")
end

function arm.on_look(self)
  local moment = self.animation_time % LOOP
  self:member("sparks").enabled = moment < LIFTS or moment > RETURNS
end

return arm
