-- A press, which warns and then stamps for as long as it has power. Its place sets its beat, so a row of them ripples.

local PERIOD = 180 -- ticks
local WARNING = 30 -- ticks, which is the `delay` of its blast
local FALL, DWELL, RISE = 6, 20, 60 -- ticks
local LAG = 6 -- ticks for each metre to the east or the north
local TOP, BOTTOM = 2.3, 0.05 -- metres

---@type Script
local press = {}

---@param ticks integer Since the warning began.
---@return number share From 0, which is down, to 1.
local function raised(ticks)
  local since_blow = ticks - WARNING
  if since_blow < 0 then return math.min(1, -since_blow / FALL) end
  return math.max(0, math.min(1, (since_blow - DWELL) / RISE))
end

function press.on_tick(self)
  local place = self.position
  if self.working and (world.tick() - math.floor((place.x - place.z) * LAG + 0.5)) % PERIOD == 0 then
    self.state.began = world.tick()
    world.spawn("blast-press", place)
  end
  if not self.state.began then return end
  local ticks = world.tick() - self.state.began
  self:member("ram").position = place + vec3(0, BOTTOM + (TOP - BOTTOM) * raised(ticks), 0)
  self:member("alarm").enabled = ticks < WARNING
  if ticks >= WARNING + DWELL + RISE then self.state.began = nil end
end

return press
