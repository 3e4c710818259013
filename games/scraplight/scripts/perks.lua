-- The perks in `state.perks`, as a second script of the player's robot. Each changes one rule.

local rules = require("scripts/rules")

local BEAT = 0.25 -- seconds
local VENTED = 40 -- heat
local SHOCK = { radius = 3.5, stun = 1.2 }
local QUICK_REBOOT = 3 -- seconds
local SCAVENGED = { heat = 8, energy = 0.15 }
local LAST_SPARK = { below = 0.25, repair = 0.35, radius = 7, stun = 2.5 }
local FLASHOVER = { radius = 2.6, damage = 14 }
local AMBUSH_SECONDS = 2 -- since it was last dark, as its own gun lights it
local SOLAR = { repair = 1.5, energy = 0.1 } -- each second
local COLD_RUNNING = 25 -- heat each second
local BACKDRAFT = { radius = 4.5, damage = 45 }
local FIELD_FIT = 0.2 -- of its health

---@type Script
local perks = {}

---@param name string
---@return boolean
local function has(name)
  return state.perks ~= nil and state.perks[name] == true
end

--- Shows an effect at a point, and stuns or hurts the enemies round it.
---@param point vec3
---@param effect string
---@param burst {radius: number, stun: number?, damage: number?}
local function set_off(point, effect, burst)
  effects.particles(effect, point)
  for _, enemy in ipairs(rules.foes()) do
    if enemy.position:distance(point) < burst.radius + enemy:get("radius") then
      if burst.stun then enemy:stun(burst.stun) end
      if burst.damage then enemy:hurt(burst.damage, point) end
    end
  end
end

function perks.on_spawn(self)
  if has("quick-boot") then self:set("reboot", QUICK_REBOOT) end
  self:every(BEAT, "perk_beat")
end

function perks.on_perk_beat(self)
  if self.light == "dark" then
    self.state.dark_at = world.time()
    if has("cold-running") then self.heat = self.heat - COLD_RUNNING * BEAT end
  elseif self.light == "lit" and has("solar-skin") then
    self:repair(SOLAR.repair * BEAT)
    self.energy = self.energy + SOLAR.energy * BEAT
  end
end

function perks.on_land(self)
  if has("vent") then self.heat = self.heat - VENTED end
  if has("shockwave") then set_off(self.position, "fx-spawn", SHOCK) end
end

function perks.on_collect(self)
  if not has("scavenger") then return end
  self.heat = self.heat - SCAVENGED.heat
  self.energy = self.energy + SCAVENGED.energy
end

function perks.on_hurt(self)
  if not has("last-spark") or self.state.spark_spent or self.wrecked then return end
  if self.health > self.max_health * LAST_SPARK.below then return end
  self.state.spark_spent = true
  self:repair(self.max_health * LAST_SPARK.repair)
  set_off(self.position, "fx-explosion-reactor", LAST_SPARK)
  rules.notice("last_spark")
end

function perks.on_checkpoint(self)
  self.state.spark_spent = false
end

---@param victim {position: vec3, lit: boolean}
function perks.on_slay(self, victim)
  if has("flashover") and victim.lit then set_off(victim.position, "fx-hit-rail", FLASHOVER) end
  if has("ambush") and world.time() - (self.state.dark_at or -AMBUSH_SECONDS) < AMBUSH_SECONDS then
    self.maneuver_ready = 1
  end
end

function perks.on_overheat(self)
  if has("backdraft") then set_off(self.position, "fx-explosion", BACKDRAFT) end
end

function perks.on_salvaged(self)
  if has("field-fit") then self:repair(self.max_health * FIELD_FIT) end
end

return perks
