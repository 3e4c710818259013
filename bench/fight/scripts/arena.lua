-- Takes the place of the arena's waves: it keeps up a fight of one size, round a player who cannot be destroyed.
-- The option `enemies` is how many live. Fires are lit until there are `lights` within `reach` metres of the player.
-- With `in_view`, an enemy that leaves the screen is brought back.

local enemies = require("scripts/enemies")
local rules = require("scripts/rules")

local CAST = {
  "mite", "gunner", "mite", "mite", "stalker", "mite", "gunner", "mite", "bomber", "mite", "mite", "bulwark", "mite",
  "gunner", "mite", "mite", "lobber", "mite", "gunner", "mite", "spotter", "mite", "mite", "gunner", "mite", "mender",
}
local NEAREST, FURTHEST = 5, 10 -- metres from the player at which enemies arrive
local VIEW = { across = 13, north = 11, south = 7 } -- metres
local BEAT = 0.25
local PACE = 0.3 -- the player's, so that it cannot leave its enemies out of view

---@type Script
local fight = {}

---@param object Object
---@return integer
local function lights_in(object)
  if not object.enabled then return 0 end
  local count = object.kind == "light" and object:get("shadow") and 1 or 0
  for _, member in ipairs(object.members) do count = count + lights_in(member) end
  return count
end

---@param offset vec3 From the player.
---@return boolean
local function is_in_view(offset)
  return math.abs(offset.x) < VIEW.across and offset.z > -VIEW.north and offset.z < VIEW.south
end

---@param player Object
---@return vec3
local function place_near(player)
  local away = vec3(NEAREST + (FURTHEST - NEAREST) * math.random(), 0, 0):rotated(360 * math.random())
  return navigation.nearest(player.position + away, 30)
end

function fight.on_start(options)
  state.wanted = { enemies = tonumber(options.enemies), lights = tonumber(options.lights) }
  state.reach, state.cast = tonumber(options.reach), {}
  state.in_view = options.in_view ~= nil
  state.census = { counts = 0, enemies = 0, lights = 0 }
  timer.every(BEAT, "top_up")
  timer.every(1, "count")
end

function fight.on_top_up()
  local player = rules.player()
  player:set("toughness", 1e6)
  player:set("pace", PACE)
  for role = 1, state.wanted.enemies do
    local enemy = state.cast[role]
    if not (enemy and enemy.exists) then
      state.cast[role] = enemies.spawn(CAST[(role - 1) % #CAST + 1], place_near(player), { hunter = true })
    elseif state.in_view and not is_in_view(enemy.position - player.position) then
      enemy:teleport(place_near(player))
    end
  end
end

function fight.on_count()
  fight.on_top_up()
  local middle, lights, census = rules.player().position, 0, state.census
  for _, object in ipairs(world.near(middle, state.reach)) do lights = lights + lights_in(object) end
  for _ = lights + 1, state.wanted.lights do
    world.spawn("wreck-fire", navigation.random_point(middle, state.reach) or middle)
  end
  census.counts = census.counts + 1
  census.enemies = census.enemies + #robots.all("enemy")
  census.lights = census.lights + math.max(lights, state.wanted.lights)
end

return fight
