-- Wick's cart rolls through four stores, and waits at the door of each.

local director = require("scripts/director")
local enemies = require("scripts/enemies")
local mission = require("scripts/campaign/mission")
local radio = require("scripts/campaign/radio")

local SECOND_DOOR_SECONDS, LAST_DOOR_SECONDS = 30, 36
local HARDENING = { might = 2.1, toughness = 1.4 }

--- Each store has entrances of its own, tagged with its name.
---@type table<string, Plan>
local ATTACKS = {
  racks = {
    entrances = "racks", delay = 7, rest = 3,
    waves = { { budget = 12, mix = { stalker = 1 } }, { budget = 28, mix = { stalker = 2, mite = 1 } } },
  },
  fuse = { entrances = "racks", delay = 0.5, waves = { { budget = 24, mix = { stalker = 1 } } } },
  pillars = {
    entrances = "pillars", delay = 4, rest = 3, growth = director.STEADY,
    waves = { { budget = 36, lead = "stalker", mix = { stalker = 3, mite = 2, gunner = 1 } } },
  },
  second_door = {
    entrances = "pillars", rest = 2, growth = director.STEADY,
    waves = { { budget = 58, mix = { stalker = 3, mite = 2, gunner = 2, bomber = 1 } } },
  },
  chiller = {
    entrances = "chiller", delay = 2, rest = 3, growth = director.STEADY,
    waves = { { budget = 38, lead = "gunner", mix = { stalker = 2, gunner = 2, mite = 1 } } },
  },
  compressors = {
    entrances = "chiller", delay = 2, rest = 4, growth = director.STEADY, cap = 8,
    waves = { { budget = 36, mix = { stalker = 1 } } },
  },
  cages = {
    entrances = "cages", delay = 3, rest = 3, growth = director.STEADY,
    waves = { { budget = 50, lead = "stalker", mix = { stalker = 3, mite = 2, gunner = 1, bomber = 1 } } },
  },
  last_door = {
    entrances = "cages", rest = 1, growth = director.STEADY,
    waves = { { budget = 104, lead = "lobber", mix = { stalker = 3, mite = 2, gunner = 4, bomber = 2, lobber = 1 } } },
  },
}

---@class Leg
---@field route string  the name of a `cart-leg`
---@field goal string
---@field door string?  opens as it begins
---@field attack Plan?  with none, it is a rest
---@field radio string[]?

---@return number
local function way_gone()
  return state.lantern.state.progress
end

--- It begins with a checkpoint, at which the cart is mended too.
---@param leg Leg
---@return Stage
local function roll(leg)
  return {
    checkpoint = true,
    radio = leg.radio,
    goals = { { key = leg.goal, verb = "escort", at = "cart", progress = way_gone } },
    enter = function()
      local cart = world.find("cart")
      if not state.lantern then enemies.harden(HARDENING) end
      state.lantern, cart.state.progress = cart, 0
      cart:repair(cart.max_health)
      cart:send("roll", world.find(leg.route))
      if leg.door then world.find(leg.door):send("open") end
      director.start(leg.attack or {})
    end,
  }
end

---@param goal string
---@param breakers string[]
---@param attack Plan
---@param lines string[]
---@return Stage
local function throw(goal, breakers, attack, lines)
  return {
    radio = lines,
    goals = { { key = goal, verb = "use", at = breakers } },
    enter = function()
      for _, name in ipairs(breakers) do world.find(name):send("free") end
      director.start(attack)
    end,
  }
end

---@param seconds number
---@param attack Plan
---@param lines string[]
---@return Stage
local function hold(seconds, attack, lines)
  return {
    radio = lines,
    goals = { { key = "hold", verb = "hold", at = "cart", seconds = seconds } },
    enter = function() director.start(attack) end,
  }
end

local farewell = roll { route = "leg-6", goal = "leave", door = "door-4", radio = { "ask", "later" } }
farewell.checkpoint, farewell.done = false, radio.is_quiet

return mission.define {
  stages = {
    roll { route = "leg-1", goal = "racks", attack = ATTACKS.racks, radio = { "wheels", "lantern", "lanes" } },
    throw("fuse", { "fuse" }, ATTACKS.fuse, { "door_one", "glitch" }),
    roll { route = "leg-2", goal = "pillars", door = "door-1", attack = ATTACKS.pillars },
    hold(SECOND_DOOR_SECONDS, ATTACKS.second_door, { "door_two", "cart" }),
    roll { route = "leg-3", goal = "sleepers", door = "door-2", radio = { "standby", "looking", "the_light" } },
    roll { route = "leg-4", goal = "chiller", attack = ATTACKS.chiller },
    throw("compressors", { "compressor-west", "compressor-east" }, ATTACKS.compressors, { "door_three" }),
    roll { route = "leg-5", goal = "cages", door = "door-3", attack = ATTACKS.cages },
    hold(LAST_DOOR_SECONDS, ATTACKS.last_door, { "door_four", "admit" }),
    farewell,
  },
  side = { { key = "prize", verb = "take", at = "prize" } },
  cues = { ["rink-cue"] = { "rink" } },
}
