"""Plays games in a real window, with a real keyboard and mouse, on an X server of the test's own."""

import io
import resource
import unittest

import numpy as np
from PIL import Image

from play_support import BAD_INPUT, PROGRAM, ROOT, DesktopTest
from desktop import DEADLINE_SECONDS

SIZE = (320, 240)
GREEN, BLUE = 1, 2

# A click puts a dot at the aim, and the action "right" counts up `x`. The HUD prints what the tests wait for.
PROBE = {
    "game.xml": """<game version="1" id="probe" level="main" interface="hud.lua">
        <action id="right" controls="D, PadRight"/><action id="mark" controls="MouseLeft"/>
        </game>""",
    "types/all.xml": """<types version="1">
        <group id="hero" tags="young"/>
        <particles id="dot"><emitter image="dot.png" blend="alpha" rate="30" lifetime="0.2" size="0.5"/></particles>
        <sound id="beep" files="beep.ogg" loop="true"/>
        </types>""",
    "levels/main.xml": """<level version="1" script="main.lua" exposure="1">
        <camera position="1 8 6" rotation="-55 10 0"/><group type="hero" name="hero"/><sound type="beep"/>
        </level>""",
    "beep.ogg": (PROGRAM.parent / "data/games/lab/sounds/click.ogg").read_bytes(),
    "main.lua": """return { on_tick = function()
        state.version = 1
        state.x = (state.x or 0) + input.value("right")
        if input.pressed("mark") then state.dot = world.spawn("dot", input.aim()) end
        end }""",
    "hud.lua": """return { draw = function()
        print(('{"paused": %s, "tick": %d, "x": %f, "held": %s, "version": %d, "tags": "%s", "focus": "%s", '
          .. '"right": "%s", "rebinding": %s, "width": %f}'):format(game.paused(), world.tick(), world.read("x") or 0,
          input.held("right"), world.read("version") or 0, world.find("hero"):get("tags")[1], ui.focused() or "",
          input.controls("right"), input.rebinding() ~= nil, ui.screen().x))
        end }""",
}

# The first run starts the level with options. Later ones load its checkpoint, and start it again.
CAMPAIGN = {
    "main.lua": """return { on_start = function(options)
        state.hero = options.build and options.build.id
        if state.hero then game.checkpoint() end
        end }""",
    "hud.lua": """return { on_saved = function(slot) state.saved = slot end, draw = function()
        state.frame = (state.frame or 0) + 1
        if state.frame == 1 then
          profile.open("two")
          profile.set("runs", (profile.get("runs") or 0) + 1)
          if game.has_save("checkpoint") then game.load("checkpoint") else game.start("main", {build={id="ghost"}}) end
        elseif state.frame == 2 then
          game.start()
        elseif input.held("right") then
          profile.set("runs", 100)
          game.quit()
        end
        print(('{"runs": %d, "saved": "%s", "hero": "%s", "x": %f, "y": %f}'):format(profile.get("runs"), state.saved,
          world.read("hero"), table.unpack(ui.pointer())))
        end }""",
}

COMFORT = {
    "levels/main.xml": '<level version="1" exposure="1" background="0.05 0.05 0.05"/>',
    "hud.lua": """return { draw = function()
        settings.set("game_speed", 0.5)
        if input.pressed("right") then settings.set("brightness", 2) end
        print(('{"tick": %d, "time": %f}'):format(world.tick(), ui.time()))
        end }""",
}

# For `scraplight_with_pad`. Each step waits for its condition, and the last quits.
PAD_HUD = """local function round() return {
      { function() return true end, function() state.x = world.read("x") state.pad = state.pad or pad.plug() end },
      { function() return true end, function() pad.hold(state.pad, "dpright", true) end },
      { function() return world.read("x") > state.x end, function() pad.unplug(state.pad) end },
      { game.paused, function() print("paused") state.pad = pad.plug() end },
      { function() return ui.focused() == "menus.resume" end, function() pad.hold(state.pad, "a", true) end },
      { function() return not game.paused() end, function() print("resumed") pad.hold(state.pad, "a", false) end },
    } end
    return { draw = function()
      if not world.read("x") then return end
      local steps = round()
      state.done = state.done or 0
      if state.done == 2 * #steps then return game.quit() end
      local ready, act = table.unpack(steps[state.done % #steps + 1])
      if ready() then act() state.done = state.done + 1 end
    end }"""

# A mod for the lab's game, which prints its status.
WATCHER = {
    "types/watcher.xml": '<types version="1"><game script="watcher.lua"/></types>',
    "watcher.lua": """return { on_tick = function()
        print(('{"tick": %d, "started": %s, "z": %f, "barrels": %d, "outcome": "%s"}'):format(world.tick(),
          state.started ~= nil, state.rover.position.z, state.rover.state.barrels, game.outcome()))
        if input.pressed("use") then state.rover:send("damage", 100) end
        end }""",
}


def square_of(channel):
    picture = io.BytesIO()
    Image.new("RGB", (4, 4), tuple(255 * (index == channel) for index in range(3))).save(picture, "PNG")
    return picture.getvalue()


