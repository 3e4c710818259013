-- Two leaves that part slowly when they are sent `open`.

local rules = require("scripts/rules")

local TRAVEL, SECONDS = 4.2, 6 -- metres for each
local RUMBLE = 0.04 -- metres of shake

---@type Script
local gate = {}

function gate.on_open(self)
  sound.play("snd-crane-horn")
  sound.play("snd-door", self.position)
  self:every(rules.TICK, "slide")
  self:after(SECONDS, "halt")
end

function gate.on_slide(self)
  local step = self.direction:rotated(-90) * (TRAVEL / SECONDS * rules.TICK)
  local left, right = self:member("left"), self:member("right")
  left.position, right.position = left.position - step, right.position + step
  camera.shake(RUMBLE)
end

function gate.on_halt(self)
  self:cancel("slide")
  sound.play("snd-car-landing", self.position)
end

return gate
