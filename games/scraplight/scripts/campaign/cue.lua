-- A trigger that tells its mission, once, that the player has come into it.

---@type Script
local cue = {}

function cue.on_enter(self, other)
  if other.name ~= "player" then return end
  world.send("cue", self.name)
  self:remove()
end

return cue
