-- A hand of the Assembler. It works at its belt, and turns on a foe that comes near, as far as its arm lets it.

local arms = require("scripts/brains/arms")
local mind = require("scripts/brains/mind")
local moves = require("scripts/brains/moves")
local rules = require("scripts/rules")

local BURST = { seconds = 0.7, pause = { 2.4, 3.2 } }
local NEAREST, FURTHEST, SWING = 4.9, 9, 26 -- metres from the hub, and degrees to each side
local STAND_OFF, LUNGE = 0.6, 2.5 -- the share of its range at which it stands, and metres beyond that range
local LONGEST_RANGE = 8
local BESIDE_WORK, FIDGET = 2.1, 0.6 -- metres
local WORKING_HASTE, SHIFT_SECONDS = 0.5, { 0.7, 1.6 }

--- The nearest place to a point that its arm can reach.
---@param self Object
---@param point vec3
---@return vec3
local function within_reach(self, point)
  local arm = self.state.arm
  local offset, outward = (point - arm.position):flat(), arm.direction
  local angle = math.deg(math.atan(offset:dot(outward:rotated(90)), offset:dot(outward)))
  local swing, out = math.max(-SWING, math.min(angle, SWING)), math.max(NEAREST, math.min(offset:length(), FURTHEST))
  return arm.position + outward:rotated(swing) * out
end

---@param self Object
local function work(self)
  local memory, arm = self.state, self.state.arm
  memory.haste = WORKING_HASTE
  if world.time() < (memory.shifts_at or 0) then return end
  memory.shifts_at = world.time() + rules.between(SHIFT_SECONDS)
  local belt = arm.state.belt
  local piece = belt.state.work and belt.state.work.position or belt.position + belt.direction * FURTHEST
  local aside = (arm.direction - belt.direction * arm.direction:dot(belt.direction)):normalized()
  local fidget = aside:rotated(rules.between { 0, 360 }) * FIDGET
  self:go_to(within_reach(self, piece + aside * (BESIDE_WORK + FIDGET) + fidget))
  self:aim(piece)
  if belt.state.work then effects.particles("fx-hit-part", piece + aside * FIDGET + rules.UP) end
end

---@type Role
local hand = {}

function hand.urge(self, target)
  local range = math.min(self.state.reach or 0, LONGEST_RANGE)
  if not target or range == 0 or within_reach(self, target):distance(target) > range + LUNGE then
    work(self)
    return true
  end
  self:aim(nil)
  if self.attacking then
    self:stop()
  else
    self:go_to(within_reach(self, target + moves.bearing(self, target) * range * STAND_OFF))
    arms.attack(self, target, BURST)
  end
  return true
end

return mind.brain(hand)
