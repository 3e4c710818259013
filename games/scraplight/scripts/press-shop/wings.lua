-- The press shop's three circuits. Cutting one puts out its wing's lamps and towers, but also stops its presses or
-- shuts its door, and brings a Mender to throw the breaker back. Each breaker has the name of its circuit.

local enemies = require("scripts/enemies")
local rules = require("scripts/rules")
local sight = require("scripts/sight")

local DOORS = { fans = "pump-door", decks = "cage-door" }
local MAINS = { "presses", "fans", "decks", "dock", "duct", "records" }
local FIRST_MENDER, NEXT_MENDER = 9, 25 -- seconds
local MENDERS_RANGE = 50 -- metres from a breaker, within which they come in and the player must be
local ALARM_LOOK = { sky = vec3(0.07, 0.058, 0.078), ground = vec3(0.06, 0.015, 0.012) }
local ALARM_SKYLIGHT = vec3(1.3, 0.36, 0.34)

local wings = {}

function wings.begin()
  state.menders_due = {}
  robots.set_live("alarm", false)
  for _, door in pairs(DOORS) do world.find(door):send("open") end
end

--- Call it when a breaker has been thrown.
---@param circuit string
function wings.follow(circuit)
  local live = robots.is_live(circuit)
  if circuit == "presses" then robots.set_live("rams", live) end
  if DOORS[circuit] then world.find(DOORS[circuit]):send(live and "open" or "close") end
  state.menders_due[circuit] = not live and world.time() + FIRST_MENDER or nil
end

---@param breaker Object
---@param player Object
local function send_mender(breaker, player)
  for _, entrance in ipairs(world.near(breaker.position, MENDERS_RANGE, "spawn")) do
    if sight.hidden(entrance.position, player.position) then
      enemies.spawn("mender", entrance.position).state.breaker = breaker
      return
    end
  end
end

--- Sends the Menders that are due, to the wings that the player is near.
function wings.update()
  local player = rules.player()
  for circuit, due in pairs(state.menders_due) do
    local breaker = world.find(circuit)
    if world.time() >= due then
      state.menders_due[circuit] = world.time() + NEXT_MENDER
      if breaker.position:distance(player.position) < MENDERS_RANGE then send_mender(breaker, player) end
    end
  end
end

--- The mains go off, and the beacons and the presses come on.
function wings.raise_alarm()
  for _, circuit in ipairs(MAINS) do robots.set_live(circuit, false) end
  robots.set_live("alarm", true)
  robots.set_live("rams", true)
  state.menders_due = {}
  for _, breaker in ipairs(world.tagged("breaker")) do breaker:set("tags", {}) end
  for _, robot in ipairs(robots.all("enemy")) do robot.state.breaker = nil end
  for field, value in pairs(ALARM_LOOK) do world.set_look(field, value) end
  world.find("skylight"):set("color", ALARM_SKYLIGHT)
end

return wings
