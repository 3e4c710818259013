-- A belt on which two of the Assembler's arms put a copy together, part by part. Its speed follows their number.
-- `state.line` is nil while all belts stand, or else a `Line`.

local copies = require("scripts/assembler/copies")
local rules = require("scripts/rules")

---@class Line
---@field haste number Multiplies the speed of the belts.
---@field most number The copies that may be alive. With so many, a finished one waits.
---@field fury number? Multiplies the damage that they do.
---@field free boolean? What it makes is nobody's enemy.

local FIRST, LAST = 4.6, 11 -- metres from the hub
local SPEEDS = { [0] = 0, 0.17, 0.3 } -- metres a second, by the number of hands
local MODEL_SPEED = 2 -- of the belt's animation
local FITTED_BY = 0.85 -- the share of the way at which the last part goes on
local SEATING = 0.12 -- the share of the way to its seat that a part flies in each tick
local LEAVING = 4 -- metres that a free robot walks

---@type Script
local belt = {}

--- The hands of the two arms beside it.
---@param self Object
---@return Object[]
local function hands_of(self)
  local hands = {}
  for _, arm in ipairs(self.state.arms) do
    local hand = arm.state.hand
    if hand and hand.exists then table.insert(hands, hand) end
  end
  return hands
end

---@param self Object
---@return vec3
local function place_of(self)
  return self.position + self.direction * (FIRST + (LAST - FIRST) * self.state.progress)
end

---@param self Object
local function begin(self)
  local memory = self.state
  memory.build = copies.pattern()
  memory.layers, memory.fitted = copies.layers(memory.build, self.position + self.direction * LAST), 0
  memory.work = world.spawn("group", place_of(self), { direction = self.direction })
end

--- The next part leaves a hand for its seat.
---@param self Object
---@param hand Object
local function fit(self, hand)
  local memory = self.state
  memory.fitted = memory.fitted + 1
  local layer = memory.layers[memory.fitted]
  local from = memory.fitted == 1 and memory.work.position or hand.position + rules.UP
  local fields = { model = layer.model, animation_speed = 0, direction = self.direction }
  layer.object = world.spawn("assembler-piece", from, fields)
  layer.object:attach(memory.work)
  effects.particles("fx-hit-arc", memory.work.position + rules.UP)
  sound.play("snd-swap", memory.work.position)
end

---@param self Object
local function clear(self)
  self.state.work:remove()
  self.state.work, self.state.progress = nil, 0
end

---@param self Object
local function deliver(self)
  local place = place_of(self)
  if state.line.free then
    local robot = world.spawn("blank", place, self.state.build)
    robot:go_to(place + self.direction:rotated(rules.between { -80, 80 }) * LEAVING)
  else
    copies.spawn(self.state.build, place, self.direction, state.line.fury)
  end
  sound.play("snd-reboot", place)
  clear(self)
end

---@param self Object
---@param speed number
local function show_speed(self, speed)
  if speed == self.state.speed then return end
  self.state.speed = speed
  for _, name in ipairs { "near", "far" } do self:member(name):set("animation_speed", speed / MODEL_SPEED) end
end

function belt.on_spawn(self)
  local memory = self.state
  memory.arms, memory.progress = {}, 0
  memory.yaw = rules.yaw_of(self.direction)
  for _, arm in ipairs(world.tagged("assembler-arm")) do
    if arm.direction:dot(self.direction) > 0.5 then
      table.insert(memory.arms, arm)
      arm.state.belt = self
    end
  end
end

--- Puts it so far on with its first copy, from 0 to 1.
---@param progress number
function belt.on_advance(self, progress)
  self.state.progress = progress
end

--- What is on it goes up in sparks.
function belt.on_spoil(self)
  if not self.state.work then return end
  effects.particles("fx-death", self.state.work.position)
  clear(self)
end

function belt.on_tick(self)
  local memory, line, hands = self.state, state.line, hands_of(self)
  local waiting = line and memory.progress == 1 and copies.count() >= line.most
  show_speed(self, line and not waiting and SPEEDS[#hands] * line.haste or 0)
  if memory.speed == 0 then return end
  if memory.progress == 1 then return deliver(self) end
  if not memory.work then begin(self) end

  memory.progress = math.min(memory.progress + memory.speed * rules.TICK / (LAST - FIRST), 1)
  memory.work.position = place_of(self)
  if memory.fitted < #memory.layers and memory.progress >= FITTED_BY * memory.fitted / #memory.layers then
    fit(self, hands[memory.fitted % #hands + 1])
  end
  for index = 1, memory.fitted do
    local layer = memory.layers[index]
    layer.object.position = layer.object.position:lerp(memory.work.position + layer.seat:rotated(memory.yaw), SEATING)
  end
end

return belt
