-- The final line, the Assembler, and the choice.

local copies = require("scripts/assembler/copies")
local director = require("scripts/director")
local endings = require("scripts/assembler/endings")
local fight = require("scripts/assembler/fight")
local hall = require("scripts/assembler/hall")
local mission = require("scripts/campaign/mission")
local radio = require("scripts/campaign/radio")
local rules = require("scripts/rules")

local SCAN_SECONDS = 30
local BANK_SECONDS = 0.9 -- between one bank of lights and the next
local IN_THE_HALL = 15 -- metres from the Assembler
local SILENCE = 4 -- seconds

local INSPECTORS = {
  waves = {
    { budget = 22, mix = { mite = 2, gunner = 1 } },
    { budget = 30, lead = "bulwark", mix = { mite = 1, gunner = 2, bomber = 1 } },
  },
  rest = 2,
}

---@type Stage[]
local stages = {
  {
    checkpoint = true,
    radio = { "arrive", "clean" },
    goals = { { key = "scanner", verb = "reach", at = "scanner" } },
    enter = function()
      robots.set_live("furnace", false)
      robots.set_live("office", false)
      director.start { answer = { budget = 12, mix = { gunner = 1, mite = 1 } } }
    end,
  },
  {
    radio = { "scan" },
    goals = { { key = "scan", verb = "hold", at = "scanner", seconds = SCAN_SECONDS } },
    enter = function()
      world.find("scanner"):member("beam").enabled = true
      director.start(INSPECTORS)
    end,
    leave = function()
      world.find("scanner"):member("beam").enabled = false
      director.stop()
    end,
  },
  {
    checkpoint = true,
    radio = { "pattern", "that_is_you" },
    goals = { { key = "copy", verb = "destroy", at = function() return { state.first_copy } end } },
    enter = function()
      local hatch = world.find("first-copy")
      state.first_copy = copies.spawn(copies.pattern(), hatch.position, hatch.direction, 1)
      world.find("line-door"):send("open")
    end,
  },
  {
    goals = { { key = "hall", verb = "reach", at = "threshold" } },
    enter = function()
      world.find("hall-door"):send("open")
      fight.prepare()
    end,
    -- Any way in will do.
    update = function()
      local place = rules.player().position
      if place:distance(world.find("assembler").position) < IN_THE_HALL then world.find("threshold"):teleport(place) end
    end,
  },
}

for _, stage in ipairs(fight.stages()) do table.insert(stages, stage) end

table.insert(stages, {
  enter = function()
    fight.finish()
    timer.cancel("direct")
    sound.music(nil)
    sound.play("snd-run-down")
    state.radio, state.unsaid = nil, {}
  end,
  done = function() return world.time() - state.stage_began > SILENCE end,
})
table.insert(stages, {
  checkpoint = true,
  radio = { "quiet", "two_desks" },
  goals = { { key = "office", verb = "reach", at = "office" } },
  enter = function()
    robots.set_live("office", true)
    world.find("office-door"):send("open")
    sound.play("snd-bank")
  end,
  update = function()
    if state.ending then world.find("office"):teleport(rules.player().position) end
  end,
})
table.insert(stages, {
  goals = { { key = "choose", verb = "use", at = { "stop", "take" }, any = true } },
  enter = function() radio.say("about_stop", "about_take") end,
})
table.insert(stages, { enter = endings.begin, done = function() return state.scene.over == true end })

local script = mission.define {
  stages = stages,
  side = { { key = "prize", verb = "take", at = "prize" } },
  cues = { stores = { "stores" } },
}

function script.on_tick()
  if state.scene then endings.play() end
  if state.banks_wanted and world.tick() % math.floor(BANK_SECONDS * 60) == 0 then
    hall.step_towards(state.banks_wanted)
  end
end

return script
