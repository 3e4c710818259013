-- A level's script: lights that are tagged `burns` hurt the robots that they reach, and more the longer they do.

local rules = require("scripts/rules")

-- Robots measured their light in the tick before, so the query's hierarchy is fresh.
local LOOK_TICKS, LOOK_AT = 6, 2
local LOOK_SECONDS = LOOK_TICKS * rules.TICK
local LOOKS_TO_A_HURT = 4 -- a hurt flashes, and no flash may come more than three times in a second
local BURNING_LUX = 2
local FIRST_DAMAGE, FULL_DAMAGE = 14, 34 -- for each second
local HEATING_SECONDS, COOLING_SECONDS = 2, 3
local SHARES = { bulwark = 0.1, bomber = 0.4 } -- of the damage, for the kinds that are built for the foundry
local RED_HOT = vec3(2.4, 0.12, 0.02)
local SEARED = { vignette = 0.85, tint = vec3(1.15, 0.72, 0.6) } -- the picture, at the player's full heat

---@class Burn
---@field heat number  from 0 to 1
---@field owed number  damage that is yet to be dealt
---@field looks integer  that have found it burning
---@field outline vec3  its own
---@field flames Object?

---@type Script
local burning = {}

---@param robot Object
---@return Object? light
local function fire_on(robot)
  for _, source in ipairs(robot:light_sources()) do
    if source.lux < BURNING_LUX then return nil end
    if source.light:has_tag("burns") then return source.light end
  end
end

--- The picture reddens and closes in.
---@param heat number
local function sear_picture(heat)
  world.set_look("tint", nil)
  world.set_look("vignette", nil)
  if heat == 0 then return end
  local share, vignette = math.sqrt(heat), world.look("vignette")
  world.set_look("tint", world.look("tint"):lerp(SEARED.tint, share))
  world.set_look("vignette", vignette + (SEARED.vignette - vignette) * share)
end

---@param robot Object
---@param burn Burn
---@param fire Object
local function scorch(robot, burn, fire)
  local is_player = robot.name == "player"
  if not burn.flames then
    burn.flames = world.spawn("fx-burning", vec3(0, robot:get("radius") - 0.7, 0), { owner = robot })
    if is_player then rules.notice("burning") end
  end
  burn.heat = math.min(burn.heat + LOOK_SECONDS / HEATING_SECONDS, 1)
  local damage = FIRST_DAMAGE + (FULL_DAMAGE - FIRST_DAMAGE) * burn.heat
  burn.owed = burn.owed + damage * LOOK_SECONDS * (SHARES[robot.type] or 1)
  if burn.looks % LOOKS_TO_A_HURT == 0 then
    robot:hurt(burn.owed, fire.position)
    burn.owed = 0
    if is_player then sound.play("snd-scorch") end
  end
  burn.looks = burn.looks + 1
end

---@param burn Burn
local function cool(burn)
  if burn.flames then burn.flames:remove() end
  burn.flames, burn.heat = nil, math.max(burn.heat - LOOK_SECONDS / COOLING_SECONDS, 0)
end

---@param robot Object
local function look_at(robot)
  local fire, burn = fire_on(robot), robot.state.burn
  if not fire and not burn then return end
  burn = burn or { heat = 0, owed = 0, looks = 0, outline = robot:get("outline") }
  if fire then scorch(robot, burn, fire) else cool(burn) end
  if robot.name == "player" then sear_picture(burn.heat) end
  robot:set("outline", burn.outline:lerp(RED_HOT, burn.heat))
  robot.state.burn = burn.heat > 0 and burn or nil
end

function burning.on_tick()
  if world.tick() % LOOK_TICKS ~= LOOK_AT then return end
  for _, robot in ipairs(robots.all()) do
    if not robot:has_tag("fireproof") then look_at(robot) end
  end
end

return burning
