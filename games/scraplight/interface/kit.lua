-- The look that all screens share: worn stencil, amber and teal.

local IMAGES = "interface/images/"
local CLEAR = "#00000000"

local kit = {}

kit.MARGIN = 24
kit.INK = "#0a1214" -- for text on amber or teal
kit.NIGHT = "#040a0cdd"
kit.ALARM = "#7d1a10ee"

---@param bare boolean? Leaves buttons without plates.
function kit.apply_theme(bare)
  ui.theme {
    text = "#f0e9d6", dim = "#9fb5b0", accent = "#ffb238", info = "#45d9c8", good = "#9be37c", danger = "#ff6a50",
    panel = "#081113ea", control = bare and CLEAR or "#1a2c2fe6", edge = bare and CLEAR or "#3b5857",
    corner = 16, padding = 16, text_scale = settings.get("text_size"),
  }
end

--- A length that grows with the player's text size.
---@param units number
---@return number
function kit.scaled(units)
  return units * settings.get("text_size")
end

--- For text in a room that cannot grow: a size that the player's setting enlarges by no more than `most`.
---@param size number
---@param most number
---@return number
function kit.capped(size, most)
  return size * math.min(most / settings.get("text_size"), 1)
end

--- One of the interface's own pictures.
---@param name string
---@param properties UiImage
---@return Widget
function kit.image(name, properties)
  properties.file = IMAGES .. name .. ".png"
  return ui.image(properties)
end

---@param name string
---@param size number
---@param color string|false?
---@return Widget
function kit.glyph(name, size, color)
  return kit.image(name, { width = size, height = size, color = color or "text" })
end

---@param part string|false? With none, it shows an empty slot.
---@param size number
---@param color string|false?
---@return Widget
function kit.icon(part, size, color)
  if not part then return kit.glyph("empty", size, "dim") end
  return ui.image { file = "icons/" .. part .. ".png", width = size, height = size, color = color or "text" }
end

--- A whole number in stencilled figures.
---@param number integer
---@param height number
---@param color string
---@return Widget
function kit.stencil(number, height, color)
  local figures = {}
  for digit in ("%d"):format(number):gmatch("%d") do
    table.insert(figures, kit.image("digit-" .. digit, { height = height, color = color }))
  end
  return ui.row { gap = 0, figures }
end

---@param text string
---@param color string|false?
---@return Widget
function kit.caption(text, color)
  return ui.text { text, size = 15, bold = true, spacing = 0.06, lines = 1, color = color or "dim" }
end

---@param text string
---@param color string?
---@return Widget
function kit.heading(text, color)
  return ui.column {
    gap = 2, align = "start",
    ui.text { text, size = 34, bold = true, spacing = 0.14, lines = 1, color = color or "text" },
    kit.image("hazard", { width = 200, color = color or "accent" }),
  }
end

--- The name of a key or a button, on a slanted tab.
---@param name string
---@param color string|false?
---@return Widget
function kit.keycap(name, color)
  return ui.stack {
    ui.bar { value = 1, min_width = 0, height = kit.scaled(20), color = color or "accent" },
    ui.row {
      padding = { 11, 0 }, justify = "center",
      ui.text { name, size = 15, bold = true, lines = 1, color = kit.INK, effect = "none" },
    },
  }
end

--- Widgets on a stroke of paint.
---@param width number
---@param color string
---@param content Widget
---@param stroke "swipe"|"strip"? The second is thinner.
---@return Widget
function kit.painted(width, color, content, stroke)
  return ui.stack { align = "center", kit.image(stroke or "swipe", { width = width, color = color }), content }
end

--- A large line of a bare menu.
---@param id string
---@param label string
---@return Widget
function kit.entry(id, label)
  local focused = ui.focused() == id
  return ui.button {
    id = id, justify = "start", gap = 12, padding = { 14, 8 },
    kit.glyph("chevron", 18, focused and "accent" or "#45d9c855"),
    ui.text {
      label, size = kit.capped(26, 1.2), bold = true, spacing = 0.12, lines = 1, color = focused and "accent" or "text",
    },
  }
end

--- A button with a bold label.
---@param label string
---@param properties UiButton
---@return Widget
function kit.button(label, properties)
  table.insert(properties, ui.text { label, bold = true, spacing = 0.05, lines = 1 })
  return ui.button(properties)
end

--- A screen's main button, which has the focus at first and is filled while it does.
---@param label string
---@param properties UiButton
---@return Widget
function kit.main_button(label, properties)
  properties.focus, properties.selected = true, ui.focused() == properties.id
  local color = properties.selected and kit.INK or "accent"
  table.insert(properties, ui.text { label, size = 24, bold = true, spacing = 0.14, lines = 1, color = color })
  table.insert(properties, kit.glyph("speed", 24, color))
  return ui.button(properties)
end

--- One of a row of choices. The chosen one is filled, and the one with the focus has a chevron.
---@param id string
---@param label string
---@param chosen boolean
---@param beckons boolean? Marks it as having something new.
---@return Widget
function kit.tab(id, label, chosen, beckons)
  local pointer = ui.focused() ~= id and CLEAR or chosen and kit.INK or "accent"
  return ui.button {
    id = id, selected = chosen, color = chosen and "info", grow = 1, padding = 4, gap = 3,
    kit.glyph("chevron", 11, pointer),
    ui.text { label, size = kit.capped(16, 1.2), bold = true, lines = 1 },
    beckons and kit.glyph("better", 14, chosen and kit.INK or "good") or ui.spacer { width = 6 },
  }
end

--- A small figure after its sign.
---@param glyph string
---@param value string|integer
---@return Widget
function kit.count(glyph, value)
  return ui.row { gap = 5, kit.glyph(glyph, 18, "info"), ui.text { value, bold = true, lines = 1 } }
end

--- One of a row of results.
---@param glyph string
---@param label string
---@param value string|integer
---@return Widget
function kit.figure(glyph, label, value)
  return ui.column {
    width = 0, grow = 1, align = "center", gap = 2,
    ui.row { kit.glyph(glyph, 24, "info"), ui.text { value, size = 28, bold = true, lines = 1 } },
    kit.caption(label),
  }
end

--- Darkens the left of the screen, behind a bare menu.
---@return Widget
function kit.scrim()
  return kit.image("scrim", { anchor = "left", width = ui.screen().y, height = ui.screen().y })
end

---@param seconds number
---@return string
function kit.clock(seconds)
  local whole = math.floor(seconds)
  return ("%d:%02d"):format(whole // 60, whole % 60)
end

--- How many keys a table has.
---@param set table
---@return integer
function kit.size_of(set)
  local size = 0
  for _ in pairs(set) do size = size + 1 end
  return size
end

---@param number number
---@return integer
function kit.round(number)
  return math.floor(number + 0.5)
end

return kit
