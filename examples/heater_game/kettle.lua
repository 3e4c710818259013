-- Wins the level when the kettle boils. `self.heat` is the binding that heater.cpp adds.
local JOULES_TO_BOIL = 84000 -- a cup of water

local kettle = {}

---@param self Object
function kettle.on_tick(self)
  if self.heat >= JOULES_TO_BOIL then
    state.seconds_to_boil = world.time()
    game.finish(true)
  end
end

return kettle
