-- The hub's first tab: the missions, and the briefing of the chosen one.

local chart = require("interface/campaign/chart")
local course = require("scripts/campaign/course")
local flow = require("interface/flow")
local kit = require("interface/kit")
local language = require("interface/language")
local progress = require("interface/campaign/progress")
local stock = require("interface/stock")

local LIST_WIDTH, GAP, PADDING = 260, 14, 18
local NAMES_WIDTH = 420
local LEAST_TEXT = { 360, 206 } -- units that the briefing keeps beside a map, or over one
local FIXED_HEIGHT, GROWING_HEIGHT = 166, 108 -- of all else above and below the two. The second grows with the text.

local missions = {}

---@return integer
function missions.chosen()
  return flow.visit().mission or progress.next_mission(progress.of())
end

missions.actions = {
  mission = function(number) flow.visit().mission = tonumber(number) end,
  logs = function() flow.open("logs", missions.chosen()) end,
}

---@param campaign Campaign
---@param number integer
---@return Widget
local function entry(campaign, number)
  local is_locked, is_chosen = number > #campaign.best + 1, number == missions.chosen()
  local best, id, ink = campaign.best[number], "mission:" .. number, is_chosen and kit.INK
  local is_current = campaign.current and campaign.current.mission == number
  local sign = is_locked and "lock" or is_current and "clock"
    or best and (best.side == best.sides and "star" or "check")
  return ui.button {
    id = id, selected = is_chosen, color = is_chosen and "info", disabled = is_locked, grow = 1, height = 0,
    justify = "start", padding = { 12, 2 }, gap = 10,
    kit.stencil(number, 30, ink or ui.focused() == id and "accent" or "dim"),
    ui.text { is_locked and "" or language.mission(number).title, size = kit.capped(17, 1.1), bold = true, grow = 1 },
    sign and kit.glyph(sign, 18, ink or is_locked and "dim" or "accent"),
  }
end

---@param campaign Campaign
---@param number integer
---@param named boolean There is room for their names.
---@return Widget
local function rewards(campaign, number, named)
  local offered, icons, names = { [course.MISSIONS[number].prize] = true }, {}, {}
  for _, part in ipairs(course.MISSIONS[number].rewards) do offered[part] = true end
  for index, part in ipairs(stock.list(offered)) do
    local is_prize, is_owned = part.id == course.MISSIONS[number].prize, campaign.parts[part.id]
    names[index] = language.part(part.id).name
    icons[index] = ui.stack {
      align = "center",
      kit.glyph("tile", 52, "#ffffff"), kit.icon(part.id, 40, is_owned and "dim"),
      (is_owned or is_prize) and kit.image(is_owned and "check" or "star", {
        anchor = "top_right", width = 18, color = is_owned and "good" or "info",
      }),
    }
  end
  local list = named and ui.text { table.concat(names, ", "), max_width = NAMES_WIDTH, size = kit.capped(16, 1.1) }
  return ui.column {
    gap = 4, kit.caption(language.words().campaign.rewards), ui.row { gap = 14, ui.row { gap = 6, icons }, list },
  }
end

---@param best Best
---@param number integer
---@return Widget
local function record(best, number)
  local words, found = language.words().campaign, kit.size_of(best.logs)
  return ui.row {
    gap = 14,
    ui.column {
      gap = 2,
      kit.caption(words.best),
      ui.row {
        gap = 12,
        kit.count("clock", kit.clock(best.time)), kit.count("kills", best.kills),
        kit.count("star", best.side .. "/" .. best.sides),
      },
    },
    ui.button {
      id = "logs", disabled = found == 0, padding = { 10, 4 },
      kit.count("log", found .. "/" .. kit.size_of(language.mission(number).logs)),
    },
  }
end

---@param number integer
---@return Widget
local function briefing(number)
  local mission = language.mission(number)
  return ui.column {
    width = 0, grow = 1, gap = 10,
    ui.column {
      gap = 2, align = "start",
      kit.caption(language.words().campaign.mission:format(number), "info"),
      ui.text { mission.title, size = kit.capped(32, 1), bold = true },
      kit.image("hazard", { width = 200, color = "accent" }),
    },
    ui.column {
      id = "briefing:" .. number, scroll = true, grow = 1, ui.text { mission.briefing, size = kit.capped(21, 1.15) },
    },
  }
end

--- The map goes beside the words, or under them if it is wide.
---@param number integer
---@return Widget
local function briefing_and_map(number)
  local across = ui.screen().x - 2 * (kit.MARGIN + PADDING) - GAP - LIST_WIDTH
  local down = ui.screen().y - FIXED_HEIGHT - kit.scaled(GROWING_HEIGHT)
  local start = chart.start(number)
  local pins = { start and { position = start, widget = kit.glyph("arrow", 24) } }
  if chart.is_wide(number) then
    return ui.column {
      grow = 1, gap = 10,
      ui.row { height = 0, grow = 1, align = "fill", briefing(number) },
      ui.row { justify = "center", chart.draw(number, { across, down - LEAST_TEXT[2] }, pins) },
    }
  end
  return ui.row {
    height = 0, grow = 1, align = "fill", gap = GAP,
    briefing(number),
    ui.column { justify = "center", chart.draw(number, { across - GAP - LEAST_TEXT[1], down }, pins) },
  }
end

---@param campaign Campaign
---@return Widget
function missions.draw(campaign)
  local number, entries = missions.chosen(), {}
  for each in ipairs(course.MISSIONS) do entries[each] = entry(campaign, each) end
  local abandoned = campaign.current and campaign.current.mission ~= number and campaign.current.mission
  return ui.row {
    grow = 1, align = "fill", gap = GAP,
    ui.panel { width = LIST_WIDTH, padding = 10, gap = 4, color = "info", entries },
    ui.panel {
      width = 0, grow = 1, padding = PADDING,
      briefing_and_map(number),
      ui.row {
        align = "end", justify = "fill", gap = GAP,
        rewards(campaign, number, not abandoned and not campaign.best[number]),
        abandoned and ui.text {
          language.words().campaign.abandons:format(abandoned), max_width = 190, size = kit.capped(15, 1), bold = true,
          color = "danger",
        },
        campaign.best[number] and record(campaign.best[number], number),
      },
    },
  }
end

return missions
