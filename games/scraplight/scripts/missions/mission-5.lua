-- Three machines in any order, then the records, and out under the alarm.

local director = require("scripts/director")
local enemies = require("scripts/enemies")
local mission = require("scripts/campaign/mission")
local radio = require("scripts/campaign/radio")
local wings = require("scripts/press-shop/wings")

local COPY_SECONDS, LIFT_SECONDS, SIREN_SECONDS = 32, 32, 4

local HARDENING = { might = 1.5, toughness = 1.25 }
local ANSWER = { budget = 12, mix = { gunner = 2, mite = 1 } }
--- What the first and the second wrecked machine bring.
local REPRISALS = {
  { budget = 22, mix = { mite = 2, gunner = 2, bomber = 1 } },
  { budget = 32, lead = "bulwark", mix = { mite = 1, gunner = 2, stalker = 1 } },
}
local CLERKS = {
  waves = {
    { budget = 36, mix = { mite = 1, gunner = 1 } },
    { budget = 44, mix = { gunner = 2, stalker = 1, bomber = 1 } },
  },
  delay = 4, rest = 2,
}
local LOCKDOWN = {
  waves = { { budget = 60, lead = "lobber", mix = { mite = 2, gunner = 3, stalker = 1, bomber = 1 } } },
  growth = director.STEADY, rest = 2, cap = 24, answer = ANSWER,
}
local LAST_STAND = {
  waves = { { budget = 96, lead = "lobber", mix = { mite = 2, gunner = 4, bomber = 2, bulwark = 1, lobber = 2 } } },
  growth = { budget = 0.6, strength = 1 }, rest = 2, cap = 32,
}
local WRECK_LINES = { "wrecked_one", "wrecked_two" }

local script = mission.define {
  stages = {
    {
      checkpoint = true,
      radio = { "welcome", "plan" },
      goals = {
        { key = "west", verb = "destroy", at = "dynamo-west" },
        { key = "north", verb = "destroy", at = "pump" },
        { key = "east", verb = "destroy", at = "dynamo-east" },
      },
      enter = function()
        state.wrecked = 0
        enemies.harden(HARDENING)
        wings.begin()
        director.start { answer = ANSWER }
      end,
      update = wings.update,
    },
    {
      checkpoint = true,
      radio = { "unlocked" },
      goals = { { key = "records", verb = "use", at = "records" } },
      enter = function() world.find("records-door"):send("open") end,
      update = wings.update,
    },
    {
      radio = { "one_order", "me_too", "you_too", "who", "torn" },
      goals = { { key = "copy", verb = "hold", at = "records", seconds = COPY_SECONDS } },
      enter = function() director.start(CLERKS) end,
    },
    {
      checkpoint = true,
      radio = { "alarm", "run" },
      goals = { { key = "dock", verb = "reach", at = "lift-call" } },
      enter = function()
        wings.raise_alarm()
        director.start(LOCKDOWN)
        timer.every(SIREN_SECONDS, "siren")
      end,
    },
    {
      checkpoint = true,
      radio = { "lift" },
      goals = { { key = "lift", verb = "hold", at = "lift-call", seconds = LIFT_SECONDS } },
      enter = function() director.start(LAST_STAND) end,
    },
    {
      goals = { { key = "leave", verb = "reach", at = "exit" } },
      enter = function() world.find("lift-door"):send("open") end,
      leave = function()
        timer.cancel("siren")
        director.stop()
      end,
    },
  },
  side = { { key = "prize", verb = "take", at = "prize" } },
  cues = {
    yard = { "breakers" }, ["presses-cue"] = { "presses" }, ["fans-cue"] = { "fans" }, ["fans-east-cue"] = { "fans" },
    ["decks-cue"] = { "decks" },
  },
}

function script.on_circuit(circuit)
  wings.follow(circuit)
  if not robots.is_live(circuit) then radio.say("fault") end
end

function script.on_sabotage()
  state.wrecked = state.wrecked + 1
  local reprisal = REPRISALS[state.wrecked]
  if not reprisal then return end
  radio.say(WRECK_LINES[state.wrecked])
  director.start { waves = { reprisal }, delay = 3, answer = ANSWER }
  mission.checkpoint()
end

function script.on_siren()
  sound.play("snd-alarm")
end

return script
