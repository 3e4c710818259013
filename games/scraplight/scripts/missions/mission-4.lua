-- The sidings, the canyon, and three phases of the Crane on the apron before the great gate.

local cars = require("scripts/crane/cars")
local director = require("scripts/director")
local mission = require("scripts/campaign/mission")
local radio = require("scripts/campaign/radio")
local rules = require("scripts/rules")

local FEEDERS = { "feeder-nw", "feeder-ne", "feeder-sw", "feeder-se" }
local TEARS_LOOSE = 0.5 -- of the Crane's health
local ZOOM = { apron = 1.3, rate = 0.7, near_enough = 0.002 } -- times the usual offset, and each second
local TORN = { out = 7, up = 8, spin = vec3(200, 90, 0) } -- metres and degrees a second
local GATE_MARGIN = 1 -- metres
local HAZE = 0.009 -- over the apron, where the beams should show

local WINCHING = {
  entrances = "sidings", delay = 2, rest = 3,
  waves = {
    { budget = 16, mix = { mite = 1 } },
    { budget = 22, mix = { mite = 2, gunner = 2, bomber = 1 }, lead = "gunner" },
  },
}
local AMBUSH = {
  entrances = "canyon", delay = 0.5,
  waves = { { budget = 20, mix = { mite = 2, gunner = 1 }, lead = "stalker" } },
}
local HELP = {
  { entrances = "apron", delay = 14, rest = 16, cap = 10, growth = director.STEADY,
    waves = { { budget = 6, mix = { mite = 1 } } } },
  { entrances = "apron", delay = 3, rest = 10, cap = 16, growth = director.STEADY,
    waves = { { budget = 18, mix = { mite = 2, gunner = 1 }, lead = "mender" } } },
  { entrances = "apron", delay = 5, rest = 10, cap = 18, growth = director.STEADY,
    waves = { { budget = 24, mix = { mite = 2, gunner = 2, bomber = 1 }, lead = "mender" } } },
}

---@param zoom number
local function zoom_to(zoom)
  state.zoom = { now = state.zoom and state.zoom.now or 1, wanted = zoom }
  timer.every(rules.TICK, "zoom")
end

---@param number integer
local function begin_phase(number)
  local crane = world.find("crane")
  if crane then crane:send("phase", number) end
  state.boss = { key = "crane", health = state.boss and state.boss.health or 1, phase = number }
  director.start(HELP[number])
end

--- The feeders are the first third of the boss's bar, and its hull is the rest.
local function show_health()
  local crane, feeding = world.find("crane"), 0
  for _, name in ipairs(FEEDERS) do
    local feeder = world.find(name)
    feeding = feeding + feeder.health / feeder.max_health / #FEEDERS
  end
  state.boss.health = (feeding + (crane and 2 * crane.health / crane.max_health or 0)) / 3
end

--- It opens again for a player who slips back out as it shuts.
local function mind_gate()
  local gate = world.find("apron-gate")
  local order = world.find("player").position.z < gate.position.z - GATE_MARGIN and "close" or "open"
  if order ~= state.gate_order then gate:send(order) end
  state.gate_order = order
end

local function tear_loose()
  for _, anchor in ipairs(world.tagged("anchor")) do
    local torn = world.spawn("crane-anchor-torn", anchor.position + vec3(0, 1, 0), { direction = anchor.direction })
    torn.velocity, torn.spin = anchor.direction * -TORN.out + vec3(0, TORN.up, 0), TORN.spin
    effects.particles("fx-car-landing", anchor.position)
    effects.decal("mark-blast", anchor.position)
    anchor:remove()
  end
  sound.play("snd-car-landing")
  camera.shake(1)
  radio.say("loose", "tracks")
  begin_phase(3)
  mission.checkpoint()
end

--- What it had called falls with it. So do its cars, which with a wall can pen the player in.
local function fall_silent()
  state.boss = nil
  director.stop()
  for _, enemy in ipairs(state.director.hunters) do
    if enemy.exists then enemy:hurt(enemy.max_health * enemy:get("toughness")) end
  end
  for _, car in ipairs(world.tagged("dropped-car")) do cars.smash_one(car) end
  camera.shake(1)
end

local script = mission.define {
  stages = {
    {
      checkpoint = true, radio = { "sidings" },
      enter = function()
        robots.set_live("winch", false)
        director.start { entrances = "sidings", answer = { budget = 10, mix = { mite = 1 } } }
      end,
      goals = { { key = "lever", verb = "use", at = "lever" } },
    },
    {
      radio = { "winding" },
      enter = function() director.start(WINCHING) end,
      goals = { { key = "wind", verb = "hold", at = "lever", seconds = 28 } },
    },
    {
      checkpoint = true, radio = { "canyon" },
      enter = function()
        director.stop()
        world.find("canyon-gate"):send("open")
      end,
      goals = { { key = "lock", verb = "use", at = "lock" } },
    },
    {
      enter = function() director.start(AMBUSH) end,
      goals = { { key = "clear", verb = "hold", at = "lock", seconds = 14 } },
    },
    {
      enter = function()
        director.stop()
        world.find("apron-gate"):send("open")
      end,
      goals = { { key = "apron", verb = "reach", at = "threshold" } },
    },
    {
      checkpoint = true, radio = { "challenge", "feeders" },
      enter = function()
        world.set_look("haze", HAZE)
        zoom_to(ZOOM.apron)
        begin_phase(1)
      end,
      update = function()
        show_health()
        mind_gate()
      end,
      goals = { { key = "feeders", verb = "destroy", at = FEEDERS } },
    },
    {
      checkpoint = true, radio = { "spares", "menders" },
      enter = function() begin_phase(2) end,
      update = function()
        show_health()
        mind_gate()
        local crane = world.find("crane")
        if crane and state.boss.phase == 2 and crane.health < crane.max_health * TEARS_LOOSE then tear_loose() end
      end,
      goals = { { key = "crane", verb = "destroy", at = "crane" } },
      leave = fall_silent,
    },
    {
      radio = { "opens", "through" },
      enter = function()
        world.find("great-gate"):send("open")
        world.find("factory-glare").enabled = true
        zoom_to(1)
      end,
      goals = { { key = "leave", verb = "reach", at = "exit" } },
      done = radio.is_quiet,
    },
  },
  side = { { key = "prize", verb = "take", at = "prize" } },
  cues = { tower = { "tower" }, weighbridge = { "weighbridge" } },
}

function script.on_zoom()
  local zoom = state.zoom
  zoom.now = zoom.now + (zoom.wanted - zoom.now) * ZOOM.rate * rules.TICK
  world.find("chase"):set("offset", robots.field("chase", "offset") * zoom.now)
  if math.abs(zoom.wanted - zoom.now) < ZOOM.near_enough then timer.cancel("zoom") end
end

function script.on_caught() radio.say("caught") end

function script.on_car_dropped() radio.say("cover") end

return script
