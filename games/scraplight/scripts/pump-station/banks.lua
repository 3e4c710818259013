-- The station's four banks of floodlights, and the power that they share. A lane's name is also its bank's circuit.

local radio = require("scripts/campaign/radio")

local BROWN_OUT = { flicker = 0.45, flicker_rate = 2 }

local banks = {}

banks.LANES = { "pipes", "causeway", "field", "culvert" }

---@param lane string
---@return Object
function banks.breaker(lane)
  return world.find(lane .. "-breaker")
end

--- Trips the banks that have been on longest, until there is power for the rest.
---@return boolean tripped
local function shed_load()
  local power = state.power
  local excess = table.move(power.lit, 1, #power.lit - power.capacity, 1, {})
  for _, lane in ipairs(excess) do
    table.remove(power.lit, 1)
    banks.breaker(lane):send("use")
  end
  return #excess > 0
end

--- Puts them all out.
---@param capacity integer How many can be on at once.
function banks.start(capacity)
  state.power = { capacity = capacity, lit = {} }
  for _, lane in ipairs(banks.LANES) do banks.breaker(lane):send("use") end
end

--- A breaker has been thrown.
---@param lane string
function banks.switched(lane)
  local lit = state.power.lit
  for place = #lit, 1, -1 do
    if lit[place] == lane then table.remove(lit, place) end
  end
  if not robots.is_live(lane) then return end
  table.insert(lit, lane)
  if shed_load() then radio.say("oldest") end
end

--- Leaves power for one bank, which gutters.
function banks.brown_out()
  state.power.capacity = 1
  shed_load()
  for _, beam in ipairs(world.tagged("bank-light")) do
    for field, value in pairs(BROWN_OUT) do beam:set(field, value) end
  end
  sound.play("snd-offline")
end

--- Lights all four.
function banks.restore()
  state.power.capacity = #banks.LANES
  for _, beam in ipairs(world.tagged("bank-light")) do beam:set("flicker", 0) end
  for _, lane in ipairs(banks.LANES) do
    if not robots.is_live(lane) then banks.breaker(lane):send("use") end
  end
  sound.play("snd-reboot")
end

return banks
