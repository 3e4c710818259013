-- Swarms to the brightest light, and bites. A flare draws it even from a foe that it sees.

local arms = require("scripts/brains/arms")
local lures = require("scripts/lures")
local mind = require("scripts/brains/mind")
local moves = require("scripts/brains/moves")
local sight = require("scripts/sight")

local BITE = { seconds = 0.1, pause = { 0.7, 1.1 } }
local BAIT_LIGHT = 8 -- metres
local MILLING = { radius = 1.3, step = 50 } -- metres, and degrees

--- Whether a lure draws a Mite that is after a foe. Bait does, unless the foe is in its light.
---@param lure Lure
---@param target vec3
---@return boolean
local function outbids(lure, target)
  return lure.flare or lure.bait and lure.place:distance(target) > BAIT_LIGHT
end

---@param here vec3
---@param target vec3?
---@return Lure?
local function brightest(here, target)
  local best, most = nil, 0
  for _, lure in ipairs(lures.all()) do
    local distance = lure.place:distance(here)
    local lux = lure.intensity / (1 + distance * distance)
    if distance < lure.reach and lux > most then
      local draws = target and outbids(lure, target)
        or not target and (lure.flare or lure.bait or sight.clear_shot(here, lure.place))
      if draws then best, most = lure, lux end
    end
  end
  return best
end

---@type Role
local mite = { silent = true }

function mite.urge(self, target)
  local lure = brightest(self.position, target)
  if not lure then return false end
  local around = moves.bearing(self, lure.place):rotated(MILLING.step * self.state.side) * MILLING.radius
  self.state.errand = nil
  self:go_to(navigation.nearest(lure.place + around) or lure.place)
  self:aim(nil)
  if self.foe then arms.attack(self, target, BITE) end
  return true
end

function mite.fight(self, target, foe)
  moves.close_in(self, target)
  if foe then arms.attack(self, target, BITE) end
end

return mind.brain(mite)
