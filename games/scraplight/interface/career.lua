-- What the profile keeps of the arena: the build, the difficulty and the best results.

local FIRST_BUILD = "starter"

---@class Result
---@field wave integer
---@field score integer

local career = {}

career.DIFFICULTIES = { "easy", "normal", "hard" }

--- The last legal build. One that can no longer be made, as after a mod has gone, gives way to the first.
---@return Build
function career.build()
  local build = profile.get("build")
  local known, figures = pcall(robots.appraise, build)
  return known and not figures.refusal and build or robots.build(FIRST_BUILD)
end

---@param build Build
function career.keep_build(build)
  profile.set("build", build)
end

---@return string
function career.difficulty()
  return profile.get("difficulty") or "normal"
end

---@param difficulty string
function career.keep_difficulty(difficulty)
  profile.set("difficulty", difficulty)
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
