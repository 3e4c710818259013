-- The player's robot: its controls, the ring that shows how lit it is, and what the HUD is told about it.

local aiming = require("scripts/aiming")
local rules = require("scripts/rules")

local USE_REACH = 2.6 -- metres
local RING_MARGIN = 0.45

---@type Script
local player = {}

---@param self Object
local function show_ring(self)
  local old = self:member("ring")
  if old then old:remove() end
  local radius = self:get("radius") + RING_MARGIN
  world.spawn("ring-" .. self.light, vec3(0, 0, 0), { owner = self, name = "ring", scale = vec3(radius, 1, radius) })
end

---@param self Object
local function salvage(self)
  local loot = self:salvage()
  if not loot then return end
  state.found[loot.type] = true
  rules.notice(loot.fits and "salvaged" or "stowed", loot.type)
  self:send("salvaged")
  effects.particles("fx-swap", self.position + rules.UP)
  sound.play(loot.fits and "snd-swap" or "snd-scrap", self.position)
end

--- A usable's `state.prompt` says what using it does.
---@param self Object
local function use_what_is_near(self)
  local usable = world.near(self.position, USE_REACH, "usable")[1]
  state.prompt = usable and { key = usable.state.prompt or "use", object = usable }
  if not input.pressed("use") then return end
  if not usable then return salvage(self) end
  usable.state.used = true
  usable:send("use")
end

function player.on_spawn(self)
  self.lamp_on = false
  show_ring(self)
end

function player.on_tick(self)
  local controlled = not self.wrecked and not state.hands_off
  self:trigger(1, controlled and input.held("fire-1"))
  self:trigger(2, controlled and input.held("fire-2"))
  if not controlled then
    self:drive(vec3(0, 0, 0))
    camera.look_ahead(nil)
    state.prompt = nil
    return
  end

  local heading = input.direction("left", "right", "up", "down")
  local aim = aiming.point(self)
  self:drive(heading)
  self:aim(aim)
  camera.look_ahead(aim)
  if input.pressed("maneuver") then self:maneuver(heading) end
  if input.pressed("gadget") and not self:gadget() then sound.play("snd-refuse") end
  if input.pressed("lamp") then
    self.lamp_on = not self.lamp_on
    sound.play("snd-lamp-switch")
  end
  use_what_is_near(self)
end

player.on_light = show_ring

function player.on_hurt(_, damage, from, source)
  state.hurt = { time = world.time(), from = from }
  state.wounds = state.wounds or {}
  state.wounds[source] = (state.wounds[source] or 0) + damage
  if damage > 0 then sound.play("snd-hit-player") end
end

function player.on_part_down(_, part)
  rules.notice("offline", part)
  sound.play("snd-offline")
end

function player.on_reboot()
  sound.play("snd-reboot")
end

function player.on_overheat()
  rules.notice("overheat")
  sound.play("snd-overheat")
end

function player.on_collect(_, _, value)
  state.scrap = state.scrap + math.floor(value)
end

function player.on_destroyed(self)
  self:member("ring"):remove()
  state.survived = world.time()
  sound.play("snd-defeat")
  game.finish(false)
end

return player
