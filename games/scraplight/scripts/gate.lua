-- A gate whose leaf slides along its X when it is sent `open`, and back when it is sent `close`.
-- With the tag `usable`, the player can work it.

local rules = require("scripts/rules")

local TRAVEL = 4.8 -- metres
local SPEED = 2.4 -- metres a second

---@type Script
local gate = {}

---@param self Object
---@param goal number Metres from shut.
local function slide_to(self, goal)
  if goal ~= (self.state.goal or 0) then sound.play("snd-door", self.position) end
  self.state.goal = goal
  self:cancel("slide")
  self:every(rules.TICK, "slide")
end

function gate.on_open(self)
  slide_to(self, TRAVEL)
end

function gate.on_close(self)
  slide_to(self, 0)
end

function gate.on_use(self)
  self:send(self.state.goal == TRAVEL and "close" or "open")
end

function gate.on_slide(self)
  local leaf, slid = self:member("leaf"), self.state.slid or 0
  local left, stride = self.state.goal - slid, SPEED * rules.TICK
  local step = math.max(-stride, math.min(stride, left))
  leaf.position = leaf.position + self.direction:rotated(-90) * step
  self.state.slid = slid + step
  if step == left then
    self:cancel("slide")
  end
end

return gate
