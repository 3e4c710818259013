-- What every level shares: the player's arrival and death, and the tally of kills.

local course = require("scripts/campaign/course")
local rules = require("scripts/rules")

---@type Script
local shared = {}

---@param options {build: Build|string|nil, difficulty: string?, perks: string[]?}
function shared.on_start(options)
  local number = course.mission_in_play()
  local chosen = number and type(options.build) ~= "table" and course.usual_options(number, options.build) or options
  state.perks, state.experience = {}, 0
  for _, perk in ipairs(chosen.perks or {}) do state.perks[perk] = true end
  state.difficulty = rules.difficulty_named(options.difficulty)
  state.kills, state.scrap, state.score, state.found = 0, 0, 0, {}
  if world.find("start") then world.send("spawn_player", chosen) end
end

--- Puts a new robot at the level's `start`, in place of any that the player has.
---@param options {build: Build|string|nil}
function shared.on_spawn_player(options)
  local old, start = world.find("player"), world.find("start")
  if old then old:remove() end
  local build = options.build or "starter"
  local player = world.spawn("starter", start.position, {
    name = "player", direction = start.direction, toughness = rules.difficulty().toughness,
  })
  player:refit(type(build) == "string" and robots.build(build) or build)
  -- A cut, or the level would open with a sweep from its origin.
  if camera.current() then camera.use(camera.current()) end
end

---@param name string
function shared.on_command(name, value)
  if name == "pad" then state.stick_aim = value end
end

---@param victim Object
---@param killer Object?
function shared.on_kill(victim, killer)
  local infighting = killer and killer.exists and killer.kind == "robot" and killer:get("team") ~= "player"
    and killer:get("team") ~= victim:get("team")
  if victim:get("team") == "player" or infighting then return end
  state.kills = state.kills + 1
  -- Wild Mites come to any light by the hundred, so they would pay for standing in one.
  if victim:get("team") ~= "wild" then state.experience = state.experience + course.KILL_EXPERIENCE end
  if killer and killer == rules.player() then
    killer:send("slay", { position = victim.position, lit = victim.light == "lit" })
  end
end

return shared
