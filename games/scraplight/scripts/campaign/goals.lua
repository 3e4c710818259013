-- What the player has been asked to do. The HUD lists `state.goals`, and points at the objects tagged `goal`.

local course = require("scripts/campaign/course")

local REACHED = 2.6 -- metres
local HOLDING = 9

---@class GoalPlan
---@field key string Its text, among the mission's `goals`.
---@field verb "reach"|"use"|"destroy"|"take"|"hold"|"escort"
---@field at string|string[]|fun(): Object[] Its subjects, or their names. All must be dealt with.
---@field any boolean? One of them is enough.
---@field enough integer? So many of them are.
---@field seconds number? How long to hold.
---@field progress (fun(): number)? From 0 to 1, for a bar. A goal to hold or to escort is done at 1.
---@field after fun()? Called when it is done. This and the next two are not for side goals.
---@field checkpoint boolean? There is one when it is done.
---@field next GoalPlan? Then takes its place, so a stage's goals can be errands that advance in any order.

---@class Goal
---@field key string
---@field optional boolean
---@field done boolean
---@field count integer Of the subjects that have been dealt with.
---@field total integer
---@field progress number?
---@field ring number? For one to hold: the metres within which it advances.
---@field away boolean? The player is outside them.
---@field step integer? Its place in a chain of `next`.
---@field markers Object[] One for each subject that has not.

local goals = {}

---@param plan GoalPlan
---@return Object[]
local function subjects_of(plan)
  if type(plan.at) == "function" then return plan.at() end
  local subjects = {}
  for _, name in ipairs(type(plan.at) == "table" and plan.at or { plan.at }) do
    -- One that is gone was dealt with before it was asked for.
    local subject = world.find(name)
    assert(subject or plan.verb == "destroy" or plan.verb == "take", "the level has no object named " .. name)
    table.insert(subjects, subject)
  end
  return subjects
end

---@param plan GoalPlan
---@param optional boolean
---@return Goal
function goals.begin(plan, optional)
  local markers = {}
  for place, subject in ipairs(subjects_of(plan)) do
    local tags = { "goal", plan.verb, optional and "optional" or nil }
    markers[place] = world.spawn("group", vec3(0, 0, 0), { owner = subject, name = "goal", tags = tags })
  end
  local total = plan.any and 1 or type(plan.at) == "table" and #plan.at or #markers
  if plan.enough then total = math.min(plan.enough, #markers) end
  return { key = plan.key, optional = optional, done = false, count = 0, total = total, markers = markers }
end

--- For each verb, whether a subject that is still there has been dealt with.
---@type table<string, fun(subject: Object, player: Object, goal: Goal): boolean>
local DEALT_WITH = {
  reach = function(subject, player) return (subject.position - player.position):flat():length() < REACHED end,
  use = function(subject) return subject.state.used == true end,
  destroy = function(subject) return (subject.kind == "robot" or subject.kind == "fixture") and subject.health == 0 end,
  take = function() return false end,
  hold = function(_, _, goal) return goal.progress >= 1 end,
  escort = function(_, _, goal) return goal.progress >= 1 end,
}

---@param goal Goal
function goals.drop_markers(goal)
  for _, marker in ipairs(goal.markers) do marker:remove() end
  goal.markers = {}
end

---@param goal Goal
---@param plan GoalPlan
---@param player Object
---@param seconds number Since the last call.
function goals.update(goal, plan, player, seconds)
  if goal.done then return end
  if plan.progress then
    goal.progress = plan.progress()
  elseif plan.seconds then
    goal.ring, goal.away = HOLDING, goal.markers[1].position:distance(player.position) >= HOLDING
    goal.progress = math.min((goal.progress or 0) + (goal.away and 0 or seconds / plan.seconds), 1)
  end

  local before = #goal.markers
  for place = before, 1, -1 do
    local marker = goal.markers[place]
    if not marker.exists or DEALT_WITH[plan.verb](marker.owner, player, goal) then
      table.remove(goal.markers, place):remove()
    end
  end
  goal.count = plan.enough and goal.count + before - #goal.markers or math.max(goal.total - #goal.markers, 0)
  goal.done = #goal.markers == 0 or plan.any == true and #goal.markers < before or goal.count >= goal.total
  if goal.done then goal.count = goal.total end
  if #goal.markers < before then sound.play("snd-objective") end
  if not goal.done then return end
  goals.drop_markers(goal)
  if goal.optional then state.experience = state.experience + course.GOAL_EXPERIENCE end
end

return goals
