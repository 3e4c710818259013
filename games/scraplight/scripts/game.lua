-- What every level shares: the player's arrival and death, and the tally of kills.

local rules = require("scripts/rules")

---@type Script
local shared = {}

---@param options {build: Build|string|nil, difficulty: string?}
function shared.on_start(options)
  state.difficulty = rules.difficulty_named(options.difficulty)
  state.kills, state.scrap, state.score, state.found = 0, 0, 0, {}
  if world.find("start") then world.send("spawn_player", options) end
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
end

---@param name string
function shared.on_command(name, value)
  if name == "pad" then state.stick_aim = value end
end

---@param victim Object
function shared.on_kill(victim)
  if victim:get("team") ~= "player" then state.kills = state.kills + 1 end
end

return shared
