-- A build as a row of slots, and the changes that the garage makes to it. No function changes its arguments.

local LISTS = { engine = "engines", weapon = "weapons", utility = "utilities", lamp = "lamps" }
local KINDS = { "engine", "weapon", "utility", "lamp" }
local SIZES = { S = 1, M = 2, L = 3 }

---@class Slot
---@field kind string A kind of part, or "main" for the choice of the first fire group.
---@field part string? What is in it.
---@field index integer? Where that is in the build's list.
---@field size string? A weapon slot's.

local loadout = {}

---@param weapon string
---@param slot Slot
---@return boolean
local function fits(weapon, slot)
  return SIZES[robots.field(weapon, "slot")] <= SIZES[slot.size]
end

--- As on the robot, each weapon takes the smallest free slot that it fits.
---@param build Build
---@return Slot[]
local function weapon_slots(build)
  local slots = {}
  for index, size in ipairs(robots.field(build.hull, "weapon_slots")) do
    slots[index] = { kind = "weapon", size = size }
  end
  table.sort(slots, function(first, second) return SIZES[first.size] < SIZES[second.size] end)
  for index, weapon in ipairs(build.weapons) do
    for _, slot in ipairs(slots) do
      if not slot.part and fits(weapon, slot) then
        slot.part, slot.index = weapon, index
        break
      end
    end
  end
  return slots
end

---@param build Build
---@param kind string
---@return Slot[]
local function slots_of(build, kind)
  if kind == "weapon" then return weapon_slots(build) end
  local slots = {}
  for index = 1, robots.field(build.hull, kind .. "_slots") do
    local part = build[LISTS[kind]][index]
    slots[index] = { kind = kind, part = part, index = part and index }
  end
  return slots
end

---@param build Build
---@return Slot[]
function loadout.slots(build)
  local slots = { { kind = "hull", part = build.hull }, { kind = "chassis", part = build.chassis } }
  for _, kind in ipairs(KINDS) do
    for _, slot in ipairs(slots_of(build, kind)) do table.insert(slots, slot) end
  end
  if #build.weapons > 1 then table.insert(slots, { kind = "main", part = build.weapons[1] }) end
  return slots
end

--- What can go into a slot. `false` empties it.
---@param build Build
---@param slot Slot
---@param stock Stock
---@return (string|false)[]
function loadout.choices(build, slot, stock)
  local choices = {}
  if slot.kind == "main" then
    for _, each in ipairs(weapon_slots(build)) do choices[#choices + 1] = each.part end
    return choices
  end
  for _, part in ipairs(stock[slot.kind]) do
    if not slot.size or fits(part, slot) then table.insert(choices, part) end
  end
  if LISTS[slot.kind] then table.insert(choices, false) end
  return choices
end

---@param build Build
---@return Build
local function copy_of(build)
  local copy = {}
  for key, value in pairs(build) do copy[key] = type(value) == "table" and { table.unpack(value) } or value end
  return copy
end

--- Takes off what the hull has no slot for, and keeps the order of the rest.
---@param build Build
local function shed(build)
  for _, kind in ipairs(KINDS) do
    local list, has_slot = build[LISTS[kind]], {}
    for _, slot in ipairs(slots_of(build, kind)) do has_slot[slot.index or 0] = true end
    for index = #list, 1, -1 do
      if not has_slot[index] then table.remove(list, index) end
    end
  end
end

--- The build with one of the slot's choices in it.
---@param build Build
---@param slot Slot
---@param part string|false
---@return Build
function loadout.with(build, slot, part)
  local changed = copy_of(build)
  local list = changed[LISTS[slot.kind]]
  if slot.kind == "main" then
    for index, weapon in ipairs(build.weapons) do
      if weapon == part then
        table.insert(changed.weapons, 1, table.remove(changed.weapons, index))
        break
      end
    end
  elseif not list then
    changed[slot.kind] = part
    shed(changed)
  elseif part then
    list[slot.index or #list + 1] = part
  elseif slot.index then
    table.remove(list, slot.index)
  end
  return changed
end

--- Equal for builds that are the same.
---@param build Build
---@return string
function loadout.signature(build)
  local names = { build.hull, build.chassis }
  for _, kind in ipairs(KINDS) do table.insert(names, table.concat(build[LISTS[kind]], ",")) end
  return table.concat(names, ";")
end

return loadout
