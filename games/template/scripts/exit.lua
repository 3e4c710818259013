-- The trigger in the gate.

---@type Script
local exit = {}

function exit.on_enter(_, other)
  if other ~= world.find("thief") or game.outcome() ~= "running" then return end
  sound.play("chime")
  game.finish(true)
end

return exit
