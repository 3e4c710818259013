-- A fire behind doors. Sent `open`, it shows its member `glare` as a warning, then `blaze`, until it is sent `shut`.
-- The animation of its member `doors` has them shut at the start, and open half a second in.

local rules = require("scripts/rules")

local WARNING_SECONDS = 1.7
local SWING_SECONDS = 0.7
local WIDE_OPEN = 0.5

---@type Script
local fire = {}

---@param self Object
---@param shown "glare"|"blaze"|nil
local function show(self, shown)
  self:member("glare").enabled = shown == "glare"
  self:member("blaze").enabled = shown == "blaze"
end

---@param self Object
---@param sense number 1 opens the doors, and -1 shuts them.
local function swing(self, sense)
  self.state.sense = sense
  self:every(rules.TICK, "swing")
end

--- It opens, and does not ignite.
function fire.on_gape(self)
  show(self, "glare")
  swing(self, 1)
end

function fire.on_open(self)
  fire.on_gape(self)
  sound.play("snd-shutters", self.position)
  self:after(WARNING_SECONDS, "ignite")
end

function fire.on_ignite(self)
  show(self, "blaze")
  sound.play("snd-blaze", self.position)
end

--- It burns on through the narrowing gaps.
function fire.on_shut(self)
  self:cancel("ignite")
  swing(self, -1)
end

function fire.on_swing(self)
  local open = math.max(0, math.min((self.state.open or 0) + self.state.sense * rules.TICK / SWING_SECONDS, 1))
  self.state.open = open
  self:member("doors").animation_time = WIDE_OPEN * (1 - math.cos(math.pi * open)) / 2
  if open == 0 or open == 1 then self:cancel("swing") end
  if open == 0 then show(self, nil) end
end

return fire
