-- Turns about its Y, with its members. Send it `turn` with degrees a second, anticlockwise from above.

local rules = require("scripts/rules")

local ACCELERATION = 6 -- degrees a second squared, so that a change of direction is seen coming

---@type Script
local carousel = {}

function carousel.on_spawn(self)
  self.state.angle, self.state.rate, self.state.wanted = self.rotation.y, 0, 0
end

---@param rate number
function carousel.on_turn(self, rate)
  self.state.wanted = rate
end

function carousel.on_tick(self)
  local memory, most = self.state, ACCELERATION * rules.TICK
  memory.rate = memory.rate + math.max(-most, math.min(memory.wanted - memory.rate, most))
  if memory.rate == 0 then return end
  memory.angle = (memory.angle + memory.rate * rules.TICK) % 360
  self.rotation = vec3(0, memory.angle, 0)
end

return carousel
