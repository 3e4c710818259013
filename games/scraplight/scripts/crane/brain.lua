-- The Crane. It fires only at a player who is in a searchlight or right beside it, and otherwise drops cars by ear.
-- Its mission sends it `phase`, and hears of `caught` and `car_dropped`.

local cars = require("scripts/crane/cars")
local phases = require("scripts/crane/phases")
local rules = require("scripts/rules")
local searchlights = require("scripts/crane/searchlights")
local sight = require("scripts/sight")

local THINK_SECONDS = 0.1
local CLING_SECONDS = 1.2 -- after it has lost the player
local DROP_LEAD_SECONDS, GUN_LEAD_SECONDS = 0.9, 0.25 -- by which it aims ahead of a player who is caught
local GUESS = { metres = 4, seconds = 3, idle_reach = 10 } -- how far out a blind drop may be, and for how long
local BURST = { seconds = 1.1, cosine = math.cos(math.rad(15)), reach = 14, south = 9 }
local VENT = { reach = 4.6, pause = 6 }
local ROAMING = { metres = 7, stand_off = 6, crushes = 4.4 }
local MIGHT = { easy = 0.6, normal = 1, hard = 1.1 } -- of its guns
local SPARES_SECONDS = 1.5 -- for which it is out while they are fitted

---@type Script
local crane = {}

function crane.on_spawn(self)
  self.state.home, self.state.mark, self.state.bearing = self.position, self.position, self.direction
  self.state.fires_at, self.state.vents_at, self.state.guesses_at = 0, 0, 0
  world.spawn("crane-boom", self.position):send("mount", self)
  searchlights.take_stock(self)
  self:every(THINK_SECONDS, "think")
end

--- Each phase begins with a spare for every part that has been shot off.
---@param self Object
---@param number integer
function crane.on_phase(self, number)
  local build = robots.build(self.type)
  build.hull = phases[number].hull
  self:refit(build)
  self:set("might", MIGHT[state.difficulty])
  self:stun(SPARES_SECONDS)
  self.state.phase, self.state.has_winch = number, true
  searchlights.take_stock(self)
  sound.play("snd-crane-horn")
end

---@param self Object
---@param part string
function crane.on_part_down(self, part)
  if part == "crane-winch" then self.state.has_winch = false end
end

--- Where the player is, if the Crane has hold of that.
---@param self Object
---@return vec3?
local function quarry(self)
  local memory = self.state
  return memory.caught_at and world.time() < memory.caught_at + CLING_SECONDS and memory.caught or nil
end

---@param self Object
---@param player Object
local function watch(self, player)
  local memory, now = self.state, world.time()
  if self.foe or searchlights.catch(player) then
    if not quarry(self) then
      sound.play("snd-spotter", self.position)
      world.send("caught")
    end
    memory.caught, memory.caught_at, self.last_seen = player.position, now, player.position
    memory.drift = player.velocity:flat()
    memory.mark = player.position + memory.drift * DROP_LEAD_SECONDS
  elseif not quarry(self) and now >= memory.guesses_at then
    local around = self.last_seen or self.position + vec3(0, 0, GUESS.idle_reach):rotated(math.random(360))
    memory.mark = around + vec3(0, 0, GUESS.metres * math.random()):rotated(math.random(360))
    memory.guesses_at = now + GUESS.seconds
  end
end

---@param self Object
---@param player Object
local function attack(self, player)
  local memory, now = self.state, world.time()
  if player.position:distance(self.position) < VENT.reach and now >= memory.vents_at then
    memory.vents_at = now + VENT.pause * rules.difficulty().pause
    world.spawn("blast-crane-steam", vec3(0, 0, 0), { owner = self })
  end
  local target = quarry(self)
  if not target or now < memory.fires_at then return end
  local offset = (target - self.position):flat()
  local shown = offset:length() < BURST.reach and -offset.z < BURST.south
  if not shown or offset:normalized():dot(self.facing) < BURST.cosine then return end
  if sight.clear_shot(self.position, target) and self:attack(BURST.seconds) then
    memory.fires_at = now + rules.between(phases[memory.phase].pause) * rules.difficulty().pause
  end
end

function crane.on_think(self)
  local player = rules.player()
  if not player or not self.state.phase then return end
  watch(self, player)
  attack(self, player)
  if phases[self.state.phase].roams then cars.smash(self.position, ROAMING.crushes) end
end

--- Off its anchors it grinds after the player, but keeps to the middle of the apron.
---@param self Object
---@return vec3
local function course(self)
  local home, target = self.state.home, self.last_seen or self.state.home
  if self.last_seen and target:distance(self.position) < ROAMING.stand_off then return vec3(0, 0, 0) end
  local goal = home + (target - home):normalized() * math.min(target:distance(home), ROAMING.metres)
  return (goal - self.position):flat()
end

function crane.on_tick(self)
  local memory, target = self.state, quarry(self)
  local phase = phases[memory.phase or 1]
  memory.bearing = target and self.facing or memory.bearing:rotated(phase.sweep * rules.TICK)
  self:aim(target and target + memory.drift * GUN_LEAD_SECONDS or self.position + memory.bearing)
  self:drive(phase.roams and course(self) or vec3(0, 0, 0))
  searchlights.turn(self, target, rules.TICK)
end

return crane
