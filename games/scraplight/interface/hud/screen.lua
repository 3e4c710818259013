-- What is on the screen during play. All that stays keeps to the edges.

local abilities = require("interface/hud/abilities")
local banners = require("interface/hud/banners")
local flow = require("interface/flow")
local hints = require("interface/hud/hints")
local kit = require("interface/kit")
local language = require("interface/language")
local markers = require("interface/hud/markers")
local prompts = require("interface/hud/prompts")
local tally = require("interface/hud/tally")
local vitals = require("interface/hud/vitals")

---@return boolean
local function on_test_drive()
  return world.level() == "range"
end

---@type Screen
local hud = {
  actions = {
    menu = function()
      if on_test_drive() then flow.to_garage() else game.pause(true) end
    end,
  },
}

---@return Widget
local function way_back()
  local words = language.words()
  return ui.column {
    anchor = "top_left", offset = kit.MARGIN, align = "start", gap = 10, shade = 0.5,
    kit.heading(words.garage.test),
    ui.row {
      kit.keycap(words.controls.keys[input.uses_pad() and "Start" or "Escape"]), ui.text { words.garage.leave_test },
    },
  }
end

function hud.draw()
  local player = world.find("player")
  if not player or player.wrecked then return {} end
  if input.uses_pad() ~= (world.read("stick_aim") or false) then game.command("pad", input.uses_pad()) end
  local parts = player:parts()
  return {
    markers.enemies(player),
    markers.hit(player),
    prompts.draw(player),
    on_test_drive() and way_back() or { tally.wave(), tally.counts() },
    vitals.gauges(player, parts),
    vitals.light(player),
    abilities.draw(player, parts),
    banners.draw(),
    hints.draw(player),
    markers.reticle(player),
  }
end

return hud
