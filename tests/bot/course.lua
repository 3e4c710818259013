-- Judges the goals of a level by their own rules, one stage at a time. The markers are named goal-1, goal-2 and so on.
-- What is named `mover` goes between the groups `from` and `to`. The level is won after the last goal.

local STEP = 0.1

local course = {}

local function begin(stage)
  local subject = world.find("goal-" .. stage)
  if not subject then return stage > 1 and game.finish(true) end
  state.stage, state.held, state.subject = stage, 0, subject
  state.verb = subject:get("tags")[#subject:get("tags")]
  for _, part in ipairs(subject:has_tag("disarm") and subject:parts() or {}) do
    if part.kind == "weapon" then state.subject, state.bearer = part.object, subject end
  end
  state.marker = world.spawn("group", vec3(0, 0, 0), { owner = state.subject, tags = { "goal", state.verb } })
end

local function near(player, reach)
  return (player.position - state.subject.position):flat():length() < reach
end

local function gone()
  return not state.subject.exists or (state.subject.kind == "fixture" and state.subject.health == 0)
end

local DONE = {
  reach = function(player) return near(player, 2) end,
  use = function() return not robots.is_live(state.subject:get("circuit")) end,
  destroy = gone,
  take = gone,
  hold = function(player)
    state.held = near(player, 7) and state.held + STEP or 0
    return state.held > 8
  end,
  escort = function(player)
    local left = world.find("to").position - state.subject.position
    if near(player, 5) then state.subject.position = state.subject.position + left:normalized() * (2 * STEP) end
    return left:length() < 1
  end,
}

function course.on_start()
  state.burnt = 0
  timer.every(STEP, "judge")
end

function course.on_tick()
  local mover = world.find("mover")
  if not mover then return end
  local share = (1 - math.cos(world.time() * 2 * math.pi / 30)) / 2
  mover.position = world.find("from").position:lerp(world.find("to").position, share)
end

function course.on_judge()
  local player = world.find("player")
  state.place = player.position
  if player:light_level() > 5 and world.find("furnace") then state.burnt = state.burnt + STEP end
  if not state.stage then return begin(1) end
  if not state.subject or not DONE[state.verb](player) then return end
  state.spared = state.bearer and state.bearer.exists
  if state.marker.exists then state.marker:remove() end
  state.subject = nil
  begin(state.stage + 1)
end

return course
