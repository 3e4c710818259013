-- What a mission says: a line on the radio, and the log that is being read.

local kit = require("interface/kit")
local language = require("interface/language")

local RADIO_WIDTH, ABOVE_GAUGES, PORTRAIT = 360, 138, 56
local LOG_WIDTH, BELOW_COUNTS = 350, 84
local RADIO_HEIGHT, LOG_HEIGHT = 100, 200 -- units that arrows leave for each
local FADE = 0.2 -- seconds
local GLANCE, READING = 5, 30 -- seconds for which a log shows wherever the player is, and beside its terminal
local RECALLED = 6 -- lines
local BESIDE = 7 -- metres
local COLORS = {
  wick = "#ffc15e", core = "#5ce8d6", yard = "#b6f08c", crane = "#ffe66e", smelter = "#ff8455", assembler = "#c9a6ff",
}

local story = {}

--- A speaker that a mod has added has no portrait.
---@param speaker string
---@param size number
---@return Widget|false
function story.portrait(speaker, size)
  return COLORS[speaker] ~= nil and kit.glyph("face-" .. speaker, size, COLORS[speaker])
end

---@param key string
---@return string speaker
---@return string text
local function radio_line(key)
  return table.unpack(language.mission().radio[key] or { "", key })
end

---@param speaker string
---@return Widget
local function name_of(speaker)
  return kit.caption(language.words().hud.speakers[speaker] or speaker, COLORS[speaker])
end

--- The last lines, the newest first, for a player who was too busy to read them.
---@return Widget[]
function story.transcript()
  local heard, lines = world.read("heard") or {}, {}
  for index = #heard, math.max(#heard - RECALLED + 1, 1), -1 do
    local speaker, text = radio_line(heard[index])
    table.insert(lines, ui.column { gap = 0, name_of(speaker), ui.text { text, size = 15 } })
  end
  return lines
end

---@return Widget|false
function story.radio()
  local radio = world.read("radio")
  if not radio then return false end
  local speaker, text = radio_line(radio.key)
  return ui.row {
    anchor = "bottom_left", offset = { kit.MARGIN, -ABOVE_GAUGES }, max_width = kit.scaled(RADIO_WIDTH), gap = 10,
    shade = 0.85, opacity = math.min((world.time() - radio.time) / FADE, 1),
    story.portrait(speaker, PORTRAIT),
    ui.column { gap = 0, name_of(speaker), ui.text { text, size = 17 } },
  }
end

---@param log { title: string, text: string }
---@return Widget[]
function story.page(log)
  return {
    ui.row { kit.glyph("log", 20, "info"), ui.text { log.title, bold = true, color = "info" } },
    ui.text { log.text, size = 17 },
  }
end

---@param player Object
---@return Widget|false
function story.log(player)
  local reading = world.read("reading")
  local age = reading and world.time() - reading.time or READING
  if age >= READING then return false end
  local terminal = world.find(reading.key)
  if age > GLANCE and terminal and terminal.position:distance(player.position) > BESIDE then return false end
  return ui.panel {
    anchor = "top_right", offset = { -kit.MARGIN, BELOW_COUNTS }, width = kit.scaled(LOG_WIDTH), color = "info",
    opacity = math.min(age, READING - age) / FADE,
    story.page(language.mission().logs[reading.key] or { title = reading.key, text = "" }),
  }
end

---@return Room
function story.radio_room()
  local width, height = kit.MARGIN + kit.scaled(RADIO_WIDTH), ABOVE_GAUGES + kit.scaled(RADIO_HEIGHT)
  return { side = -1, level = 1, width = width, height = height, large = true }
end

---@return Room
function story.log_room()
  local width, height = kit.MARGIN + kit.scaled(LOG_WIDTH), BELOW_COUNTS + kit.scaled(LOG_HEIGHT)
  return { side = 1, level = -1, width = width, height = height, large = true }
end

return story
