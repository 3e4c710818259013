-- A build's figures before and after a change, and why it is refused.

local kit = require("interface/kit")
local language = require("interface/language")

--- Each sets what is used against what there is. A build is refused if what it `needs` is over that.
local BUDGETS = {
  { name = "mass", used = "mass", needs = "mass", limit = "load" },
  { name = "energy", used = "drain", needs = "steady_drain", limit = "supply" },
}
local STRENGTHS = {
  { name = "health", glyph = "hull" }, { name = "armour", glyph = "armour" }, { name = "speed", glyph = "speed" },
  { name = "damage", glyph = "damage" }, { name = "range", glyph = "reach" },
}
local TENTHS_BELOW = 10
local FIERCE_HEAT = 50 -- a second, which fills the bar

local figures = {}

---@param number number
---@return string
local function short(number)
  return ("%g"):format(number < TENTHS_BELOW and kit.round(number * 10) / 10 or kit.round(number))
end

---@param budget table
---@param appraisal Appraisal
---@return string
local function fraction(budget, appraisal)
  return short(appraisal[budget.used]) .. "/" .. short(appraisal[budget.limit])
end

---@param name string
---@param share number Of the bar.
---@param texts string[] Before and after.
---@param color string
---@return Widget
local function gauge(name, share, texts, color)
  local was, now = table.unpack(texts)
  return ui.row {
    kit.glyph(color == "danger" and "warning" or name, 20, color),
    ui.row { width = kit.scaled(72), kit.caption(language.words().garage.figures[name]) },
    ui.bar { id = "gauge:" .. name, value = share, min_width = 24, grow = 1, color = color, segments = 10 },
    ui.row {
      width = kit.scaled(156), justify = "end", gap = 4,
      was ~= now and { ui.text { was, size = 15, color = "dim", lines = 1 }, kit.glyph("chevron", 10, "dim") },
      ui.text { now, bold = true, lines = 1, color = color == "danger" and color },
    },
  }
end

---@param budget table
---@param before Appraisal
---@param after Appraisal
---@return Widget
local function budget_gauge(budget, before, after)
  local share = after[budget.used] / math.max(after[budget.limit], 1)
  local color = after.rule == budget.name and "danger" or share > 1 and "accent" or "info"
  return gauge(budget.name, share, { fraction(budget, before), fraction(budget, after) }, color)
end

--- How fast heat builds with all weapons firing.
---@param before Appraisal
---@param after Appraisal
---@return Widget
local function heat_gauge(before, after)
  local rate = language.words().garage.rate
  local was, now = kit.round(before.heat - before.cooling), kit.round(after.heat - after.cooling)
  return gauge("heat", now / FIERCE_HEAT, { rate:format(was), rate:format(now) }, "accent")
end

---@param strength table
---@param before Appraisal
---@param after Appraisal
---@return Widget
local function strength_cell(strength, before, after)
  local was, now = short(before[strength.name]), short(after[strength.name])
  local is_better = after[strength.name] > before[strength.name]
  local color = was ~= now and (is_better and "good" or "danger")
  return ui.column {
    width = 0, grow = 1, align = "center", gap = 0,
    ui.text { language.words().garage.figures[strength.name], size = 15, color = "dim", lines = 1 },
    ui.row { gap = 5, kit.glyph(strength.glyph, 20, "info"), ui.text { now, size = 23, bold = true, color = color } },
    ui.row {
      gap = 4, height = kit.scaled(17),
      color and { ui.text { was, size = 15, color = "dim" }, kit.glyph(is_better and "better" or "worse", 12, color) },
    },
  }
end

---@param before Appraisal
---@param after Appraisal
---@return Widget
function figures.panel(before, after)
  local budgets, strengths = {}, {}
  for index, budget in ipairs(BUDGETS) do budgets[index] = budget_gauge(budget, before, after) end
  for index, strength in ipairs(STRENGTHS) do strengths[index] = strength_cell(strength, before, after) end
  return ui.panel {
    color = "info", padding = { 16, 12 }, gap = 3, ui.row { gap = 0, strengths }, budgets, heat_gauge(before, after),
  }
end

---@param appraisal Appraisal
---@return Widget|false
function figures.refusal(appraisal)
  if not appraisal.refusal then return false end
  local words, remedy = language.words().garage, nil
  for _, budget in ipairs(BUDGETS) do
    if budget.name == appraisal.rule then
      local excess = math.ceil(appraisal[budget.needs] - appraisal[budget.limit])
      remedy = words.remedies[budget.name]:format(math.max(excess, 1))
    end
  end
  return ui.panel {
    color = "danger", padding = { 16, 8 },
    ui.row {
      gap = 12, kit.glyph("warning", 32, "danger"),
      ui.column {
        gap = 0,
        ui.text { words.refusals[appraisal.rule] or appraisal.refusal, bold = true, color = "danger" },
        remedy and ui.text { remedy, size = 15 },
      },
    },
  }
end

return figures
