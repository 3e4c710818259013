-- What the simulation's scripts share.

local rules = {}

rules.TICK = 1 / 60 -- seconds
rules.UP = vec3(0, 1, 0)
rules.FULL_HEAT = 100 -- at which weapons lock
rules.FATAL_DAMAGE = 1e6
rules.UNBREAKABLE = 1e6 -- a `toughness`

---@class Difficulty
---@field toughness number  the player's
---@field attackers integer  how many enemies may fire at once
---@field pause number  multiplies the time between an enemy's attacks
---@field budget number  multiplies the size of a wave

---@type table<string, Difficulty>
local DIFFICULTIES = {
  easy = { toughness = 2, attackers = 2, pause = 1.3, budget = 0.8 },
  normal = { toughness = 1, attackers = 4, pause = 1, budget = 1 },
  hard = { toughness = 0.7, attackers = 4, pause = 0.75, budget = 1.25 },
}

---@param name string?
---@return string
function rules.difficulty_named(name)
  if name and not DIFFICULTIES[name] then error("a difficulty is easy, normal or hard, and not " .. tostring(name)) end
  return name or "normal"
end

--- A level's own objects are spawned before `on_start` has set the state.
---@return Difficulty
function rules.difficulty()
  return DIFFICULTIES[state.difficulty or rules.difficulty_named(game.options().difficulty)]
end

--- The player's robot, unless there is none or it is wrecked.
---@return Object?
function rules.player()
  local player = world.find("player")
  return player and not player.wrecked and player or nil
end

--- The living robots of every team but the player's.
---@return Object[]
function rules.foes()
  local foes = {}
  for _, robot in ipairs(robots.all()) do
    if robot:get("team") ~= "player" then table.insert(foes, robot) end
  end
  return foes
end

---@param robot Object
---@param kind string
---@return Part[]
function rules.parts_of(robot, kind)
  local found = {}
  for _, part in ipairs(robot:parts()) do
    if part.kind == kind then table.insert(found, part) end
  end
  return found
end

--- The degrees about Y that turn -Z to a direction.
---@param direction vec3
---@return number
function rules.yaw_of(direction)
  return math.deg(math.atan(-direction.x, -direction.z))
end

--- Has the HUD tell the player something.
---@param key string
---@param value any
function rules.notice(key, value)
  state.notice = { time = world.time(), key = key, value = value }
end

--- A random number from the first of two to the second.
---@param range number[]
---@return number
function rules.between(range)
  return range[1] + (range[2] - range[1]) * math.random()
end

---@generic T
---@param list T[]
---@return T
function rules.any_of(list)
  return list[math.random(#list)]
end

return rules
