-- The bench on which cores are read. It is a robot of the player's team, so that enemies attack it.

local mission = require("scripts/campaign/mission")
local radio = require("scripts/campaign/radio")
local rules = require("scripts/rules")

local REPORT_SECONDS = 0.2
local AILING = 0.5 -- of its health

---@type Script
local reader = {}

function reader.on_spawn(self)
  self:set("toughness", rules.difficulty().toughness)
  self:every(REPORT_SECONDS, "report")
end

function reader.on_report(self)
  if self.enabled then state.ward = { key = "station", health = self.health / self.max_health } end
end

function reader.on_hurt(self)
  if self.health < self.max_health * AILING then radio.say("hurt") end
end

function reader.on_destroyed()
  state.ward.health = 0
  world.find("reading").enabled = false
  mission.fail("station")
end

return reader
