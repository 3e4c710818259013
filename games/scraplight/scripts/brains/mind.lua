-- What all brains share: noticing, telling allies, and choosing between fighting, searching and roaming.
-- A brain knows of the player only through its robot's `foe` and `last_seen`. See roaming.lua for hunters.

local arms = require("scripts/brains/arms")
local roaming = require("scripts/brains/roaming")
local rules = require("scripts/rules")

local FRESH_SECONDS = 2 -- for which it fights a place where a foe was, before it goes to look
local EARSHOT, SHOUT_SECONDS = 9, 1 -- metres, and seconds between shouts
local WIDEST_FLANK = 75 -- degrees

local mind = {}

mind.THINK_SECONDS = 0.1

---@class Role
---@field fight fun(self: Object, target: vec3, foe: Object?)  `foe` is nil if the target is only remembered or told of
---@field urge (fun(self: Object, target: vec3?): boolean?)?  comes first, and returns true if it has taken the turn
---@field unarmed (fun(self: Object, target: vec3, foe: Object?))?  takes the place of `fight` when it has no weapon
---@field silent boolean?  it tells no allies
---@field rooted boolean?  it neither searches nor roams

--- Tells the allies within a radius where a foe is.
---@param self Object
---@param foe Object
---@param radius number
function mind.tell(self, foe, radius)
  local here, there, lit, now = self.position, foe.position, foe.light == "lit", world.time()
  for _, ally in ipairs(robots.all(self:get("team"))) do
    if ally.position:distance(here) <= radius and ally.working then
      ally.state.told = { time = now, lit = lit }
      ally.state.known_at = now
      ally.last_seen = there
    end
  end
end

--- Whether an ally has just said that the foe is Lit.
---@param self Object
---@return boolean
function mind.told_lit(self)
  local told = self.state.told
  return told ~= nil and told.lit and world.time() - told.time <= SHOUT_SECONDS + mind.THINK_SECONDS
end

---@param self Object
---@param role Role
---@return vec3? target
---@return Object? foe
local function take_notice(self, role)
  local memory, foe, now = self.state, self.foe, world.time()
  local target = foe and foe.position or self.last_seen
  if foe or (target and target ~= memory.known) then memory.known_at = now end
  memory.known = target or memory.known
  if not foe then return target, nil end
  state.contact_at = now
  if not role.silent and (not memory.told or now - memory.told.time >= SHOUT_SECONDS) then
    mind.tell(self, foe, EARSHOT)
  end
  return target, foe
end

---@param self Object
---@param role Role
local function act(self, role)
  local memory = self.state
  local target, foe = take_notice(self, role)
  if role.urge and role.urge(self, target) then return end
  if target and world.time() - memory.known_at <= FRESH_SECONDS then
    memory.errand = nil
    self:aim(nil)
    local fight = not memory.reach and role.unarmed or role.fight
    fight(self, target, foe)
  elseif role.rooted then
    return
  elseif target then
    roaming.search(self, target)
  else
    roaming.roam(self)
  end
end

--- The script of a robot that plays a role. A role sets `state.haste` in each think in which it wants another speed.
---@param role Role
---@return Script
function mind.brain(role)
  local brain = {}

  function brain.on_spawn(self)
    local memory = self.state
    memory.pace, memory.known_at, memory.ready_at = self:get("pace"), world.time(), 0
    memory.flank = rules.between { -WIDEST_FLANK, WIDEST_FLANK }
    memory.side = memory.flank < 0 and -1 or 1
    self:set("attackers", rules.difficulty().attackers)
    arms.take_stock(self)
    roaming.take_post(self)
    self:every(mind.THINK_SECONDS, "think")
  end

  function brain.on_think(self)
    if not self.enabled or not self.working then return end
    local memory = self.state
    local before = memory.haste or 1
    memory.haste = 1
    act(self, role)
    if memory.haste ~= before then self:set("pace", memory.pace * memory.haste) end
  end

  --- Makes a hunter of a guard.
  function brain.on_hunt(self)
    self.state.hunter = true
  end

  brain.on_part_down = arms.take_stock
  return brain
end

return mind
