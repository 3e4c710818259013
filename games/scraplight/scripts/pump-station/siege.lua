-- Brings a reading's wave down the lanes, and keeps it coming. A lit bank also draws its nest's Mites.

local banks = require("scripts/pump-station/banks")
local radio = require("scripts/campaign/radio")
local rules = require("scripts/rules")
local staging = require("scripts/campaign/staging")

local SWARM = { count = 5, lit_seconds = 15 } -- for each so many seconds that a bank is on
local WARNING_SECONDS = 9 -- before a pack sets out, from which its lane's beacon turns
local PASSING_SECONDS = 5 -- after it has, until which the beacon does

local siege = {}

---@return number
local function elapsed()
  return world.time() - state.siege.began
end

--- Turns the beacons of the lanes that a test picks, and no others.
---@param packs Raid[]
---@param threatens fun(pack: Raid): boolean
local function signal(packs, threatens)
  local threatened = {}
  for _, pack in ipairs(packs) do threatened[pack.lane] = threatened[pack.lane] or threatens(pack) end
  for _, lane in ipairs(banks.LANES) do robots.set_live(lane .. "-alarm", threatened[lane] == true) end
end

function siege.all_clear()
  signal({}, function() return false end)
end

--- Shows every lane that a wave will use.
---@param reading Reading
function siege.announce(reading)
  signal(reading.packs, function() return true end)
end

---@param number integer
function siege.begin(number)
  state.siege = { began = world.time(), sent = 0, lit_for = {} }
  rules.notice("wave", number)
  sound.play("snd-wave")
end

---@param reading Reading
---@return number share
function siege.progress(reading)
  return math.min(elapsed() / reading.seconds, 1)
end

---@param seconds number
local function draw_mites(seconds)
  local lit_for = state.siege.lit_for
  for _, lane in ipairs(state.power.lit) do
    lit_for[lane] = (lit_for[lane] or 0) + seconds
    if lit_for[lane] >= SWARM.lit_seconds then
      lit_for[lane] = 0
      world.find(lane .. "-nest"):send("pour", { count = SWARM.count })
      radio.say("mites")
    end
  end
end

--- Hunters that see nobody make for the player, or for the bench if the player is Dark. Bombers want the bench.
local function steer()
  local player, bench = rules.player(), world.find("reader").position
  local shown = player and player.light ~= "dark" and player.position
  for _, foe in ipairs(rules.foes()) do
    if foe.state.hunter and not foe.foe then
      foe.last_seen = foe.type ~= "bomber" and shown or foe.last_seen or bench
    end
  end
end

--- The hunters that are left, but for Mites, which need no marker to be found.
---@return Object[]
function siege.raiders()
  local raiders = {}
  for _, foe in ipairs(rules.foes()) do
    if foe.state.hunter and foe.type ~= "mite" then table.insert(raiders, foe) end
  end
  return raiders
end

---@param reading Reading
---@param seconds number Since the last call.
function siege.update(reading, seconds)
  local run, now = state.siege, elapsed()
  local pack = reading.packs[run.sent + 1]
  if pack and now >= pack.at then
    run.sent = run.sent + 1
    local count = math.floor(pack.count * rules.difficulty().budget + 0.5)
    staging.post(pack.lane .. "-mouth", pack.kind, count, { hunter = true, strength = reading.strength })
  end
  signal(reading.packs, function(each) return now > each.at - WARNING_SECONDS and now < each.at + PASSING_SECONDS end)
  if now < reading.seconds then draw_mites(seconds) end
  steer()
end

return siege
