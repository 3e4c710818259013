-- The lamp cart. Sent `roll` with a `cart-leg`, it goes through that one's corners, but only while the player is near.
-- Its `state.progress` runs from 0 to 1 over the leg.

local mission = require("scripts/campaign/mission")
local radio = require("scripts/campaign/radio")
local rules = require("scripts/rules")

local THINK_SECONDS = 0.1
local ESCORTED, CORNER, WAKING = 7, 0.9, 7 -- metres
local WAKING_GLOW = vec3(0.01, 0.05, 0.07)
local LONELY_SECONDS = 6
local AILING = 0.5 -- of its health

---@type Script
local cart = {}

function cart.on_spawn(self)
  self.state.corners, self.state.awake = {}, {}
  self:set("toughness", self:get("toughness") * rules.difficulty().toughness)
  self:every(THINK_SECONDS, "think")
end

---@param self Object
---@return number metres
local function way_left(self)
  local metres, from = 0, self.position
  for _, corner in ipairs(self.state.corners) do
    metres, from = metres + from:distance(corner), corner
  end
  return metres
end

---@param leg Object
function cart.on_roll(self, leg)
  local memory = self.state
  memory.corners = {}
  for place, corner in ipairs(leg.members) do memory.corners[place] = corner.position end
  memory.length, memory.progress, memory.escorted_at = way_left(self), 0, world.time()
end

---@param sleeper Object
---@param awake boolean
local function stir(sleeper, awake)
  sleeper:member("eye").enabled = awake
  sleeper:member("hull"):set("glow", awake and WAKING_GLOW or vec3(0, 0, 0))
end

--- Opens the eyes of the sleepers that it is passing, and shuts those behind.
---@param self Object
local function stir_sleepers(self)
  local near = world.near(self.position, WAKING, "sleeper")
  for _, sleeper in ipairs(self.state.awake) do
    if sleeper.position:distance(self.position) > WAKING then stir(sleeper, false) end
  end
  for _, sleeper in ipairs(near) do stir(sleeper, true) end
  self.state.awake = near
end

function cart.on_think(self)
  local memory, player = self.state, rules.player()
  state.ward = { key = "cart", health = self.health / self.max_health }
  if self.wrecked or not self.enabled then return end
  stir_sleepers(self)
  local corners = memory.corners
  -- With a robot standing on a corner, it arrives well short of it.
  if corners[1] and (self.status == "arrived" or self.position:distance(corners[1]) < CORNER) then
    table.remove(corners, 1)
    if not corners[1] then memory.progress = 1 end
  end
  if not corners[1] or not player then return self:stop() end
  if player.position:distance(self.position) > ESCORTED then
    if world.time() - memory.escorted_at > LONELY_SECONDS then radio.say("wait") end
    return self:stop()
  end
  memory.escorted_at = world.time()
  memory.progress = math.max(memory.progress, 1 - way_left(self) / memory.length)
  self:go_to(corners[1])
  self:aim(corners[1] + (corners[1] - self.position):normalized() * ESCORTED)
end

function cart.on_hurt(self)
  if self.health < self.max_health * AILING then radio.say("hurt") end
end

function cart.on_destroyed(self)
  self:member("lantern").enabled = false
  mission.fail("cart")
end

return cart
