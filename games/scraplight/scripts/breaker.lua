-- A lever that switches its circuit. Its model's animation has it up at the start, and down half a second in.

local rules = require("scripts/rules")

local LEVER_DOWN = 0.5

---@type Script
local breaker = {}

function breaker.on_spawn(self)
  self.state.prompt = "breaker"
end

function breaker.on_use(self)
  local circuit = self:get("circuit")
  local live = not robots.is_live(circuit)
  robots.set_live(circuit, live)
  self.animation_time = live and 0 or LEVER_DOWN
  effects.particles("fx-hit-arc", self.position + rules.UP * 1.4)
  sound.play("snd-breaker", self.position)
  world.send("circuit", circuit)
end

return breaker
