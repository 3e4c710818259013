-- The four readings, and the wave that comes with each.

---@class Raid
---@field at number  seconds into the reading
---@field lane string
---@field kind string
---@field count integer  on normal difficulty

---@class Reading
---@field key string  of its goal, and of the radio line that announces its wave
---@field seconds number
---@field strength number?  of its enemies, as for `enemies.spawn`
---@field advice string[]  the banks that Wick would light
---@field packs Raid[]  in order of time

---@type Reading[]
return {
  {
    key = "first", seconds = 32, advice = { "pipes", "causeway" },
    packs = {
      { at = 0, lane = "pipes", kind = "gunner", count = 5 },
      { at = 8, lane = "causeway", kind = "gunner", count = 5 },
      { at = 16, lane = "pipes", kind = "gunner", count = 6 },
      { at = 23, lane = "causeway", kind = "gunner", count = 6 },
    },
  },
  {
    key = "second", seconds = 40, strength = 1.15, advice = { "field", "culvert" },
    packs = {
      { at = 0, lane = "field", kind = "stalker", count = 2 },
      { at = 4, lane = "culvert", kind = "gunner", count = 5 },
      { at = 8, lane = "culvert", kind = "bomber", count = 2 },
      { at = 15, lane = "field", kind = "stalker", count = 2 },
      { at = 19, lane = "culvert", kind = "gunner", count = 6 },
      { at = 24, lane = "culvert", kind = "bomber", count = 3 },
      { at = 29, lane = "field", kind = "stalker", count = 3 },
      { at = 32, lane = "culvert", kind = "gunner", count = 5 },
    },
  },
  {
    key = "third", seconds = 45, advice = { "pipes", "field" },
    packs = {
      { at = 0, lane = "pipes", kind = "bulwark", count = 1 },
      { at = 1, lane = "pipes", kind = "gunner", count = 5 },
      { at = 2, lane = "pipes", kind = "mender", count = 1 },
      { at = 6, lane = "causeway", kind = "lobber", count = 1 },
      { at = 14, lane = "field", kind = "stalker", count = 2 },
      { at = 22, lane = "pipes", kind = "bulwark", count = 1 },
      { at = 23, lane = "pipes", kind = "gunner", count = 5 },
      { at = 24, lane = "pipes", kind = "mender", count = 1 },
      { at = 29, lane = "causeway", kind = "lobber", count = 2 },
      { at = 37, lane = "field", kind = "stalker", count = 2 },
    },
  },
  {
    key = "last", seconds = 62, strength = 1.15, advice = { "field", "culvert" },
    packs = {
      { at = 0, lane = "culvert", kind = "gunner", count = 6 },
      { at = 4, lane = "field", kind = "stalker", count = 2 },
      { at = 9, lane = "pipes", kind = "bomber", count = 2 },
      { at = 14, lane = "causeway", kind = "gunner", count = 5 },
      { at = 18, lane = "causeway", kind = "lobber", count = 1 },
      { at = 24, lane = "culvert", kind = "bulwark", count = 1 },
      { at = 25, lane = "culvert", kind = "mender", count = 1 },
      { at = 31, lane = "field", kind = "stalker", count = 3 },
      { at = 37, lane = "pipes", kind = "gunner", count = 6 },
      { at = 43, lane = "culvert", kind = "bomber", count = 3 },
      { at = 50, lane = "causeway", kind = "gunner", count = 5 },
      { at = 53, lane = "field", kind = "stalker", count = 2 },
      { at = 56, lane = "pipes", kind = "gunner", count = 5 },
      { at = 57, lane = "culvert", kind = "gunner", count = 5 },
    },
  },
}
