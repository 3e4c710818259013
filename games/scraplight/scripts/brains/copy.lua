-- A copy of the player, with whatever parts that has. It stands where its weapons suit, warns before it fires or rams,
-- uses its chassis's move to close in or to get out from under fire, and throws flares at a foe that it has lost.

local arms = require("scripts/brains/arms")
local mind = require("scripts/brains/mind")
local moves = require("scripts/brains/moves")
local rules = require("scripts/rules")
local sight = require("scripts/sight")

local BURST = { seconds = 0.7, pause = { 2, 2.8 } }
local FURTHEST_STAND, REACH_SHARE = 7, 0.7
local MELEE = 3 -- metres of range, at most
local STRAFE = 32 -- degrees
local FIRING_HASTE = 0.5
local MOVE_PAUSE = { 4, 6.5 } -- seconds: far longer than the player's
local STUNG_SECONDS, RAM_WARNING, FLARE_SECONDS = 0.4, 0.7, 14

--- The distance at which all its weapons reach. A blade counts only if it has nothing else.
---@param self Object
---@return number
local function best_range(self)
  local range = math.min(self.state.reach * REACH_SHARE, FURTHEST_STAND)
  for _, part in ipairs(self:parts()) do
    local reach = part.kind == "weapon" and robots.field(part.type, "range")[2]
    if reach and reach > MELEE then range = math.min(range, reach * REACH_SHARE) end
  end
  return range
end

---@param self Object
---@param target vec3
---@param range number
local function use_chassis(self, target, range)
  local memory, now = self.state, world.time()
  if self.attacking or self.maneuver_ready < 1 or now < (memory.moves_at or 0) then return end
  local chassis = self:build().chassis
  local bearing, distance = moves.bearing(self, target)
  local stride = robots.field(chassis, "move_distance")
  if robots.field(chassis, "ram") > 0 then
    if distance > stride or not navigation.clear(self.position, target) then return end
    world.spawn("ram-warning", vec3(0, 0, 0), { owner = self })
    self:after(RAM_WARNING, "ram", bearing * -1)
    memory.ready_at = math.max(memory.ready_at, now + 2 * RAM_WARNING)
  elseif distance > range + stride * REACH_SHARE then
    self:maneuver(bearing * -1)
  elseif now - (memory.stung_at or -STUNG_SECONDS) < STUNG_SECONDS then
    self:maneuver(bearing:rotated(90 * memory.side))
  else
    return
  end
  memory.moves_at = now + rules.between(MOVE_PAUSE) * rules.difficulty().pause
end

---@type Role
local copy = { unarmed = moves.stand_off }

--- Its lamps run on the line's power.
function copy.urge(self)
  self.lamp_on = robots.is_live("line")
end

function copy.fight(self, target, foe)
  local memory, range = self.state, best_range(self)
  if self:timer_left("ram") then return self:stop() end
  if range <= MELEE then moves.close_in(self, target) else moves.circle(self, target, range, STRAFE) end
  if not foe and self.gadget_ready == 1 and world.time() >= (memory.throws_at or 0) then
    memory.throws_at = world.time() + FLARE_SECONDS
    self:gadget()
  end
  if foe and sight.on_screen(self.position, target) then use_chassis(self, target, range) end
  arms.attack(self, target, BURST)
  if self.attacking then memory.haste = FIRING_HASTE end
end

local brain = mind.brain(copy)

function brain.on_hurt(self)
  self.state.stung_at = world.time()
end

---@param heading vec3
function brain.on_ram(self, heading)
  self:maneuver(heading)
end

return brain
