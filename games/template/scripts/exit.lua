-- The trigger in the gate.

---@type Script
local exit = {}

function exit.on_enter(_, other)
  if not other:has_tag("player") or game.outcome() ~= "running" then return end
  sound.play("chime")
  game.finish(true)
end

return exit
