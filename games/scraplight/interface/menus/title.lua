-- The first screen.

local career = require("interface/career")
local flow = require("interface/flow")
local kit = require("interface/kit")
local language = require("interface/language")
local options = require("interface/menus/options")
local profiles = require("interface/campaign/profiles")

local LEFT = 56
local LOGO_WIDTH = 440

--- Each is an action below, and a key of the menus' strings.
local ENTRIES = { "campaign", "arena", "settings", "credits", "quit" }

---@type Screen
local title = {
  bare = true,
  actions = {
    continue = function() profiles.enter(profiles.latest(), true) end,
    campaign = function() flow.open("profiles") end,
    credits = function() flow.open("credits") end,
    arena = flow.to_garage, settings = options.open, quit = function() game.quit() end,
  },
}

--- Once in a run, for the profile that has the arena's records.
local function report_trouble()
  if not state.greeted and profile.status(career.PROFILE).reason then flow.open("profile_trouble", career.PROFILE) end
  state.greeted = true
end

--- A line about the entry that has the focus.
---@param latest integer?
---@return Widget|false
local function note(latest)
  local best = ui.focused() == "arena" and career.best(career.difficulty())
  local text = best and language.words().menus.best:format(best.wave, best.score)
    or ui.focused() == "continue" and latest and profiles.summary(latest)
  return text and ui.row {
    anchor = "bottom_right", offset = { -LEFT, -kit.MARGIN - 12 }, shade = 0.7,
    kit.glyph(best and "star" or "goal-reach", 22, "accent"), ui.text { text, size = 20, bold = true },
  } or false
end

function title.draw()
  report_trouble()
  local words, latest = language.words().menus, profiles.latest()
  local entries = { latest ~= nil and kit.entry("continue", words.continue) }
  for _, entry in ipairs(ENTRIES) do table.insert(entries, kit.entry(entry, words[entry])) end
  return {
    kit.scrim(),
    ui.column {
      id = "title_page", modal = true, dim = 0, anchor = "left", offset = { LEFT, 0 }, align = "start", gap = 0,
      kit.image("logo", { width = LOGO_WIDTH }),
      ui.row { padding = { 30, 0 }, width = LOGO_WIDTH, ui.text { words.tagline, size = kit.capped(18, 1.1) } },
      ui.column { padding = { 16, 24 }, width = LOGO_WIDTH - 14, gap = 4, entries },
    },
    note(latest),
  }
end

return title
