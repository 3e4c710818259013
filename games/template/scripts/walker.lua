-- Keeps an actor's legs and footsteps in time with its speed.

local STRIDE = 1.3 -- metres, for two steps
local STRIDE_SECONDS = 0.5 -- the length of the model's animation
local TICK = 1 / 60 -- seconds

---@type Script
local walker = {}

function walker.on_spawn(self)
  self:set("animation_speed", 0)
end

function walker.on_tick(self)
  local before = self.state.strides or 0
  local now = before + self.velocity:length() * TICK / STRIDE
  if math.floor(now * 2) > math.floor(before * 2) then sound.play("step", self.position) end
  self.state.strides = now
  self.animation_time = now % 1 * STRIDE_SECONDS
end

return walker
