-- Hints for a new player. Each shows once, when it first applies, and the usual profile remembers that it has.

local career = require("interface/career")
local course = require("scripts/campaign/course")
local flow = require("interface/flow")
local kit = require("interface/kit")
local language = require("interface/language")

local SHOWN, FADE, PAUSE = 7, 0.4, 2 -- seconds
local WIDTH = 310
local WARM = 50
local LOST = 75 -- seconds into a mission, by when the map is of use

---@class Hint
---@field name string
---@field action string? Its control is shown.
---@field glyph string? Shown where there is no action.
---@field applies fun(player: Object): boolean

---@param player Object
---@return boolean
local function sees_an_armed_enemy(player)
  return player.foe ~= nil and #player.foe:build().engines > 0
end

---@param player Object
---@param gadget string
---@return boolean
local function throws(player, gadget)
  for _, utility in ipairs(player:build().utilities) do
    if utility == gadget then return true end
  end
  return false
end

--- The most pressing first.
---@type Hint[]
local HINTS = {
  { name = "move", applies = function() return true end },
  { name = "heat", glyph = "heat", applies = function(player) return player.heat > WARM end },
  { name = "light", glyph = "lit", applies = function(player) return player.light == "lit" end },
  { name = "maneuver", action = "maneuver", applies = function() return world.read("hurt") ~= nil end },
  { name = "weapons", action = "fire-2", applies = function(player) return #player:build().weapons > 1 end },
  { name = "engine", glyph = "goal-destroy", applies = sees_an_armed_enemy },
  { name = "scrap", glyph = "scrap", applies = function() return (world.read("scrap") or 0) > 0 end },
  { name = "gadget", action = "gadget", applies = function(player) return throws(player, "flares") end },
  { name = "magnet", action = "gadget", applies = function(player) return throws(player, "crane-magnet") end },
  {
    name = "lamp", action = "lamp",
    applies = function(player) return #player:build().lamps > 0 and player.light == "dark" end,
  },
  {
    name = "map", action = "map",
    applies = function() return course.mission_in_play() ~= nil and world.time() > LOST end,
  },
}

local hints = {}

---@return boolean
function hints.enabled()
  return not profile.get("hints_off", career.PROFILE)
end

function hints.forget()
  profile.set("hints_seen", nil, career.PROFILE)
end

--- Turning them on shows them all again.
---@param on boolean
function hints.enable(on)
  profile.set("hints_off", not on, career.PROFILE)
  hints.forget()
end

---@param key string
---@param label string
---@return Widget
local function line(key, label)
  return ui.row { kit.keycap(key), ui.text { label } }
end

---@return Widget[]
local function basics()
  local words, keys = language.words(), {}
  for index, action in ipairs { "up", "left", "down", "right" } do keys[index] = language.control(action) end
  return {
    line(input.uses_pad() and words.controls.left_stick or table.concat(keys, " "), words.hud.hints.move),
    line(input.uses_pad() and words.controls.right_stick or words.controls.mouse, words.hud.hints.aim),
    line(language.control("fire-1"), words.hud.hints.fire),
  }
end

---@param hint Hint
---@return Widget|Widget[]
local function content(hint)
  local text = language.words().hud.hints[hint.name]
  if hint.action then return line(language.control(hint.action), text) end
  return hint.glyph and ui.row { gap = 10, kit.glyph(hint.glyph, 34, "accent"), ui.text { text } } or basics()
end

---@param player Object
---@return { index: integer, time: number }?
local function take_next(player)
  local seen = profile.get("hints_seen", career.PROFILE) or {}
  for index, hint in ipairs(HINTS) do
    if not seen[hint.name] and hint.applies(player) then
      seen[hint.name] = true
      profile.set("hints_seen", seen, career.PROFILE)
      return { index = index, time = world.time() }
    end
  end
end

---@param player Object
---@return Widget|false
function hints.draw(player)
  if not hints.enabled() then return false end
  local visit = flow.visit()
  if not visit.hint or world.time() > visit.hint.time + SHOWN + PAUSE then visit.hint = take_next(player) end
  local age = visit.hint and world.time() - visit.hint.time or SHOWN
  return age < SHOWN and ui.panel {
    max_width = WIDTH, padding = 12, color = "info", opacity = math.min(age, SHOWN - age) / FADE,
    content(HINTS[visit.hint.index]),
  }
end

return hints
