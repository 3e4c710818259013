-- The three campaigns: choosing one, going on with it, and erasing it.

local attempt = require("interface/campaign/attempt")
local career = require("interface/career")
local course = require("scripts/campaign/course")
local flow = require("interface/flow")
local hints = require("interface/hud/hints")
local kit = require("interface/kit")
local language = require("interface/language")
local progress = require("interface/campaign/progress")

local WIDTH, CARD_HEIGHT = 640, 112

---@type Screen
local profiles = {}

--- The number of the profile that was played last, or else of the first that is not empty.
---@return integer?
function profiles.latest()
  local function is_used(number)
    return progress.PROFILES[number] and progress.status(progress.PROFILES[number]).state ~= "missing"
  end
  local last = profile.get("last_campaign", career.PROFILE)
  if last and is_used(last) then return last end
  for number in ipairs(progress.PROFILES) do
    if is_used(number) then return number end
  end
end

--- Opens a profile at its missions. One that cannot be used is never opened.
---@param number integer
---@param resume boolean Goes on with a mission that is under way instead.
function profiles.enter(number, resume)
  local name = progress.PROFILES[number]
  local condition = progress.status(name).state
  if condition ~= "ok" and condition ~= "missing" then return flow.open("profile_trouble", name) end
  profile.set("last_campaign", number, career.PROFILE)
  profile.open(name)
  if condition == "missing" then
    progress.create()
    hints.forget()
  end
  if resume and progress.of().current then attempt.resume() else flow.to_hub("missions") end
end

--- Where a profile stands, in a line.
---@param number integer
---@return string
function profiles.summary(number)
  local words, campaign = language.words().campaign, progress.of(progress.PROFILES[number])
  if not campaign then return words.conditions[progress.status(progress.PROFILES[number]).state] end
  if campaign.ending and not campaign.current then return words.complete end
  local mission = progress.next_mission(campaign)
  return words.numbered:format(mission, language.mission(mission).title)
end

---@param campaign Campaign
---@return Widget[]
local function details(campaign)
  local missions = #course.MISSIONS
  return {
    ui.row {
      ui.bar { value = #campaign.best, max = missions, segments = missions, grow = 1, height = 12, color = "info" },
      ui.text { #campaign.best, "/", missions, bold = true },
    },
    ui.row {
      gap = 20,
      kit.caption(language.words().menus.difficulties[campaign.difficulty]),
      kit.count("scrap", campaign.scrap), kit.count("experience", campaign.experience),
    },
  }
end

---@param number integer
---@return Widget
local function card(number)
  local words, name = language.words().campaign, progress.PROFILES[number]
  local campaign, condition, id = progress.of(name), progress.status(name).state, "profile:" .. number
  local color = campaign and "text" or condition == "missing" and "info" or "danger"
  return ui.row {
    min_height = CARD_HEIGHT, align = "fill", gap = 6,
    ui.button {
      id = id, focus = number == profiles.latest(), width = 0, grow = 1, justify = "start", gap = 20,
      padding = { 22, 12 },
      kit.stencil(number, 60, ui.focused() == id and "accent" or "dim"),
      ui.column {
        grow = 1, gap = 4,
        ui.text { profiles.summary(number), size = 22, bold = true, color = color },
        campaign and details(campaign),
      },
    },
    condition ~= "missing" and kit.button(words.erase, { id = "erase:" .. number, width = kit.scaled(124) }),
  }
end

profiles.actions = {
  profile = function(number) profiles.enter(tonumber(number), false) end,
  erase = function(number) flow.open("erase", progress.PROFILES[tonumber(number)]) end,
  back = flow.close,
}

function profiles.draw()
  local words, cards = language.words(), {}
  for number in ipairs(progress.PROFILES) do cards[number] = card(number) end
  return {
    kit.scrim(),
    ui.column {
      id = "profiles_page", modal = true, dim = 0.2, anchor = "left", offset = { 72, 0 }, width = kit.scaled(WIDTH),
      gap = 12,
      kit.heading(words.menus.campaign), cards,
      ui.row { kit.button(words.menus.back, { id = "back", min_width = 160 }) },
    },
  }
end

return profiles
