-- What a mission asks for: the list of goals, the markers on them, and the bar of a boss or a ward.

local edge = require("interface/hud/edge")
local kit = require("interface/kit")
local language = require("interface/language")
local markers = require("interface/hud/markers")

local LIST_WIDTH, BOSS_WIDTH, BOSS_PHASES = 300, 420, 3
local WARD_WIDTH, WARD_AILING = 260, 0.35 -- units, and its share of health
local VERBS = { "use", "destroy", "take", "hold", "escort" }
local ABOVE, ABOVE_SWARM = vec3(0, 2.6, 0), vec3(0, 0.5, 0)
local AT_HAND = 2 -- metres within which a marker is hidden. It is less than the reach of any goal.
local NEAR = 9 -- metres within which a marker shows no distance
local SIDE_GOAL_REACH = 26 -- metres. From further off, only the map shows a side goal.
local TOP_BAND = 0.09 -- of the screen, where a marker would run off it
local MOST_MARKERS, MOST_ARROWS = 8, 3
local BOB, BOB_RATE = 3, 4 -- units, and radians a second
local ARROW_RADIUS = 29
local SHADE = 0.45 -- behind a sign, which is the colour of a floor in furnace light
local GOAL_HEIGHT, BAR_HEIGHT = 50, 76 -- units that arrows leave for a goal, which may wrap, and for a boss's bar

local objectives = {}

---@param goal Goal
---@return Widget
local function goal_line(goal)
  local color = goal.done and "good" or goal.optional and "info" or "accent"
  return ui.row {
    align = "start", gap = 7,
    kit.glyph(goal.done and "check" or goal.optional and "star" or "goal-reach", kit.scaled(19), color),
    ui.column {
      gap = 3, grow = 1,
      ui.row {
        align = "start",
        ui.text {
          language.mission().goals[goal.key] or goal.key, size = goal.optional and 16 or 18,
          bold = not goal.optional, color = goal.done and "dim",
        },
        goal.total > 1 and ui.text { goal.count, "/", goal.total, size = 18, bold = true, color = color },
      },
      goal.progress and not goal.done and ui.bar { value = goal.progress, height = 8, segments = 10, color = color },
      goal.away and ui.text { language.words().hud.outside_ring, size = 16, color = "accent" },
    },
  }
end

---@return Widget[]
function objectives.lines()
  local lines = {}
  for index, goal in ipairs(world.read("goals") or {}) do lines[index] = goal_line(goal) end
  return lines
end

---@return Widget|false
function objectives.list()
  local lines = objectives.lines()
  return #lines > 0 and ui.column { max_width = LIST_WIDTH, gap = 6, shade = 0.5, lines }
end

--- The objects that mark goals, the main ones first and then the nearest.
---@param from vec3
---@return { object: Object, distance: number, optional: boolean, small: boolean }[]
function objectives.targets(from)
  local targets = {}
  for _, object in ipairs(world.tagged("goal")) do
    local distance = (object.position - from):flat():length()
    if object.enabled then
      local optional, small = object:has_tag("optional"), object.owner ~= nil and object.owner:has_tag("swarm")
      table.insert(targets, { object = object, distance = distance, optional = optional, small = small })
    end
  end
  table.sort(targets, function(first, second)
    if first.optional ~= second.optional then return second.optional end
    return first.distance < second.distance
  end)
  return targets
end

--- The sign of a goal's verb.
---@param object Object
---@param size number
---@return Widget
function objectives.sign(object, size)
  local verb = "reach"
  for _, each in ipairs(VERBS) do
    if object:has_tag(each) then verb = each end
  end
  return kit.glyph("goal-" .. verb, size, object:has_tag("optional") and "info" or "accent")
end

---@param metres number
---@return Widget
local function distance_note(metres)
  return ui.text { language.words().hud.metres:format(kit.round(metres)), size = 15, bold = true, effect = "outline" }
end

---@param target table
---@param at number[]
---@return Widget
local function marker_over(target, at)
  return ui.column {
    at = at, anchor = "bottom", offset = { 0, BOB * math.sin(BOB_RATE * ui.time()) }, align = "center", gap = 0,
    shade = not target.small and SHADE,
    target.distance > NEAR and distance_note(target.distance),
    objectives.sign(target.object, target.small and 20 or target.optional and 32 or 40),
  }