def patch_of(picture, channel):
    """The middle of what has this colour, as x and y."""
    pixels = np.argwhere(picture[..., channel] > np.delete(picture, channel, axis=2).max(axis=2) + 100)
    return pixels.mean(axis=0)[::-1] if len(pixels) > 20 else None


def shows_bad_news(picture):
    """Whether it has the red trim of a fault or a failure, and not just a menu's orange."""
    red, green, blue = picture.transpose(2, 0, 1)
    return bool(((red > 80) & (red > 1.9 * green) & (red > 1.9 * blue)).sum() > 4)


class Playing(DesktopTest):
    def setUp(self):
        super().setUp()
        self.write(PROBE | {"dot.png": square_of(BLUE)})
        self.slot = self.home / ".local/share/scraplight/probe/saves/slot-quick.save"
        self.desktop.run("xdotool", "mousemove", 0, 0)

    def open(self, *arguments, title="probe", size=SIZE, program=PROGRAM):
        return self.open_window([program, *arguments, "--size", "{}x{}".format(*size)], title)

    def play(self, *arguments, **options):
        window = self.open("play", self.game, *arguments, **options)
        window.wait_for_status(tick=lambda tick: tick > 0)
        return window

    def choose(self, window, widget):
        """Goes down the open menu to a widget, and presses it."""
        while (focus := window.wait_for_status(focus=bool)["focus"]) != widget:
            window.press("Down")
            window.wait_for_status(focus=lambda now: now != focus)
        window.press("Return")

    def move(self, window, key="d"):
        """Returns how far it has come."""
        start = window.statuses[-1]["x"]
        window.do("keydown", key)
        window.wait_for_status(x=lambda x: x > start)
        window.do("keyup", key)
        return window.wait_for_status(held=False)["x"]

    def assert_runs_on(self, window):
        start = window.wait_for_status(paused=False)["tick"]
        window.wait_for_status(tick=lambda tick: tick > start)

    def test_the_labs_game_from_its_title_to_its_end_and_round_again(self):
        self.write(WATCHER, self.folder / "watcher")
        window = self.open(ROOT / "games/lab", "--mod", self.folder / "watcher", "--quality", "low", title="Scraplight")
        start = window.wait_for_status(started=False, tick=lambda tick: tick > 20)
        window.press("Return")
        window.wait_for_status(started=True)
        window.do("keydown", "w")
        window.wait_for_status(z=lambda z: z < start["z"] - 0.5)
        window.do("keyup", "w")
        window.click((160, 20))
        window.wait_for_status(barrels=2)
        window.press("e")
        lost = window.wait_for_status(outcome="lost")
        window.wait_for_status(tick=lambda tick: tick > lost["tick"] + 110)
        window.press("Return")
        window.wait_for_status(started=False, outcome="running")
        self.assertEqual(window.quit(), (0, ""))

    def test_saving_loading_and_a_full_disk(self):
        window = self.play()
        saved = self.move(window)
        window.press("Escape")
        self.choose(window, "menus.save")
        window.wait_until("the save", self.slot.exists)
        whole = self.slot.read_bytes()
        self.choose(window, "menus.resume")
        window.wait_for_status(paused=False)
        self.assertGreater(self.move(window), saved)

        window.press("Escape")
        window.wait_for_status(paused=True)
        limits = resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE, (len(whole) // 2, limits[1]))
        self.assertFalse(shows_bad_news(window.picture()))
        self.choose(window, "menus.save")
        window.wait_for_complaint("Could not save")
        resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE, limits)
        window.wait_for("the notice", shows_bad_news)
        self.assertEqual(self.slot.read_bytes(), whole)

        self.choose(window, "menus.load:quick")
        window.wait_for_status(paused=False, x=saved)

    def test_a_profile_its_checkpoint_and_the_options_outlast_a_kill_and_an_exit(self):
        self.write(CAMPAIGN)
        window = self.open("play", self.game)
        window.wait_for_status(runs=1, saved="checkpoint", hero="ghost")
        window.wait_until("the profile", (self.slot.parents[1] / "profiles/profile-two.profile").exists)
        window.close()
        self.assertEqual([file.parent.name for file in self.slot.parent.rglob("*.save")], ["profile-two"])

        window = self.open("play", self.game)
        window.wait_for_status(runs=2, hero="ghost", saved="checkpoint")
        window.do("mousemove", "--window", window.window, 80, 180)
        window.wait_for_status(x=0.25, y=0.75)
        window.do("keydown", "d")
        self.assertEqual((window.process.wait(DEADLINE_SECONDS), window.stderr()), (0, ""))
        window.do("keyup", "d")
        self.open("play", self.game).wait_for_status(runs=101)

    def test_brightness_and_the_speed_of_the_game_follow_their_settings(self):
        self.write(COMFORT)
        window = self.open("play", self.game, "--quality", "low")
        first = window.wait_for_status(time=lambda time: time > 1)
        last = window.wait_for_status(tick=lambda tick: tick > first["tick"] + 30)
        self.assertLess((last["tick"] - first["tick"]) / (last["time"] - first["time"]), 32)
        dark = np.median(window.picture())
        window.press("d")
        window.wait_for("twice the level", lambda picture: 1.9 < np.median(picture) / dark < 2.4)

    def test_a_rebound_key_is_kept_and_no_sound_card_is_needed(self):
        self.environment["ALSOFT_DRIVERS"] = "oss"
        self.write({"alsoft.conf": f"[oss]\ndevice = {self.folder / 'no-such-card'}\n"}, self.folder)
        self.environment["ALSOFT_CONF"] = str(self.folder / "alsoft.conf")
        window = self.play()
        window.press("Escape")
        self.choose(window, "menus.open:controls")
        window.wait_for_status(focus="menus.rebind:right")
        window.press("Return")
        window.wait_for_status(rebinding=True)
        window.press("k")
        window.wait_for_status(right="K")
        self.assertEqual(window.quit(), (0, ""))

        window = self.play()
        window.wait_for_status(right="K")
        self.assertGreater(self.move(window, "k"), 0)

    def test_edits_take_effect_and_a_broken_one_shows_while_play_goes_on(self):
        window = self.play()
        moved = self.move(window)
        window.click((160, 200))
        calm = window.wait_for("a blue dot", lambda picture: patch_of(picture, BLUE) is not None)

        self.write({"main.lua": PROBE["main.lua"].replace("version = 1", "version = = 2")})
        window.wait_for_complaint("main.lua:2:")
        window.wait_for("the fault panel", shows_bad_news)
        self.assertFalse(shows_bad_news(calm))
        self.assertGreater(self.move(window), moved)

        self.write({"main.lua": PROBE["main.lua"].replace("version = 1", "version = 2"), "dot.png": square_of(GREEN),
                    "types/all.xml": PROBE["types/all.xml"].replace("young", "old")})
        window.wait_for_status(version=2, tags="old", x=lambda x: x > moved)
        window.wait_for("a green dot and no panel",
                        lambda picture: patch_of(picture, GREEN) is not None and not shows_bad_news(picture))

    def test_losing_the_focus_minimising_and_resizing(self):
        window = self.play()
        window.do("keydown", "d")
        self.addCleanup(window.do, "keyup", "d")
        window.wait_for_status(held=True)
        root = self.desktop.run("xdotool", "search", "--maxdepth", 0, "--name", "").decode().strip()
        window.do("windowfocus", root)
        stopped = window.wait_for_status(paused=True)
        window.do("keyup", "d", "windowfocus", "--sync", window.window)
        self.choose(window, "menus.resume")
        window.wait_for_status(tick=lambda tick: tick > stopped["tick"], held=False, x=stopped["x"])

        window.do("windowunmap", "--sync", window.window, "sleep", 0.3, "windowmap", "--sync", window.window)
        window.wait_for_status(paused=True)
        for size in ((1, 1), (500, 3), (2, 400), (333, 217), (64, 64), (600, 200)):
            window.do("windowsize", window.window, *size)
        window.wait_for_status(width=720 * 3)
        window.focus("probe")
        self.choose(window, "menus.resume")
        self.assert_runs_on(window)
        self.assertEqual(window.quit(), (0, ""))

    def test_at_150_percent_the_aim_is_under_the_cursor_and_recordings_hold_at_any_size(self):
        self.write({".Xdefaults": "Xft.dpi: 144\n"}, self.home)
        for size, quality, cursor in (((400, 200), "low", (330, 60)), ((240, 320), "high", (40, 270))):
            window = self.play("--quality", quality, "--record", self.home / "run", size=size)
            self.move(window)
            window.click(cursor)
            picture = window.wait_for("a dot", lambda picture: patch_of(picture, BLUE) is not None)
            np.testing.assert_allclose(patch_of(picture, BLUE), cursor, atol=2)
            window.press("Escape")
            last = window.wait_for_status(paused=True)
            self.assertEqual(window.quit(), (0, ""))
            # The replay fails unless it ends on the hash that was recorded.
            self.assertEqual(self.report("replay", "run")["ticks"], last["tick"])

        window = self.open("replay", self.home / "run", "--quality", "low")
        window.wait_for_status(tick=last["tick"], x=last["x"])
        self.assertEqual(window.quit(), (0, ""))

    def test_a_pad_that_is_unplugged_twice_pauses_and_carries_on(self):
        self.write({"hud.lua": PAD_HUD})
        self.environment["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
        result = self.run_program("play", self.game, "--size", "160x120",
                                  program=PROGRAM.with_name("scraplight_with_pad"))
        self.assertEqual(result.stderr.split(), ["paused", "resumed"] * 2)

    def test_no_vulkan_driver_is_one_line_with_the_cure(self):
        self.environment |= dict.fromkeys(("VK_ICD_FILENAMES", "VK_DRIVER_FILES"), str(self.folder / "none.json"))
        errors = self.run_program("play", self.game, status=BAD_INPUT).stderr
        self.assertRegex(errors, r"\A.*Vulkan.*mesa-vulkan-drivers.*\n\Z")


if __name__ == "__main__":
    unittest.main()
