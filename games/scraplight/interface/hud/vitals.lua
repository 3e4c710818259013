-- The player's state: hull, heat, energy, the health of each part, and the light.

local kit = require("interface/kit")
local language = require("interface/language")

local WIDTH = 300
local LOW = 0.3 -- of the hull, a part or the energy
local FULL_HEAT, HOT = 100, 75
local PART_ICON = 28
local LIGHT_COLORS = { dark = "#7fb2ff", dim = "text", lit = "accent" }

local vitals = {}

--- An offline part shows the seconds until it reboots.
---@param part Part
---@return Widget
local function part_gauge(part)
  local is_offline = part.reboot > 0
  local color = (is_offline or part.health < LOW) and "danger" or "info"
  return ui.column {
    gap = 2,
    ui.stack {
      width = PART_ICON, height = PART_ICON,
      kit.icon(part.type, PART_ICON, is_offline and "#ff6a5066"),
      is_offline and ui.text { math.ceil(part.reboot), anchor = "center", bold = true, effect = "outline" },
    },
    ui.bar { value = is_offline and 0 or part.health, min_width = 0, height = 4, color = color },
  }
end

---@param glyph string
---@param bar UiBar
---@param note Widget|false?
---@return Widget
local function gauge(glyph, bar, note)
  bar.grow, bar.min_width = 1, 0
  return ui.row { kit.glyph(glyph, 20, bar.color), ui.bar(bar), note }
end

---@param player Object
---@param parts Part[]
---@return Widget
function vitals.gauges(player, parts)
  local gauges = {}
  for _, part in ipairs(parts) do table.insert(gauges, part.kind ~= "hull" and part_gauge(part)) end
  local is_failing, is_locked = player.health < LOW * player.max_health, player.overheated
  local hull_color = is_failing and "danger" or "info"
  return ui.column {
    anchor = "bottom_left", offset = { kit.MARGIN, -kit.MARGIN }, min_width = WIDTH, gap = 3, shade = 0.45,
    ui.row { gap = 5, gauges },
    gauge(is_failing and "warning" or "hull", {
      id = "hull", value = player.health, max = player.max_health, segments = 10, height = 20, color = hull_color,
    }, ui.text {
      math.ceil(player.health), size = 28, bold = true, align = "end", width = kit.scaled(52),
      color = is_failing and "danger",
    }),
    gauge(is_locked and "lock" or "heat", {
      value = player.heat, max = FULL_HEAT, height = 10,
      color = (is_locked or player.heat > HOT) and "danger" or "accent",
    }, ui.row {
      min_width = kit.scaled(80), height = 20, justify = "end",
      is_locked and kit.caption(language.words().hud.locked, "danger"),
    }),
    gauge("energy", {
      value = player.energy, height = 10, color = player.energy < LOW and "danger" or "#7fb2ff",
    }, ui.spacer { width = kit.scaled(92) }),
  }
end

---@param player Object
---@return Widget
function vitals.light(player)
  local color = LIGHT_COLORS[player.light]
  return ui.column {
    anchor = "bottom", offset = { 0, 8 - kit.MARGIN }, align = "center", gap = 2,
    ui.stack { align = "center", kit.glyph("dial", 68, "#ffffff"), kit.glyph(player.light, 48, color) },
    ui.text {
      language.words().hud.light[player.light], size = 19, bold = true, spacing = 0.18, color = color,
      effect = "outline",
    },
  }
end

return vitals
