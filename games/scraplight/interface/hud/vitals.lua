-- The player's state: hull, heat, energy, the health of each part, and the light.

local kit = require("interface/kit")
local language = require("interface/language")
local rules = require("scripts/rules")

local DIAL, BAR_WIDTH = 104, 190
local LOW = 0.3 -- of the hull, a part or the energy
local HOT = 75
local PART_ICON = 28
local BLUE = "#7fb2ff"
local LIGHT_COLORS = { dark = BLUE, dim = "text", lit = "accent" }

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
---@return Widget
local function gauge(glyph, bar)
  bar.width = BAR_WIDTH
  return ui.row { gap = 6, kit.glyph(glyph, 17, bar.color), ui.bar(bar) }
end

--- A ring for the hull round its figure.
---@param player Object
---@return Widget
local function hull_dial(player)
  local is_failing = player.health < LOW * player.max_health
  local size, color = DIAL, is_failing and "danger" or "info"
  return ui.stack {
    align = "center",
    kit.glyph("dial", size, "#ffffff"),
    ui.ring {
      id = "hull", value = player.health, max = player.max_health, segments = 10, color = color,
      width = 0.82 * size, thickness = 0.1 * size, start = 215, sweep = 290,
    },
    ui.text { math.ceil(player.health), size = kit.capped(27, 1), bold = true, color = is_failing and "danger" },
    kit.image(is_failing and "warning" or "hull", {
      anchor = "bottom", offset = { 0, -0.1 * size }, width = 0.18 * size, color = color,
    }),
  }
end

---@param player Object
---@param parts Part[]
---@return Widget
function vitals.gauges(player, parts)
  local gauges, is_locked = {}, player.overheated
  for _, part in ipairs(parts) do table.insert(gauges, part.kind ~= "hull" and part_gauge(part)) end
  local heat_share = player.heat / rules.FULL_HEAT
  local heat_color = (is_locked or player.heat > HOT) and "danger" or "accent"
  return ui.row {
    anchor = "bottom_left", offset = { kit.MARGIN, -kit.MARGIN },
    hull_dial(player),
    ui.column {
      gap = 5, align = "start", shade = 0.5,
      ui.row { gap = 4, gauges },
      ui.row {
        height = 17,
        gauge(is_locked and "lock" or "heat", { value = heat_share, height = 13, color = heat_color }),
        is_locked and kit.caption(language.words().hud.locked, "danger"),
      },
      gauge("energy", { value = player.energy, height = 9, color = player.energy < LOW and "danger" or BLUE }),
    },
  }
end

---@param player Object
---@return Widget
function vitals.light(player)
  local color = LIGHT_COLORS[player.light]
  return ui.column {
    anchor = "bottom", offset = { 0, 8 - kit.MARGIN }, align = "center", gap = 2, shade = 0.7,
    ui.stack { align = "center", kit.glyph("dial", 68, "#ffffff"), kit.glyph(player.light, 48, color) },
    ui.text {
      language.words().hud.light[player.light], size = 19, bold = true, spacing = 0.18, color = color,
      effect = "outline",
    },
  }
end

return vitals
