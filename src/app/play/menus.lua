-- The engine's own pause menu, with saving, settings and controls. It uses only what any game's interface may.
-- It shares `state` and the ids of widgets with the game's interface, so all of its names start with "menus".

local SLOT = "quick"
local QUALITIES = { "auto", "low", "medium", "high" }
local QUALITY_LABELS = { "Auto", "Low", "Medium", "High" }
local VOLUMES = {
  { setting = "master_volume", label = "Volume" },
  { setting = "effects_volume", label = "Effects" },
  { setting = "music_volume", label = "Music" },
  { setting = "interface_volume", label = "Menus" },
}
local COMFORTS = {
  { setting = "brightness", label = "Brightness", min = 50, max = 200 },
  { setting = "shake", label = "Shake" },
  { setting = "game_speed", label = "Game speed", min = 50 },
}

---@type table<string, fun(): Widget>
local pages = {}

function pages.pause()
  return ui.panel {
    id = "menus.pause_page", modal = true, title = "PAUSED", width = 340,
    ui.button { "Resume", id = "menus.resume" },
    ui.button { "Save", id = "menus.save" },
    ui.button { "Load", id = "menus.load:" .. SLOT, disabled = not game.has_save(SLOT) },
    game.has_save("checkpoint") and ui.button { "Last checkpoint", id = "menus.load:checkpoint" },
    ui.button { "Start again", id = "menus.restart" },
    ui.button { "Settings", id = "menus.open:settings" },
    #input.actions() > 0 and ui.button { "Controls", id = "menus.open:controls" },
    ui.button { "Quit", id = "menus.quit" },
  }
end

---@return integer
local function quality_index()
  for index, quality in ipairs(QUALITIES) do
    if quality == settings.get("quality") then return index end
  end
  return 1
end

---@param shares { setting: string, label: string, min: integer?, max: integer? }[] With bounds in per cent.
---@return Widget[]
local function sliders_for(shares)
  local sliders = {}
  for index, share in ipairs(shares) do
    local percent = math.floor(settings.get(share.setting) * 100 + 0.5)
    sliders[index] = ui.slider {
      share.label, id = "menus.share:" .. share.setting, value = percent, min = share.min, max = share.max or 100,
      step = 5, readout = percent .. "%",
    }
  end
  return sliders
end

function pages.settings()
  return ui.panel {
    id = "menus.settings_page", modal = true, title = "SETTINGS", width = 560,
    sliders_for(VOLUMES),
    ui.choice { "Quality", id = "menus.quality", value = quality_index(), options = QUALITY_LABELS },
    ui.toggle { "Full screen", id = "menus.fullscreen", value = settings.get("fullscreen") },
    sliders_for(COMFORTS),
    ui.button { "Back", id = "menus.open:pause" },
  }
end

function pages.controls()
  local rows = {}
  for index, action in ipairs(input.actions()) do
    local waiting = input.rebinding() == action
    rows[index] = ui.button {
      id = "menus.rebind:" .. action,
      ui.text { input.label(action) },
      ui.spacer {},
      ui.text { waiting and "Press a key or button" or input.controls(action), color = waiting and "accent" or "dim" },
    }
  end
  return ui.panel {
    id = "menus.controls_page", modal = true, title = "CONTROLS", width = 560,
    ui.column { id = "menus.actions", scroll = true, rows },
    ui.button { "Reset all", id = "menus.reset" },
    ui.button { "Back", id = "menus.open:pause" },
  }
end

--- By the part of a widget's id before the colon. Each is given the part after it, and the widget's value.
---@type table<string, fun(subject: string, value: any)>
local actions = {
  resume = function() game.pause(false) end,
  save = function() game.save(SLOT) end,
  load = function(slot) game.load(slot) end,
  restart = function() game.start() end,
  quit = function() game.quit() end,
  open = function(page) state.menus_page = page end,
  share = function(setting, percent) settings.set(setting, percent / 100) end,
  quality = function(_, index) settings.set("quality", QUALITIES[index]) end,
  fullscreen = function(_, on) settings.set("fullscreen", on) end,
  rebind = function(action) input.rebind(action) end,
  reset = function() input.reset() end,
}

---@type Script
local script = {}

function script.draw()
  state.menus_page = game.paused() and (state.menus_page or "pause") or nil
  return state.menus_page and pages[state.menus_page]()
end

function script.on_widget(id, value)
  local action, subject = id:match("^menus%.(%l+):?(.*)")
  if action then
    actions[action](subject, value)
  elseif id == "menu" then
    game.pause(true)
  elseif id == "back" and state.menus_page == "pause" then
    game.pause(false)
  elseif id == "back" and state.menus_page then
    state.menus_page = "pause"
  end
end

return script
