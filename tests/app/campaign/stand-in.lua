-- A mission of three short stages. The actions `skip`, `fetch`, `die` and `fail` hurry it along.

local mission = require("scripts/campaign/mission")

local function pass(stage)
  if stage == 1 then world.find("power").state.used = true end
  if stage == 2 then world.find("player"):teleport(world.find("exit").position) end
  if stage == 3 then world.find("take").state.used = true end
end

local script = mission.define {
  stages = {
    { checkpoint = true, radio = { "wake" }, goals = { { key = "power", verb = "use", at = "power" } } },
    {
      checkpoint = true, goals = { { key = "leave", verb = "reach", at = "exit" } },
      enter = function() state.boss = { key = "crane", health = 0.6, phase = 2 } end,
    },
    {
      goals = { { key = "choose", verb = "use", at = { "stop", "take" }, any = true } },
      leave = function()
        if world.level() == "mission-8" then state.ending = world.find("stop").state.used and "stop" or "take" end
      end,
    },
  },
  side = { { key = "prize", verb = "take", at = "prize" } },
}

function script.on_tick()
  if input.pressed("skip") then pass(state.stage) end
  if input.pressed("fetch") then world.find("player"):teleport(world.find("prize").position:flat()) end
  if input.pressed("die") then world.find("player"):hurt(1e6) end
  if input.pressed("fail") then mission.fail("cart") end
end

return script
