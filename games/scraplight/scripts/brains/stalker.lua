-- Runs round to a foe's back in the dark, cuts, and runs off. It freezes while it is Lit: for as long as a foe holds a
-- beam on it, and in any other light until it has gathered itself to leap clear.

local arms = require("scripts/brains/arms")
local lanes = require("scripts/brains/lanes")
local mind = require("scripts/brains/mind")
local moves = require("scripts/brains/moves")
local rules = require("scripts/rules")
local sight = require("scripts/sight")

local SLASH = { seconds = 0.45, pause = { 2.2, 2.8 } }
local FROZEN_SECONDS, FLINCH_SECONDS = 2.5, 0.2
local SLINKING_HASTE = 0.5
local BEAM_COSINE, WATCHED_COSINE = math.cos(math.rad(60)), math.cos(math.rad(70))
local WIDE_FLANK = 70 -- degrees
local POUNCE_RANGE, STRIKING_RANGE, LURKING_RANGE = 7, 2.3, 6.5 -- metres
local CRY_SECONDS = 4
local LEAP, LEAP_TURNS = 5, { 0, 35, -35, 70, -70, 110, -110, 180 } -- metres, and degrees

--- The cosine of the angle by which a foe faces away from it.
---@param self Object
---@param foe Object
---@return number
local function attention(self, foe)
  return moves.bearing(self, foe.position):dot(foe.facing)
end

--- The place within a leap that is not Lit, and is most nearly on its way. It asks of the light once for each freeze.
---@param self Object
---@return vec3?
local function find_shade(self)
  local lit_from = self:get("lux")[2]
  for _, turn in ipairs(LEAP_TURNS) do
    local place = navigation.nearest(self.position + self.facing:rotated(turn * self.state.side) * LEAP, 1)
    if place and light.level(place + rules.UP) < lit_from and navigation.clear(self.position, place) then
      return place
    end
  end
end

--- Lamps that the player cannot see do not stop it, or it would never cross a lit level. A lantern always does.
---@param self Object
---@return boolean
local function exposed(self)
  local player = self.light == "lit" and rules.player()
  return player and (lanes.near_lantern(self) or not sight.hidden(self.position, player.position)) or false
end

---@type Role
local stalker = { silent = true, unarmed = moves.stand_off }

function stalker.urge(self)
  local memory, foe = self.state, self.foe
  if not exposed(self) then
    memory.thaws_at, memory.shade = nil, self.position
    return false
  end
  if not memory.thaws_at then
    memory.side, memory.flank = -memory.side, -memory.flank
    if self.attacking then self:stun(FLINCH_SECONDS) end
  end
  if not memory.thaws_at or (foe and foe.lamp_on and attention(self, foe) > BEAM_COSINE) then
    memory.thaws_at, memory.looked = world.time() + FROZEN_SECONDS, false
  end
  if world.time() >= memory.thaws_at and not memory.looked then
    memory.shade, memory.looked = find_shade(self) or memory.shade, true
  end
  memory.errand = nil
  if world.time() < memory.thaws_at or not memory.shade then
    memory.haste = 0
    self:stop()
    self:aim(self.position + self.facing)
  elseif self.position:distance(memory.shade) < 1 then
    memory.thaws_at, memory.shade = nil, nil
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
  elseif not lanes.follow(self, target) then
    moves.close_in(self, target, foe and attention(self, foe) > WATCHED_COSINE and WIDE_FLANK * memory.side or 0)
  end
  if foe then arms.attack(self, target, SLASH) end
end

return mind.brain(stalker)
