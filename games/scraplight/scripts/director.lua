-- Paces waves of hunters: build-up, peak, rest. A level lists this among its scripts, and calls `director.start`.
-- It sends the level `wave` and `wave_clear`, each with the wave's number, and `waves_done` after the last.

local enemies = require("scripts/enemies")
local music = require("scripts/music")
local rules = require("scripts/rules")
local sight = require("scripts/sight")

local STEP_SECONDS = 0.05 -- at most one enemy arrives in each
local PACING = {
  build_up = 0.4, -- the share of a wave's packs that come before its peak
  build_up_seconds = 10, peak_seconds = 6, -- over which each part's packs come, at most
  build_up_gap = 3, peak_gap = 0.8, -- seconds between packs, at most
  stragglers = 2, straggler_seconds = 8, -- so few hold up the rest for only so long
  longest_peak = 30, -- seconds after the wave's last arrival, whatever Spotters call
  lost_seconds = 25, -- with no news of the player, after which a hunter that is out of sight comes in anew
}
local NEAREST_ENTRANCES, ENTRANCE_RADIUS = 4, 2.5
local DEFAULTS = { delay = 1, rest = 7, cap = 60, entrances = "spawn", prizes = 0 }

---@class Wave
---@field budget number  see `enemies.KINDS`
---@field mix table<string, number>  each kind's share of the budget
---@field lead string?  the kind that comes first

---@class Plan
---@field waves Wave[]?  with none, it only answers calls and plays the music
---@field growth {budget: number, strength: number}?  the last wave repeats for ever, multiplied by these each time
---@field answer Wave?  what a Spotter's call brings
---@field delay number?  seconds before the first wave
---@field rest number?  seconds between waves
---@field cap integer?  the most hunters alive at once
---@field entrances string?  the tag of the groups at which they come in
---@field prizes number?  the share of Gunners that carry something worth taking

---@type Script
local director = {}

--- The `growth` of a wave that repeats unchanged.
director.STEADY = { budget = 1, strength = 1 }

--- Takes the place of any plan that is running. The hunters of that one carry on.
---@param plan Plan
function director.start(plan)
  local run = { plan = {}, queue = {}, hunters = state.director and state.director.hunters or {}, strength = 1 }
  for field, value in pairs(DEFAULTS) do run.plan[field] = value end
  for field, value in pairs(plan) do run.plan[field] = value end
  run.entrances, run.next_pack_at, run.pressed_at = world.tagged(run.plan.entrances), 0, 0
  if #run.entrances == 0 and (plan.waves or plan.answer) then
    error("the director needs a group with the tag " .. run.plan.entrances)
  end
  state.director, state.wave = run, 0
  state.phase, state.rest_left = "rest", plan.waves and run.plan.delay
  timer.every(STEP_SECONDS, "direct")
end

--- No more come. Those that are alive fight on, and the music follows them.
function director.stop()
  director.start {}
end

--- One of the nearest entrances that the player cannot see, and not the last one used. Failing that, the furthest.
---@param run table
---@param player vec3
---@return vec3
local function choose_entrance(run, player)
  local places, choices = {}, {}
  for _, entrance in ipairs(run.entrances) do
    if entrance.exists and entrance.enabled then table.insert(places, entrance.position) end
  end
  table.sort(places, function(one, other) return one:distance(player) < other:distance(player) end)
  for _, place in ipairs(places) do
    if #choices < NEAREST_ENTRANCES and place ~= run.entrance and sight.hidden(place, player) then
      table.insert(choices, place)
    end
  end
  run.entrance = #choices > 0 and rules.any_of(choices) or places[#places]
  return run.entrance
end

--- Forgets the dead, brings in the lost anew, and counts the living of each kind.
---@param run table
---@param player vec3
---@return table<string, integer>
local function call_roll(run, player)
  local living, counts, now = {}, {}, world.time()
  for _, hunter in ipairs(run.hunters) do
    if hunter.exists then
      table.insert(living, hunter)
      counts[hunter.type] = (counts[hunter.type] or 0) + 1
      local memory = hunter.state
      if now - math.max(memory.known_at, memory.entered_at) > PACING.lost_seconds
        and sight.hidden(hunter.position, player) then
        local entrance = choose_entrance(run, player)
        if entrance then hunter:teleport(entrance) end
        memory.entered_at, memory.errand = now, nil
      end
    end
  end
  run.hunters = living
  return counts
