-- Strafes and fires bursts, from behind a Bulwark if one is near. Without its lamp it must come close to see.

local arms = require("scripts/brains/arms")
local mind = require("scripts/brains/mind")
local moves = require("scripts/brains/moves")

local BURST = { seconds = 0.6, pause = { 2.2, 3.2 } }
local RANGE, GROPING_RANGE = 7, 3.4 -- metres
local REACH_SHARE = 0.7 -- of a short weapon's range, at which it stands
local STRAFE = 28 -- degrees
local FIRING_HASTE = 0.45
local LEAD = 0.055 -- seconds for each metre, by which it aims ahead of a foe that is Lit
local SHELTER = { reach = 8, behind = 2, aside = 0.8 } -- metres

--- The place in a Bulwark's shadow that is this robot's. Each has room for two.
---@param self Object
---@param target vec3
---@return vec3?
local function shelter(self, target)
  for _, bulwark in ipairs(state.bulwarks or {}) do
    if bulwark.exists and bulwark.state.has_shield and bulwark.position:distance(self.position) < SHELTER.reach then
      local wards, bearing = bulwark.state.wards, moves.bearing(bulwark, target)
      for side = -1, 1, 2 do
        local ward = wards[side]
        local free = not ward or not ward.exists or ward.position:distance(bulwark.position) >= SHELTER.reach
        if ward == self or (free and wards[-side] ~= self) then
          wards[side] = self
          local place = bulwark.position + bearing * SHELTER.behind + bearing:rotated(90) * (side * SHELTER.aside)
          return navigation.nearest(place, SHELTER.aside)
        end
      end
    end
  end
end

---@type Role
local gunner = { unarmed = moves.stand_off }

function gunner.fight(self, target, foe)
  local memory = self.state
  local place = shelter(self, target)
  if place then
    self:go_to(place)
  else
    local gropes = not memory.has_lamp and (not foe or foe.light == "dark")
    moves.circle(self, target, math.min(gropes and GROPING_RANGE or RANGE, memory.reach * REACH_SHARE), STRAFE)
  end
  arms.attack(self, target, BURST)
  if not self.attacking then return end
  memory.haste = FIRING_HASTE
  if foe and foe.clarity == "lit" then
    self:aim(target + foe.velocity * (LEAD * self.position:distance(target)))
  end
end

return mind.brain(gunner)
