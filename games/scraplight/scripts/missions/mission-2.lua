-- Salvage hunt. Three lots round a hub each have a part for Wick's carrier, and light is bait: see bait.lua.

local director = require("scripts/director")
local mission = require("scripts/campaign/mission")
local radio = require("scripts/campaign/radio")
local staging = require("scripts/campaign/staging")

local RAIDER = { hunter = true, strength = 1.15 }
local RAID_SECONDS = 21 -- between raids on the welding
local RAIDERS = { easy = 1, normal = 2, hard = 3 } -- at each way into the hub
local WRECKAGE = 4 -- metres from a robot within which its parts come loose
local DEPOT = 1 -- its errand's place among the goals
local WELDING_BROOD = 80 -- Mites in each of the hub's nests

---@type Plan
local QUIET = { answer = { budget = 16, mix = { gunner = 1 } } }

---@type Plan
local RAID = { waves = { { budget = 36, mix = { gunner = 1 } } }, answer = QUIET.answer, delay = 6 }

---@type Surge[]
local DEPOT_SURGES = {
  { at = 0.4, nest = "pit-nest", kind = "wild-mite", count = 10 },
  { at = 0.75, nest = "pit-nest", kind = "wild-mite", count = 10 },
}

---@type Surge[]
local WELDING_SURGES = {
  { at = 0.05, nest = "west-nest", kind = "wild-mite", count = 14 },
  { at = 0.25, nest = "east-nest", kind = "wild-mite", count = 16 },
  { at = 0.5, nest = "west-nest", kind = "wild-mite", count = 18 },
  { at = 0.75, nest = "east-nest", kind = "wild-mite", count = 18 },
  { at = 0.8, nest = "west-nest", kind = "wild-mite", count = 12 },
}

--- The Shunter's engine, which the goal marks so that the HUD points at its back.
---@return Object[]
local function shunters_engine()
  local shunter = world.find("shunter")
  for _, part in ipairs(shunter and shunter:parts() or {}) do
    if part.kind == "engine" then return { part.object } end
  end
  return {}
end

--- Its wheels lie where it stood if they came off whole. If not, there is a spare set, which is guarded.
---@param shunter Object
local function leave_wheels(shunter)
  local place
  for _, part in ipairs(world.near(shunter.position, WRECKAGE)) do
    if part.type == "chassis-wheels" and part:get("damage") < 1 then
      place = shunter.position
      part:remove()
    end
  end
  radio.say(place and "clean" or "ruined")
  if not place then
    place = world.find("spare").position
    staging.post("spare-guard", "gunner", 3)
  end
  world.spawn("chassis-wheels", place, { name = "wheels", script = { "scripts/campaign/keepsake.lua" } })
end

---@type GoalPlan
local ENGINE = {
  key = "pump", verb = "use", at = "depot-breaker",
  after = function()
    radio.say("pump")
    director.start(RAID)
  end,
  next = {
    key = "drain", verb = "hold", at = "workshop", seconds = 35,
    after = function() world.find("workshop-gate"):send("open") end,
    next = { key = "engine", verb = "take", at = "engine", checkpoint = true },
  },
}

---@type GoalPlan
local HULL = {
  key = "hull", verb = "take", at = "hull", checkpoint = true,
  after = function()
    radio.say("headlamps")
    robots.set_live("headlamps", true)
    staging.post("stacks-patrol", "gunner", 6, RAIDER)
  end,
}

---@type GoalPlan
local WHEELS = {
  key = "shunter", verb = "destroy", at = shunters_engine,
  next = { key = "wheels", verb = "take", at = "wheels", checkpoint = true },
}

local function start_welding()
  world.find("carrier").enabled, world.find("welding").enabled = true, true
  world.find("torch").enabled = false
  for _, surge in ipairs(WELDING_SURGES) do world.find(surge.nest).state.left = WELDING_BROOD end
  director.start(QUIET)
  timer.after(RAID_SECONDS / 2, "raid")
end

local script = mission.define {
  stages = {
    {
      checkpoint = true, radio = { "body", "bank" },
      enter = function()
        director.start(QUIET)
        robots.set_live("headlamps", false)
      end,
      goals = { { key = "bank", verb = "use", at = "gate-breaker" } },
    },
    { goals = { { key = "hub", verb = "destroy", at = function() return world.tagged("hub-guard") end } } },
    {
      radio = { "three" }, goals = { ENGINE, HULL, WHEELS },
      update = function() staging.surge(state.goals[DEPOT], DEPOT_SURGES) end,
    },
    {
      radio = { "why", "errand" },
      enter = function()
        local torch = world.find("torch")
        torch.enabled, torch.state.prompt = true, "weld"
      end,
      goals = { { key = "cradle", verb = "use", at = "torch" } },
    },
    {
      checkpoint = true, radio = { "welding", "notice" }, enter = start_welding,
      goals = { { key = "weld", verb = "hold", at = "cradle", seconds = 70 } },
      update = function() staging.surge(state.goals[1], WELDING_SURGES) end,
    },
  },
  side = { { key = "prize", verb = "take", at = "prize" } },
  cues = { depot = { "depot" }, stacks = { "stacks" }, siding = { "siding" } },
}

function script.on_raid()
  if game.outcome() ~= "running" then return end
  for _, way in ipairs(world.tagged("hub-way")) do
    staging.post(way.name, "gunner", RAIDERS[state.difficulty], RAIDER)
  end
  sound.play("snd-wave")
  timer.after(RAID_SECONDS, "raid")
end

---@param victim Object
function script.on_kill(victim)
  if victim.name == "shunter" then leave_wheels(victim) end
end

return script
