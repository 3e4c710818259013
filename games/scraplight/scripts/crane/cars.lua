-- The cars that the Crane drops: as a load on its magnet, whose script this is, and as cover once they have landed.

local rules = require("scripts/rules")

local KINDS = { "sedan-red", "sedan-blue", "hatchback-yellow", "hatchback-green", "pickup-orange", "pickup-teal" }
local CLEARANCE = 5.2 -- metres between cars. One that lands nearer smashes the other, so they never make a pen.
local SETTLE_SECONDS = 0.06 -- after its blast, which it would shield if it were solid
local FEEDER = { reach = 4.6, damage = 260 }
local TYRE = { near = 4.5, far = 7, height = 1.8, spin = vec3(500, 0, 200) } -- metres, and degrees a second
local GRAVITY = 9.81

local cars = {}

cars.FALL_SECONDS = 0.4

--- A car to hang from the magnet.
---@param place vec3
---@param like Object? A dropped car that it takes the place of.
---@return Object
function cars.lift(place, like)
  local kind = like and like.state.kind or rules.any_of(KINDS)
  local load = world.spawn("crane-load", place,
    { model = robots.field(kind, "model"), tint = robots.field(kind, "tint") })
  load.state.kind = kind
  if like then like:remove() end
  return load
end

---@param car Object
function cars.smash_one(car)
  effects.particles("fx-death", car.position)
  sound.play("snd-kill", car.position)
  world.spawn("scrap-1", car.position)
  car:remove()
end

--- Breaks up the dropped cars whose middles are within a distance of a point.
---@param point vec3
---@param radius number
function cars.smash(point, radius)
  for _, car in ipairs(world.near(point, radius, "dropped-car")) do cars.smash_one(car) end
end

--- Each lands on a ring of its own, as that goes off.
---@param place vec3
---@param count integer
local function throw_tyres(place, count)
  local seconds, turn = robots.field("blast-tyre", "delay"), math.random(360)
  for index = 1, count do
    local way = vec3(0, 0, rules.between { TYRE.near, TYRE.far }):rotated(turn + 360 * index / count)
    if navigation.nearest(place + way, 1) then
      world.spawn("blast-tyre", place + way)
      local tyre = world.spawn("crane-tyre", place + rules.UP * TYRE.height)
      tyre.velocity = way / seconds + rules.UP * (GRAVITY * seconds / 2 - TYRE.height / seconds)
      tyre.spin = TYRE.spin
    end
  end
end

---@param self Object
---@param drop {place: vec3, tyres: integer}
function cars.on_release(self, drop)
  self.state.fall = { from = self.position, place = drop.place, tyres = drop.tyres, began = world.time() }
end

function cars.on_tick(self)
  local fall = self.state.fall
  if not fall then return end
  local share = math.min((world.time() - fall.began) / cars.FALL_SECONDS, 1)
  self.position = fall.from:lerp(fall.place, share * share)
  if share < 1 then return end
  self.state.fall = nil
  self:after(SETTLE_SECONDS, "settle")
  cars.smash(fall.place, CLEARANCE)
  throw_tyres(fall.place, fall.tyres)
  for _, feeder in ipairs(world.near(fall.place, FEEDER.reach, "feeder")) do feeder:hurt(FEEDER.damage, fall.place) end
end

function cars.on_settle(self)
  local car = world.spawn("crane-car", self.position,
    { model = self:get("model"), tint = self:get("tint"), direction = self.direction })
  car.state.kind = self.state.kind
  world.send("car_dropped")
  self:remove()
end

return cars
