-- The two last scenes. Each is a list of moments: seconds from its start, and what happens then.

local fight = require("scripts/assembler/fight")
local hall = require("scripts/assembler/hall")
local radio = require("scripts/campaign/radio")
local rules = require("scripts/rules")

local GLIDE_SECONDS, ZOOM = 1.1, 0.015 -- the share of the way to its new offset that the camera goes in a tick
local WIDE, CLOSE = vec3(0, 27, 18), vec3(0, 9.5, 8.5)
local BELT_STEP, BELT_ANIMATION = 0.5 * rules.TICK, 0.25 -- metres in a tick, and the belt's model's speed to match
local FURNACE_MOUTH = 1.4 -- metres from its middle

local endings = {}

---@param name string
---@param offset vec3
local function look_at(name, offset)
  camera.current():set("lag", GLIDE_SECONDS)
  camera.follow(world.find(name))
  state.scene.offset = offset
end

--- Opens the eye of one of the robots that have a tag.
---@param tag string
---@param place integer
---@param eye string
local function wake(tag, place, eye)
  local hull = world.tagged(tag)[place]:member("hull")
  world.spawn(eye, vec3(0, 0, 0), { owner = hull, mount = "eye" })
  sound.play("snd-reboot", hull.position, 0.6)
end

local function cut_the_last_power()
  robots.set_live("office", false)
  world.find("ambience"):remove()
  -- What is wholly damaged does not glow.
  for _, name in ipairs { "furnace", "stop", "take" } do world.find(name):set("damage", 1) end
  for _, arm in ipairs(world.tagged("assembler-arm")) do arm:member("stump").enabled = false end
  world.find("player").lamp_on = false
  sound.play("snd-run-down")
end

local function restart_the_line()
  state.banks_wanted = #hall.BANKS
  world.find("assembler"):send("spread", 0)
  fight.fit_hands(#world.tagged("assembler-arm"), "hand-free")
  fight.start_line { haste = 5, most = 1, free = true }
  sound.music("music/title.ogg")
end

local function light_the_furnace()
  look_at("furnace-view", CLOSE)
  robots.set_live("furnace", true)
  for place in ipairs(world.tagged("stock-in-hand")) do wake("stock-in-hand", place, "eye-red") end
  for _, belt in ipairs(world.tagged("furnace-belt")) do belt:set("animation_speed", BELT_ANIMATION) end
  state.scene.feed = world.tagged("stock-in-hand")
end

---@type table<string, {[1]: number, [2]: fun()}[]>
local SCENES = {
  stop = {
    { 0, function() radio.say("stop_yard", "stop_wick") end },
    { 2.5, cut_the_last_power },
    { 4, function() look_at("discarded-view", CLOSE) end },
    { 10, function() wake("discarded", 3, "waking-eye") end },
    { 11, function() sound.music("music/title.ogg", 5) end },
    { 12.5, function() wake("discarded", 1, "waking-eye") end },
    { 13.7, function() wake("discarded", 6, "waking-eye") end },
    { 14.3, function() radio.say("stop_core") end },
    { 15.5, function() wake("discarded", 4, "waking-eye") end },
    { 20, function() state.scene.over = true end },
  },
  take = {
    { 0, function() look_at("assembler", WIDE) end },
    { 0.5, function() radio.say("take_yard", "take_wick", "take_metal") end },
    { 1.5, restart_the_line },
    { 12, light_the_furnace },
    { 20, function() state.scene.over = true end },
  },
}

function endings.begin()
  state.scene, state.hands_off = { began = world.time(), moment = 1 }, true
  state.radio, state.unsaid = nil, {}
  world.find("player"):set("toughness", rules.UNBREAKABLE)
  sound.play("snd-bank")
end

--- Call it in each tick of the scene.
function endings.play()
  local scene, view = state.scene, camera.current()
  local moment = SCENES[state.ending][scene.moment]
  if moment and world.time() - scene.began >= moment[1] then
    scene.moment = scene.moment + 1
    moment[2]()
  end
  if scene.offset then view:set("offset", view:get("offset"):lerp(scene.offset, ZOOM)) end
  for _, body in ipairs(scene.feed or {}) do
    body.position = body.position + body.direction * BELT_STEP
    body.enabled = body.position.z > world.find("furnace").position.z + FURNACE_MOUTH
  end
end

return endings
