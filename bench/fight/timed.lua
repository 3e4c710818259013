-- The game's interface, which also prints the mean time of a frame between two moments of the level, and quits.

local main = require("interface/main")

local timed = setmetatable({}, { __index = main })

function timed.draw()
  local options = game.options()
  if not options.to then return main.draw() end
  game.pause(false) -- A window with no manager may never get the focus.
  if world.time() >= tonumber(options.from) then
    state.timing = state.timing or { began = ui.time(), frames = -1 }
    state.timing.frames = state.timing.frames + 1
  end
  if world.time() >= tonumber(options.to) then
    print(1000 * (ui.time() - state.timing.began) / state.timing.frames)
    game.quit()
  end
  return main.draw()
end

return timed
