-- Swarms to the brightest light, and bites. A flare draws it even from a foe that it sees.

local arms = require("scripts/brains/arms")
local mind = require("scripts/brains/mind")
local moves = require("scripts/brains/moves")
local sight = require("scripts/sight")

local BITE = { seconds = 0.1, pause = { 0.7, 1.1 } }
local FLARE_REACH = 16 -- metres. Any other lure draws from as far as it shines.
local MILLING = { radius = 1.3, step = 50 } -- metres, and degrees
local SURVEY_SECONDS = 0.4

---@class Lure
---@field place vec3
---@field intensity number
---@field reach number
---@field flare boolean

--- The lights that draw Mites, which all share one list. Their own side's lamps are not among them.
---@return Lure[]
local function lures()
  if state.lures and world.time() < state.lures.stale_at then return state.lures.list end
  local list = {}
  for _, lure in ipairs(world.tagged("lure")) do
    local root, enabled = lure, lure.enabled
    while root.owner do
      root = root.owner
      enabled = enabled and root.enabled
    end
    if enabled and (root.kind ~= "robot" or root:get("team") == "player") then
      local flare = root:has_tag("flare")
      local reach = flare and FLARE_REACH or lure:get("range")
      table.insert(list, { place = root.position, intensity = lure:get("intensity"), reach = reach, flare = flare })
    end
  end
  state.lures = { list = list, stale_at = world.time() + SURVEY_SECONDS }
  return list
end

---@param here vec3
---@param flares_only boolean
---@return Lure?
local function brightest(here, flares_only)
  local best, most = nil, 0
  for _, lure in ipairs(lures()) do
    local distance = lure.place:distance(here)
    local lux = lure.intensity / (1 + distance * distance)
    if distance < lure.reach and lux > most
      and (lure.flare or not flares_only and sight.clear_shot(here, lure.place)) then
      best, most = lure, lux
    end
  end
  return best
end

---@type Role
local mite = { silent = true }

function mite.urge(self, target)
  local lure = brightest(self.position, target ~= nil)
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
