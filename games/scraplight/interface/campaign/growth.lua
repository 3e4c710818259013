-- The hub's two shops: ranks for scrap, and perks for experience.

local bench = require("interface/garage/bench")
local course = require("scripts/campaign/course")
local figures = require("interface/garage/figures")
local kit = require("interface/kit")
local language = require("interface/language")
local progress = require("interface/campaign/progress")
local racks = require("interface/garage/racks")
local stock = require("interface/stock")

local PERK_COLUMNS = 3

local ranks, perks = {}, {}

---@param bought boolean
local function ring_up(bought)
  sound.play(bought and "snd-equip" or "snd-refuse")
end

--- The unlocked parts, those on the robot first.
---@param campaign Campaign
---@return { id: string, kind: string, fitted: boolean }[]
local function wares(campaign)
  local fitted, list = stock.parts_in(bench.build()), stock.list(campaign.parts)
  for _, part in ipairs(list) do part.fitted = fitted[part.id] == true end
  table.sort(list, function(first, second) return first.fitted and not second.fitted end)
  return list
end

--- Whether a part on the robot can have another rank now.
---@param campaign Campaign
---@return boolean
function ranks.beckons(campaign)
  for part in pairs(stock.parts_in(bench.build())) do
    if (progress.rank_cost(campaign, part) or math.huge) <= campaign.scrap then return true end
  end
  return false
end

ranks.actions = {
  rank = function(_, row)
    ring_up(progress.buy_rank(wares(progress.of())[row].id))
    bench.take_upgrades(progress.upgrades())
  end,
}

---@param campaign Campaign
---@param part table
---@return Widget
local function rank_row(campaign, part)
  local words, cost = language.words(), progress.rank_cost(campaign, part.id)
  local color = cost and cost > campaign.scrap and "dim" or "accent"
  return ui.row {
    gap = 10,
    kit.icon(part.id, racks.ICON, part.fitted and "info"),
    ui.column {
      gap = 0, grow = 1,
      ui.text { language.part(part.id).name, bold = true, lines = 1 },
      ui.text {
        words.garage.slots[part.kind], part.fitted and "  ·  " .. words.campaign.fitted,
        size = 14, lines = 1, color = part.fitted and "info" or "dim",
      },
    },
    ui.bar {
      value = campaign.ranks[part.id] or 0, max = #course.RANK_COSTS, segments = #course.RANK_COSTS, width = 64,
      min_width = 0, height = 12, color = "good",
    },
    ui.row {
      width = kit.scaled(64), justify = "end", gap = 4,
      cost and { kit.glyph("scrap", 16, color), ui.text { cost, bold = true, color = color } }
        or kit.glyph("check", 18, "good"),
    },
  }
end

---@param campaign Campaign
---@return Widget
function ranks.draw(campaign)
  local list, rows, build = wares(campaign), {}, bench.build()
  for index, part in ipairs(list) do rows[index] = rank_row(campaign, part) end
  local words, part, raised = language.words().campaign, list[math.min(ui.selected("rank") or 1, #list)], {}
  local cost = progress.rank_cost(campaign, part.id)
  for field, value in pairs(build) do raised[field] = value end
  raised.upgrades = cost and { part.id, table.unpack(build.upgrades) } or build.upgrades
  return bench.layout(
    ui.list { id = "rank", grow = 1, row_height = racks.ROW_HEIGHT, rows },
    { name = language.part(part.id).name, about = cost and words.ranks[part.kind] or words.top_rank },
    build, figures.panel(robots.appraise(build), robots.appraise(raised))
  )
end

---@param campaign Campaign
---@return boolean
function perks.beckons(campaign)
  return (progress.perk_cost(campaign) or math.huge) <= campaign.experience
end

perks.actions = { perk = function(perk) ring_up(progress.buy_perk(perk)) end }

---@param campaign Campaign
---@param perk string
---@return Widget
local function perk_card(campaign, perk)
  local words, is_owned = language.words().perks[perk], campaign.perks[perk]
  local color = is_owned and "good" or perks.beckons(campaign) and "accent" or "dim"
  return ui.button {
    id = "perk:" .. perk, width = 0, grow = 1, justify = "start", gap = 14, padding = { 14, 4 },
    ui.stack {
      align = "center",
      kit.glyph("tile", 68, "#ffffff"), kit.glyph("perk-" .. perk, 46, color),
      is_owned and kit.image("check", { anchor = "top_right", offset = { 6, -6 }, width = 24, color = "good" }),
    },
    ui.column {
      gap = 1, grow = 1,
      ui.text { words.name, size = kit.capped(19, 1.1), bold = true, color = is_owned and "good" },
      ui.text { words.about, size = kit.capped(16, 1.1), color = not is_owned and "#c9d3cb" },
    },
  }
end

---@param campaign Campaign
---@return Widget
function perks.draw(campaign)
  local words, cost, rows = language.words().campaign, progress.perk_cost(campaign), {}
  for first = 1, #course.PERKS, PERK_COLUMNS do
    local cards = {}
    for column = 1, PERK_COLUMNS do cards[column] = perk_card(campaign, course.PERKS[first + column - 1]) end
    table.insert(rows, ui.row { height = 0, grow = 1, align = "fill", cards })
  end
  return ui.panel {
    grow = 1,
    ui.row {
      gap = 16,
      ui.text { cost and words.perk_cost:format(cost) or words.all_perks, bold = true },
      cost and ui.bar { id = "to_perk", value = campaign.experience, max = cost, grow = 1, height = 12, segments = 20 },
    },
    rows,
  }
end

return { ranks = ranks, perks = perks }
