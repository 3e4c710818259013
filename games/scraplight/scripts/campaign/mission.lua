-- Runs a mission's stages in order. A level's script is `return mission.define { ... }`.

local course = require("scripts/campaign/course")
local goals = require("scripts/campaign/goals")
local radio = require("scripts/campaign/radio")
local rules = require("scripts/rules")

local BEAT = 0.2 -- seconds between looks at the goals

---@class Stage
---@field goals GoalPlan[]? It ends when all are done.
---@field done (fun(): boolean)? It also waits for this.
---@field radio string[]? Said as it begins.
---@field checkpoint boolean? As it begins, the player is repaired and the game is saved.
---@field enter fun()?
---@field update fun(seconds: number)? Five times a second.
---@field leave fun()?

---@class MissionPlan
---@field stages Stage[] The mission is won after the last.
---@field side GoalPlan[]? Optional, and open throughout.
---@field cues table<string, string[]|fun()>? By the name of a trigger of the type `cue`: lines to say, or what to do.

local mission = {}

--- Ends the mission in defeat, for a reason that is among its `failures`.
---@param key string
function mission.fail(key)
  if game.outcome() ~= "running" then return end
  state.failure, state.survived = key, world.time()
  sound.play("snd-defeat")
  game.finish(false)
end

--- Repairs the player and saves the game, unless it is lost.
function mission.checkpoint()
  local player = rules.player()
  if not player or game.outcome() ~= "running" then return end
  player:repair(player.max_health)
  player:send("checkpoint")
  rules.notice("checkpoint")
  state.checkpoint_time = world.time()
  game.checkpoint()
end

---@param player Object
local function win(player)
  state.scrap = state.scrap + course.WIN_SCRAP
  state.experience = state.experience + course.WIN_EXPERIENCE
  state.survived, state.hands_off = world.time(), true
  player:set("toughness", rules.UNBREAKABLE)
  sound.music(nil)
  sound.play("snd-victory")
  game.finish(true)
end

--- Shows the goals of the stage, and after them the side goals.
---@param own Goal[]
local function list_goals(own)
  state.goals = table.move(state.side_goals, 1, #state.side_goals, #own + 1, own)
end

---@param plan MissionPlan
---@param player Object
local function next_stage(plan, player)
  local last = plan.stages[state.stage]
  if last and last.leave then last.leave() end
  state.stage, state.stage_began = state.stage + 1, world.time()
  local stage = plan.stages[state.stage]
  if not stage then return win(player) end

  if stage.enter then stage.enter() end
  local own = {}
  for place, goal in ipairs(stage.goals or {}) do own[place] = goals.begin(goal, false) end
  list_goals(own)
  radio.say(table.unpack(stage.radio or {}))
  if stage.checkpoint then mission.checkpoint() end
end

--- Updates one of the stage's goals. When that is done, its `next` takes its place in the list.
---@param place integer
---@param plan GoalPlan The first of its chain.
---@param player Object
local function update_chain(place, plan, player)
  local goal = state.goals[place]
  if goal.done then return end
  local step = goal.step or 1
  for _ = 2, step do plan = plan.next end
  goals.update(goal, plan, player, BEAT)
  if not goal.done then return end
  if plan.after then plan.after() end
  if plan.checkpoint then mission.checkpoint() end
  if not plan.next then return end
  state.goals[place] = goals.begin(plan.next, false)
  state.goals[place].step = step + 1
end

---@param plan MissionPlan
---@param player Object
---@return boolean done
local function update_stage(plan, player)
  for place, goal in ipairs(state.side_goals) do goals.update(goal, plan.side[place], player, BEAT) end
  local stage = plan.stages[state.stage]
  if not stage then return true end
  if stage.update then stage.update(BEAT) end
  local done = true
  for place, goal in ipairs(stage.goals or {}) do
    update_chain(place, goal, player)
    done = done and state.goals[place].done
  end
  return done and (not stage.done or stage.done())
end

--- A mission may add handlers of its own to what this returns, but for `on_start`, `on_beat` and `on_cue`.
---@param plan MissionPlan
---@return Script
function mission.define(plan)
  local script = {}

  function script.on_start()
    state.stage, state.logs, state.side_goals = 0, {}, {}
    for place, goal in ipairs(plan.side or {}) do state.side_goals[place] = goals.begin(goal, true) end
    list_goals({})
    timer.every(BEAT, "beat")
  end

  function script.on_beat()
    radio.update()
    local player = rules.player()
    if not player or game.outcome() ~= "running" then return end
    if update_stage(plan, player) and game.outcome() == "running" then next_stage(plan, player) end
  end

  function script.on_cue(name)
    local cue = assert((plan.cues or {})[name], "the mission has no cue named " .. name)
    if type(cue) == "function" then cue() else radio.say(table.unpack(cue)) end
  end

  return script
end

return mission
