-- Looks at a mission from straight above, and finds the ground that can be walked to with all its doors open.

local BORDER = 5 -- metres round the mission's own bounds
local CAMERA_HEIGHT = 60
local CELL, STEP = 0.5, 0.6 -- metres across, and up or down
local SETTLING = 10 -- ticks, for the paths to take in what has been removed
local CELLS_A_TICK = 4000
local SIDES = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }
local MOVABLE = { dynamic = true, explosive = true, kinematic = true }
local LOOK = {
  sky = vec3(0.7, 0.7, 0.7), ground = vec3(0.05, 0.05, 0.05), exposure = 1, haze = 0, bloom = 0, vignette = 0,
  contrast = 1,
}

---@type Script
local survey = {}

---@param objects Object[]
---@param visit fun(object: Object)
local function each_within(objects, visit)
  for _, object in ipairs(objects) do
    if object.exists then visit(object) end
    if object.exists then each_within(object.members, visit) end
  end
end

---@return Object[]
local function everything()
  return world.near(vec3(0, 0, 0), 1000)
end

---@param column integer
---@param row integer
---@param height number
local function step_to(column, row, height)
  local sheet = state.sheet
  local cell = row * sheet.columns + column
  if column < 0 or column >= sheet.columns or row < 0 or row >= sheet.rows or state.reached[cell] then return end
  local point = vec3(sheet.west + (column + 0.5) * CELL, height, sheet.north + (row + 0.5) * CELL)
  local ground = navigation.nearest(point, STEP)
  if not ground or (ground - point):flat():length() > CELL / 2 then return end
  state.reached[cell] = true
  table.insert(sheet.walkable, cell)
  table.insert(state.frontier, { column, row, ground.y })
end

--- The start, and the triggers of cues, which may lie beyond a wall that play knocks down.
local function sow()
  each_within(everything(), function(object)
    if object.name ~= "start" and object.type ~= "cue" then return end
    local ground = navigation.nearest(object.position) or object.position
    local column, row = (ground.x - state.sheet.west) / CELL, (ground.z - state.sheet.north) / CELL
    step_to(math.floor(column), math.floor(row), ground.y)
  end)
end

function survey.on_start()
  local border, start = vec3(BORDER, 0, BORDER), world.find("start").position
  local low, high = world.find("map-min").position - border, world.find("map-max").position + border
  state.reached, state.frontier = {}, {}
  state.sheet = {
    west = low.x, north = low.z, east = high.x, south = high.z, start = { start.x, start.z }, walkable = {},
    columns = math.ceil((high.x - low.x) / CELL), rows = math.ceil((high.z - low.z) / CELL),
  }
  camera.use(world.spawn("camera", low:lerp(high, 0.5) + vec3(0, CAMERA_HEIGHT, 0), {
    projection = "orthographic", height = high.z - low.z, rotation = vec3(-90, 0, 0),
  }))
  for field, value in pairs(LOOK) do world.set_look(field, value) end
end

function survey.on_tick()
  if world.tick() == 1 then
    each_within(everything(), function(object)
      if MOVABLE[object.kind] then object.enabled = false end
    end)
  end
  if world.tick() < SETTLING then return end
  if world.tick() == SETTLING then sow() end
  for _ = 1, CELLS_A_TICK do
    local cell = table.remove(state.frontier)
    if not cell then return game.finish(true) end
    for _, side in ipairs(SIDES) do step_to(cell[1] + side[1], cell[2] + side[2], cell[3]) end
  end
end

return survey
