-- Puts bare hulls on the start of a belt, while the line has power and the player is near enough to see them.

local rules = require("scripts/rules")

local SECONDS = 4
local NEAR = 48 -- metres

---@type Script
local feeder = {}

function feeder.on_spawn(self)
  self:every(SECONDS, "feed")
end

function feeder.on_feed(self)
  local player = rules.player()
  if player and robots.is_live("line") and player.position:distance(self.position) < NEAR then
    world.spawn("bare-hull", self.position, { direction = self.direction })
  end
end

return feeder
