"""Loading, and a graphics device that fails, in a real window and through the Vulkan layer in vulkan_probe/."""

import contextlib
import os
import signal
import unittest

import numpy as np

from play_support import BAD_INPUT, PROGRAM, ROOT, DesktopTest, Window
from desktop import DEADLINE_SECONDS, decode_xwd
from probe import compiled_bytes, probe_environment

ALERT_BUTTON = (105, 102, 99)  # The colour of the button in SDL's message box.
BARREL = (ROOT / "games/lab/models/barrel.glb").read_bytes()

# Its menu opens a profile and starts the level "main", in which the world counts ticks.
COUNTER = {
    "game.xml": '<game version="1" id="counter" level="menu" interface="hud.lua"/>',
    "levels/menu.xml": '<level version="1" exposure="1" backdrop="true"/>',
    "levels/main.xml": """<level version="1" exposure="1">
        <camera position="0 3 4" rotation="-35 0 0"/><light position="1 2 1"/><static model="barrel.glb"/></level>""",
    "barrel.glb": BARREL,
    "hud.lua": """return { draw = function()
        if world.level() == "menu" and not game.options().stay then
          profile.open("second")
          game.start("main")
        end
        local kept = profile.get("tick") or 0
        if not game.paused() then profile.set("tick", world.tick()) end
        print(('{"level": "%s", "tick": %d, "paused": %s, "profile": "%s", "kept": %d}'):format(world.level(),
          world.tick(), game.paused(), profile.name(), kept))
        end }""",
}

WATCHED_FIGHT = {
    "types/watched.xml": '<types version="1"><game interface="watched.lua"/></types>',
    "watched.lua": """local main = require("interface/main")
        return setmetatable({ draw = function()
          game.pause(false)
          state.frames = (state.frames or 0) + 1
          print(('{"frames": %d, "kills": %d, "time": %f}'):format(state.frames, world.read("kills"), world.time()))
          return main.draw()
        end }, { __index = main })""",
}


class Probed(DesktopTest):
    def setUp(self):
        super().setUp()
        self.lose, self.spend = self.folder / "lose", self.folder / "spend"
        self.environment |= probe_environment(PROGRAM) | {
            "PROBE_LOSE_DEVICE": str(self.lose), "PROBE_SPEND_MEMORY": str(self.spend)}

    def open(self, *arguments, size="320x200"):
        command = ["setsid", PROGRAM, *arguments, "--size", size, "--quality", "low"]
        window = Window(self.desktop, command, self.environment)

        def close():
            with contextlib.suppress(ProcessLookupError):
                os.killpg(window.process.pid, signal.SIGKILL)  # SDL shows a message box from a process of its own.
            window.close()
        self.addCleanup(close)
        return window

    def dismiss_alert(self, window):
        """Returns the complaints."""
        def find_button():
            screen = decode_xwd(self.desktop.run("xwd", "-silent", "-root"))
            pixels = np.argwhere((screen == ALERT_BUTTON).all(axis=2))
            return pixels.mean(axis=0) if len(pixels) > 1000 else None
        window.wait_for_complaint("scraplight: cannot")
        down, across = window.wait_until("the message box", find_button)
        window.do("mousemove", round(across), round(down), "click", 1)
        self.assertEqual(window.process.wait(DEADLINE_SECONDS), BAD_INPUT)
        window.reader.join()
        return window.stderr()


class Fight(Probed):
    def test_nothing_is_compiled_once_it_has_begun(self):
        self.write(WATCHED_FIGHT)
        self.environment["PROBE_REPORT"] = "1"
        window = self.open("play", "--mod", ROOT / "bench/fight", "--mod", self.game, "--level", "arena", "--seed", 1,
                           "--bot", "expert", "--option=enemies=12", "--option=lights=6", "--option=reach=10")
        began = window.wait_for_status(frames=lambda frames: frames > 1)
        pipelines, code = window.stderr().count("probe pipeline"), compiled_bytes(window.process.pid)
        self.assertGreater(pipelines, 0)
        window.wait_for_status(kills=lambda kills: kills >= began["kills"] + 3)
        self.assertEqual((window.stderr().count("probe pipeline"), compiled_bytes(window.process.pid)),
                         (pipelines, code))
        first_frame = next(line for line in window.complaints if line.startswith("probe frame"))
        self.assertEqual(first_frame, "probe frame 1 0\n", "the loading screen comes first")
        self.assertEqual([line for line in window.complaints if not line.startswith("probe")], [])


