-- Life behind the title: the hero keeps watch, others wander, and the camera drifts.

local WATCHED = vec3(-8, 0.4, 4) -- what the hero's lamp swings about
local SWING, SWING_RATE = 24, 0.5 -- degrees, and radians a second
local DRIFT, DRIFT_RATE = vec3(0.3, 0.06, 0), 0.17 -- metres, and radians a second
local BEAT = vec3(3.5, 0, 0.6) -- how far a wanderer strays each way
local WANDER_SECONDS = 3.5

---@type Script
local title = {}

function title.on_start()
  state.camera_home = camera.current().position
  world.find("hero").lamp_on = true
  for _, wanderer in ipairs(world.tagged("wanderer")) do wanderer.state.home = wanderer.position end
  timer.every(WANDER_SECONDS, "wander")
  world.send("wander")
end

function title.on_wander()
  for _, wanderer in ipairs(world.tagged("wanderer")) do
    wanderer:go_to(wanderer.state.home + BEAT * vec3(2 * math.random() - 1, 0, 2 * math.random() - 1))
  end
end

function title.on_tick()
  world.find("hero"):aim(WATCHED:rotated(SWING * math.sin(SWING_RATE * world.time())))
  camera.current().position = state.camera_home + DRIFT * math.sin(DRIFT_RATE * world.time())
end

return title
