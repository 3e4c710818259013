-- The game's interface, which also goes from the title to a level, saves, loads that save, plays on, and quits.
-- It prints a word at each of those steps.

local main = require("interface/main")

local SLOT = "bench"

local course = setmetatable({}, { __index = main })

---@type (fun(plan: table): boolean?)[] Each runs in every frame, until it returns true.
local STEPS = {
  function() print("arrived") return true end,
  function(plan) return ui.time() >= plan.linger end,
  function(plan) print("asked") game.start(plan.level, plan) return true end,
  function() print("arrived") return true end,
  function() game.save(SLOT) return true end,
  function() return true end,
  function() print("asked") game.load(SLOT) return true end,
  function() print("arrived") return true end,
  function() print("playing") return true end,
  function(plan) return world.time() >= plan.seconds or game.outcome() ~= "running" end,
  function() print("played") return true end,
  function() return true end,
  function() game.quit() end,
}

function course.draw()
  game.pause(false) -- A window with no manager may never get the focus.
  state.plan, state.step = state.plan or game.options(), state.step or 1
  if STEPS[state.step](state.plan) then state.step = state.step + 1 end
  return main.draw()
end

return course
