-- The foundry: past the kilns, across the ladle bay, and three rounds with the Smelter.

local director = require("scripts/director")
local mission = require("scripts/campaign/mission")
local radio = require("scripts/campaign/radio")
local rules = require("scripts/rules")

local HOLD_SECONDS = 55
local LADLE_RATE = 8 -- degrees a second: 2.1 m/s at the wall, which tracks can match with an engine out
local GREETING_SECONDS, LULL_SECONDS = 8, 3.5
local HALL_VIEW, VIEW_EASING = vec3(0, 23, 12), 0.015 -- the camera's offset, and its share of the way there in a tick
local HALL_SKYLIGHT = 0.16 -- lux
local SUNK = { height = -3.7, seconds = 4 }
local LOWERED = { height = 0, seconds = 3 }
local LANCE_THROW = 4 -- metres from the Smelter's middle

local CHARGING_FLOOR = {
  entrances = "floor-spawn", rest = 4,
  waves = {
    { budget = 40, mix = { mite = 3, gunner = 1 } },
    { budget = 56, lead = "bulwark", mix = { mite = 2, gunner = 2, bomber = 1 } },
    { budget = 56, mix = { mite = 2, gunner = 2, bomber = 1 } },
  },
}

---@param name string
---@param event string
---@param value any
local function tell(name, event, value)
  world.find(name):send(event, value)
end

---@param wave Wave?
---@param rest number?
local function reinforce(wave, rest)
  director.start {
    entrances = "hall-spawn", waves = wave and { wave }, growth = director.STEADY, delay = 3, rest = rest,
  }
end

---@param tag string
local function sink_pillars(tag)
  for _, pillar in ipairs(world.tagged(tag)) do
    pillar:send("hoist", SUNK)
    effects.particles("fx-dust", pillar.position)
    sound.play("snd-door", pillar.position)
  end
end

local function lower_outer_ladles()
  local carousel = world.find("outer-ladles")
  carousel.enabled = true
  carousel:send("hoist", LOWERED)
  for _, ladle in ipairs(carousel.members) do
    if ladle.type == "carousel-ladle" then world.spawn("blast-ladle", ladle.position:flat()) end
  end
end

---@class Phase
---@field valves string[]
---@field begin fun()  changes the hall
---@field inner number  the sense in which the inner ladles turn
---@field outer number?
---@field radio string[]
---@field quenched string[]  said as the vents come out
---@field escort Wave?  comes again and again while the fire is steady
---@field raid Wave  and this while the vents are out

---@type Phase[]
local PHASES = {
  {
    valves = { "valve-south-east", "valve-north-west" }, inner = 1,
    begin = function() end,
    radio = { "valves" }, quenched = { "vents" },
    raid = { budget = 12, mix = { mite = 1 } },
  },
  {
    valves = { "valve-east", "valve-west" }, inner = -1,
    begin = function() sink_pillars("sinks-first") end,
    radio = { "reverse", "bulwarks" }, quenched = { "signed" },
    escort = { budget = 9, mix = { bulwark = 1 } }, raid = { budget = 15, mix = { bomber = 1 } },
  },
  {
    valves = { "valve-north-east", "valve-south-west" }, inner = 1, outer = -1,
    begin = function()
      sink_pillars("sinks-last")
      lower_outer_ladles()
    end,
    radio = { "foreman", "later" }, quenched = { "finish" },
    escort = { budget = 9, mix = { bulwark = 1 } },
    raid = { budget = 27, lead = "bulwark", mix = { bomber = 1 } },
  },
}

---@param number integer
---@return Stage
local function valves_stage(number)
  local phase = PHASES[number]
  return {
    checkpoint = true, radio = phase.radio,
    goals = { { key = "valves", verb = "use", at = phase.valves } },
    enter = function()
      phase.begin()
      tell("smelter", "phase", number)
      tell("inner-ladles", "turn", phase.inner * LADLE_RATE)
      if phase.outer then world.find("outer-ladles"):after(SUNK.seconds, "turn", phase.outer * LADLE_RATE) end
      reinforce(phase.escort, 14)
      timer.after(LULL_SECONDS, "light_up", number)
    end,
    leave = function() tell("smelter", "quench") end,
  }
