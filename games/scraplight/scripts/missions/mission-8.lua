-- The final line, the Assembler, and the choice.

local copies = require("scripts/assembler/copies")
local director = require("scripts/director")
local endings = require("scripts/assembler/endings")
local fight = require("scripts/assembler/fight")
local hall = require("scripts/assembler/hall")
local mission = require("scripts/campaign/mission")
local rules = require("scripts/rules")

local SCAN_SECONDS = 30
local BANK_TICKS = 54 -- between one bank of lights and the next
local AT_THE_SCANNER, IN_THE_HALL, IN_THE_OFFICE = 5, 15, 9 -- metres from their middles
local CONSOLES = { "stop", "take" }
local SILENCE = 4 -- seconds

local INSPECTORS = {
  waves = {
    { budget = 22, mix = { mite = 2, gunner = 1 } },
    { budget = 30, lead = "bulwark", mix = { mite = 1, gunner = 2, bomber = 1 } },
  },
  rest = 2,
}

--- Brings a place that is to be reached to a player who has got into its room by going round it.
---@param name string
---@param middle string
---@param radius number
local function accept_anywhere(name, middle, radius)
  local place = rules.player().position
  if place:distance(world.find(middle).position) < radius then world.find(name):teleport(place) end
end

---@type Stage[]
local stages = {
  {
    checkpoint = true,
    radio = { "arrive", "clean" },
    goals = { { key = "scanner", verb = "reach", at = "inspection" } },
    update = function() accept_anywhere("inspection", "scanner", AT_THE_SCANNER) end,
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
    update = function() accept_anywhere("threshold", "assembler", IN_THE_HALL) end,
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
  radio = { "quiet", "two_desks", "about_stop", "about_take" },
  goals = { { key = "office", verb = "reach", at = "office" } },
  enter = function()
    robots.set_live("office", true)
    world.find("office-door"):send("open")
    sound.play("snd-bank")
  end,
  update = function() accept_anywhere("office", "furnace-view", IN_THE_OFFICE) end,
  -- Nobody chooses before both choices have been put.
  done = function() return #state.unsaid == 0 end,
})
table.insert(stages, {
  goals = { { key = "choose", verb = "use", at = CONSOLES, any = true } },
  enter = function()
    for _, name in ipairs(CONSOLES) do world.find(name):set("tags", { "usable" }) end
  end,
})
table.insert(stages, { enter = endings.begin, done = function() return state.scene.over == true end })

local script = mission.define {
  stages = stages,
  side = { { key = "prize", verb = "take", at = "prize" } },
  cues = { stores = { "stores" } },
}

function script.on_tick()
  if state.scene then endings.play() end
  if state.banks_wanted and world.tick() % BANK_TICKS == 0 then
    hall.step_towards(state.banks_wanted)
  end
end

return script
