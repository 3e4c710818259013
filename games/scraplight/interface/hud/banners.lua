-- The simulation's latest notice, across the top of the screen.

local attempt = require("interface/campaign/attempt")
local course = require("scripts/campaign/course")
local flow = require("interface/flow")
local kit = require("interface/kit")
local language = require("interface/language")

local SHOWN, FADE_IN, FADE_OUT = 2.6, 0.15, 0.5 -- seconds
local TOP, SLIDE = 84, 40

local banners = {}

---@param text string
---@param color string?
---@return Widget
local function headline(text, color)
  return ui.text { text, size = 36, bold = true, spacing = 0.2, lines = 1, color = color }
end

---@param glyph string
---@param text string
---@param paint string
---@return Widget
local function remark(glyph, text, paint)
  local line = ui.row { kit.glyph(glyph, 24), ui.text { text, size = 20, bold = true, lines = 1 } }
  return kit.painted(kit.scaled(460), paint, line, "strip")
end

--- By a notice's key.
---@type table<string, fun(words: table, value: any): Widget|false>
local kinds = {}

--- Only the arena counts its waves.
function kinds.wave(words, wave)
  if course.mission_in_play() then return remark("warning", words.notices.incoming, kit.ALARM) end
  local line = ui.row { gap = 18, headline(words.wave, "text"), kit.stencil(wave, 62, "accent") }
  return kit.painted(kit.scaled(440), kit.NIGHT, line)
end

function kinds.wave_clear(words)
  return not course.mission_in_play()
    and kit.painted(kit.scaled(560), kit.NIGHT, headline(words.notices.wave_clear, "info"))
end

function kinds.spotted(words) return remark("warning", words.notices.spotted, kit.ALARM) end
function kinds.burning(words) return remark("heat", words.notices.burning, kit.ALARM) end
function kinds.overheat(words) return remark("heat", words.notices.overheat, kit.ALARM) end

function kinds.checkpoint(words) return remark("check", words.notices.checkpoint, kit.NIGHT) end
function kinds.last_spark(words) return remark("energy", words.notices.last_spark, kit.ALARM) end

function kinds.offline(words, part)
  return remark("warning", words.notices.offline:format(language.part(part).name), kit.ALARM)
end

function kinds.salvaged(words, part)
  return remark("check", words.notices.salvaged:format(language.part(part).name), kit.NIGHT)
end

function kinds.stowed(words, part)
  return remark("check", words.notices.stowed:format(language.part(part).name), kit.NIGHT)
end

---@param key string
---@return string
local function failure_text(key)
  return (language.mission().failures or {})[key] or key
end

function kinds.failure(_, key) return remark("warning", failure_text(key), kit.ALARM) end

--- Between a defeat in a mission and its checkpoint.
---@return Widget
function banners.defeat()
  local words, failure = language.words(), world.read("failure")
  local gone = math.min((ui.time() - flow.visit().lost) / attempt.DEFEAT_SECONDS, 1)
  return ui.column {
    id = "defeat", modal = true, dim = 0.6, align = "center", gap = 10,
    kit.painted(kit.scaled(560), kit.ALARM, headline(failure and words.campaign.failed or words.menus.results.heading)),
    failure and ui.text { failure_text(failure), size = 24, bold = true, effect = "outline" },
    kit.caption(words.campaign.resuming, "text"),
    ui.bar { value = gone, width = 240, height = 6, segments = 12, color = "info" },
  }
end

--- After a defeat, its reason shows for a while longer, in place of the checkpoint's own notice.
---@return table?
local function latest_notice()
  local failure = flow.visit().failure
  if not failure or world.time() > failure.time + SHOWN then return world.read("notice") end
  return { key = "failure", value = failure.key, time = failure.time }
end

---@return Widget|false
function banners.draw()
  if flow.visit().won then
    local won = headline(language.words().campaign.won, "info")
    return ui.column { anchor = "top", offset = { 0, TOP }, kit.painted(kit.scaled(640), kit.NIGHT, won) }
  end
  local notice = latest_notice()
  local age = notice and world.time() - notice.time or SHOWN
  if age >= SHOWN or not kinds[notice.key] then return false end
  local arrived = math.min(age / FADE_IN, 1)
  return ui.column {
    anchor = "top", offset = { SLIDE * (arrived - 1), TOP }, opacity = math.min(arrived, (SHOWN - age) / FADE_OUT),
    kinds[notice.key](language.words().hud, notice.value),
  }
end

return banners
