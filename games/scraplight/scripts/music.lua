-- Music that follows the fight. It rises at once, and falls only after a lull.

local TRACKS = { "music/calm.ogg", "music/tension.ogg", "music/fight.ogg" }
local CALM, TENSION, FIGHT = 1, 2, 3
local CONTACT_SECONDS, HURT_SECONDS, LULL_SECONDS = 5, 2, 3
local RISE_SECONDS, FALL_SECONDS = 1, 3

local music = {}

---@return integer
local function mood()
  local now = world.time()
  local seen = state.contact_at ~= nil and now - state.contact_at < CONTACT_SECONDS
  local hurt = state.hurt ~= nil and now - state.hurt.time < HURT_SECONDS
  if game.outcome() ~= "running" then return CALM end
  if state.boss then return FIGHT end
  if seen and (hurt or state.phase == "peak") then return FIGHT end
  return (seen or state.phase ~= "rest") and TENSION or CALM
end

function music.follow()
  local wanted, playing = mood(), state.music or { mood = 0 }
  state.music = playing
  if wanted >= playing.mood then playing.falls_at = world.time() + LULL_SECONDS end
  if wanted == playing.mood or (wanted < playing.mood and world.time() < playing.falls_at) then return end
  sound.music(TRACKS[wanted], wanted > playing.mood and RISE_SECONDS or FALL_SECONDS)
  playing.mood = wanted
end

return music
