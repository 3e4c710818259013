-- Prints a map of a level's light, a character to the metre, and is won if each place that must reach `start` does.

local PLACES = { "spawn", "tower-site", "breaker" }
local MARGIN = 4 -- metres mapped beyond the outermost of them
local FLOORS = { 0, 1.2 } -- the heights of the ground and of platforms
local BODY = vec3(0, 0.7, 0) -- from a robot's feet to its middle
local DIM_FROM, LIT_FROM = 1, 4 -- lux
local DARK, DIM, LIT, BLOCKED = " ", ".", "o", "#"

---@type Script
local survey = {}

---@param point vec3
---@return boolean
local function reaches_start(point)
  return navigation.path(point, world.find("start").position) ~= nil
end

---@param x number
---@param z number
---@return string
local function symbol_at(x, z)
  for _, height in ipairs(FLOORS) do
    local probe = vec3(x, height, z)
    local floor = navigation.nearest(probe, FLOORS[2] / 2)
    if floor and (floor - probe):flat():length() < 0.05 and reaches_start(floor) then
      local lux = light.level(floor + BODY)
      return lux < DIM_FROM and DARK or lux < LIT_FROM and DIM or LIT
    end
  end
  return BLOCKED
end

function survey.on_start()
  local across, along = {}, {}
  state.cut_off = 0
  for _, tag in ipairs(PLACES) do
    for _, place in ipairs(world.tagged(tag)) do
      table.insert(across, math.floor(place.position.x))
      table.insert(along, math.floor(place.position.z))
      if not reaches_start(navigation.nearest(place.position, 2) or place.position) then
        print(("cut off: the %s at %s"):format(tag, place.position))
        state.cut_off = state.cut_off + 1
      end
    end
  end
  table.sort(across)
  table.sort(along)
  state.west, state.east = across[1] - MARGIN, across[#across] + MARGIN
  state.row, state.south = along[1] - MARGIN, along[#along] + MARGIN
  state.areas = { [DARK] = 0, [DIM] = 0, [LIT] = 0, [BLOCKED] = 0 }
end

--- A row a tick keeps each handler within its budget.
function survey.on_tick()
  local player = world.find("player")
  if player then player.enabled = false end -- its lamp and its shadow are no part of the level
  local areas, row = state.areas, {}
  for x = state.west, state.east do
    local symbol = symbol_at(x, state.row)
    areas[symbol] = areas[symbol] + 1
    table.insert(row, symbol)
  end
  print(table.concat(row))
  state.row = state.row + 1
  if state.row <= state.south then return end
  print(("square metres: dark %d, dim %d, lit %d"):format(areas[DARK], areas[DIM], areas[LIT]))
  game.finish(state.cut_off == 0)
end

return survey
