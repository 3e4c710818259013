-- Hold the pump station, with power for two of its four banks of lamps, while Wick reads the rejects' cores.

local banks = require("scripts/pump-station/banks")
local director = require("scripts/director")
local goals = require("scripts/campaign/goals")
local mission = require("scripts/campaign/mission")
local radio = require("scripts/campaign/radio")
local readings = require("scripts/pump-station/readings")
local rules = require("scripts/rules")
local siege = require("scripts/pump-station/siege")
local staging = require("scripts/campaign/staging")

local POWERED_BANKS = 2
local CHOOSING_SECONDS = 16 -- after which a wave comes, whatever is lit
local BROWN_OUT_AT = 0.4 -- of the last reading
local PATCH = 0.5 -- of the reader's health, which Wick mends before each reading

--- Fetching a core from a reject. Its guards come on as the stage begins, so that they take no part in a wave.
---@param name string Of the reject, and of the goal.
---@param guards table<string, integer>
---@param lines string[]
---@return Stage
local function sortie(name, guards, lines)
  return {
    radio = lines, checkpoint = true,
    enter = function()
      local reject = world.find(name)
      reject.enabled, reject.state.prompt = true, "core"
      for kind, count in pairs(guards) do staging.post(name .. "-guard", kind, count) end
    end,
    goals = { { key = name, verb = "use", at = name } },
    leave = function()
      local reject = world.find(name)
      effects.particles("fx-swap", reject.position + rules.UP)
      reject.enabled = false
    end,
  }
end

--- Waits for the player to start a reading, so there is time for the prize and the logs.
---@param key string
---@param lines string[]?
---@return Stage
local function loading(key, lines)
  return {
    radio = lines,
    enter = function()
      local socket = world.find("socket")
      socket.enabled, socket.state.used, socket.state.prompt = true, false, key
    end,
    goals = { { key = key, verb = "use", at = "socket" } },
    leave = function()
      local reader = world.find("reader")
      world.find("socket").enabled, world.find("bench").enabled, reader.enabled = false, false, true
      reader:repair(reader.max_health * PATCH)
    end,
  }
end

--- Announces a wave, and suggests its banks. A suggestion comes back if its bank trips, and lapses if it is ignored.
---@param reading Reading
---@param lines string[]?
---@return Stage
local function choosing(reading, lines)
  local plans = {}
  for place, lane in ipairs(reading.advice) do
    local function unlit_breaker()
      banks.breaker(lane).state.used = false
      return robots.is_live(lane) and {} or { banks.breaker(lane) }
    end
    plans[place] = { key = lane, verb = "use", at = unlit_breaker }
  end
  return {
    checkpoint = true, goals = plans, done = radio.is_quiet,
    enter = function()
      siege.announce(reading)
      radio.say(reading.key, table.unpack(lines or {}))
    end,
    update = function()
      for place, plan in ipairs(plans) do
        if world.time() - state.stage_began > CHOOSING_SECONDS then
          goals.drop_markers(state.goals[place])
        elseif state.goals[place].done and not robots.is_live(plan.key) then
          state.goals[place] = goals.begin(plan, false)
        end
      end
    end,
  }
end

--- The reading itself, and then the rest of its wave.
---@param number integer
---@return Stage
local function holding(number)
  local reading, last = readings[number], number == #readings
  local function finish()
    world.find("reading").enabled = false
    radio.say(reading.key .. "_result")
    if last then banks.restore() end
  end
  return {
    enter = function()
      world.find("reading").enabled = true
      siege.begin(number)
    end,
    goals = {
      {
        key = reading.key, verb = "hold", at = "station", after = finish,
        progress = function() return siege.progress(reading) end,
        next = { key = "rest", verb = "destroy", at = siege.raiders },
      },
    },
    update = function(seconds)
      siege.update(reading, seconds)
      if last and state.power.capacity == POWERED_BANKS and siege.progress(reading) >= BROWN_OUT_AT then
        banks.brown_out()
        radio.say("brown_out")
      end
    end,
    leave = function()
      siege.all_clear()
      rules.notice("wave_clear", number)
      sound.play("snd-wave-clear")
    end,
  }
end

local script = mission.define {
  stages = {
    {
      enter = function()
        director.start { answer = { budget = 12, mix = { gunner = 1 } } }
        banks.start(POWERED_BANKS)
        siege.all_clear()
      end,
    },
    sortie("flats-core", { gunner = 3 }, { "flats" }),
    { goals = { { key = "squatters", verb = "destroy", at = function() return world.tagged("squatter") end } } },
    loading("load", { "power" }), choosing(readings[1]), holding(1),
    sortie("field-core", { gunner = 3, mite = 6 }, { "another" }),
    loading("load"), choosing(readings[2]), holding(2),
    sortie("culvert-core", { gunner = 3, mender = 1, bomber = 1 }, { "notice" }),
    loading("load"), choosing(readings[3], { "lobbers" }), holding(3),
    loading("plug", { "read_me", "dazzler" }), choosing(readings[4]), holding(4),
    { radio = { "why" }, done = radio.is_quiet },
  },
  side = { { key = "prize", verb = "take", at = "prize" } },
}

script.on_circuit = banks.switched

return script
