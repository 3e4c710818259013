-- What the player can do, each on a tile over its control: the fire groups, the chassis move, the gadget and the lamp.

local kit = require("interface/kit")
local language = require("interface/language")

local TILE, ICON = 60, 44
local FADED = "#f0e9d644"

---@class Ability
---@field action string
---@field parts Part[] It works while any of them is online.
---@field ready number? From 0 to 1, for one with a cooldown.
---@field locked boolean?
---@field note string?
---@field active boolean?

local abilities = {}

---@param parts Part[]
---@param test fun(part: Part): boolean
---@return Part[]
local function those(parts, test)
  local found = {}
  for _, part in ipairs(parts) do
    if test(part) then table.insert(found, part) end
  end
  return found
end

---@param part Part
---@return boolean
local function is_gadget(part)
  return part.kind == "utility" and part.object:get("throws") ~= ""
end

--- What lies over the icon of an ability that cannot be used now.
---@param ability Ability
---@return Widget|false
local function hindrance(ability)
  local reboot = math.huge
  for _, part in ipairs(ability.parts) do reboot = math.min(reboot, part.reboot) end
  if reboot > 0 then
    return ui.text { math.ceil(reboot), size = 26, bold = true, color = "danger", effect = "outline" }
  end
  if ability.locked then return kit.glyph("lock", 28, "danger") end
  return (ability.ready or 1) < 1 and ui.ring { width = ICON, thickness = 5, value = ability.ready, color = "info" }
end

---@param ability Ability
---@return Widget|false
local function tile(ability)
  if #ability.parts == 0 then return false end
  local over, active = hindrance(ability), ability.active or input.held(ability.action)
  local note = ability.note or #ability.parts > 1 and "+" .. #ability.parts - 1
  return ui.column {
    align = "center", gap = 4,
    note and ui.text { note, size = 15, bold = true, color = active and "accent" or "dim", effect = "outline" },
    ui.stack {
      align = "center",
      kit.glyph("tile", TILE, "#ffffff"), kit.icon(ability.parts[1].type, ICON, over and FADED or active and "accent"),
      over,
    },
    kit.keycap(language.control(ability.action), over and "#6b7f7c"),
  }
end

---@param player Object
---@param parts Part[]
---@return Widget
function abilities.draw(player, parts)
  local words = language.words().hud
  local function of(field, value)
    return those(parts, function(part) return part[field] == value end)
  end
  return ui.row {
    anchor = "bottom_right", offset = { -kit.MARGIN, -kit.MARGIN }, align = "end", gap = 6,
    tile { action = "fire-1", parts = of("group", 1), locked = player.overheated },
    tile { action = "fire-2", parts = of("group", 2), locked = player.overheated },
    tile { action = "maneuver", parts = of("kind", "chassis"), ready = player.maneuver_ready },
    tile { action = "gadget", parts = those(parts, is_gadget), ready = player.gadget_ready },
    tile {
      action = "lamp", parts = of("kind", "lamp"), active = player.lamp_on,
      note = player.lamp_on and words.on or words.off,
    },
  }
end

return abilities
