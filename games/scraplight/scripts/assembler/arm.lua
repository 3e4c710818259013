-- One of the Assembler's arms. Its hand is a robot that moves by itself, and the two links follow it.

local rules = require("scripts/rules")

local LINK = 3.7 -- metres from joint to joint
local WRIST_HEIGHT = 1.45
local REST, SPRAWL, FALLEN_HEIGHT = 7.5, 9.4, 0.25 -- metres out from the hub, and up
local FALLING = 0.05 -- the share of the way to the floor, in each tick
local SETTLED = 0.01 -- metres
local SOOT = "#605850"

---@type Script
local arm = {}

--- Bends the elbow upwards, so that the forearm ends at a point.
---@param self Object
---@param wrist vec3
local function reach_for(self, wrist)
  local upper, fore = self:member("upper"), self:member("fore")
  local span = wrist - upper.position
  local half = math.min(span:length() / 2, LINK)
  local along = span:normalized()
  local upward = (rules.UP - along * along.y):normalized()
  local elbow = upper.position + along * half + upward * math.sqrt(LINK * LINK - half * half)
  upper.direction = elbow - upper.position
  fore.position, fore.direction = elbow, wrist - elbow
  self.state.wrist = wrist
end

---@param self Object
---@param whole boolean
local function show_whole(self, whole)
  self:member("stump").enabled = not whole
  self:member("fore"):set("tint", whole and "#ffffff" or SOOT)
  self:member("fore"):set("damage", whole and 0 or 1)
end

function arm.on_spawn(self)
  reach_for(self, self.position + self.direction * REST + rules.UP * WRIST_HEIGHT)
end

---@param kind string The type of its new hand.
function arm.on_fit(self, kind)
  local place = self.position + self.direction * REST
  local hand = world.spawn(kind, place, { direction = self.direction })
  hand.state.arm, self.state.hand = self, hand
  show_whole(self, true)
  effects.particles("fx-spawn", place)
  sound.play("snd-reboot", place)
end

function arm.on_tick(self)
  local hand, wrist = self.state.hand, self.state.wrist
  if hand and hand.exists then return reach_for(self, hand.position + rules.UP * WRIST_HEIGHT) end
  if hand then
    self.state.hand = nil
    show_whole(self, false)
  end
  if self:member("stump").enabled and wrist.y > FALLEN_HEIGHT + SETTLED then
    reach_for(self, wrist:lerp(self.position + self.direction * SPRAWL + rules.UP * FALLEN_HEIGHT, FALLING))
  end
end

return arm
