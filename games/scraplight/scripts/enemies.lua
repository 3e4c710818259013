-- The kinds of enemy as waves use them, and the one way to bring one in.

local rules = require("scripts/rules")

local enemies = {}

---@class Kind
---@field cost number  of one, from a wave's budget
---@field pack integer[]  the fewest and most that come together
---@field most integer?  alive at once

---@type table<string, Kind>
enemies.KINDS = {
  mite = { cost = 1, pack = { 5, 9 } },
  gunner = { cost = 4, pack = { 2, 3 }, most = 14 },
  spotter = { cost = 4, pack = { 1, 1 }, most = 2 },
  stalker = { cost = 6, pack = { 1, 2 }, most = 6 },
  bulwark = { cost = 9, pack = { 1, 1 }, most = 4 },
  lobber = { cost = 8, pack = { 1, 1 }, most = 3 },
  bomber = { cost = 3, pack = { 1, 3 }, most = 6 },
  mender = { cost = 5, pack = { 1, 1 }, most = 2 },
  tower = { cost = 12, pack = { 1, 1 } },
}

--- What a Gunner may carry that is worth taking. Such a one is painted gold.
local PRIZES = {
  { weapons = { "arc" } }, { weapons = { "flamer" } }, { weapons = { "rail" } }, { weapons = { "scattergun" } },
  { utilities = { "radiator" } }, { utilities = { "repair-arm" } }, { utilities = { "magnet" } },
  { utilities = { "plate" } }, { utilities = { "shroud" } },
}
local PRIZE_PAINT = "#ffd860"
local LUCK = 12 -- of a budget

---@class Arrival
---@field hunter boolean?  it seeks the player, and does not guard its place
---@field prize boolean?  if it is a Gunner, it carries one
---@field strength number?  multiplies the damage that it does, and divides what it takes
---@field fields table?  as for `world.spawn`

--- Multiplies the `might` and `toughness` of the level's enemies, and of all that are brought in later, to match a
--- player who has grown. Call it once.
---@param factors {might: number, toughness: number}
function enemies.harden(factors)
  state.hardening = factors
  for _, enemy in ipairs(robots.all("enemy")) do
    for field, factor in pairs(factors) do enemy:set(field, enemy:get(field) * factor) end
  end
end

--- Its brain applies the difficulty, as it does for an enemy that a level places.
---@param kind string
---@param position vec3
---@param arrival Arrival?
---@return Object
function enemies.spawn(kind, position, arrival)
  arrival = arrival or {}
  local strength = arrival.strength or 1
  local fields = {}
  for _, field in ipairs { "might", "toughness" } do
    fields[field] = robots.field(kind, field) * strength * (state.hardening and state.hardening[field] or 1)
  end
  if arrival.prize and kind == "gunner" then
    fields.paint = PRIZE_PAINT
    for field, parts in pairs(rules.any_of(PRIZES)) do fields[field] = parts end
  end
  for field, value in pairs(arrival.fields or {}) do fields[field] = value end
  local enemy = world.spawn(kind, position, fields)
  enemy.state.hunter = arrival.hunter
  effects.particles("fx-spawn", position)
  return enemy
end

---@class Pack
---@field kind string
---@field count integer

--- The kind that is furthest behind its share, give or take some luck. So no wave is all of one kind by chance.
---@param mix table<string, number>
---@param spent table<string, number>
---@return string
local function neediest_kind(mix, spent)
  local neediest, least = nil, math.huge
  for kind, share in pairs(mix) do
    local had = ((spent[kind] or 0) + math.random() * LUCK) / share
    if had < least then neediest, least = kind, had end
  end
  return neediest or error("a mix needs a kind with a share above 0")
end

--- Spends a budget on packs, in the order in which they come.
---@param budget number
---@param mix table<string, number> Each kind's share of the budget.
---@param lead string? The kind of the first.
---@return Pack[]
function enemies.muster(budget, mix, lead)
  local packs, spent = {}, {}
  while budget > 0 do
    local kind = #packs == 0 and lead or neediest_kind(mix, spent)
    local figures = enemies.KINDS[kind] or error("no wave can have an enemy of the kind " .. tostring(kind))
    local count = math.min(math.random(figures.pack[1], figures.pack[2]), math.ceil(budget / figures.cost))
    table.insert(packs, { kind = kind, count = count })
    spent[kind] = (spent[kind] or 0) + count * figures.cost
    budget = budget - count * figures.cost
  end
  return packs
end

return enemies
