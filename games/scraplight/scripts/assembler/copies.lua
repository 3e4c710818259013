-- Copies of the player. Whatever the build, one is about as dangerous and as hard to kill as any other.

local enemies = require("scripts/enemies")

local HEALTH = 400 -- that its hull is worth
local ARMOUR_WORTH = 0.07 -- the share by which a point of armour lengthens its life
local DAMAGE, MOST_MIGHT = 120, 0.9 -- in a second, with all weapons firing

local copies = {}

--- The player's parts as they are now, without their upgrades.
---@return Build
function copies.pattern()
  local build = world.find("player"):build()
  build.upgrades = {}
  -- Upgrades may be what lets it carry or power the rest.
  return robots.appraise(build).refusal and world.find("player"):build() or build
end

---@param build Build
---@param position vec3
---@param direction vec3
---@param fury number Multiplies the damage that it does.
---@return Object
function copies.spawn(build, position, direction, fury)
  local figures = robots.appraise(build)
  local fields = {
    direction = direction,
    toughness = HEALTH / figures.health / (1 + ARMOUR_WORTH * figures.armour),
    might = fury * math.min(DAMAGE / math.max(figures.damage, 1), MOST_MIGHT),
  }
  for field, parts in pairs(build) do fields[field] = parts end
  return enemies.spawn("copy", position, { hunter = true, fields = fields })
end

---@return integer
function copies.count()
  local count = 0
  for _, robot in ipairs(robots.all("enemy")) do
    if robot.type == "copy" then count = count + 1 end
  end
  return count
end

---@class Layer
---@field model string
---@field seat vec3 From the robot's feet, as it faces -Z.

--- The models of a build from the ground up, as measured on a robot that is gone again at once.
---@param build Build
---@param position vec3 Where it can stand.
---@return Layer[]
function copies.layers(build, position)
  local sample, layers = world.spawn("blank", position, build), {}
  for _, part in ipairs(sample:parts()) do
    local layer = { model = part.object:get("model"), seat = part.object.position - sample.position }
    table.insert(layers, part.kind == "chassis" and 1 or #layers + 1, layer)
  end
  sample:remove()
  return layers
end

return copies
