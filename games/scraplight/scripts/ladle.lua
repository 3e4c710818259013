-- A hanging ladle. Send it `move` with a point to go there. Tagged `shuttles`, it goes to and fro along its X.

local rules = require("scripts/rules")

local SPEED = 1.6 -- metres a second
local REACH = 6 -- metres to each side of where a shuttle starts
local PAUSE = 1.5 -- seconds at each end

---@type Script
local ladle = {}

function ladle.on_spawn(self)
  if not self:has_tag("shuttles") then return end
  self.state.home = self.position
  self.state.goal = self.position + self.direction:rotated(-90) * REACH
end

---@param goal vec3
function ladle.on_move(self, goal)
  self.state.goal = goal
end

function ladle.on_tick(self)
  local goal = self.state.goal
  if not goal then return end
  local way = goal - self.position
  if way:length() > SPEED * rules.TICK then
    self.position = self.position + way:normalized() * SPEED * rules.TICK
    return
  end
  self.position, self.state.goal = goal, nil
  if self.state.home then self:after(PAUSE, "move", self.state.home * 2 - goal) end
end

return ladle
