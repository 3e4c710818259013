-- What the simulation's scripts share.

local rules = {}

rules.UP = vec3(0, 1, 0)

---@class Difficulty
---@field toughness number  the player's

---@type table<string, Difficulty>
local DIFFICULTIES = {
  easy = { toughness = 2 },
  normal = { toughness = 1 },
  hard = { toughness = 0.7 },
}

---@param name string?
---@return string
function rules.difficulty_named(name)
  if name and not DIFFICULTIES[name] then error("a difficulty is easy, normal or hard, and not " .. tostring(name)) end
  return name or "normal"
end

---@return Difficulty
function rules.difficulty()
  return DIFFICULTIES[state.difficulty or "normal"]
end

--- The player's robot, unless there is none or it is wrecked.
---@return Object?
function rules.player()
  local player = world.find("player")
  return player and not player.wrecked and player or nil
end

--- Has the HUD tell the player something.
---@param key string
---@param value any
function rules.notice(key, value)
  state.notice = { time = world.time(), key = key, value = value }
end

return rules
