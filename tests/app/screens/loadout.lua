-- The garage's changes to a build, judged by the engine's own appraisal.

local loadout = require("interface/garage/loadout")

local function pick(list) return list[math.random(#list)] end
local function with_hull(build, hull) return loadout.with(build, loadout.slots(build)[1], hull) end

local function keeps_what_fits()
  local bulldozer = {
    hull = "hull-siege", chassis = "chassis-tracks", engines = { "engine-reactor", "engine-cell" },
    weapons = { "mortar", "rail", "rivet" }, utilities = { "plate" }, lamps = {},
  }
  local expected = {
    ["hull-scout"] = "hull-scout;chassis-tracks;engine-reactor;rivet;plate;",
    ["hull-trooper"] = "hull-trooper;chassis-tracks;engine-reactor;rail,rivet;plate;",
    ["hull-worker"] = "hull-worker;chassis-tracks;engine-reactor;rail;plate;",
    ["hull-siege"] = "hull-siege;chassis-tracks;engine-reactor,engine-cell;mortar,rail,rivet;plate;",
  }
  for hull, signature in pairs(expected) do
    local found = loadout.signature(with_hull(bulldozer, hull))
    assert(found == signature, found)
  end
end

local function never_overfills()
  local build, stock = robots.build("starter"), require("interface/stock").of(function() return true end)
  for _ = 1, 400 do
    local slot, before = pick(loadout.slots(build)), loadout.signature(build)
    local part = pick(loadout.choices(build, slot, stock))
    local changed = loadout.with(build, slot, part)
    local rule, after = robots.appraise(changed).rule, loadout.signature(changed)
    assert(loadout.signature(build) == before, "the old build changed")
    assert(rule ~= "slots" and rule ~= "size", after)
    assert(not part or after:find(part, 1, true), after)
    assert(slot.kind ~= "main" or changed.weapons[1] == part, after)
    build = changed
  end
end

return { on_start = function()
  keeps_what_fits()
  never_overfills()
  print("passed")
end }
