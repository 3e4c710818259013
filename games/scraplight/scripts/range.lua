-- Keeps a dummy on each of the test range's stands.

local CHECK_SECONDS = 4

---@type Script
local range = {}

function range.on_start()
  timer.every(CHECK_SECONDS, "restock")
  world.send("restock")
end

function range.on_restock()
  for _, stand in ipairs(world.tagged("stand")) do
    local dummy = stand.state.dummy
    if not dummy or not dummy.exists then
      stand.state.dummy = world.spawn("dummy", stand.position, { direction = stand.direction })
      effects.particles("fx-spawn", stand.position)
    end
  end
end

return range
