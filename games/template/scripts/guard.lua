-- A guard walks between the objects whose tag is its name. With none, it stands and looks from side to side.

local REST_SECONDS = 1
local STARE_SECONDS = 2
local LOOK_SECONDS = 3.5
local LOOK_DEGREES = 55

---@type Script
local guard = {}

function guard.on_spawn(self)
  self.state = { route = world.tagged(self.name), goal = 1, ahead = self.direction, side = 1 }
  self:send("carry_on")
end

function guard.on_carry_on(self)
  local own = self.state
  if #own.route > 0 then
    self:face(nil)
    self:go_to(own.route[own.goal].position)
  else
    own.side = -own.side
    self:face(own.ahead:rotated(own.side * LOOK_DEGREES))
    self:after(LOOK_SECONDS, "carry_on")
  end
end

function guard.on_arrive(self)
  self.state.goal = self.state.goal % #self.state.route + 1
  self:after(REST_SECONDS, "carry_on")
end

guard.on_blocked = guard.on_arrive

--- The thief sends this while the lantern is on it.
---@param self Object
---@param where vec3
function guard.on_notice(self, where)
  self:stop()
  self:face(where - self.position)
  self:after(STARE_SECONDS, "carry_on")
end

return guard
