-- Sweeps its searchlight, and fires long bursts. It sleeps while its circuit is off.

local arms = require("scripts/brains/arms")
local mind = require("scripts/brains/mind")

local BURST = { seconds = 0.9, pause = { 3, 3.8 } }

---@type Role
local tower = { rooted = true }

function tower.fight(self, target)
  arms.attack(self, target, BURST)
end

return mind.brain(tower)
