-- The first screen.

local career = require("interface/career")
local flow = require("interface/flow")
local kit = require("interface/kit")
local language = require("interface/language")
local options = require("interface/menus/options")

local LEFT = 56
local LOGO_WIDTH = 440

--- Each is an action below, and a key of the menus' strings.
local ENTRIES = { "arena", "settings", "quit" }

---@type Screen
local title = {
  bare = true,
  actions = { arena = flow.to_garage, settings = options.open, quit = function() game.quit() end },
}

function title.draw()
  local words, best, entries = language.words().menus, career.best(career.difficulty()), {}
  for index, entry in ipairs(ENTRIES) do entries[index] = kit.entry(entry, words[entry]) end
  return {
    kit.scrim(),
    ui.column {
      id = "title_page", modal = true, dim = 0, anchor = "left", offset = { LEFT, -16 }, align = "start", gap = 0,
      kit.image("logo", { width = LOGO_WIDTH }),
      ui.row { padding = { 30, 0 }, width = LOGO_WIDTH, ui.text { words.tagline } },
      ui.column { padding = { 16, 32 }, width = LOGO_WIDTH - 14, gap = 4, entries },
    },
    best and ui.row {
      anchor = "bottom_left", offset = { LEFT + 30, -kit.MARGIN },
      kit.glyph("star", 18, "accent"), kit.caption(words.best:format(best.wave, best.score)),
    },
  }
end

return title
