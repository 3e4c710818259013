-- Brings a mission's enemies on by hand, where the director's waves would be too much or too loose.

local enemies = require("scripts/enemies")

local SCATTER = 2.5 -- metres

local staging = {}

--- Puts some of one kind round the object of this name.
---@param name string
---@param kind string
---@param count integer
---@param arrival Arrival?
---@return Object[]
function staging.post(name, kind, count, arrival)
  local middle, posted = world.find(name).position, {}
  for place = 1, count do
    posted[place] = enemies.spawn(kind, navigation.random_point(middle, SCATTER) or middle, arrival)
  end
  return posted
end

---@class Surge: Order
---@field at number  the goal's progress, from 0 to 1
---@field nest string

--- Pours each surge once, in order, as a goal's bar fills.
---@param goal Goal
---@param surges Surge[]
function staging.surge(goal, surges)
  local surge = surges[(goal.surges or 0) + 1]
  if not surge or (goal.progress or 0) < surge.at then return end
  goal.surges = (goal.surges or 0) + 1
  world.find(surge.nest):send("pour", surge)
end

return staging
