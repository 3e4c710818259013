"""From the title, through the garage, to a kill in the arena, in a real window."""

import unittest

from play_support import PROGRAM, ROOT, GameTest, Window
from desktop import Desktop

SIZE = (320, 180)
# On a busy machine the test aims slowly, and must outlive that.
STURDY = '<patch id="hull-trooper" health="100000"/>'


class Fight(GameTest):
    def open(self, program, interface):
        desktop = Desktop()
        self.addCleanup(desktop.close)
        desktop.run("xdotool", "mousemove", 0, 0)
        self.write({path.name: path.read_bytes() for path in (ROOT / "tests/app/fight").iterdir()})
        self.write({"types/watcher.xml": f'<types version="1"><game interface="{interface}"/>{STURDY}</types>'})
        command = [program, "play", ROOT / "games/scraplight", "--mod", self.game, "--size", "{}x{}".format(*SIZE),
                   "--quality", "low", "--seed", 1]
        window = Window(desktop, command, self.environment | {"DISPLAY": desktop.environment["DISPLAY"]})
        self.addCleanup(window.close)
        window.focus("Scraplight")
        return window

    def assert_went_all_the_way(self, window):
        levels = list(dict.fromkeys(status["level"] for status in window.statuses[1:]))
        self.assertEqual(levels, ["title", "garage", "arena"])
        self.assertEqual(window.quit(), (0, ""))

    def test_by_keyboard_and_mouse(self):
        window = self.open(PROGRAM, "watcher.lua")

        def press(key):
            window.wait_for_menu()
            window.press(key)

        while (focus := window.wait_for_status(focus=bool)["focus"]) != "arena":
            press("Down")
            window.wait_for_status(focus=lambda now: now != focus)
        press("Return")
        window.wait_for_status(level="garage", focus="deploy")
        press("Return")
        start = window.wait_for_status(level="arena")["x"]
        window.do("keydown", "d")
        window.wait_for_status(x=lambda x: x > start + 1)
        window.do("keyup", "d")

        def shoot():
            status = window.statuses[-1]
            if status["enemy"]:
                window.point_at([round(share * side) for share, side in zip(status["enemy"], SIZE)])
            window.do("mousedown" if status["enemy"] else "mouseup", "1")
            return status["kills"] or None

        window.wait_until("a kill", shoot)
        self.assert_went_all_the_way(window)

    def test_by_gamepad(self):
        window = self.open(PROGRAM.with_name("scraplight_with_pad"), "thumbs.lua")
        window.wait_for_status(level="arena")
        window.wait_for_status(kills=lambda kills: kills > 0)
        self.assert_went_all_the_way(window)


if __name__ == "__main__":
    unittest.main()
