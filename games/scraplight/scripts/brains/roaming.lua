-- What an enemy does with no foe before it. A guard keeps its post, or walks through its members that are tagged
-- `waypoint`. A hunter, which has that tag or is sent by the director, is told roughly where the player is.

local moves = require("scripts/brains/moves")
local rules = require("scripts/rules")
local sight = require("scripts/sight")

local THERE = 1.5 -- metres
local SEARCH_RADIUS, SEARCH_SECONDS = 5, 2.5
local GUARD = { haste = 0.6, linger = 1.5, longest_leg = 30 } -- seconds
local HUNT = {
  vagueness = { 10, 1.5 }, -- metres by which its guess is out: at first, and in the end
  closing_seconds = 25, -- without news, over which that shrinks
  guess_seconds = 3.5,
  sweep = 50, -- degrees round the player, from one guess to the next
  ring = 13, -- metres from the player, at which it comes round to its own side
  hurry = 5.5, -- metres a second at least, while the player cannot see it
}

local roaming = {}

---@param self Object
function roaming.take_post(self)
  local memory = self.state
  memory.hunter = memory.hunter or self:has_tag("hunter")
  memory.route, memory.leg, memory.watch = { self.position }, 1, self.direction
  for _, member in ipairs(self.members) do
    if member:has_tag("waypoint") then table.insert(memory.route, member.position) end
  end
end

---@param self Object
---@param kind string
---@param goal vec3
---@param seconds number
local function set_out(self, kind, goal, seconds)
  self.state.errand = { kind = kind, goal = goal, ends = world.time() + seconds }
  self:go_to(goal)
end

--- Whether it is still on its way. Anything else that moves the robot clears `state.errand`.
---@param self Object
---@param kind string
---@return boolean
local function under_way(self, kind)
  local errand = self.state.errand
  return errand ~= nil and errand.kind == kind and world.time() < errand.ends and self.status == "moving"
end

--- Goes to where a foe was, and then casts about there with its lamp ahead.
---@param self Object
---@param place vec3
function roaming.search(self, place)
  if under_way(self, "search") then return end
  local errand = self.state.errand
  local looked = errand and errand.kind == "search" and self.position:distance(place) < SEARCH_RADIUS + THERE
  local goal = looked and navigation.random_point(place, SEARCH_RADIUS) or place
  set_out(self, "search", goal, SEARCH_SECONDS)
  self:aim(goal + (goal - self.position):normalized() * SEARCH_RADIUS)
end

---@param self Object
---@param player Object
local function hunt(self, player)
  local memory, quarry = self.state, player.position
  if sight.hidden(self.position, quarry) then
    memory.speed = memory.speed or robots.appraise(self:build()).speed * memory.pace
    memory.haste = memory.speed > 0 and math.max(1, HUNT.hurry / memory.speed) or 1
  end
  if under_way(self, "hunt") then return end
  local bearing, distance = moves.bearing(self, quarry)
  local goal = distance > HUNT.ring * 1.5 and navigation.nearest(quarry + bearing:rotated(memory.flank) * HUNT.ring)
  if not goal or self.status == "blocked" then
    local closed = math.min((world.time() - memory.known_at) / HUNT.closing_seconds, 1)
    local miss = HUNT.vagueness[1] + (HUNT.vagueness[2] - HUNT.vagueness[1]) * closed
    goal = self.status ~= "blocked" and navigation.nearest(quarry + bearing:rotated(HUNT.sweep * memory.side) * miss)
      or navigation.random_point(quarry, miss)
  end
  self:aim(nil)
  set_out(self, "hunt", goal or quarry, HUNT.guess_seconds)
end

---@param self Object
local function guard(self)
  local memory = self.state
  memory.haste = GUARD.haste
  if under_way(self, "guard") then return end
  local post, errand = memory.route[memory.leg], memory.errand
  local on_duty = errand ~= nil and errand.kind == "guard"
  if on_duty and #memory.route == 1 and (self.status ~= "moving" or self.position:distance(post) < THERE) then
    if self:get("scan") == 0 then self:aim(self.position + memory.watch * SEARCH_RADIUS) end
    return
  end
  if on_duty then
    errand.leaves = errand.leaves or world.time() + GUARD.linger
    if world.time() < errand.leaves then return end
    memory.leg = memory.leg % #memory.route + 1
  end
  self:aim(nil)
  set_out(self, "guard", memory.route[memory.leg], GUARD.longest_leg)
end

---@param self Object
function roaming.roam(self)
  if not self.state.hunter then return guard(self) end
  local player = rules.player()
  if player then hunt(self, player) end
end

return roaming
