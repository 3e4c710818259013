-- Runs round to a foe's back in the dark, cuts, and runs off. It freezes while it is Lit: for as long as a foe holds a
-- beam on it, and in any other light until it has gathered itself to leap back.

local arms = require("scripts/brains/arms")
local mind = require("scripts/brains/mind")
local moves = require("scripts/brains/moves")

local SLASH = { seconds = 0.45, pause = { 2.2, 2.8 } }
local FROZEN_SECONDS, FLINCH_SECONDS = 2.5, 0.2
local SLINKING_HASTE = 0.5
local BEAM_COSINE, WATCHED_COSINE = math.cos(math.rad(60)), math.cos(math.rad(70))
local WIDE_FLANK = 70 -- degrees
local POUNCE_RANGE, STRIKING_RANGE, LURKING_RANGE = 7, 1.7, 6.5 -- metres
local CRY_SECONDS = 4

--- The cosine of the angle by which a foe faces away from it.
---@param self Object
---@param foe Object
---@return number
local function attention(self, foe)
  return moves.bearing(self, foe.position):dot(foe.facing)
end

---@type Role
local stalker = { silent = true, unarmed = moves.stand_off }

function stalker.urge(self)
  local memory, foe = self.state, self.foe
  if self.light ~= "lit" then
    memory.thaws_at = nil
    if self.light == "dark" or not memory.shade then memory.shade = self.position end
    return false
  end
  if not memory.thaws_at then
    memory.side, memory.flank = -memory.side, -memory.flank
    if self.attacking then self:stun(FLINCH_SECONDS) end
  end
  if not memory.thaws_at or (foe and foe.lamp_on and attention(self, foe) > BEAM_COSINE) then
    memory.thaws_at = world.time() + FROZEN_SECONDS
  end
  memory.errand = nil
  if world.time() < memory.thaws_at or not memory.shade then
    memory.haste = 0
    self:stop()
    self:aim(self.position + self.facing)
  elseif not self:maneuver(memory.shade - self.position) then
    memory.haste = SLINKING_HASTE
    self:go_to(memory.shade)
  end
  return true
end

function stalker.fight(self, target, foe)
  local memory = self.state
  local _, distance = moves.bearing(self, target)
  if not self.attacking and world.time() < memory.ready_at then return moves.keep_away(self, target, LURKING_RANGE) end
  if distance < POUNCE_RANGE and world.time() >= (memory.cries_at or 0) then
    memory.cries_at = world.time() + CRY_SECONDS
    sound.play("snd-stalker", self.position)
  end
  if distance < STRIKING_RANGE then
    self:stop()
  else
    moves.close_in(self, target, foe and attention(self, foe) > WATCHED_COSINE and WIDE_FLANK * memory.side or 0)
  end
  if foe then arms.attack(self, target, SLASH) end
end

return mind.brain(stalker)
