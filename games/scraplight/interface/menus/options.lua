-- The settings, on four tabs.

local hints = require("interface/hud/hints")
local kit = require("interface/kit")
local language = require("interface/language")

local TABS = { "general", "picture", "sound", "controls" }
local QUALITIES = { "auto", "low", "medium", "high" }
local VOLUMES = { "master_volume", "effects_volume", "music_volume", "interface_volume" }
local TEXT_SIZES = { 1, 1.2, 1.4 }
local WIDTH, HEIGHT = 680, 600

---@param items any[]
---@param wanted any
---@return integer
local function index_of(items, wanted)
  for index, item in ipairs(items) do
    if item == wanted then return index end
  end
  return 1
end

---@param name string Of a setting.
---@param least integer Per cent, like the next.
---@param most integer
---@return Widget
local function slider(name, least, most)
  local percent = kit.round(settings.get(name) * 100)
  return ui.slider {
    language.words().menus.options[name], id = "percent:" .. name,
    value = percent, min = least, max = most, step = 5, readout = percent .. "%",
  }
end

--- The rows of each tab.
---@type table<string, fun(words: table): Widget[]>
local pages = {}

function pages.general(words)
  local languages, sizes, size = {}, {}, 1
  for index, code in ipairs(language.CODES) do languages[index] = language.TABLES[code].language end
  for index, factor in ipairs(TEXT_SIZES) do
    sizes[index] = kit.round(factor * 100) .. "%"
    if kit.round(factor * 100) <= kit.round(kit.scaled(100)) then size = index end
  end
  return {
    ui.choice {
      words.options.language, id = "language", options = languages, value = index_of(language.CODES, language.code()),
    },
    -- Not a slider, which would move away under the pointer as the text grows.
    ui.choice { words.options.text_size, id = "text_size", options = sizes, value = size },
    slider("game_speed", 50, 100),
    slider("shake", 0, 100),
    ui.toggle { words.options.hints, id = "hints", value = hints.enabled() },
  }
end

function pages.picture(words)
  local qualities = {}
  for index, quality in ipairs(QUALITIES) do qualities[index] = words.qualities[quality] end
  return {
    ui.choice {
      words.options.quality, id = "quality", options = qualities, value = index_of(QUALITIES, settings.get("quality")),
    },
    ui.toggle { words.options.fullscreen, id = "fullscreen", value = settings.get("fullscreen") },
    slider("brightness", 50, 200),
  }
end

function pages.sound()
  local sliders = {}
  for index, name in ipairs(VOLUMES) do sliders[index] = slider(name, 0, 100) end
  return sliders
end

function pages.controls(words)
  local labels, rows = language.words().controls.actions, {}
  for _, action in ipairs(input.actions()) do
    local caps = {}
    for index, name in ipairs(language.controls(action)) do caps[index] = name ~= "" and kit.keycap(name, "info") end
    -- The mouse aims without a binding.
    table.insert(rows, (input.uses_pad() or not action:find("^aim%-")) and ui.button {
      id = "rebind:" .. action,
      ui.text { labels[action] or input.label(action), lines = 1 }, ui.spacer {},
      input.rebinding() == action and ui.text { words.press_a_key, color = "accent", lines = 1 } or caps,
    })
  end
  return rows
end

---@type Screen
local options = {
  actions = {
    tab = function(tab) state.options_tab = tab end,
    back = function() state.options_tab = nil end,
    percent = function(name, percent) settings.set(name, percent / 100) end,
    language = function(_, index) settings.set("language", language.CODES[index]) end,
    text_size = function(_, index) settings.set("text_size", TEXT_SIZES[index]) end,
    hints = function(_, on) hints.enable(on) end,
    quality = function(_, index) settings.set("quality", QUALITIES[index]) end,
    fullscreen = function(_, on) settings.set("fullscreen", on) end,
    rebind = function(action) input.rebind(action) end,
    reset = function() input.reset() end,
  },
}

function options.open()
  state.options_tab = TABS[1]
end

function options.draw()
  local words, tabs = language.words().menus, {}
  for index, tab in ipairs(TABS) do tabs[index] = kit.tab("tab:" .. tab, words.tabs[tab], tab == state.options_tab) end
  local on_controls = state.options_tab == "controls"
  return ui.column {
    -- It leaves the scene undimmed where the picture is being judged.
    id = "options_page", modal = true, dim = state.options_tab == "picture" and 0 or 0.5,
    anchor = "top_left", offset = { 72, 56 }, width = math.min(kit.scaled(WIDTH), ui.screen().x - 144), height = HEIGHT,
    gap = 12,
    kit.heading(words.settings),
    ui.row { gap = 4, tabs },
    ui.panel {
      ui.column { id = "rows:" .. state.options_tab, scroll = true, gap = 6, pages[state.options_tab](words) },
    },
    ui.row {
      justify = "fill",
      kit.button(words.back, { id = "back", min_width = 160 }),
      on_controls and kit.button(words.reset, { id = "reset" }),
    },
  }
end

return options