end

--- Brings in the next of the first pack, if it is due and there is room.
---@param run table
---@param player vec3
---@param counts table<string, integer>
local function admit(run, player, counts)
  local pack, now = run.queue[1], world.time()
  if #run.hunters >= run.plan.cap or (now < run.next_pack_at and #run.hunters > 0) then return end
  pack.entrance = pack.entrance and sight.hidden(pack.entrance, player) and pack.entrance
    or choose_entrance(run, player)
  if not pack.entrance then return end
  if (counts[pack.kind] or 0) < (enemies.KINDS[pack.kind].most or math.huge) then
    local place = navigation.random_point(pack.entrance, ENTRANCE_RADIUS) or pack.entrance
    local prize = math.random() < run.plan.prizes
    local hunter = enemies.spawn(pack.kind, place, { hunter = true, prize = prize, strength = run.strength })
    hunter.state.entered_at = now
    table.insert(run.hunters, hunter)
  end
  pack.count, run.pressed_at = pack.count - 1, now
  if not pack.called then run.arrived_at = now end
  if pack.count > 0 then return end
  table.remove(run.queue, 1)
  if pack.ends_build_up then state.phase = "peak" end
  run.next_pack_at = now + (pack.gap or PACING.peak_gap)
end

---@param run table
local function begin_wave(run)
  local plan, number = run.plan, state.wave + 1
  local wave, repeats = plan.waves[math.min(number, #plan.waves)], math.max(0, number - #plan.waves)
  local growth = plan.growth or director.STEADY
  local packs = enemies.muster(wave.budget * growth.budget ^ repeats * rules.difficulty().budget, wave.mix, wave.lead)
  local early = math.ceil(#packs * PACING.build_up)
  for index, pack in ipairs(packs) do
    pack.ends_build_up = index == early
    pack.gap = index <= early and math.min(PACING.build_up_gap, PACING.build_up_seconds / early)
      or math.min(PACING.peak_gap, PACING.peak_seconds / (#packs - early))
  end
  table.move(packs, 1, #packs, #run.queue + 1, run.queue)
  run.strength, run.arrived_at = growth.strength ^ repeats, world.time()
  state.wave, state.phase, state.rest_left = number, "build-up", nil
  rules.notice("wave", number)
  sound.play("snd-wave")
  world.send("wave", number)
end

--- A wave ends when it is beaten. It also ends, without the fanfare, when it has dragged on.
---@param run table
local function end_wave_if_over(run)
  local now, left = world.time(), #run.hunters
  if left > PACING.stragglers then run.pressed_at = now end
  local beaten = left == 0 or now - run.pressed_at > PACING.straggler_seconds
  if not beaten and now - run.arrived_at < PACING.longest_peak then return end
  local last = state.wave >= #run.plan.waves and not run.plan.growth
  state.phase, state.rest_left = "rest", not last and run.plan.rest or nil
  if beaten then
    rules.notice("wave_clear", state.wave)
    sound.play("snd-wave-clear")
  end
  world.send("wave_clear", state.wave)
  if last then world.send("waves_done") end
end

function director.on_direct()
  local run, player = state.director, rules.player()
  music.follow()
  if not player then return end
  local counts = call_roll(run, player.position)
  if state.rest_left then
    state.rest_left = state.rest_left - STEP_SECONDS
    if state.rest_left <= 0 then begin_wave(run) end
  end
  if #run.queue > 0 then
    admit(run, player.position, counts)
  elseif state.phase ~= "rest" then
    end_wave_if_over(run)
  end
end

--- A Spotter has called. Its help comes before the rest of the wave.
function director.on_call()
  local run = state.director
  local answer = run and run.plan.answer
  if not answer then return end
  for index, pack in ipairs(enemies.muster(answer.budget * rules.difficulty().budget, answer.mix, answer.lead)) do
    pack.called = true
    table.insert(run.queue, index, pack)
  end
  run.next_pack_at = 0
end

return director
