-- The campaign's figures: what each mission gives, and what growth costs. The interface reads them too.

local course = {}

course.FIRST_BUILD = {
  hull = "hull-trooper", chassis = "chassis-walker", engines = { "engine-cell" }, weapons = { "rivet" },
  utilities = {}, lamps = { "lamp-spot" },
}

--- `rewards` are unlocked by winning. The `prize` lies guarded off the main route.
---@type {rewards: string[], prize: string}[]
course.MISSIONS = {
  { rewards = { "scattergun", "plate", "flares" }, prize = "cutter" },
  { rewards = { "hull-scout", "chassis-wheels", "engine-diesel", "radiator" }, prize = "shroud" },
  { rewards = { "hull-worker", "arc", "lamp-flood" }, prize = "lamp-dazzler" },
  { rewards = { "crane-magnet", "chassis-tracks" }, prize = "flamer" },
  { rewards = { "hull-siege", "repair-arm" }, prize = "rail" },
  { rewards = { "engine-reactor", "magnet" }, prize = "chassis-hover" },
  { rewards = { "furnace-lance" }, prize = "mortar" },
  { rewards = { "hull-prototype" }, prize = "chassis-hexapod" },
}

course.RANK_COSTS = { 35, 70 } -- scrap
course.WIN_SCRAP = 60
course.WIN_EXPERIENCE = 200
course.GOAL_EXPERIENCE = 40 -- for a side goal or a log
course.KILL_EXPERIENCE = 2

course.PERKS = {
  "vent", "shockwave", "quick-boot", "scavenger", "last-spark", "flashover",
  "ambush", "sticky-flares", "solar-skin", "cold-running", "backdraft", "field-fit",
}

local FIRST_PERK, PERK_STEP = 250, 40 -- experience
local USUAL_RANKS = 2 -- that a mission's scrap buys

--- All the experience that it takes to have this many perks.
---@param perks integer
---@return integer
function course.experience_for(perks)
  return perks * FIRST_PERK + PERK_STEP * perks * (perks - 1) // 2
end

--- What a player who had kept to a build would have bought for it by the start of a mission.
---@param number integer
---@param build Build
---@return string[]
local function usual_upgrades(number, build)
  local order = { build.hull, build.engines[1], build.chassis }
  for place, weapon in ipairs(build.weapons) do table.insert(order, place, weapon) end
  local upgrades = {}
  for rank = 1, math.min(USUAL_RANKS * (number - 1), #order * #course.RANK_COSTS) do
    upgrades[rank] = order[(rank - 1) % #order + 1]
  end
  return upgrades
end

--- The options for a mission that is started with no profile behind it, as from the command line.
---@param number integer
---@param robot string? A type whose build to use.
---@return {build: Build, perks: string[]}
function course.usual_options(number, robot)
  if number == 1 and not robot then return { build = course.FIRST_BUILD, perks = {} } end
  local build = robots.build(robot or "starter")
  build.upgrades = usual_upgrades(number, build)
  return { build = build, perks = table.move(course.PERKS, 1, number - 1, 1, {}) }
end

--- The number of the mission that the running level is, if it is one.
---@return integer?
function course.mission_in_play()
  return tonumber(world.level():match("^mission%-(%d+)$") or "")
end

return course
