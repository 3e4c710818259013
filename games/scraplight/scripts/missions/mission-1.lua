-- Escape. Each stage is one lesson, and its idea about light is that to be lit is to be seen.

local director = require("scripts/director")
local goals = require("scripts/campaign/goals")
local mission = require("scripts/campaign/mission")
local radio = require("scripts/campaign/radio")
local rules = require("scripts/rules")
local staging = require("scripts/campaign/staging")

local FIRST_MITES_SECONDS = 13 -- even for a player who has not moved
local MILESTONE = 6.5 -- metres, which is more than half the width of the canyon
local FEEBLE = { hunter = true, fields = { might = 0.2 } } -- so that there is time to find the trigger
local YARD_CIRCUITS = { "wake-1", "wake-2", "wake-3" }

---@type Surge[]
local PIT_SURGES = {
  { at = 0.05, nest = "west-nest", count = 7 },
  { at = 0.25, nest = "east-nest", count = 10 },
  { at = 0.45, nest = "south-nest", count = 12 },
  { at = 0.7, nest = "west-nest", count = 12 },
  { at = 0.72, nest = "east-nest", count = 12 },
}

---@type Plan
local ALARM = { waves = { { budget = 24, mix = { mite = 2, gunner = 1 }, lead = "mite" } }, delay = 3 }

---@type Plan
local LAST_STAND = {
  waves = { { budget = 34, mix = { mite = 3, gunner = 2 }, lead = "mite" } },
  growth = director.STEADY, delay = 6, rest = 4, cap = 28,
}

---@param tag string
---@return fun(): Object[]
local function tagged(tag)
  return function() return world.tagged(tag) end
end

---@param circuit string
local function switch_on(circuit)
  if robots.is_live(circuit) then return end
  robots.set_live(circuit, true)
  sound.play("snd-breaker")
end

--- A stage's `update` that ends it once the player has come by a milestone. So nobody is sent back for a lesson.
---@param milestone string
---@return fun()
local function until_past(milestone)
  return function()
    for _, near in ipairs(world.near(rules.player().position, MILESTONE, "milestone")) do near.state.passed = true end
    if world.find(milestone).state.passed then goals.drop_markers(state.goals[1]) end
  end
end

local function begin()
  director.start {}
  world.find("winch"):send("use")
  for _, circuit in ipairs(YARD_CIRCUITS) do robots.set_live(circuit, false) end
end

--- The breaker is one answer. Breaking the floodlights is another, and so is running through them.
local function watch_crossing()
  local floods = 0
  for _, flood in ipairs(world.tagged("flood")) do floods = floods + (flood.working and 1 or 0) end
  if floods > 0 then return until_past("far-side")() end
  radio.say(robots.is_live("crossing") and "beam" or "asleep")
  goals.drop_markers(state.goals[1])
end

return mission.define {
  stages = {
    {
      checkpoint = true, enter = begin, radio = { "wake" },
      goals = { { key = "beacon", verb = "reach", at = "beacon" } },
      update = function()
        if world.time() > FIRST_MITES_SECONDS then goals.drop_markers(state.goals[1]) end
      end,
    },
    {
      radio = { "mites" }, update = until_past("gully-end"),
      goals = {
        { key = "mites", verb = "destroy", at = function() return staging.post("first-mites", "mite", 4, FEEBLE) end },
      },
    },
    {
      radio = { "lamp" }, update = until_past("gully-end"),
      enter = function()
        staging.post("sleepers", "mite", 3)
        staging.post("late-sleepers", "mite", 4)
      end,
      goals = { { key = "gully", verb = "reach", at = "gully-end" } },
    },
    {
      radio = { "sorter" }, update = until_past("sorters-road"),
      goals = { { key = "sorter", verb = "destroy", at = "sorter" } },
    },
    {
      radio = { "name", "who" }, update = until_past("roadside"),
      goals = { { key = "road", verb = "reach", at = "roadside" } },
    },
    {
      checkpoint = true, radio = { "crossing" }, update = watch_crossing,
      goals = { { key = "dark", verb = "use", at = "crossing-breaker" } },
    },
    {
      enter = function() staging.post("detour-mites", "mite", 5) end, update = until_past("far-side"),
      goals = { { key = "cross", verb = "reach", at = "far-side" } },
    },
    { goals = { { key = "scattergun", verb = "take", at = "scattergun" } } },
    {
      checkpoint = true, radio = { "swarm" },
      goals = { { key = "pit", verb = "hold", at = "pit", seconds = 40 } },
      update = function() staging.surge(state.goals[1], PIT_SURGES) end,
      leave = function() world.find("pit-gate"):send("open") end,
    },
    { update = until_past("hut"), goals = { { key = "crew", verb = "destroy", at = tagged("crew") } } },
    {
      update = until_past("yard-edge"),
      enter = function()
        staging.post("great-nest-north", "mite", 14)
        staging.post("great-nest-south", "mite", 14)
      end,
      goals = { { key = "flares", verb = "take", at = "flares" } },
    },
    {
      checkpoint = true, radio = { "flares" }, update = until_past("yard-edge"),
      goals = { { key = "nest", verb = "reach", at = "yard-edge" } },
    },
    {
      checkpoint = true, radio = { "alarm", "run" },
      enter = function()
        switch_on("wake-1")
        director.start(ALARM)
      end,
      goals = { { key = "winch", verb = "use", at = "winch" } },
    },
    {
      checkpoint = true, radio = { "winch" },
      enter = function() director.start(LAST_STAND) end,
      goals = { { key = "gate", verb = "hold", at = "gateway", seconds = 40 } },
    },
    {
      radio = { "out" }, update = until_past("outside"),
      enter = function()
        director.stop()
        world.find("fence-gate"):send("open")
      end,
      goals = { { key = "leave", verb = "reach", at = "outside" } },
    },
  },
  side = { { key = "prize", verb = "take", at = "prize" } },
  cues = {
    barricade = { "leap" }, den = { "den" }, dump = { "barrels" },
    ["wake-2"] = function() switch_on("wake-2") end,
    ["wake-3"] = function() switch_on("wake-3") end,
  },
}
