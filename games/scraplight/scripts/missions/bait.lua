-- Mission 2's rule: each light that the player makes, or switches on, brings wild Mites out of the nests near it.
-- A bank is a group with the tag `bait`, whose name is also its circuit. Its breaker trips after a while.

local lures = require("scripts/lures")
local radio = require("scripts/campaign/radio")

local BROOD = 28 -- Mites in a nest
local STIR = { reach = 17, count = 4, rest = 10 } -- metres, and seconds before the same nest stirs again
local BANK = { reach = 17, count = 9, seconds = 18 }
local MOST_ALIVE = 45
local STEP_SECONDS = 0.5

---@type Script
local bait = {}

---@param circuit string
local function trip(circuit)
  for _, breaker in ipairs(world.tagged("breaker")) do
    if breaker:get("circuit") == circuit and robots.is_live(circuit) then breaker:send("use") end
  end
end

--- Fills the nests, and puts the banks out.
function bait.on_start()
  for _, nest in ipairs(world.tagged("nest")) do nest.state.left, nest.state.stirs_at = BROOD, 0 end
  state.banks = world.tagged("bait")
  for _, bank in ipairs(state.banks) do trip(bank.name) end
  timer.every(STEP_SECONDS, "bait")
end

---@param lure Lure
local function stir_nests(lure)
  local draw = lure.bait and BANK or STIR
  for _, nest in ipairs(world.near(lure.place, draw.reach, "nest")) do
    if nest.state.left > 0 and world.time() >= nest.state.stirs_at then
      nest.state.stirs_at = world.time() + STIR.rest
      nest:send("pour", { kind = "wild-mite", count = draw.count, towards = lure.place })
      if not lure.bait then radio.say("any_light") end
    end
  end
end

function bait.on_bait()
  for _, bank in ipairs(state.banks) do
    local memory = bank.state
    memory.trips_at = robots.is_live(bank.name) and (memory.trips_at or world.time() + BANK.seconds) or nil
    if memory.trips_at and world.time() >= memory.trips_at then trip(bank.name) end
  end
  if #robots.all("wild") >= MOST_ALIVE then return end
  for _, lure in ipairs(lures.all()) do stir_nests(lure) end
end

return bait
