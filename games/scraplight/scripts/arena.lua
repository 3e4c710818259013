-- The endless arena: its waves, its towers, its barrels and its score.

local director = require("scripts/director")
local enemies = require("scripts/enemies")
local rules = require("scripts/rules")
local sight = require("scripts/sight")

---@type Plan
local PLAN = {
  waves = {
    { budget = 18, mix = { mite = 1 } },
    { budget = 34, lead = "gunner", mix = { mite = 3, gunner = 2 } },
    { budget = 44, lead = "spotter", mix = { mite = 3, gunner = 2 } },
    { budget = 54, lead = "bomber", mix = { mite = 6, gunner = 2, bomber = 2 } },
    { budget = 68, lead = "stalker", mix = { mite = 6, gunner = 1.5, stalker = 3, spotter = 0.5 } },
    { budget = 82, lead = "bulwark", mix = { mite = 5, gunner = 3, bulwark = 2, bomber = 1 } },
    { budget = 98, lead = "lobber", mix = { mite = 7, gunner = 2, lobber = 2, spotter = 0.5, stalker = 1 } },
    { budget = 116, lead = "mender", mix = { mite = 7, gunner = 3, bulwark = 2, mender = 1, bomber = 1 } },
    {
      budget = 140,
      mix = { mite = 10, gunner = 3.5, stalker = 2, bomber = 1, bulwark = 2, lobber = 1, spotter = 0.6, mender = 0.7 },
    },
  },
  growth = { budget = 1.15, strength = 1.3 },
  answer = { budget = 14, lead = "mite", mix = { gunner = 1 } },
  prizes = 0.18,
}
local TOWERS = { first_wave = 4, every = 2, clearance = 6 } -- metres from the player
local POINTS = { cost = 10, wave = 100 } -- for each of a kill's cost, and times a wave's number
local ARENA_RADIUS = 60 -- metres
local BARREL_CLEARANCE = 4 -- metres from the player

---@type Script
local arena = {}

--- Builds a tower at a free site, on the circuit that is the site's other tag.
---@param player vec3
local function raise_tower(player)
  local free = {}
  for _, site in ipairs(world.tagged("tower-site")) do
    local taken = site.state.tower and site.state.tower.exists
    if not taken and site.position:distance(player) > TOWERS.clearance then table.insert(free, site) end
  end
  if #free == 0 then return end
  local site, fields = rules.any_of(free), {}
  for _, tag in ipairs(site:get("tags")) do
    if tag ~= "tower-site" then fields.circuit = tag end
  end
  site.state.tower = enemies.spawn("tower", site.position, { fields = fields })
end

---@param player vec3
local function restock_barrels(player)
  for _, stand in ipairs(state.barrels) do
    if not stand.barrel.exists and stand.place:distance(player) > BARREL_CLEARANCE then
      stand.barrel = world.spawn("barrel", stand.place)
      if not sight.hidden(stand.place, player) then effects.particles("fx-dust", stand.place) end
    end
  end
end

function arena.on_start()
  state.barrels = {}
  for _, object in ipairs(world.near(vec3(0, 0, 0), ARENA_RADIUS)) do
    if object.type == "barrel" then table.insert(state.barrels, { barrel = object, place = object.position }) end
  end
  director.start(PLAN)
end

---@param number integer
function arena.on_wave(number)
  local player, since = rules.player(), number - TOWERS.first_wave
  if player and since >= 0 and since % TOWERS.every == 0 then raise_tower(player.position) end
end

---@param number integer
function arena.on_wave_clear(number)
  local player = rules.player()
  state.score = state.score + POINTS.wave * number
  if player then restock_barrels(player.position) end
end

--- A Bomber that sets itself off has no killer.
function arena.on_kill(victim, killer)
  local kind = enemies.KINDS[victim.type]
  if kind and killer and rules.player() then state.score = state.score + POINTS.cost * kind.cost end
end

return arena
