-- The Assembler's core, which throws rings of slow shots while it is bare.

local rules = require("scripts/rules")

local THINK_SECONDS, PAUSE = 0.2, 3.6
local RING_SECONDS = 0.7 -- between the rings of one attack; it has one for each phase

---@type Script
local core = {}

function core.on_spawn(self)
  self:every(THINK_SECONDS, "think")
end

function core.on_think(self)
  if not self.enabled or not state.boss or world.time() < (self.state.ready_at or 0) then return end
  local seconds = (state.boss.phase - 0.5) * RING_SECONDS
  if self:attack(seconds) then self.state.ready_at = world.time() + seconds + PAUSE * rules.difficulty().pause end
end

return core
