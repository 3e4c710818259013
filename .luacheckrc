-- Games' scripts run in the sandbox that docs/scripts.md describes.
std = "lua54"
max_line_length = 120

files["games"] = {
  read_globals = {
    "vec3", "world", "input", "camera", "physics", "light", "navigation", "sound", "effects", "timer", "ui", "game",
    "settings", "robots", "profile",
  },
  globals = {"state"},
  not_globals = {
    "collectgarbage", "debug", "dofile", "io", "load", "loadfile", "os", "package", "warn",
    "math.randomseed", "string.dump",
  },
}
files["src/app/play/menus.lua"] = files["games"]
files["bench/drill"] = files["games"]
files["art"] = files["games"]
files["examples"] = files["games"]
files["tests"] = files["games"]
files["tests/app/fight"] = {read_globals = {"pad"}}
files["bench/fight"] = files["games"]
files["bench/loading"] = files["games"]
