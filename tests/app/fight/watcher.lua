-- Wraps the game's interface, and prints what a player can see of it.

local main = require("interface/main")

local watcher = { on_widget = main.on_widget, on_saved = main.on_saved }

function watcher.status()
  local player, nearest = world.find("player"), nil
  for _, enemy in ipairs(player and robots.all("enemy") or {}) do
    local closer = not nearest or enemy.position:distance(player.position) < nearest.position:distance(player.position)
    if closer and camera.project(enemy.position) then nearest = enemy end
  end
  return {
    level = world.level(), focus = ui.focused() or "", kills = world.read("kills") or 0,
    x = player and player.position.x or 0, enemy = nearest and camera.project(nearest.position),
    towards = nearest and (nearest.position - player.position):normalized(),
  }
end

function watcher.draw()
  local status = watcher.status()
  print(('{"level": "%s", "focus": "%s", "kills": %d, "x": %f, "enemy": [%s]}'):format(
    status.level, status.focus, status.kills, status.x, table.concat(status.enemy or {}, ", ")))
  return main.draw()
end

return watcher
