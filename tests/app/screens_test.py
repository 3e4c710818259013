"""The bundled game's screens: their words, the garage's logic, and a tour of them all in a real window."""

import unittest

from play_support import PROGRAM, ROOT, DesktopTest, GameTest

GAME = ROOT / "games/scraplight"

# A mod that prints where the player is. In the arena, `use` is fatal.
WATCHER = {
    "types/watcher.xml": '<types version="1"><game interface="watcher.lua"/>'
                         '<patch id="starter" script="scripts/player.lua, doom.lua"/></types>',
    "doom.lua": 'return { on_tick = function(self) if input.pressed("use") then self:hurt(1e6) end end }',
    "watcher.lua": """local main = require("interface/main")
        return { on_widget = main.on_widget, draw = function()
          local player = world.find("player")
          print(('{"level": "%s", "focus": "%s", "tab": "%s", "language": "%s", "hull": "%s"}'):format(world.level(),
            ui.focused() or "", state.options_tab or "", settings.get("language"), player and player:get("hull") or ""))
          return main.draw()
        end }""",
}

# Each step is a key, and the status that it leads to.
TOUR = [
    ("Down", {"focus": "arena"}), ("Down", {"focus": "settings"}), ("Return", {"focus": "tab:general"}),
    ("Down", {"focus": "language"}), ("Right", {"language": "ru"}), ("Up", {"focus": "tab:general"}),
    *(step for tab in ("picture", "sound", "controls")
      for step in (("Right", {"focus": f"tab:{tab}"}), ("Return", {"tab": tab}))),
    ("Escape", {"focus": "settings"}), ("Up", {"focus": "arena"}), ("Return", {"level": "garage", "focus": "deploy"}),
    ("Tab", {"focus": "preset:starter"}), ("Right", {"focus": "preset:ghost"}), ("Return", {}),
    ("Left", {"focus": "preset:starter"}), ("Down", {"focus": "test"}),
    ("Return", {"level": "range", "hull": "hull-scout"}),
    ("Escape", {"level": "garage", "focus": "deploy"}), ("Return", {"level": "arena", "hull": "hull-scout"}),
    ("Escape", {"focus": "resume"}), ("Escape", {"focus": ""}),
    ("e", {"focus": "again"}), ("Return", {"level": "arena", "focus": "", "hull": "hull-scout"}),
]


class Logic(GameTest):
    def run_script(self, name):
        self.write({"levels/bare.xml": '<level version="1" script="test.lua"/>',
                    "test.lua": (ROOT / "tests/app/screens" / name).read_bytes()})
        result = self.run_program("simulate", GAME, "--mod", self.game, "--level", "bare", "--ticks", 1)
        self.assertEqual(result.stderr, "passed\n")

    def test_languages_agree(self):
        self.run_script("words.lua")

    def test_changes_to_a_build_fit_its_hull(self):
        self.run_script("loadout.lua")


class Tour(DesktopTest):
    def test_every_screen_draws_and_answers_to_keys(self):
        self.desktop.run("xdotool", "mousemove", 0, 0)
        self.write(WATCHER)
        command = [PROGRAM, "play", GAME, "--mod", self.game, "--size", "320x180", "--quality", "low"]
        window = self.open_window(command, "Scraplight")
        window.wait_for_status(focus="campaign")
        for key, status in TOUR:
            window.press(key)
            window.wait_for_menu()
            window.wait_for_status(**status)
        self.assertEqual(window.quit(), (0, ""))


if __name__ == "__main__":
    unittest.main()
