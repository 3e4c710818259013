-- The fight with the Assembler, as stages of a mission. In each of three phases, shooting off enough of its hands opens
-- the bud, and the core then loses a third of its health. Between phases it fits a few new hands.

local director = require("scripts/director")
local goals = require("scripts/campaign/goals")
local rules = require("scripts/rules")

local HANDS = { "hand-riveter", "hand-saw", "hand-torch", "hand-riveter", "hand-saw", "hand-riveter" } -- by arm
local HEAD_STARTS = { 0.45, 0, 0.15 } -- by belt
local MENDING_SECONDS = 4
local IDLING = 0.3 -- of the belts' speed
local AJAR = 0.3 -- how far the bud has opened by the time that its last hand is to go
local HALL_RADIUS = 16.5 -- metres
local DROP = { seconds = 6, lead = 0.9, height = 10.5 } -- a reject falls so far while its blast waits

---@class Phase
---@field hands integer That it begins with.
---@field spared integer That are left when the bud opens.
---@field line Line Its `fury` is also the hands'.
---@field banks integer[] That are lit while the bud is shut, and while it is open.
---@field hoists number Metres from the hub, beyond which they drop rejects on the player.
---@field waves Wave[]?
---@field radio string[][] As it begins, and as the bud opens.

---@type Phase[]
local PHASES = {
  {
    hands = 6, spared = 3, line = { haste = 1.1, most = 2, fury = 0.85 }, banks = { 6, 5 }, hoists = 12.5,
    radio = { { "welcome", "hands" }, { "bare" } },
  },
  {
    hands = 6, spared = 2, line = { haste = 1.3, most = 3, fury = 1 }, banks = { 3, 2 }, hoists = 12.5,
    waves = { { budget = 8, mix = { mite = 1 } } }, radio = { { "economy" }, { "why", "no" } },
  },
  {
    hands = 4, spared = 0, line = { haste = 1.5, most = 3, fury = 1.7 }, banks = { 0, 0 }, hoists = 0,
    waves = { { budget = 18, mix = { stalker = 1 } } }, radio = { { "lights_out", "stalkers" }, { "quota" } },
  },
}

local fight = {}

---@return Object[]
local function hands()
  local living = {}
  for _, arm in ipairs(world.tagged("assembler-arm")) do
    if arm.state.hand and arm.state.hand.exists then table.insert(living, arm.state.hand) end
  end
  return living
end

--- Gives hands to arms that have none, until so many have one.
---@param count integer
---@param kind string? In place of each arm's own.
function fight.fit_hands(count, kind)
  local missing, all = count - #hands(), world.tagged("assembler-arm")
  -- Every other arm comes first, so that each belt gets one.
  for _, place in ipairs { 1, 3, 5, 2, 4, 6 } do
    local hand = all[place].state.hand
    if missing > 0 and not (hand and hand.exists) then
      all[place]:send("fit", kind or HANDS[place])
      missing = missing - 1
    end
  end
end

--- Starts the belts, each at another point of its work.
---@param line Line
function fight.start_line(line)
  state.line = line
  for place, belt in ipairs(world.tagged("assembler-belt")) do belt:send("advance", HEAD_STARTS[place]) end
end

--- Under 1 on a difficulty with smaller waves. It weakens the machine and its copies.
---@return number
local function mildness()
  return math.min(rules.difficulty().budget ^ 2, 1)
end

---@param phase Phase
---@return Line
local function line_of(phase)
  local share, line = rules.difficulty().budget, phase.line
  return { haste = line.haste * share, most = math.floor(line.most * share), fury = line.fury * mildness() }
end

---@param open boolean
local function set_open(open)
  local machine = world.find("assembler")
  machine:send("spread", open and 1 or 0)
  machine:member("shell").enabled = not open
  world.find("core").enabled = open
  sound.play("snd-bud")
end

