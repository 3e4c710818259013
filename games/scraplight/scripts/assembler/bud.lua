-- The six petals over the Assembler's core. Send it `spread` with how far to open them, from 0 to 1.

local rules = require("scripts/rules")

local WIDEST = 105 -- degrees
local STEP = 1 / 60 -- of that, in each tick

---@type Script
local bud = {}

function bud.on_spawn(self)
  self.state.petals, self.state.spread, self.state.wanted = world.tagged("petal"), 0, 0
end

---@param share number
function bud.on_spread(self, share)
  self.state.wanted = share
end

function bud.on_tick(self)
  local memory = self.state
  if memory.spread == memory.wanted then return end
  memory.spread = math.max(memory.spread - STEP, math.min(memory.spread + STEP, memory.wanted))
  for _, petal in ipairs(memory.petals) do
    petal.rotation = vec3(-WIDEST * memory.spread, rules.yaw_of(petal.owner.direction), 0)
  end
end

return bud
