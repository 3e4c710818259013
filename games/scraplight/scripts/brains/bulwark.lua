-- Rolls straight in behind its shield, and fires from close by. It turns slowly, and Gunners follow in its shadow.

local arms = require("scripts/brains/arms")
local mind = require("scripts/brains/mind")
local moves = require("scripts/brains/moves")

local BLAST = { seconds = 0.1, pause = { 2.4, 3.2 } }
local RANGE, FIRING_RANGE = 3.8, 6.5 -- metres
local UNSHIELDED_HASTE = 1.5

--- It still shields the others when it has no gun.
---@param self Object
---@param target vec3
local function advance(self, target)
  local _, distance = moves.bearing(self, target)
  if not self.state.has_shield then self.state.haste = UNSHIELDED_HASTE end
  if distance > RANGE or not navigation.clear(self.position, target) then self:go_to(target) else self:stop() end
  if distance < FIRING_RANGE then arms.attack(self, target, BLAST) end
end

--- Lists it in `state.bulwarks`, where Gunners look for one.
---@param self Object
local function offer_shelter(self)
  local standing = { self }
  for _, other in ipairs(state.bulwarks or {}) do
    if other.exists then table.insert(standing, other) end
  end
  state.bulwarks, self.state.wards = standing, {}
end

---@type Role
local bulwark = {}

function bulwark.fight(self, target)
  if not self.state.wards then offer_shelter(self) end
  if self.state.reach or self.state.has_shield then advance(self, target) else moves.stand_off(self, target) end
end

return mind.brain(bulwark)
