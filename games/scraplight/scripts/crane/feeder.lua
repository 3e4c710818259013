-- A coil tower that keeps up the Crane's shield by a crackling arc. Its wreck takes its circuit's lamps with it.

local rules = require("scripts/rules")

local FLICKER_SECONDS = 0.15
local COIL, MAST = 3.4, 4.2 -- metres up
local WRECK_SCALE = vec3(0.75, 0.9, 0.8)
local KINKS, JITTER = 7, 0.45 -- and metres

---@type Script
local feeder = {}

function feeder.on_spawn(self)
  self:every(FLICKER_SECONDS, "flicker")
end

function feeder.on_flicker(self)
  local crane = world.find("crane")
  if not crane or not crane.state.phase then return end
  local first, last = self.position + rules.UP * COIL, crane.position + rules.UP * MAST
  local from = first
  for kink = 1, KINKS do
    local stray = vec3(kink < KINKS and JITTER * math.random() or 0, 0, 0):rotated(math.random(360))
    local to = first:lerp(last, kink / KINKS) + stray
    world.spawn("beam-arc", from, { direction = to - from, scale = vec3(1, 1, from:distance(to)) })
    from = to
  end
end

--- The Crane feels where the shots come from.
function feeder.on_hurt(_, _, _, source)
  local crane, player = world.find("crane"), rules.player()
  if crane and player and source == player.type then crane.last_seen = player.position end
end

function feeder.on_destroyed(self)
  self:cancel("flicker")
  self:set("model", robots.field("scrap-pile", "model"))
  self:set("scale", WRECK_SCALE)
  robots.set_live(self:get("circuit"), false)
end

return feeder
