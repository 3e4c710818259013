-- The parts that a player may be offered.

local KINDS = { "hull", "chassis", "engine", "weapon", "utility", "lamp" }

--- The ids of the parts that may be fitted, by kind.
---@alias Stock table<string, string[]>

local stock = {}

---@param offered fun(part: string): boolean
---@return Stock
function stock.of(offered)
  local parts = {}
  for _, kind in ipairs(KINDS) do
    parts[kind] = {}
    for _, part in ipairs(robots.parts(kind)) do
      if offered(part) then table.insert(parts[kind], part) end
    end
  end
  return parts
end

--- The same in one list, hulls first. An id that is no stock part's, as after a mod has gone, is never in it.
---@param offered table<string, any> By id.
---@return { id: string, kind: string }[]
function stock.list(offered)
  local list, parts = {}, stock.of(function(part) return offered[part] end)
  for _, kind in ipairs(KINDS) do
    for _, part in ipairs(parts[kind]) do table.insert(list, { id = part, kind = kind }) end
  end
  return list
end

---@param part string
---@return boolean
function stock.is_reward(part)
  for _, tag in ipairs(robots.field(part, "tags")) do
    if tag == "reward" then return true end
  end
  return false
end

--- The ids of a build's parts, as a set.
---@param build Build
---@return table<string, boolean>
function stock.parts_in(build)
  local parts = { [build.hull] = true, [build.chassis] = true }
  for _, list in ipairs { build.engines, build.weapons, build.utilities, build.lamps } do
    for _, part in ipairs(list) do parts[part] = true end
  end
  return parts
end

--- One that names a part that has gone is not.
---@param build any
---@return boolean
function stock.is_legal(build)
  local known, figures = pcall(robots.appraise, build)
  return known and not figures.refusal
end

return stock
