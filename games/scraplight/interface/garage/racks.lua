-- The garage's two lists: the robot's slots, and the parts for one of them.

local kit = require("interface/kit")
local language = require("interface/language")
local loadout = require("interface/garage/loadout")

local MOST_SLOTS = 10

local racks = {}

racks.ROW_HEIGHT = 48
racks.ICON = 38

---@param part string|false?
---@return { name: string, about: string }
function racks.describe(part)
  return part and language.part(part) or language.words().garage.empty
end

---@param slots Slot[]
---@param chosen integer
---@param news table<integer, boolean> Whether a new part fits each.
---@return Widget
function racks.slots(slots, chosen, news)
  local kinds, rows = language.words().garage.slots, {}
  for index, slot in ipairs(slots) do
    rows[index] = ui.row {
      gap = 10,
      slot.kind == "main" and kit.glyph("reticle", racks.ICON)
        or kit.icon(slot.part, racks.ICON, index == chosen and "accent"),
      ui.column {
        gap = 0, grow = 1,
        ui.text { kinds[slot.kind], slot.size and " " .. slot.size, size = 14, lines = 1, color = "info" },
        ui.text { racks.describe(slot.part).name, bold = true, lines = 1, color = not slot.part and "dim" },
      },
      news[index] and kit.glyph("better", 14, "good") or index == chosen and kit.glyph("chevron", 14, "accent"),
    }
  end
  return ui.list {
    id = "slots", width = 0, grow = 1, rows = MOST_SLOTS, row_height = racks.ROW_HEIGHT, rows,
  }
end

--- What a part weighs, and gives to or takes from the budgets.
---@param part string
---@param kind string
---@return Widget
local function costs(part, kind)
  local notes, size = {}, kit.capped(14, kind == "hull" and 1 or 1.2)
  local function note(glyph, format, amount)
    if amount == 0 then return end
    local number = ui.text { format:format(amount), size = size, lines = 1, color = "dim" }
    table.insert(notes, ui.row { gap = 2, kit.glyph(glyph, kit.scaled(size - 2), "dim"), number })
  end
  local is_weapon = kind == "weapon" or kind == "main"
  note("mass", kind == "chassis" and "≤%g" or "%g", robots.field(part, kind == "chassis" and "load" or "mass"))
  note("energy", "%+g", robots.field(part, "supply") - robots.field(part, "drain"))
  note("heat", "%+g", (is_weapon and robots.field(part, "heat") or 0) - robots.field(part, "cooling"))
  local sizes = kind == "hull" and table.concat(robots.field(part, "weapon_slots"), "+")
  return ui.row { gap = 6, notes, sizes and ui.text { sizes, size = size, lines = 1, color = "dim" } }
end

--- Each choice is marked if it is fitted, or if the build would be refused with it.
---@param id string Each slot has its own, so that the list opens on what is fitted there.
---@param build Build
---@param slot Slot
---@param choices (string|false)[]
---@param fresh table<string, boolean> Parts to mark as new.
---@return Widget
function racks.parts(id, build, slot, choices, fresh)
  local rows, fitted = {}, nil
  for index, part in ipairs(choices) do
    if part == (slot.part or false) then fitted = fitted or index end
    local refused = robots.appraise(loadout.with(build, slot, part)).refusal ~= nil
    local color = fitted == index and "info" or refused and "dim"
    rows[index] = ui.row {
      gap = 10,
      ui.stack {
        kit.icon(part, racks.ICON, color),
        fresh[part] and ui.text {
          language.words().campaign.new, anchor = "bottom", offset = { 0, 4 }, size = kit.capped(13, 1), bold = true,
          color = "good", effect = "outline",
        },
      },
      ui.column {
        gap = 0, grow = 1,
        ui.text { racks.describe(part).name, lines = 1, bold = true, color = color }, part and costs(part, slot.kind),
      },
      fitted == index and kit.glyph("check", 18, "info") or refused and kit.glyph("warning", 20, "danger"),
    }
  end
  return ui.list {
    id = id, width = 0, grow = 1, rows = MOST_SLOTS, row_height = racks.ROW_HEIGHT, selected = fitted, rows,
  }
end

return racks
