-- A nest of Mites. It is sent `pour` with an Order, and lets them out one by one. `state.left` limits how many.

local enemies = require("scripts/enemies")
local rules = require("scripts/rules")

local HATCH_SECONDS = 0.2
local MOUTH = 2.4 -- metres ahead

---@class Order
---@field count integer  on normal difficulty
---@field kind string?  "mite" if it is nil
---@field towards vec3?  where they run; with nil, they hunt the player

---@type Script
local nest = {}

---@param order Order
function nest.on_pour(self, order)
  self.state.order = order
  self.state.due = (self.state.due or 0) + math.ceil(order.count * rules.difficulty().budget)
  self:every(HATCH_SECONDS, "hatch")
  sound.play("snd-clatter", self.position)
end

function nest.on_hatch(self)
  local memory, player = self.state, rules.player()
  if memory.due == 0 or memory.left == 0 or not player then return self:cancel("hatch") end
  local order, mouth = memory.order, self.position + self.direction * MOUTH
  local mite = enemies.spawn(order.kind or "mite", navigation.nearest(mouth) or mouth, { hunter = not order.towards })
  mite.last_seen = order.towards or player.position
  memory.due, memory.left = memory.due - 1, memory.left and memory.left - 1
  self:member("eyes").enabled = memory.left ~= 0
end

return nest