class SlowFrame(Probed):
    def test_the_window_closes_without_it_and_the_profile_is_kept(self):
        self.write(COUNTER)
        stall = self.folder / "stall"
        self.environment["PROBE_STALL"] = str(stall)
        window = self.open("play", self.game)
        window.wait_for_status(level="main", tick=lambda tick: tick > 10)
        stall.touch()
        self.assertEqual(window.quit(), (0, ""))
        last = window.statuses[-1]
        stall.unlink()
        window = self.open("play", self.game)
        window.wait_for_status(level="main")
        self.assertEqual(window.statuses[1]["kept"], last["tick"])


class Failure(Probed):
    def setUp(self):
        super().setUp()
        self.write(COUNTER)
        self.saves = self.home / ".local/share/scraplight/counter/saves"

    def play_a_while(self):
        window = self.open("play", self.game)
        window.wait_for_status(level="main", tick=lambda tick: tick > 10)
        return window

    def expect_to_go_on_from(self, last):
        window = self.open("play", self.game)
        status = window.wait_for_status(level="main")
        self.assertEqual(status, {"level": "main", "tick": last["tick"], "paused": True, "profile": "second",
                                  "kept": last["tick"]})
        self.assertEqual(window.quit(), (0, ""))

    def test_a_lost_device_saves_the_moment_and_the_next_start_goes_on_from_it_once(self):
        window = self.play_a_while()
        self.lose.touch()
        complaints = self.dismiss_alert(window)
        for words in "has stopped working", "update the graphics driver", "Your progress is saved":
            self.assertIn(words, complaints)
        self.lose.unlink()
        self.expect_to_go_on_from(window.statuses[-1])

        window = self.open("play", self.game, "--option", "stay=true")
        window.wait_for_status(level="menu")

    def test_spent_memory_does_the_same(self):
        window = self.play_a_while()
        window.focus("counter")
        self.spend.touch()
        window.do("windowsize", window.window, 2000, 1500)
        complaints = self.dismiss_alert(window)
        for words in "video memory has run out", "a smaller window", "Your progress is saved":
            self.assertIn(words, complaints)
        self.spend.unlink()
        self.expect_to_go_on_from(window.statuses[-1])

    def test_a_save_that_cannot_be_written_is_not_called_saved(self):
        window = self.play_a_while()
        self.write({"profile-second": "a file where its folder should be"}, self.saves)
        self.lose.touch()
        complaints = self.dismiss_alert(window)
        self.assertIn("this moment could not be saved", complaints)
        self.assertNotIn("progress is saved", complaints)

    def edit(self):
        editor = self.open("edit", self.game, "--level", "main", size="900x500")
        editor.wait_for_title("main")
        editor.do("windowfocus", "--sync", editor.window)
        editor.point_at((160, 100))
        editor.wait_for("the panels", lambda picture: picture.any())
        return editor

    def test_the_editor_keeps_unsaved_work(self):
        editor = self.edit()
        editor.press("F1")
        editor.do("type", 'editor.place("light", vec3(1, 2, 3))')
        editor.press("Return")
        editor.wait_for_title(r"main\*")
        self.lose.touch()
        self.assertIn("Your unsaved changes are kept", self.dismiss_alert(editor))

        self.lose.unlink()
        editor = self.edit()
        editor.press("Return")
        editor.wait_for_title(r"main\*")
        editor.press("ctrl+s")
        editor.wait_for_title("main")
        self.assertIn('position="1 2 3"', (self.game / "levels/main.xml").read_text())


if __name__ == "__main__":
    unittest.main()
