-- The Crane's boom. It fetches a car, carries it over `state.mark` of its Crane, marks the ground and lets go.

local cars = require("scripts/crane/cars")
local phases = require("scripts/crane/phases")
local rules = require("scripts/rules")

local NORTH = vec3(0, 0, -1)
local PIVOT, CARRYING, CAR_HEIGHT, STOCK_HEIGHT, MAGNET_HEIGHT = 5.7, 4.1, 1.4, 2.4, 1 -- metres
local NEAREST, FURTHEST = 5, 15.5 -- metres along the jib
local APRON = 14.5 -- metres from where the Crane began, within which it drops
local TROLLEY_SPEED, HOIST_SPEED = 9, 5.5 -- metres a second
local EASING = 5 -- the share of what is left of a move that it covers in a second
local WITHOUT_WINCH = 0.55 -- the share of its speed that is left
local OVER_SOURCE, OVER_MARK, LONGEST_STALK = 0.5, 2.5, 3.5 -- metres, and seconds
local MOST_CARS = 8 -- after which it takes the player's cover back
local FEEDER_ROOM = 3.4 -- metres
local COLLAPSE = { seconds = 1.3, height = 1.2, roll = 25, piece = 4.5 } -- metres and degrees

---@type Script
local boom = {}

---@param value number
---@param limit number
---@return number
local function within(value, limit)
  return math.max(-limit, math.min(limit, value))
end

--- Moves the magnet for a tick, and returns the metres that are left to a point on the ground.
---@param self Object
---@param point vec3
---@return number
local function swing_to(self, point)
  local rig, offset = self.state, (point - self.position):flat()
  local crane = rig.crane.state
  local haste = (crane.has_winch and 1 or WITHOUT_WINCH) * rules.TICK
  local turn = (rules.yaw_of(offset) - rig.yaw + 180) % 360 - 180
  local reach = math.max(NEAREST, math.min(FURTHEST, offset:length()))
  rig.yaw = rig.yaw + within(turn * EASING, phases[crane.phase].slew) * haste
  rig.reach = rig.reach + within((reach - rig.reach) * EASING, TROLLEY_SPEED) * haste
  return (NORTH:rotated(rig.yaw) * rig.reach):distance(offset:normalized() * reach)
end

---@param self Object
---@param height number
---@return boolean there
local function hoist_to(self, height)
  local left = height - self.state.height
  self.state.height = self.state.height + within(left, HOIST_SPEED * rules.TICK)
  return math.abs(left) <= HOIST_SPEED * rules.TICK
end

--- The stock pile that is nearest to the magnet, or when the apron is full, the car that has lain longest.
---@param self Object
---@return Object
local function choose_source(self)
  local dropped = world.near(self.position:flat(), FURTHEST, "dropped-car")
  table.sort(dropped, function(one, other) return one.age > other.age end)
  if #dropped >= MOST_CARS then return dropped[1] end
  local magnet, piles = self:member("magnet").position, world.near(self.position:flat(), FURTHEST + 1, "car-stock")
  table.sort(piles, function(one, other) return one.position:distance(magnet) < other.position:distance(magnet) end)
  return piles[1] or world.tagged("car-stock")[1]
end

--- A place under the magnet's path, near a point, where a car fits.
---@param self Object
---@param point vec3
---@return vec3
local function landing_near(self, point)
  local middle, home = self.position:flat(), self.state.home
  local offset = point:flat() - middle
  local place = middle + offset:normalized() * math.max(NEAREST, math.min(FURTHEST, offset:length()))
  place = home + (place - home):normalized() * math.min(place:distance(home), APRON)
  local feeder = world.near(place, FEEDER_ROOM, "feeder")[1]
  return feeder and feeder.position + (place - feeder.position):normalized() * FEEDER_ROOM or place
end

--- Each runs for a tick, and returns the name of the next when it is done.
---@type table<string, fun(self: Object, rig: table, seconds: number): string?>
local STEPS = {}

