-- Keeps a flare's flame and light upright, however the stick tumbles.

---@type Script
local flare = {}

function flare.on_tick(self)
  if not self.asleep then self:member("flame").rotation = vec3(0, 0, 0) end
end

return flare
