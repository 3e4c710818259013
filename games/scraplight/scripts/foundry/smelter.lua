-- The Smelter works the fire named `hearth`. Sent `blaze`, it opens its shutters and keeps them so. Sent `quench`, it
-- must put out a vent for each phase so far, and from then on it shuts now and then to breathe. It dies by its vents.

local rules = require("scripts/rules")

local PHASES = 3
local ALL_VENTS = PHASES * (PHASES + 1) // 2
local VENT = "smelter-vent"
local QUENCH_SECONDS, BLAZE_SECONDS, BREATH_SECONDS = 7, 10, 5.5
local VOLLEY_SECONDS, VOLLEY_PAUSES = 0.9, { 9, 8, 8 } -- the pauses are by phase
local FIRST_VOLLEY_SECONDS = 4 -- after it opens
local AIMED_COSINE = math.cos(math.rad(10))
local THINK_SECONDS = 0.1
local THROES, THROE_SECONDS, THROE_RADIUS = 7, 0.45, 2.2
local THROE_TURN = 137 -- degrees from each explosion to the next
local CHARRED = "#908884"
local COLD_LIGHT = { color = vec3(0.5, 1, 1.3), intensity = 70, range = 14 } -- by which the wreck is seen
local CROWN = vec3(0, 3.6, 0)

---@type Script
local smelter = {}

---@return Object
local function hearth()
  return assert(world.find("hearth"), "the Smelter needs an object named hearth")
end

--- Its health is that of the vents that are out, and of those that are yet to come.
---@param self Object
local function show_health(self)
  local vents = self.state.spare_vents
  for _, vent in ipairs(rules.parts_of(self, "utility")) do vents = vents + vent.health end
  state.boss = { key = "smelter", health = vents / ALL_VENTS, phase = self.state.phase }
end

function smelter.on_spawn(self)
  self.state.spare_vents, self.state.ready_at = ALL_VENTS, math.huge
end

--- It shuts its fire, and rests until it is sent `blaze`.
---@param phase integer
function smelter.on_phase(self, phase)
  self.state.phase, self.state.venting, self.state.ready_at = phase, false, math.huge
  self:cancel("blaze")
  self:cancel("breathe")
  self:every(THINK_SECONDS, "think")
  hearth():send("shut")
end

function smelter.on_blaze(self)
  hearth():send("open")
  self.state.ready_at = world.time() + FIRST_VOLLEY_SECONDS
  if self.state.venting then self:after(BLAZE_SECONDS, "breathe", BREATH_SECONDS) end
end

---@param seconds number
function smelter.on_breathe(self, seconds)
  self:cancel("breathe")
  hearth():send("shut")
  self:stun(seconds)
  self:after(seconds, "blaze")
end

--- The loss of a vent knocks the breath out of it.
---@param part string
function smelter.on_part_down(self, part)
  if part == VENT and self.state.venting then self:send("breathe", BREATH_SECONDS) end
end

function smelter.on_quench(self)
  local memory, build = self.state, self:build()
  build.weapons, build.utilities = {}, {}
  for place, weapon in ipairs(rules.parts_of(self, "weapon")) do build.weapons[place] = weapon.type end
  for place = 1, memory.phase do build.utilities[place] = VENT end
  self:refit(build)
  memory.venting, memory.spare_vents = true, memory.spare_vents - memory.phase
  effects.particles("fx-quench", self.position + CROWN)
  sound.play("snd-quench")
  self:send("breathe", QUENCH_SECONDS)
end

function smelter.on_think(self)
  show_health(self)
  local player, memory = rules.player(), self.state
  if not player then return end
  self:aim(player.position)
  local aimed = (player.position - self.position):flat():normalized():dot(self.facing) > AIMED_COSINE
  if aimed and world.time() >= memory.ready_at and self:attack(VOLLEY_SECONDS) then
    memory.ready_at = world.time() + VOLLEY_PAUSES[memory.phase] * rules.difficulty().pause
  end
end

function smelter.on_die(self)
  self:send("phase", PHASES)
  self:stun(THROES * THROE_SECONDS)
  self:after(THROE_SECONDS, "throe", 1)
  hearth():after(THROE_SECONDS, "gape")
end

--- A charred wreck takes its place.
---@param self Object
local function burn_out(self)
  local fire, model = hearth(), robots.field(self:build().hull, "model")
  local hull = world.spawn("static", self.position, { model = model, shape = "none", direction = self.facing })
  world.spawn("wreck-fire", self.position + CROWN)
  fire:member("embers"):remove()
  fire:member("glare").enabled = false
  for _, piece in ipairs { hull, fire:member("crown"), fire:member("doors") } do
    piece:set("tint", CHARRED)
    piece:set("damage", 1)
  end
  world.spawn("light", self.position + CROWN * 2, COLD_LIGHT)
  effects.particles("fx-explosion-reactor", self.position + CROWN)
  sound.play("snd-quench")
  state.boss = nil
  self:remove()
end

---@param count integer
function smelter.on_throe(self, count)
  local place = self.position + rules.UP * 1.5 + vec3(THROE_RADIUS, 0, 0):rotated(count * THROE_TURN)
  effects.particles("fx-explosion", place)
  sound.play("snd-explosion", place)
  camera.shake(0.4)
  if count < THROES then self:after(THROE_SECONDS, "throe", count + 1) else burn_out(self) end
end

return smelter
