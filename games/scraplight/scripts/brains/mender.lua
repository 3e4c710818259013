-- Mends hurt allies and broken lamps with a beam, from the side away from its foe. It needs its repair arm.
-- One that is given a `state.breaker` first goes to switch that back on.

local mind = require("scripts/brains/mind")
local moves = require("scripts/brains/moves")
local rules = require("scripts/rules")
local sight = require("scripts/sight")

local RATES = { robot = 45, fixture = 12 } -- health a second
local CALL_RANGE, BEAM_RANGE, BEHIND = 14, 5, 3 -- metres
local SAFE_RANGE, DRIFT = 9, 12 -- metres, and degrees
local WORTH_MENDING = 0.95 -- of its health
local SURVEY_SECONDS, SPARK_SECONDS, PATIENCE_SECONDS = 0.7, 0.5, 10
local BREAKER_SECONDS, BREAKER_REACH = 3, 3 -- of work, and metres

---@param self Object
---@return boolean
local function has_arm(self)
  for _, part in ipairs(self:parts()) do
    if part.type == "repair-arm" then return true end
  end
  return false
end

--- The ally that is worst hurt, or else the nearest broken lamp.
---@param self Object
---@return Object?
local function find_patient(self)
  local here, worst, least = self.position, nil, WORTH_MENDING
  local hopeless = self.state.hopeless
  for _, ally in ipairs(robots.all(self:get("team"))) do
    local share = ally.health / ally.max_health
    if ally ~= self and ally ~= hopeless and share < least and ally.position:distance(here) < CALL_RANGE then
      worst, least = ally, share
    end
  end
  if worst then return worst end
  for _, lamp in ipairs(world.near(here, CALL_RANGE, "lamp")) do
    if lamp.kind == "fixture" and lamp ~= hopeless and lamp.health < lamp.max_health then return lamp end
  end
end

---@param self Object
---@param patient Object
local function beam(self, patient)
  local from, to = self.position + rules.UP, patient.position + rules.UP
  if from ~= to then
    world.spawn("beam-repair", from, { direction = to - from, scale = vec3(1, 1, from:distance(to)) })
  end
  self.state.gives_up_at = world.time() + PATIENCE_SECONDS
  if world.time() < self.state.ready_at then return end
  self.state.ready_at = world.time() + SPARK_SECONDS
  effects.particles("fx-repair", to)
  sound.play("snd-repair", to)
end

--- It keeps to one patient until that is whole, gone, or has proved to be out of reach.
---@param self Object
---@return Object?
local function patient_of(self)
  local memory, now = self.state, world.time()
  local patient = memory.patient
  if patient and now > memory.gives_up_at then memory.hopeless = patient end
  if patient and (not patient.exists or patient == memory.hopeless or patient.health >= patient.max_health) then
    memory.patient = nil
  end
  if now >= (memory.surveys_at or 0) then
    memory.surveys_at = now + SURVEY_SECONDS
    if not has_arm(self) then
      memory.patient = nil
    elseif not memory.patient then
      memory.patient, memory.gives_up_at = find_patient(self), now + PATIENCE_SECONDS
    end
  end
  return memory.patient
end

---@param self Object
---@return boolean busy
local function see_to_breaker(self)
  local memory, breaker = self.state, self.state.breaker
  if breaker and (robots.is_live(breaker:get("circuit")) or not has_arm(self)) then memory.breaker = nil end
  if not memory.breaker then return false end
  local there = breaker.position
  memory.errand = nil
  self:aim(there)
  if self.position:distance(there) > BREAKER_REACH or not sight.clear_shot(self.position, there, breaker) then
    self:go_to(there - breaker.direction)
    return true
  end
  self:stop()
  beam(self, breaker)
  memory.worked = (memory.worked or 0) + mind.THINK_SECONDS
  if memory.worked >= BREAKER_SECONDS then breaker:send("use") end
  return true
end

---@type Role
local mender = {}

function mender.urge(self, target)
  if see_to_breaker(self) then return true end
  local patient = patient_of(self)
  if not patient then return false end
  local here, there = self.position, patient.position
  local reaches = here:distance(there) < BEAM_RANGE and sight.clear_shot(here, there, patient)
  local away = target and moves.bearing(patient, target) or moves.bearing(self, there)
  self.state.errand = nil
  self:go_to(reaches and navigation.nearest(there + away * BEHIND) or there)
  self:aim(there)
  if reaches then
    patient:repair(RATES[patient.kind] * mind.THINK_SECONDS)
    beam(self, patient)
  end
  return true
end

function mender.fight(self, target)
  moves.circle(self, target, SAFE_RANGE, DRIFT)
end

return mind.brain(mender)
