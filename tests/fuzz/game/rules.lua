-- Keeps every system busy, so that a save has something in each of its parts.

local LIBRARIES = {
  camera = camera, effects = effects, game = game, light = light, navigation = navigation, physics = physics,
  robots = robots, sound = sound, timer = timer, world = world,
}

local rules = {}

function rules.on_start(options)
  state.kept = { options, 1.5, "word", vec3(1, 2, 3), true, [world.find("moon") or 0] = { deep = {} } }
  state.kept.again = state.kept
  timer.every(0.05, "probe", { 7, "times" })
  world.set_look("bloom", 0.2)
  sound.music("clank.ogg")
  local walker = world.find("walker")
  if walker then walker:go_to(vec3(6, 0, 5)) end
end

function rules.on_probe()
  state.lux = light.level(vec3(0.2, -1, 0.2))
  state.hit = physics.ray(vec3(0.2, 9, 0.2), vec3(0.2, -9, 0.2))
  state.roll = math.random(6)
end

function rules.on_tick()
  local hero = world.find("hero")
  if not hero or hero.kind ~= "robot" then return end
  hero:aim(input.aim())
  hero:trigger(1, input.held("fire"))
  hero:trigger(2, input.held("fire"))
  if input.pressed("dash") then hero:maneuver(vec3(0, 0, 1)) end
end

-- A command such as ("push", {"keg", vec3}) calls that function of an object or a library, or sets that property.
function rules.on_command(name, value)
  state.answered = pcall(function()
    local library = LIBRARIES[value[1]]
    if library then return library[name](table.unpack(value, 2)) end
    local object = world.find(value[1])
    if type(object[name]) == "function" then return object[name](object, table.unpack(value, 2)) end
    object[name] = value[2]
  end)
end

return rules
