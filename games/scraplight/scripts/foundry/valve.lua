-- A coolant valve. Once it is sent `prime`, it can be used one time.

local SPIN_SECONDS = 1.5
local SPOUT = vec3(0, 1.2, 0)

---@type Script
local valve = {}

function valve.on_prime(self)
  self.state.prompt = "valve"
  self:set("tags", { "usable" })
  self:member("ready").enabled = true
end

function valve.on_use(self)
  self:set("tags", {})
  self:set("animation_speed", 1)
  self:after(SPIN_SECONDS, "seat")
  self:member("ready").enabled = false
  world.spawn("fx-steam", self.position + SPOUT)
  sound.play("snd-breaker", self.position)
  sound.play("snd-overheat", self.position)
end

function valve.on_seat(self)
  self:set("animation_speed", 0)
end

return valve
