-- Keeps a flare's flame and light upright, however the stick tumbles. With a perk, it sticks to an enemy.

local rules = require("scripts/rules")

local STICKS_WITHIN = 0.9 -- metres of an enemy's edge

---@type Script
local flare = {}

---@param self Object
local function stick(self)
  for _, enemy in ipairs(rules.foes()) do
    if (enemy.position - self.position):flat():length() < enemy:get("radius") + STICKS_WITHIN then
      self:teleport(enemy.position + vec3(0, enemy:get("height"), 0))
      self:attach(enemy)
      return
    end
  end
end

function flare.on_tick(self)
  if self.owner then return end
  if state.perks["sticky-flares"] then stick(self) end
  if not self.asleep then self:member("flame").rotation = vec3(0, 0, 0) end
end

return flare