function STEPS.rest(self, rig, seconds)
  hoist_to(self, CARRYING)
  if seconds < phases[rig.crane.state.phase].rest * rules.difficulty().pause then return end
  rig.source = choose_source(self)
  return "fetch"
end

function STEPS.fetch(self, rig)
  if not rig.source.exists then return "rest" end
  local dropped = rig.source:has_tag("dropped-car")
  if swing_to(self, rig.source.position) > OVER_SOURCE then return end
  if not hoist_to(self, dropped and CAR_HEIGHT or STOCK_HEIGHT) then return end
  sound.play("snd-crane-grab", rig.source.position)
  rig.load = cars.lift(rig.source.position, dropped and rig.source or nil)
  return "stalk"
end

function STEPS.stalk(self, rig, seconds)
  local high, left = hoist_to(self, CARRYING), swing_to(self, landing_near(self, rig.crane.state.mark))
  if not high or (left > OVER_MARK and seconds < LONGEST_STALK) then return end
  rig.place = landing_near(self, left > OVER_MARK and self:member("magnet").position or rig.crane.state.mark)
  world.spawn("blast-car", rig.place)
  return "warn"
end

function STEPS.warn(self, rig, seconds)
  swing_to(self, rig.place)
  if seconds < robots.field("blast-car", "delay") - cars.FALL_SECONDS then return end
  rig.load:send("release", { place = rig.place, tyres = phases[rig.crane.state.phase].tyres })
  rig.load = nil
  return "rest"
end

--- The car hangs broadside to the Crane, so that it throws its widest shadow when it has landed.
---@param self Object
local function pose(self)
  local rig = self.state
  local heading = NORTH:rotated(rig.yaw)
  local foot = rig.crane.position:flat()
  local under = foot + heading * rig.reach
  self.position, self.direction = foot + rules.UP * PIVOT, heading
  self:member("trolley").position = under + rules.UP * PIVOT
  self:member("magnet").position = under + rules.UP * rig.height
  self:member("cable"):set("scale", vec3(1, PIVOT - MAGNET_HEIGHT - rig.height, 1))
  if not rig.load then return end
  rig.load.position, rig.load.direction = under + rules.UP * (rig.height - CAR_HEIGHT), heading:rotated(90)
end

--- With nothing left under it, it drops its load, comes down and breaks up.
---@param self Object
local function collapse(self)
  local rig = self.state
  if not rig.fell_at then
    rig.fell_at = world.time()
    for _, name in ipairs { "trolley", "magnet", "lights" } do self:member(name):remove() end
    if rig.load then
      effects.particles("fx-death", rig.load.position)
      rig.load:remove()
    end
  end
  local share = math.min((world.time() - rig.fell_at) / COLLAPSE.seconds, 1) ^ 2
  self.position = self.position:flat() + rules.UP * (PIVOT + (COLLAPSE.height - PIVOT) * share)
  self.rotation = vec3(0, rig.yaw, COLLAPSE.roll * share)
  if share < 1 then return end
  local heading = NORTH:rotated(rig.yaw)
  for along = NEAREST, FURTHEST, COLLAPSE.piece do
    local place = self.position + heading * along
    local askew = heading:rotated(90 + math.random(-COLLAPSE.roll, COLLAPSE.roll))
    effects.particles("fx-car-landing", place:flat())
    world.spawn("crane-boom-piece", place, { direction = askew })
  end
  sound.play("snd-car-landing", self.position)
  camera.shake(robots.field("blast-car", "shake"))
  self:remove()
end

---@param self Object
---@param crane Object
function boom.on_mount(self, crane)
  self.state = {
    crane = crane, home = crane.position:flat(), yaw = 150, reach = 10, height = CARRYING, step = "rest", began = 0,
  }
end

function boom.on_tick(self)
  local rig = self.state
  if not rig.crane then return end
  if not rig.crane.exists then return collapse(self) end
  local step = rig.crane.state.phase and STEPS[rig.step](self, rig, world.time() - rig.began)
  if step then rig.step, rig.began = step, world.time() end
  pose(self)
end

return boom
