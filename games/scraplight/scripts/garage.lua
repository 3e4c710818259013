-- Turns the garage's robot under a swinging light, and fits it with whatever the interface shows.

local FIRST_ANGLE, TURN_SPEED = 125, 14 -- degrees, and degrees a second
local SWING, SWING_RATE = 55, 0.45 -- degrees, and radians a second
local SPARE_RANKS = 20
local AHEAD = vec3(0, 0, -10)

---@type Script
local garage = {}

--- A build that is too heavy or too hungry can still be looked at: upgrades that do not show make up the difference.
---@param build Build
local function show(build)
  build.upgrades = {}
  for _ = 1, SPARE_RANKS do
    table.insert(build.upgrades, build.chassis)
    for _, engine in ipairs(build.engines) do table.insert(build.upgrades, engine) end
  end
  if not robots.appraise(build).refusal then world.find("showpiece"):refit(build) end
end

function garage.on_start()
  world.find("showpiece").lamp_on = false
end

function garage.on_command(name, value)
  if name == "show" then show(value) end
end

function garage.on_tick()
  local angle, showpiece = FIRST_ANGLE + TURN_SPEED * world.time(), world.find("showpiece")
  world.find("turntable").rotation = vec3(0, angle, 0)
  world.find("swinging").rotation = vec3(0, SWING * math.sin(SWING_RATE * world.time()), 0)
  showpiece:face(AHEAD:rotated(angle))
  showpiece:aim(showpiece.position + AHEAD:rotated(angle))
end

return garage
