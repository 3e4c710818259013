-- Keeps its distance, and shells a foe that is Lit. It fires over cover if an ally sees for it.

local arms = require("scripts/brains/arms")
local mind = require("scripts/brains/mind")
local moves = require("scripts/brains/moves")
local sight = require("scripts/sight")

local SHELL = { seconds = 0.1, pause = { 3.2, 4.2 }, lobbed = true }
local RANGE, NEAREST = 9, 5.5 -- metres
local DRIFT = 8 -- degrees

---@type Role
local lobber = { unarmed = moves.stand_off }

function lobber.fight(self, target, foe)
  local _, distance = moves.bearing(self, target)
  if distance < NEAREST then return moves.keep_away(self, target, RANGE) end
  local lit = foe and foe.light == "lit" or not foe and mind.told_lit(self)
  if lit and sight.on_screen(self.position, target) then
    self:stop()
    arms.attack(self, target, SHELL)
  else
    moves.circle(self, target, RANGE, DRIFT)
  end
end

return mind.brain(lobber)
