-- A mission's map, and signs on it. art/maps draws the maps, and writes down what each covers.

local kit = require("interface/kit")
local language = require("interface/language")
local sheets = require("interface/maps/sheets")

local WIDE = 1.8 -- across for each metre down

---@class Pin
---@field position vec3 In the world.
---@field widget Widget

local chart = {}

--- Where a mission begins, if it has a map.
---@param number integer
---@return vec3?
function chart.start(number)
  local sheet = sheets[number]
  return sheet and vec3(sheet.start[1], 0, sheet.start[2])
end

---@param number integer
---@return boolean
function chart.is_wide(number)
  local sheet = sheets[number]
  return sheet ~= nil and sheet.east - sheet.west > WIDE * (sheet.south - sheet.north)
end

--- As large as fits the room.
---@param number integer
---@param room number[] Units across and down.
---@param pins Pin[]
---@return Widget
function chart.draw(number, room, pins)
  local sheet, signs = sheets[number], {}
  if not sheet then return ui.text { language.words().campaign.no_map, color = "dim", align = "center" } end
  local across, down = sheet.east - sheet.west, sheet.south - sheet.north
  local scale = math.min(room[1] / across, room[2] / down)
  for index, pin in ipairs(pins) do
    local east = math.max(0, math.min(pin.position.x - sheet.west, across)) - across / 2
    local south = math.max(0, math.min(pin.position.z - sheet.north, down)) - down / 2
    signs[index] = ui.stack { anchor = "center", offset = { scale * east, scale * south }, pin.widget }
  end
  local width, height = kit.round(scale * across), kit.round(scale * down)
  return ui.stack {
    width = width, height = height,
    ui.image { file = ("interface/maps/mission-%d.jpg"):format(number), width = width, height = height },
    signs,
  }
end

return chart
