-- Between missions: four tabs over the garage's backdrop.

local attempt = require("interface/campaign/attempt")
local bench = require("interface/garage/bench")
local course = require("scripts/campaign/course")
local flow = require("interface/flow")
local frame = require("interface/garage/frame")
local growth = require("interface/campaign/growth")
local kit = require("interface/kit")
local language = require("interface/language")
local missions = require("interface/campaign/missions")
local progress = require("interface/campaign/progress")

---@class Tab
---@field draw fun(campaign: Campaign): Widget
---@field actions table
---@field beckons (fun(campaign: Campaign): boolean)? Whether it has something new.

local ORDER = { "missions", "garage", "ranks", "perks" }
local TABS_WIDTH = 700

---@type table<string, Tab>
local TABS = {
  missions = missions, ranks = growth.ranks, perks = growth.perks,
  garage = {
    actions = bench.actions,
    draw = function(campaign) return bench.draw(campaign.fresh) end,
    beckons = function(campaign) return next(campaign.fresh) ~= nil end,
  },
}

---@return string
local function current_tab()
  return flow.visit().tab or game.options().tab
end

---@return boolean
local function can_resume()
  local current = progress.of().current
  return current ~= nil and current.mission == missions.chosen()
end

---@type Screen
local hub = {
  actions = frame.actions {
    tab = function(tab) flow.visit().tab = tab end,
    restart = function() flow.open("restart") end,
    ending = function() flow.open("ending", progress.of().ending) end,
    deploy = function()
      if current_tab() ~= "missions" then
        flow.visit().tab = "missions"
      elseif can_resume() then
        attempt.resume()
      else
        attempt.start(missions.chosen())
      end
    end,
  },
}
for _, tab in pairs(TABS) do
  for verb, action in pairs(tab.actions) do hub.actions[verb] = action end
end

---@param campaign Campaign
---@return Widget
local function header(campaign)
  local words, tabs = language.words().campaign, {}
  for index, name in ipairs(ORDER) do
    local beckons = TABS[name].beckons and TABS[name].beckons(campaign)
    tabs[index] = kit.tab("tab:" .. name, words.tabs[name], name == current_tab(), beckons)
  end
  return ui.row {
    justify = "fill",
    ui.row { width = TABS_WIDTH, gap = 4, tabs },
    ui.row {
      gap = 22, shade = 0.6,
      ui.row { gap = 6, kit.caption(words.scrap), kit.count("scrap", campaign.scrap) },
      ui.row { gap = 6, kit.caption(words.experience), kit.count("experience", campaign.experience) },
    },
  }
end

--- The footer's two buttons.
---@param campaign Campaign
---@return string main Its label.
---@return { id: string, label: string }? second
local function buttons(campaign)
  local words = language.words()
  if current_tab() ~= "missions" then return words.campaign.briefing, { id = "test", label = words.garage.test } end
  if can_resume() then return words.menus.resume, { id = "restart", label = words.campaign.anew } end
  local has_ending = campaign.ending and missions.chosen() == #course.MISSIONS
  return words.garage.deploy, has_ending and { id = "ending", label = words.campaign.ending } or nil
end

function hub.draw()
  local campaign = progress.of()
  return frame.draw(header(campaign), TABS[current_tab()].draw(campaign), buttons(campaign))
end

return hub
