-- The hub's first tab: the missions, and the briefing of the chosen one.

local chart = require("interface/campaign/chart")
local course = require("scripts/campaign/course")
local flow = require("interface/flow")
local kit = require("interface/kit")
local language = require("interface/language")
local progress = require("interface/campaign/progress")
local stock = require("interface/stock")

local LIST_WIDTH, TEXT_WIDTH, GAP, PADDING = 250, 400, 16, 20
local BODY_MARGINS = 206 -- units of the screen's height that the plan cannot have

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
---@return Widget
local function rewards(campaign, number)
  local offered, icons = { [course.MISSIONS[number].prize] = true }, {}
  for _, part in ipairs(course.MISSIONS[number].rewards) do offered[part] = true end
  for index, part in ipairs(stock.list(offered)) do
    local is_prize, is_owned = part.id == course.MISSIONS[number].prize, campaign.parts[part.id]
    icons[index] = ui.stack {
      align = "center",
      kit.glyph("tile", 56, "#ffffff"), kit.icon(part.id, 42, is_owned and "dim"),
      (is_owned or is_prize) and kit.image(is_owned and "check" or "star", {
        anchor = "top_right", width = 18, color = is_owned and "good" or "info",
      }),
    }
  end
  return ui.column { gap = 4, kit.caption(language.words().campaign.rewards), ui.row { gap = 6, icons } }
end

---@param best Best
---@param number integer
---@return Widget
local function record(best, number)
  local words, found = language.words().campaign, kit.size_of(best.logs)
  return ui.row {
    gap = 14,
    ui.column {
      gap = 2, grow = 1,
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

---@param campaign Campaign
---@param number integer
---@return Widget
local function briefing(campaign, number)
  local words, mission, best = language.words().campaign, language.mission(number), campaign.best[number]
  local abandons = campaign.current and campaign.current.mission ~= number
  return ui.column {
    width = TEXT_WIDTH, gap = 10,
    ui.column {
      gap = 2, align = "start",
      kit.caption(words.mission:format(number), "info"),
      ui.text { mission.title, size = kit.capped(32, 1), bold = true },
      kit.image("hazard", { width = 200, color = "accent" }),
    },
    ui.column { id = "briefing:" .. number, scroll = true, grow = 1, ui.text { mission.briefing } },
    rewards(campaign, number),
    best and record(best, number),
    abandons and ui.row {
      kit.glyph("warning", 24, "danger"),
      ui.text { words.abandons:format(campaign.current.mission), size = 15, color = "danger" },
    },
  }
end

---@param campaign Campaign
---@return Widget
function missions.draw(campaign)
  local number, entries, screen = missions.chosen(), {}, ui.screen()
  for each in ipairs(course.MISSIONS) do entries[each] = entry(campaign, each) end
  local room = { screen.x - 2 * (kit.MARGIN + GAP + PADDING) - LIST_WIDTH - TEXT_WIDTH, screen.y - BODY_MARGINS }
  room[2] = room[2] - kit.scaled(kit.BARS_HEIGHT) + kit.BARS_HEIGHT
  local start = chart.start(number)
  return ui.row {
    grow = 1, align = "fill", gap = GAP,
    ui.column { width = LIST_WIDTH, gap = 4, entries },
    ui.panel {
      width = 0, grow = 1, padding = PADDING,
      ui.row {
        grow = 1, align = "fill", gap = GAP,
        briefing(campaign, number),
        ui.column {
          grow = 1, align = "center", justify = "center",
          chart.draw(number, room, { start and { position = start, widget = kit.glyph("arrow", 24) } }),
        },
      },
    },
  }
end

return missions
