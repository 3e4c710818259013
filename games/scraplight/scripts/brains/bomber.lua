-- Charges, brighter and faster as it nears. Then it stops, shows its blast's reach, and goes off.

local mind = require("scripts/brains/mind")
local moves = require("scripts/brains/moves")
local rules = require("scripts/rules")

local CHARGE_RANGE, FUSE_RANGE = 12, 2.3 -- metres
local FUSE_SECONDS = 0.5
local BRIGHTEST, FLASH = 22, 45 -- candela
local HOT_OUTLINE = vec3(1.6, 0.5, 0.1)
local MOST_HASTE = 1.25
local GLOW_STEPS = 6
local BEEP_SECONDS = { far = 0.9, near = 0.3 }

---@param self Object
---@param charge number From 0 to 1.
local function show_charge(self, charge)
  local memory = self.state
  if charge == (memory.charge or 0) then return end
  memory.charge, memory.outline = charge, memory.outline or self:get("outline")
  self:set("outline", memory.outline:lerp(HOT_OUTLINE, charge))
  local glow = self:member("glow") or world.spawn("bomber-glow", rules.UP * 1.5, { owner = self, name = "glow" })
  glow.enabled = charge > 0
  glow:set("intensity", BRIGHTEST * charge)
end

---@param self Object
local function light_fuse(self)
  local radius = robots.field("blast-bomber", "radius")
  show_charge(self, 1)
  self:member("glow"):set("intensity", FLASH)
  world.spawn("marker-blast", vec3(0, 0, 0), { owner = self, scale = vec3(radius, 1, radius) })
  sound.play("snd-warning", self.position)
  self:stop()
  self:cancel("think")
  self:after(FUSE_SECONDS, "detonate")
end

---@type Role
local bomber = { silent = true }

function bomber.urge(self, target)
  if not target then show_charge(self, 0) end
end

function bomber.fight(self, target, foe)
  local memory = self.state
  local _, distance = moves.bearing(self, target)
  if foe and distance < FUSE_RANGE then return light_fuse(self) end
  local nearness = math.max(0, math.min(1, (CHARGE_RANGE - distance) / (CHARGE_RANGE - FUSE_RANGE)))
  local charge = math.ceil(nearness * GLOW_STEPS) / GLOW_STEPS
  show_charge(self, charge)
  memory.haste = 1 + (MOST_HASTE - 1) * charge
  if charge > 0 and world.time() >= memory.ready_at then
    memory.ready_at = world.time() + BEEP_SECONDS.far + (BEEP_SECONDS.near - BEEP_SECONDS.far) * charge
    sound.play("snd-bomber", self.position)
  end
  self:go_to(target)
end

local brain = mind.brain(bomber)

function brain.on_detonate(self)
  self:hurt(rules.FATAL_DAMAGE)
end

return brain
