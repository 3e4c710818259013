-- A terminal with a log, which is the one of its name among the mission's `logs`. The HUD shows `state.reading`.

local course = require("scripts/campaign/course")

---@type Script
local log = {}

function log.on_spawn(self)
  self.state.prompt = "log"
end

function log.on_use(self)
  if not state.logs[self.name] then state.experience = state.experience + course.GOAL_EXPERIENCE end
  state.logs[self.name] = true
  state.reading = { key = self.name, time = world.time() }
  sound.play("snd-radio")
end

return log
