-- A loose part that a goal needs. It goes back to its place if a blast throws it off, perhaps out of reach.

local LEASH = 3 -- metres
local CHECK_SECONDS = 2

---@type Script
local keepsake = {}

function keepsake.on_spawn(self)
  self.state.home = self.position
  self:every(CHECK_SECONDS, "return")
end

function keepsake.on_return(self)
  if self.position:distance(self.state.home) < LEASH then return end
  self:teleport(self.state.home)
  self.velocity = vec3(0, 0, 0)
end

return keepsake