--- It lands where the player is heading.
---@param player Object
local function drop_reject(player)
  local place = navigation.nearest(player.position + player.velocity:flat() * DROP.lead) or player.position
  state.drops_at = world.time() + DROP.seconds * rules.difficulty().pause / mildness()
  world.spawn("blast-reject", place:flat())
  world.spawn("reject", place + rules.UP * DROP.height, { rotation = vec3(30, rules.between { 0, 360 }, 20) })
end

--- What goes on throughout: the bar, the door behind the player, and the hoists.
local function keep_up()
  local core, player = world.find("core"), rules.player()
  state.boss.health = core and core.health / core.max_health or 0
  local distance = player.position:distance(world.find("assembler").position)
  local inside = distance < HALL_RADIUS
  if inside ~= state.shut_in then world.find("hall-door"):send(inside and "close" or "open") end
  state.shut_in = inside
  if inside and distance >= PHASES[state.boss.phase].hoists and world.time() >= state.drops_at then
    drop_reject(player)
  end
end

---@param number integer
---@return Stage
local function hands_stage(number)
  local phase = PHASES[number]
  local needed = phase.hands - phase.spared
  return {
    checkpoint = true,
    radio = phase.radio[1],
    goals = { { key = "hands", verb = "destroy", at = hands, enough = needed } },
    enter = function()
      state.boss = { key = "assembler", health = 1 - (number - 1) / #PHASES, phase = number }
      state.line, state.drops_at = line_of(phase), world.time() + DROP.seconds
      world.find("core"):set("toughness", mildness())
      for _, hand in ipairs(hands()) do
        hand:set("might", state.line.fury)
        hand:set("toughness", mildness())
      end
      director.start { waves = phase.waves, growth = director.STEADY, delay = 6, rest = 14, cap = 8,
        entrances = "hall-hatch" }
    end,
    update = function()
      keep_up()
      world.find("assembler"):send("spread", AJAR * state.goals[1].count / needed)
    end,
  }
end

---@param number integer
---@return Stage
local function core_stage(number)
  local phase = PHASES[number]
  return {
    radio = phase.radio[2],
    goals = { { key = "core", verb = "destroy", at = "core" } },
    enter = function()
      set_open(true)
      state.banks_wanted = phase.banks[2]
    end,
    update = function()
      keep_up()
      if state.boss.health <= 1 - number / #PHASES then goals.drop_markers(state.goals[1]) end
    end,
  }
end

--- It shuts, puts lights out, and mends itself for a phase.
---@param number integer
---@return Stage
local function mending_stage(number)
  local phase = PHASES[number]
  return {
    radio = phase.radio[1],
    enter = function()
      effects.particles("fx-explosion", world.find("core").position + rules.UP * 2)
      sound.play("snd-explosion")
      set_open(false)
      state.line, state.banks_wanted = nil, phase.banks[1]
    end,
    update = function()
      if world.time() - state.stage_began > MENDING_SECONDS then fight.fit_hands(phase.hands) end
    end,
    done = function() return #hands() >= phase.hands end,
  }
end

--- It is at work before the player comes in, but slowly.
function fight.prepare()
  fight.fit_hands(PHASES[1].hands)
  fight.start_line { haste = IDLING, most = 0 }
end

--- All that it was running stops with it.
function fight.finish()
  state.boss, state.line = nil, nil
  director.stop()
  for _, belt in ipairs(world.tagged("assembler-belt")) do belt:send("spoil") end
  for _, robot in ipairs(robots.all("enemy")) do
    if robot.state.hunter then robot:hurt(rules.FATAL_DAMAGE) end
  end
  world.find("hall-door"):send("open")
end

---@return Stage[]
function fight.stages()
  local stages = {}
  for number in ipairs(PHASES) do
    if number > 1 then table.insert(stages, mending_stage(number)) end
    table.insert(stages, hands_stage(number))
    table.insert(stages, core_stage(number))
  end
  return stages
end

return fight
