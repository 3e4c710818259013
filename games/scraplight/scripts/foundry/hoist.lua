-- Rises or sinks. Send it `hoist` with {height =, seconds =}. One that ends under the floor is removed.

local rules = require("scripts/rules")

---@type Script
local hoist = {}

---@param order {height: number, seconds: number}
function hoist.on_hoist(self, order)
  self.state.height = order.height
  self.state.stride = (order.height - self.position.y) * rules.TICK / order.seconds
  self:every(rules.TICK, "wind")
end

function hoist.on_wind(self)
  local height, stride = self.state.height, self.state.stride
  local arrives = math.abs(height - self.position.y) <= math.abs(stride)
  self.position = self.position:flat() + vec3(0, arrives and height or self.position.y + stride, 0)
  if not arrives then return end
  self:cancel("wind")
  if height < 0 then self:remove() end
end

return hoist
