-- The Crane's lamps. Each sweeps the ground on its own side of the hull, and clings to a player whom it catches.

local rules = require("scripts/rules")

local CATCHING_LUX = 4
local SWING = { degrees = 32, rate = 0.55 } -- radians a second, as is the next
local THROW = { middle = 10.5, by = 4, rate = 0.8 } -- metres from the Crane
local SWEEP_SPEED, CHASE_SPEED = 9, 5.2 -- metres a second over the ground. A dash or a leap outruns it.
local WIDEST_COSINE = math.cos(math.rad(75)) -- from straight out
local OUT_OF_STEP = 1.9 -- radians between one lamp's sweep and the next's
local COLOURS = { searching = vec3(0.86, 1, 1.25), clinging = vec3(1.9, 0.62, 0.4) }

local searchlights = {}

--- Notes the lamps that it has just been fitted with.
---@param crane Object
function searchlights.take_stock(crane)
  crane.state.lamps = {}
  for place, part in ipairs(rules.parts_of(crane, "lamp")) do crane.state.lamps[place] = { object = part.object } end
end

--- A shadow or a shroud keeps the player from being caught.
---@param player Object
---@return boolean
function searchlights.catch(player)
  if player.light ~= "lit" then return false end
  for _, source in ipairs(player:light_sources()) do
    if source.lux >= CATCHING_LUX and source.light:has_tag("searchlight") then return true end
  end
  return false
end

---@param lamp {object: Object, spot: vec3?}
---@param wanted vec3
---@param stride number
local function shine_towards(lamp, wanted, stride)
  local way = wanted - (lamp.spot or wanted)
  lamp.spot = wanted - way:normalized() * math.max(way:length() - stride, 0)
  lamp.object.direction = lamp.spot - lamp.object.position
end

---@param crane Object
---@param quarry vec3? Where the player is, while caught.
---@param seconds number
function searchlights.turn(crane, quarry, seconds)
  local middle, now = crane.position, world.time()
  for index, lamp in ipairs(crane.state.lamps) do
    if lamp.object.exists then
      local outwards = (lamp.object.position - middle):flat():normalized()
      local clings = quarry ~= nil and (quarry - middle):flat():normalized():dot(outwards) > WIDEST_COSINE
      local swing = SWING.degrees * math.sin(SWING.rate * now + OUT_OF_STEP * index)
      local throw = THROW.middle + THROW.by * math.sin(THROW.rate * now - OUT_OF_STEP * index)
      local wanted = clings and quarry or middle + outwards:rotated(swing) * throw
      shine_towards(lamp, wanted, (clings and CHASE_SPEED or SWEEP_SPEED) * seconds)

      local beam, colour = lamp.object:member("beam"), clings and COLOURS.clinging or COLOURS.searching
      if beam and beam.state.colour ~= colour then
        beam.state.colour = colour
        beam:set("color", colour)
      end
    end
  end
end

return searchlights