end

---@param target table
---@param across number From the screen's middle, like the next.
---@param down number
---@param angle number
---@return Widget[]
local function marker_at_edge(target, across, down, angle)
  return {
    kit.image("arrow", {
      anchor = "center", offset = { across + ARROW_RADIUS * math.sin(angle), down - ARROW_RADIUS * math.cos(angle) },
      width = 24, rotation = math.deg(angle), color = target.optional and "info" or "accent",
    }),
    ui.stack { anchor = "center", offset = { across, down }, shade = SHADE, objectives.sign(target.object, 36) },
    ui.stack {
      anchor = "center", offset = { across, down + (down > 0 and -1 or 1) * kit.scaled(30) },
      distance_note(target.distance),
    },
  }
end

--- From the top of the screen, at most.
---@return number
function objectives.list_height()
  return kit.MARGIN + #(world.read("goals") or {}) * kit.scaled(GOAL_HEIGHT)
end

--- What the list of goals and the bar take up.
---@param below number Units that something under the list adds to it.
---@return Room[]
function objectives.rooms(below)
  local height = objectives.list_height() + below
  local rooms = { { side = -1, level = -1, width = kit.MARGIN + LIST_WIDTH, height = height } }
  local bar_width = world.read("boss") and BOSS_WIDTH or world.read("ward") and WARD_WIDTH
  if bar_width then table.insert(rooms, { side = 0, level = -1, width = bar_width, height = BAR_HEIGHT }) end
  return rooms
end

---@param player Object
---@param rooms Room[] They keep out of these.
---@return table
function objectives.markers(player, rooms)
  local widgets, arrows = {}, 0
  for _, target in ipairs(objectives.targets(player.position)) do
    local point = target.object.position + (target.small and ABOVE_SWARM or ABOVE)
    local place, across, down, angle, beyond = camera.project(point), edge.towards(point, rooms)
    local at = place and place[2] > TOP_BAND and not beyond and place
    local in_the_way = target.distance <= AT_HAND and not target.object:has_tag("destroy")
    local shows = not in_the_way and (not target.optional or target.distance < SIDE_GOAL_REACH)
    if shows and at and #widgets < MOST_MARKERS then
      table.insert(widgets, marker_over(target, at))
    elseif shows and not at and arrows < MOST_ARROWS then
      table.insert(widgets, marker_at_edge(target, across, down, angle))
      arrows = arrows + 1
    end
  end
  return widgets
end

--- The edge of each place that is being held.
---@return Widget[][]
function objectives.rings()
  local rings = {}
  for _, goal in ipairs(world.read("goals") or {}) do
    local marker = goal.ring and goal.markers[1]
    if marker and marker.exists then table.insert(rings, markers.ring(marker.position, goal.ring, goal.away)) end
  end
  return rings
end

---@return Widget|false
function objectives.boss()
  local boss, phases = world.read("boss"), {}
  if not boss then return false end
  for phase = 1, math.max(BOSS_PHASES, boss.phase or 0) do
    phases[phase] = kit.glyph(phase <= (boss.phase or 1) and "damage" or "empty", 16, "danger")
  end
  local name = (language.mission().bosses or {})[boss.key] or boss.key
  return ui.column {
    anchor = "top", offset = { 0, kit.MARGIN - 4 }, width = BOSS_WIDTH, gap = 3, shade = 0.6,
    ui.row {
      gap = 4,
      ui.text { name, size = kit.capped(21, 1.2), bold = true, spacing = 0.12, lines = 1 }, ui.spacer {}, phases,
    },
    ui.bar { id = "boss", value = boss.health, height = 15, segments = 20, color = "danger" },
  }
end

--- The health of what the player must keep alive.
---@return Widget|false
function objectives.ward()
  local ward = world.read("ward")
  if not ward or world.read("boss") then return false end
  local name = (language.mission().wards or {})[ward.key] or ward.key
  return ui.column {
    anchor = "top", offset = { 0, kit.MARGIN - 4 }, width = WARD_WIDTH, gap = 3, shade = 0.6,
    ui.text { name, size = kit.capped(18, 1.2), bold = true, lines = 1 },
    ui.bar { id = "ward", value = ward.health, height = 11, color = ward.health < WARD_AILING and "danger" or "good" },
  }
end

return objectives