end

---@return Object[]
local function vents()
  local found = {}
  for place, part in ipairs(rules.parts_of(world.find("smelter"), "utility")) do found[place] = part.object end
  return found
end

--- The vents are there a moment after the order to quench.
---@type Stage
local QUENCHING = { done = function() return #vents() > 0 end }

---@param number integer
---@return Stage
local function vents_stage(number)
  local phase = PHASES[number]
  return {
    radio = phase.quenched,
    goals = { { key = "vents", verb = "destroy", at = vents } },
    enter = function() reinforce(phase.raid, 10) end,
  }
end

local function shut_down_hall()
  director.stop()
  tell("smelter", "die")
  tell("inner-ladles", "turn", 0)
  tell("outer-ladles", "turn", 0)
  for _, robot in ipairs(robots.all("enemy")) do
    if robot.state.hunter then
      effects.particles("fx-death", robot.position)
      robot:remove()
    end
  end
end

local function drop_lance()
  local middle = world.find("hearth").position
  local place = middle + (rules.player().position - middle):flat():normalized() * LANCE_THROW
  world.spawn("furnace-lance", (navigation.nearest(place) or place) + rules.UP / 2,
              { name = "lance", script = { "scripts/campaign/keepsake.lua" } })
end

local script = mission.define {
  stages = {
    {
      checkpoint = true, radio = { "arrive" }, enter = director.stop,
      goals = { { key = "row", verb = "reach", at = "row-end" } },
    },
    { radio = { "desk" }, goals = { { key = "desk", verb = "use", at = "desk" } } },
    {
      checkpoint = true, radio = { "tannoy", "lure" },
      goals = { { key = "hold", verb = "hold", at = "desk", seconds = HOLD_SECONDS } },
      enter = function()
        world.find("desk"):set("tags", {})
        director.start(CHARGING_FLOOR)
      end,
      leave = function()
        director.stop()
        tell("bay-door", "open")
      end,
    },
    { checkpoint = true, goals = { { key = "bay", verb = "reach", at = "lobby" } } },
    {
      checkpoint = true, radio = { "plea" },
      goals = { { key = "hall", verb = "reach", at = "threshold" } },
      enter = function() tell("hall-door", "open") end,
    },
    {
      radio = { "greeting", "refusal" },
      goals = { { key = "face", verb = "hold", at = "threshold",
        progress = function() return math.min((world.time() - state.stage_began) / GREETING_SECONDS, 1) end } },
      enter = function()
        world.find("hall-bar").enabled = true
        timer.every(rules.TICK, "draw_back")
        tell("hall-door", "close")
        tell("smelter", "phase", 1)
        tell("inner-ladles", "turn", LADLE_RATE)
      end,
      leave = function() timer.cancel("draw_back") end,
    },
    valves_stage(1), QUENCHING, vents_stage(1),
    valves_stage(2), QUENCHING, vents_stage(2),
    valves_stage(3), QUENCHING, vents_stage(3),
    { radio = { "last" }, enter = shut_down_hall, done = function() return not world.find("smelter") end },
    {
      radio = { "question", "confession" }, enter = drop_lance, done = radio.is_quiet,
      goals = { { key = "lance", verb = "take", at = "lance" } },
    },
  },
  side = { { key = "prize", verb = "take", at = "prize" } },
  cues = {
    kilns = function()
      tell("first-kiln", "stoke")
      radio.say("kilns")
    end,
    bay = { "ladle" },
  },
}

--- The camera draws back to show the shadows whole, and the roof's light fails, to blacken them.
function script.on_draw_back()
  local view, skylight = camera.current(), world.find("skylight")
  local lux = skylight:get("intensity")
  skylight:set("intensity", lux + (HALL_SKYLIGHT - lux) * VIEW_EASING)
  view:set("offset", view:get("offset"):lerp(HALL_VIEW, VIEW_EASING))
end

--- The valves cannot be had before the fire is lit.
---@param number integer
function script.on_light_up(number)
  tell("smelter", "blaze")
  for _, name in ipairs(PHASES[number].valves) do tell(name, "prime") end
end

return script
