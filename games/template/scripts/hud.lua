-- The interface. It can read the world, but not change it. The pause menu is the engine's.

-- The levels, in the order in which they are played.
local LEVELS = {
  "garden",
}
local HINT_SECONDS = 6
local ENDINGS = {
  won = { title = "ESCAPED", color = "good", text = "You slip out into the night.", again = "Play again" },
  lost = { title = "CAUGHT", color = "danger", text = "Only the shadows are safe.", again = "Try again" },
}

local hud = {}

---@return string?
local function next_level()
  for number, id in ipairs(LEVELS) do
    if id == world.level() and game.outcome() == "won" then return LEVELS[number + 1] end
  end
end

function hud.draw()
  local ending = ENDINGS[game.outcome()]
  if ending then
    return ui.panel {
      id = "ending", modal = true, anchor = "top", offset = { 0, 40 }, width = 460, dim = 0.2,
      title = ending.title, color = ending.color,
      ending.text,
      next_level() ~= nil and ui.button { "Next level", id = "next" },
      ui.button { ending.again, id = "again" },
      ui.button { "Quit", id = "quit" },
    }
  end

  local alarm = world.read("alarm") or 0
  return {
    world.time() < HINT_SECONDS and ui.column {
      anchor = "top", offset = { 0, 28 }, align = "center", shade = 0.6,
      ui.text { game.title(), size = 44, bold = true },
      "Sneak north to the green gate, and keep out of the lanterns' light.",
      input.uses_pad() and "Move with the left stick." or "Move with the arrow keys.",
    },
    alarm > 0 and ui.column {
      anchor = "bottom", offset = { 0, -40 }, align = "center", gap = 4,
      ui.text { "ALARM", bold = true },
      ui.bar { width = 280, value = alarm, color = "danger" },
    },
  }
end

function hud.on_widget(id)
  if id == "next" then game.start(next_level()) end
  if id == "again" then game.start() end
  if id == "quit" then game.quit() end
end

return hud
