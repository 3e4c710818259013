-- What the usual profile keeps of the arena: the build, the difficulty and the best results.

local progress = require("interface/campaign/progress")
local stock = require("interface/stock")

local FIRST_BUILD = "starter"

---@class Result
---@field wave integer
---@field score integer

--- What the garage needs of the arena, or of a campaign.
---@class Keeper
---@field build fun(): Build The last legal one. One that can no longer be made gives way to the first.
---@field keep_build fun(build: Build)
---@field stock fun(): Stock
---@field difficulty fun(): string
---@field keep_difficulty fun(difficulty: string)
---@field options fun(): table For a level.

---@class Career: Keeper
local career = {}

career.PROFILE = "default"
career.DIFFICULTIES = { "easy", "normal", "hard" }

function career.build()
  local build = profile.get("build")
  return stock.is_legal(build) and build or robots.build(FIRST_BUILD)
end

function career.keep_build(build)
  profile.set("build", build)
end

--- A boss's reward is on offer once any campaign has won it.
function career.stock()
  local won = {}
  for _, name in ipairs(progress.PROFILES) do
    local campaign = progress.of(name)
    for part in pairs(campaign and campaign.parts or {}) do won[part] = true end
  end
  return stock.of(function(part) return won[part] or not stock.is_reward(part) end)
end

function career.difficulty()
  return profile.get("difficulty") or "normal"
end

function career.keep_difficulty(difficulty)
  profile.set("difficulty", difficulty)
end

function career.options()
  return { build = career.build(), difficulty = career.difficulty() }
end

---@param difficulty string
---@return Result?
function career.best(difficulty)
  return profile.get("best_" .. difficulty)
end

--- Keeps the result of the running fight, if it is the best yet.
---@return boolean is_best
function career.record()
  if world.level() ~= "arena" then return false end
  local difficulty, score = world.read("difficulty"), math.floor(world.read("score"))
  local best = career.best(difficulty)
  if score <= (best and best.score or 0) then return false end
  profile.set("best_" .. difficulty, { wave = world.read("wave") or 0, score = score })
  return true
end

return career
