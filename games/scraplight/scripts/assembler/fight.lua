-- The fight with the Assembler, as stages of a mission. In each of three phases, shooting off enough of its hands opens
-- the bud, and the core then loses a third of its health. Between phases it fits a few new hands.

local director = require("scripts/director")
local goals = require("scripts/campaign/goals")
local rules = require("scripts/rules")

local HANDS = { "hand-riveter", "hand-saw", "hand-torch", "hand-riveter", "hand-saw", "hand-riveter" } -- by arm
local HEAD_STARTS = { 0.75, 0.1, 0.4 } -- by belt
local AJAR = 0.3 -- how far the bud has opened by the time that its last hand is to go
local HALL_RADIUS, OUT_OF_REACH = 16.5, 11 -- metres
local DROP = { seconds = 5, height = 10.5 } -- from which a reject falls for as long as its blast waits

---@class Phase
---@field hands integer That it begins with.
---@field spared integer That are left when the bud opens.
---@field line {haste: number, most: integer} How fast the belts run, and how many copies may be alive.
---@field banks integer[] That are lit while the bud is shut, and while it is open.
---@field waves Wave[]?
---@field radio string[][] As it begins, and as the bud opens.

---@type Phase[]
local PHASES = {
  {
    hands = 6, spared = 3, line = { haste = 1, most = 2 }, banks = { 6, 5 },
    radio = { { "welcome", "hands" }, { "bare" } },
  },
  {
    hands = 6, spared = 2, line = { haste = 1.3, most = 3 }, banks = { 3, 2 },
    waves = { { budget = 8, mix = { mite = 1 } } }, radio = { { "economy" }, { "why", "no" } },
  },
  {
    hands = 4, spared = 0, line = { haste = 1.5, most = 2 }, banks = { 0, 0 },
    waves = { { budget = 12, mix = { stalker = 1 } } }, radio = { { "lights_out", "stalkers" }, { "quota" } },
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
---@param line table
function fight.start_line(line)
  state.line = line
  for place, belt in ipairs(world.tagged("assembler-belt")) do belt:send("advance", HEAD_STARTS[place]) end
end

---@param open boolean
local function set_open(open)
  local machine = world.find("assembler")
  machine:send("spread", open and 1 or 0)
  machine:member("shell").enabled = not open
  world.find("core").enabled = open
  sound.play("snd-bud")
end

--- What goes on throughout: the bar, the door behind the player, and the hoists.
local function keep_up()
  local core, player = world.find("core"), rules.player()
  state.boss.health = core and core.health / core.max_health or 0
  local distance = player.position:distance(world.find("assembler").position)
  local inside = distance < HALL_RADIUS
  if inside ~= state.shut_in then world.find("hall-door"):send(inside and "close" or "open") end
  state.shut_in = inside
  if distance < OUT_OF_REACH or world.time() < (state.drops_at or 0) then return end
  state.drops_at = world.time() + DROP.seconds * rules.difficulty().pause
  world.spawn("blast-reject", player.position:flat())
  world.spawn("reject", player.position + rules.UP * DROP.height, { rotation = vec3(30, rules.between { 0, 360 }, 20) })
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
      state.line, state.drops_at = phase.line, world.time() + DROP.seconds
      director.start { waves = phase.waves, growth = { budget = 1, strength = 1 }, delay = 6, rest = 14, cap = 8,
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
    leave = function()
      local following = PHASES[number + 1]
      if not following then return end
      effects.particles("fx-explosion", world.find("core").position + rules.UP * 2)
      sound.play("snd-explosion")
      set_open(false)
      fight.fit_hands(following.hands)
      state.banks_wanted = following.banks[1]
    end,
  }
end

--- It is at work before the player comes in.
function fight.prepare()
  fight.fit_hands(PHASES[1].hands)
  fight.start_line { haste = PHASES[1].line.haste, most = 0 }
end

--- All that it was running stops with it.
function fight.finish()
  state.boss, state.line = nil, nil
  director.stop()
  for _, belt in ipairs(world.tagged("assembler-belt")) do belt:send("spoil") end
  for _, robot in ipairs(robots.all("enemy")) do
    if robot.position:length() < 2 * HALL_RADIUS and robot.state.hunter then robot:hurt(1e6) end
  end
  world.find("hall-door"):send("open")
end

---@return Stage[]
function fight.stages()
  local stages = {}
  for number in ipairs(PHASES) do
    table.insert(stages, hands_stage(number))
    table.insert(stages, core_stage(number))
  end
  return stages
end

return fight
