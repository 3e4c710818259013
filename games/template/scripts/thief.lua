-- The player. The guards' lanterns raise the alarm, and shadows are safe.

local NOTICED_LUX = 1.5
local SECONDS_TO_CATCH = 0.6
local SECONDS_TO_CALM = 3
local TICK = 1 / 60 -- seconds
local LOOK_AHEAD = vec3(0, 0, -3)

---@type Script
local thief = {}

--- The guard whose lantern shines on it most, if any does enough.
---@param self Object
---@return Object?
local function watcher(self)
  for _, source in ipairs(self:light_sources()) do
    if source.lux >= NOTICED_LUX and source.light:has_tag("lantern") then return source.light.owner or source.light end
  end
end

function thief.on_spawn(self)
  camera.follow(self)
  state.alarm = 0
end

function thief.on_tick(self)
  if game.outcome() ~= "running" then return self:stop() end
  self:steer(input.direction("left", "right", "up", "down") * self:get("speed"))
  camera.look_ahead(self.position + LOOK_AHEAD)

  local guard = watcher(self)
  if guard then
    if state.alarm == 0 then sound.play("noticed") end
    guard:send("notice", self.position)
    state.alarm = math.min(state.alarm + TICK / SECONDS_TO_CATCH, 1)
  else
    state.alarm = math.max(state.alarm - TICK / SECONDS_TO_CALM, 0)
  end

  if state.alarm == 1 then
    sound.play("caught")
    camera.shake(0.2)
    game.finish(false)
  end
end

return thief
