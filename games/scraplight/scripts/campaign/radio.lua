-- Lines of talk, one at a time. The HUD shows `state.radio`, whose key is in the mission's table of text.
-- The map shows the last of `state.heard`.

local SECONDS = 5.5

local radio = {}

--- Queues lines. One that has been said is not said again.
---@param ... string
function radio.say(...)
  state.said, state.unsaid = state.said or {}, state.unsaid or {}
  for _, key in ipairs({ ... }) do
    if not state.said[key] then table.insert(state.unsaid, key) end
    state.said[key] = true
  end
end

---@return boolean
function radio.is_quiet()
  return not state.radio and #(state.unsaid or {}) == 0
end

function radio.update()
  if state.radio and world.time() < state.radio.time + SECONDS then return end
  local key = table.remove(state.unsaid or {}, 1)
  state.radio = key and { key = key, time = world.time() }
  if not key then return end
  state.heard = state.heard or {}
  table.insert(state.heard, key)
  sound.play("snd-radio")
end

return radio
