-- Where an arrow to something out of sight goes: at the screen's edge, or just short of a gauge that is there.

local kit = require("interface/kit")

local INSET = 46 -- units from the middle of a sign to the screen's edge
local CLEARANCE = 36 -- and to a gauge

--- The part of the screen's edge that a piece of the HUD takes up.
---@class Room
---@field side -1|0|1 Left, middle or right.
---@field level -1|1 Top or bottom.
---@field width number Units, like the next. Each includes the margin.
---@field height number
---@field large boolean? It is in a corner, and stopping short of it could leave an arrow beside the player.

local edge = {}

--- The gauges that always show: the vitals, the light, the abilities and the counts.
---@return Room[]
local function fixed_rooms()
  return {
    { side = -1, level = 1, width = 380, height = 128 },
    { side = 0, level = 1, width = kit.scaled(80), height = 86 + kit.scaled(26) },
    { side = 1, level = 1, width = 130 + kit.scaled(230), height = 96 + kit.scaled(44) },
    { side = 1, level = -1, width = kit.scaled(200), height = kit.scaled(50) },
  }
end

--- The share of a way from the screen's middle that can be gone before it meets a room.
---@param room Room
---@param across number
---@param down number
---@return number
local function share_before(room, across, down)
  if room.large or down * room.level <= 0 then return math.huge end
  local half = ui.screen() / 2
  local share = (half.y - room.height - CLEARANCE) / math.abs(down)
  if room.side == 0 then return math.abs(across * share) < room.width / 2 + CLEARANCE and share or math.huge end
  if across * room.side <= 0 then return math.huge end
  return math.max(share, (half.x - room.width - CLEARANCE) / math.abs(across))
end

--- Moves a place out of a room in a corner, by the shorter way.
---@param room Room
---@param across number
---@param down number
---@return number across
---@return number down
local function beside(room, across, down)
  local half = ui.screen() / 2
  local past_side = across * room.side - (half.x - room.width - CLEARANCE)
  local past_end = down * room.level - (half.y - room.height - CLEARANCE)
  if past_side <= 0 or past_end <= 0 then return across, down end
  if past_side < past_end then return across - past_side * room.side, down end
  return across, down - past_end * room.level
end

--- The end of the clear way from the screen's middle towards a point of the world.
---@param point vec3
---@param rooms Room[] Those that are taken now, besides the gauges'.
---@return number across Units from the middle, like the next.
---@return number down
---@return number angle In radians, clockwise from the top.
---@return boolean beyond Whether the point lies past that end.
function edge.towards(point, rooms)
  local at, screen = camera.project(point, true), ui.screen()
  local across, down = (at[1] - 0.5) * screen.x, (at[2] - 0.5) * screen.y
  local share = math.min((screen.x / 2 - INSET) / math.abs(across), (screen.y / 2 - INSET) / math.abs(down))
  for _, list in ipairs { fixed_rooms(), rooms } do
    for _, room in ipairs(list) do share = math.min(share, share_before(room, across, down)) end
  end
  local angle = math.atan(across, -down)
  across, down = across * share, down * share
  for _, room in ipairs(rooms) do
    if room.large then across, down = beside(room, across, down) end
  end
  return across, down, angle, share < 1
end

return edge
