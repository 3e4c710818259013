-- The course of one mission: its start, its checkpoint, and what follows a defeat or a win.

local course = require("scripts/campaign/course")
local flow = require("interface/flow")
local progress = require("interface/campaign/progress")

local attempt = {}

local TRIFLE = 3 -- seconds of play that are not worth a question

attempt.SLOT = "checkpoint"
attempt.DEFEAT_SECONDS = 1.3 -- before play resumes

--- The mission that a checkpoint must be of. One from the command line has no run.
---@return integer mission
---@return integer? run
local function under_way()
  local current = progress.is_open() and progress.of().current
  if current then return current.mission, current.run end
  return course.mission_in_play()
end

--- Begins a mission of the open campaign. The engine sets aside a checkpoint that it cannot read.
---@param number integer
function attempt.start(number)
  progress.begin(number)
  game.erase_save(attempt.SLOT)
  flow.begin("mission-" .. number, progress.options())
end

function attempt.restart()
  local mission, run = under_way()
  if run then attempt.start(mission) else flow.again() end
end

--- Whether a mission has been played on since its last checkpoint.
---@return boolean
function attempt.has_unsaved_play()
  return course.mission_in_play() ~= nil and game.outcome() == "running"
    and world.time() - (world.read("checkpoint_time") or 0) > TRIFLE
end

--- Whether it loaded, and is the right one, shows in the next frame.
---@param load fun(slot: string)
local function try(load)
  local mission, run = under_way()
  state.loading = { mission = mission, run = run, options = game.options(), failure = world.read("failure") }
  load(attempt.SLOT)
end

function attempt.resume_from_backup()
  try(game.load_backup)
end

function attempt.resume()
  local status = game.save_status(attempt.SLOT)
  if status.state == "ok" then
    try(game.load)
  elseif status.state == "missing" and not status.backup then
    attempt.restart()
  else
    flow.open("checkpoint", status)
  end
end

---@param wanted table
local function check_load(wanted)
  local number = course.mission_in_play()
  if not number or game.outcome() ~= "running" or game.paused() then
    flow.open("checkpoint", { state = "unusable", backup = game.save_status(attempt.SLOT).backup })
  elseif number == wanted.mission and game.options().run == wanted.run then
    state.visit = { failure = wanted.failure and { key = wanted.failure, time = world.time() } }
  elseif wanted.run then
    attempt.start(wanted.mission)
  else
    flow.begin("mission-" .. wanted.mission, wanted.options)
  end
end

---@return Win
local function read_win()
  local side, sides = 0, world.read("side_goals") or {}
  for _, goal in ipairs(sides) do side = side + (goal.done and 1 or 0) end
  return {
    mission = course.mission_in_play(), time = world.read("survived") or world.time(),
    kills = world.read("kills"), scrap = world.read("scrap"), experience = world.read("experience"),
    side = side, sides = #sides, logs = world.read("logs") or {}, found = world.read("found"),
    ending = world.read("ending"),
  }
end

--- For each frame, before anything is drawn. It leaves `won` or `lost` in the visit.
function attempt.update()
  local visit, loading = flow.visit(), state.loading
  state.loading = nil
  if loading then return check_load(loading) end
  if not course.mission_in_play() then return end

  if game.outcome() == "won" and not visit.won then
    local win = read_win()
    visit.won = { at = ui.time(), win = win, unlocked = progress.commit(win, game.options().run) }
  elseif game.outcome() == "lost" then
    visit.lost = visit.lost or ui.time()
    if ui.time() >= visit.lost + attempt.DEFEAT_SECONDS and not visit.page and not game.paused() then
      attempt.resume()
    end
  end
end

return attempt
