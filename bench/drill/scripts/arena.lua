-- Takes the place of the arena's script for balance.py: waves of the one kind in the option `foe`, against a player
-- who is mended as fast as it is hurt. The circuits are off, so that the light is mostly of the player's choosing.

local director = require("scripts/director")
local rules = require("scripts/rules")

local BUDGET, REST_SECONDS = 36, 1
local MENDING_SECONDS = 0.1

---@type Script
local drill = {}

---@param options {foe: string}
function drill.on_start(options)
  for _, breaker in ipairs(world.tagged("breaker")) do robots.set_live(breaker:get("circuit"), false) end
  director.start {
    waves = { { budget = BUDGET, mix = { [options.foe] = 1 } } }, growth = { budget = 1, strength = 1 },
    rest = REST_SECONDS,
  }
  timer.every(MENDING_SECONDS, "mend")
end

function drill.on_mend()
  local player = rules.player()
  if player then player:repair(player.max_health) end
end

return drill
