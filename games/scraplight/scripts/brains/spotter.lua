-- Holds its searchlight on a foe, and calls for help if it can keep it in sight. Without the light it cannot call.

local mind = require("scripts/brains/mind")
local moves = require("scripts/brains/moves")
local rules = require("scripts/rules")
local sight = require("scripts/sight")

local CALL_SECONDS, REST_SECONDS = 2, 20
local CALL_RADIUS = 25 -- metres, within which allies are told
local RANGE, DRIFT = 8, 15 -- metres, and degrees

---@param self Object
local function stand_down(self)
  self.state.calls_at = nil
  local alarm = self:member("alarm")
  if alarm then alarm:remove() end
end

---@param self Object
local function raise_alarm(self)
  self.state.calls_at = world.time() + CALL_SECONDS
  world.spawn("spotter-alarm", vec3(0, 0, 0), { owner = self, name = "alarm" })
  sound.play("snd-spotter", self.position)
  rules.notice("spotted")
end

---@type Role
local spotter = {}

function spotter.urge(self)
  local memory, foe = self.state, self.foe
  if not foe or not memory.has_lamp then
    if memory.calls_at then stand_down(self) end
  elseif not memory.calls_at then
    if world.time() >= memory.ready_at and sight.on_screen(self.position, foe.position) then raise_alarm(self) end
  elseif world.time() >= memory.calls_at then
    stand_down(self)
    memory.ready_at = world.time() + REST_SECONDS * rules.difficulty().pause
    mind.tell(self, foe, CALL_RADIUS)
    sound.play("snd-wave")
    world.send("call", foe.position)
  end
end

function spotter.fight(self, target)
  if self.state.has_lamp then moves.circle(self, target, RANGE, DRIFT) else moves.stand_off(self, target) end
end

local brain = mind.brain(spotter)

--- A stun breaks off the call.
function brain.on_hurt(self)
  if self.stunned then stand_down(self) end
end

return brain
