-- Plays with the virtual gamepad of `scraplight_with_pad`.

local watcher = require("watcher")

local FRAMES_A_PRESS = 8

local function work_menu(status)
  local wanted = (status.focus == "arena" or status.focus == "deploy") and "a" or "dpdown"
  local phase = state.frames % FRAMES_A_PRESS
  if phase == 0 and status.focus ~= "" then pad.hold(state.pad, wanted, true) end
  if phase == 2 then
    pad.hold(state.pad, "a", false)
    pad.hold(state.pad, "dpdown", false)
  end
end

local function fight(status)
  pad.hold(state.pad, "a", false)
  -- What is held as a menu closes stays the menu's.
  if world.time() < 0.5 then return end
  state.first_x = state.first_x or status.x
  local walked = status.x > state.first_x + 1
  local towards = walked and status.towards or vec3(0, 0, 0)
  pad.tilt(state.pad, "leftx", walked and 0 or 1)
  pad.tilt(state.pad, "rightx", towards.x)
  pad.tilt(state.pad, "righty", towards.z)
  pad.tilt(state.pad, "righttrigger", towards:length() > 0 and 1 or -1)
end

return setmetatable({
  draw = function()
    state.pad, state.frames = state.pad or pad.plug(), (state.frames or 0) + 1
    pad.tilt(state.pad, "lefttrigger", -1)
    local status = watcher.status()
    if status.level == "arena" then fight(status) else work_menu(status) end
    return watcher.draw()
  end,
}, { __index = watcher })
