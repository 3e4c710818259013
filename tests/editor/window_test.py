"""Runs the real lab in a real window. SCRAPLIGHT_PROGRAM names the program."""

import base64
import json
import math
import os
import pathlib
import subprocess
import tempfile
import unittest

import numpy as np

from desktop import DEADLINE_SECONDS, Desktop, Lab, headless_environment

PROGRAM = os.environ["SCRAPLIGHT_PROGRAM"]

WIDTH, HEIGHT = 640, 400
EYE_HEIGHT = 12
FIELD_OF_VIEW = 0.8
METRE = HEIGHT / (2 * EYE_HEIGHT * math.tan(FIELD_OF_VIEW / 2))  # In pixels, on the floor.

ACCENT = (255, 170, 64)
ASLEEP = (102, 255, 140)
ERROR = (255, 122, 110)
DROP_BUTTON = (WIDTH - 250, 137)
POINT_BUTTON = (WIDTH - 250, 216)
TOO_BRIGHT = (255, 60, 39)
BUFFER_VIEWS = 7


def write_floor(path):
    """A grey floor under a sun, seen from straight above, so that whatever else shows was put there by the test."""
    corners = np.float32([[-30, 0, -30], [-30, 0, 30], [30, 0, 30], [-30, 0, -30], [30, 0, 30], [30, 0, -30]])
    downwards = [-math.sqrt(0.5), 0, 0, math.sqrt(0.5)]
    path.write_text(json.dumps({
        "asset": {"version": "2.0"},
        "extensionsUsed": ["KHR_lights_punctual"],
        "extensions": {"KHR_lights_punctual": {"lights": [{"type": "directional"}]}},
        "scenes": [{"nodes": [0, 1, 2]}],
        "nodes": [{"mesh": 0},
                  {"camera": 0, "translation": [0, EYE_HEIGHT, 0], "rotation": downwards},
                  {"rotation": downwards, "extensions": {"KHR_lights_punctual": {"light": 0}}}],
        "cameras": [{"type": "perspective", "perspective": {"yfov": FIELD_OF_VIEW, "znear": 0.1}}],
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0.15, 0.15, 0.15, 1], "metallicFactor": 0}}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": len(corners), "type": "VEC3",
                       "min": corners.min(0).tolist(), "max": corners.max(0).tolist()}],
        "bufferViews": [{"buffer": 0, "byteLength": corners.nbytes}],
        "buffers": [{"byteLength": corners.nbytes,
                     "uri": "data:application/octet-stream;base64," + base64.b64encode(corners.tobytes()).decode()}],
    }))


def pixels_of(picture, color, tolerance=3):
    """The x and y of each pixel of this colour."""
    return np.argwhere(np.abs(picture - color).max(axis=2) <= tolerance)[:, ::-1]


def changed(first, second):
    """The x and y of each pixel that clearly differs."""
    return np.argwhere(np.abs(first - second).max(axis=2) > 12)[:, ::-1]


def same(first, second):
    """But for the edge of a shadow, which shifts when its map changes size."""
    return len(changed(first, second)) < 100


def brightness(picture, pixel):
    """A median, so that a thin line does not count."""
    x, y = np.round(pixel).astype(int)
    return np.median(picture[y - 3:y + 4, x - 3:x + 4].mean(axis=2))


def is_bare_floor(picture):
    return picture.min() > 30 and np.ptp(picture.mean(axis=2)) < 30


class WindowTest(unittest.TestCase):
    def setUp(self):
        self.desktop = Desktop()
        self.addCleanup(self.desktop.close)
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory(prefix="лаб test ")))
        self.floor = self.folder / "floor.gltf"
        write_floor(self.floor)

    def start(self, *arguments, title):
        self.lab = Lab(self.desktop, PROGRAM, *arguments, "--size", f"{WIDTH}x{HEIGHT}", folder=self.folder)
        self.addCleanup(self.lab.close)
        self.lab.wait_for_title(title)
        self.lab.point_at((5, 5))
        return self.lab.wait_for("the panel", lambda picture: len(pixels_of(picture, ACCENT, 20)) > 20)

    def start_on_bare_floor(self):
        self.start(self.floor, title="floor.gltf")
        self.lab.press("Tab", "m")
        return self.lab.wait_for("a bare floor", is_bare_floor)

    def finish(self):
        self.assertEqual(self.lab.quit(), (0, ""))
        self.assertEqual(list(self.folder.glob("*.ini")), [])

    def wait_for_sleeping_barrel(self):
        """Returns its middle, which the collision shapes give away, and the picture without them."""
        def outline(picture):
            return pixels_of(picture, ASLEEP, 30)
        self.lab.press("g")
        middle = outline(self.lab.wait_for("a barrel to fall asleep", lambda now: len(outline(now)) > 10)).mean(axis=0)
        self.lab.press("g")
        return middle, self.lab.wait_for("the collision shapes to go", lambda now: len(outline(now)) == 0)

    def wait_for_shadow(self, unlit, barrel, lamp):
        """Beyond the barrel the lamp adds nothing, and as far away on its other side it adds plenty."""
        behind = barrel + 0.9 * METRE * (barrel - lamp) / np.linalg.norm(barrel - lamp)

        def gain(picture, pixel):
            return brightness(picture, pixel) - brightness(unlit, pixel)
        self.lab.wait_for("the lamp and the barrel's shadow",
                          lambda now: gain(now, 2 * lamp - behind) > 5 and abs(gain(now, behind)) <= 1)
        self.lab.press("h")
        self.lab.wait_for("the shadow to go when shadows are off", lambda now: gain(now, behind) > 5)
        self.lab.press("h")
        return self.lab.wait_for("the shadow to return", lambda now: abs(gain(now, behind)) <= 1)

    def test_barrel_and_light_by_key(self):
        bare = self.start_on_bare_floor()
        aim = np.array([WIDTH / 2, HEIGHT / 2 + 40])
        self.lab.point_at(aim)
        self.lab.press("b")
        barrel, unlit = self.wait_for_sleeping_barrel()
        self.assertLess(np.linalg.norm(barrel - aim), 2 * METRE)
        drawn = changed(bare, unlit)
        self.assertTrue(0.2 < len(drawn) / METRE**2 < 1, "a barrel covers a quarter to a half of a square metre")
        self.assertLess(np.linalg.norm(drawn.mean(axis=0) - barrel), 0.2 * METRE)

        step = np.array([1.5 * METRE, 0])
        self.lab.point_at(barrel + step)
        self.lab.press("1", "m")
        lit = self.wait_for_shadow(unlit, barrel, barrel + step)

        # The lamp is above the floor, so perspective moves its marker outwards from the middle of the picture.
        marker = np.median(pixels_of(lit, ACCENT), axis=0)
        middle = np.array([WIDTH, HEIGHT]) / 2
        spread = np.linalg.norm(marker - middle) / np.linalg.norm(barrel + step - middle)
        self.lab.drag(marker, marker - 2 * step * spread)
        self.wait_for_shadow(unlit, barrel, barrel - step)

        self.lab.press("Delete", "m")
        self.lab.wait_for("the lamp to go", lambda now: same(now, unlit))
        self.finish()

    def test_barrel_and_light_by_mouse(self):
        self.start(self.floor, title="floor.gltf")
        self.lab.click(DROP_BUTTON)
        self.lab.press("Tab", "m")
        barrel, unlit = self.wait_for_sleeping_barrel()
        lamp = barrel - [1.5 * METRE, 0]
        self.lab.press("Tab")
        self.lab.wait_for("the panel", lambda now: len(changed(now, unlit)) > 1000)
        self.lab.click(POINT_BUTTON)
        self.lab.press("Tab")
        self.lab.wait_for("the panel to go", lambda now: same(now, unlit))
        self.lab.click(lamp)
        self.wait_for_shadow(unlit, barrel, lamp)
        self.finish()

    def test_split_view_and_reference(self):
        self.start_on_bare_floor()
        self.lab.point_at((WIDTH / 2 + 3 * METRE, HEIGHT / 2 + METRE))
        self.lab.press("b")
        barrel, unlit = self.wait_for_sleeping_barrel()
        lamp = barrel - [1.5 * METRE, 0]
        self.lab.point_at(lamp)
        self.lab.press("1")
        self.wait_for_shadow(unlit, barrel, lamp)
        behind = barrel + [0.9 * METRE, 0]

        def gain(picture):
            return brightness(picture, behind) - brightness(unlit, behind)
        self.lab.press("j", "h")
        self.lab.wait_for("the right side to lose its shadows", lambda now: gain(now) > 5)
        self.lab.press("k")
        missing = pixels_of(self.lab.wait_for("errors", lambda now: len(pixels_of(now, TOO_BRIGHT)) > 20), TOO_BRIGHT)
        self.assertGreater(missing[:, 0].min(), barrel[0] - METRE, "only the barrel's shadows are missing")

        row = HEIGHT - 40
        self.lab.point_at((WIDTH / 2, row))
        self.lab.wait_for("the divider to light up", lambda now: len(pixels_of(now[row:], ACCENT)) > 20)
        self.lab.drag((WIDTH / 2, row), (WIDTH - 20, row))
        few = len(missing) / 3  # Low quality rounds off the corners of a shadow.
        self.lab.wait_for("the left side's right shadows", lambda now: len(pixels_of(now, TOO_BRIGHT)) < few)
        self.lab.press("k", "k", "j")
        shadowed = self.lab.wait_for("one picture", lambda now: abs(gain(now)) <= 1 and now[:50].min() > 30)
        self.lab.press("u")
        self.lab.wait_for("the volume's wires", lambda now: len(changed(now, shadowed)) > 100)
        self.finish()

    def test_flying_and_looking(self):
        bare = self.start_on_bare_floor()
        self.lab.point_at((WIDTH / 2, HEIGHT / 2))
        self.lab.press("b")
        barrel, first_view = self.wait_for_sleeping_barrel()
        area = len(changed(first_view, bare))
        self.lab.do("keydown", "e")
        self.lab.wait_for("the barrel to shrink", lambda now: len(changed(now, bare)) < area / 2)
        self.lab.do("keyup", "e")
        self.lab.press("r")
        self.lab.wait_for("the first view", lambda now: same(now, first_view))

        def look_up():
            self.lab.do("mousemove_relative", "--", 0, -4)
            picture = self.lab.picture()
            red_rows = np.argwhere(picture[..., 0] - picture[..., 2] > 40)[:, 0]
            return bool(np.sum(red_rows > barrel[1] + METRE) > area / 4)
        self.lab.do("mousedown", 3)
        self.lab.wait_until("the barrel to sink in the picture", look_up)
        self.lab.do("mouseup", 3)
        self.finish()

    def test_buffer_views_and_resizing(self):
        def is_new(picture):
            return all(len(changed(picture, before)) > WIDTH * HEIGHT / 4 for before in seen)

        self.start_on_bare_floor()
        self.lab.point_at((200, 200))
        self.lab.press("b", "1")
        seen = [self.wait_for_sleeping_barrel()[1]]
        for view in range(BUFFER_VIEWS):
            self.lab.press("v")
            seen.append(self.lab.wait_for(f"buffer view {view}", is_new))
        self.lab.press("v")
        self.lab.wait_for("the picture again", lambda now: same(now, seen[0]))

        for size in [(1, 1), (333, 77), (90, 500), (700, 450)]:
            self.lab.do("windowsize", self.lab.window, *size)
        self.lab.wait_for("the floor to fill the larger window", lambda now: now.shape[:2] == (450, 700) and
                          now[-20:].min() > 30 and now[:, -20:].min() > 30)
        self.finish()

    def test_the_yard_and_opening_files(self):
        def open_file(name):
            self.lab.press("o")
            self.lab.wait_for("the browser", lambda now: now[HEIGHT // 2, 40:WIDTH // 2].max() < 40)
            self.lab.wait_for("the caret", self.caret_blinks())
            self.lab.do("type", name)
            self.lab.press("Return")

        (self.folder / "cut.glb").write_bytes(b"glTF\x02\x00\x00\x00")
        yard = self.start(title="yard")
        self.assertGreater(yard[:, :WIDTH // 2].std(), 15)
        self.lab.point_at((200, 250))
        self.lab.press("2", "3", "4", "f")
        self.lab.wait_for("more light", lambda now: now[:, :WIDTH // 2].mean() > yard[:, :WIDTH // 2].mean() + 20)

        open_file("cut.glb")
        self.lab.wait_for("the error", lambda now: len(pixels_of(now[:120, :WIDTH - 320], ERROR, 25)) > 50)
        self.lab.wait_for_title("yard")
        open_file("floor.gltf")
        self.lab.wait_for_title("floor.gltf")
        self.lab.press("Tab", "m")
        self.lab.wait_for("nothing of the yard to be left", is_bare_floor)
        self.finish()

    def test_a_level_and_its_edits(self):
        def write_level(extra):
            level.write_text(f"""<level version="1" exposure="1"><static model="floor.gltf"/>
                <camera position="0 {EYE_HEIGHT} 0" rotation="-90 0 0"/>{extra}</level>""")

        def shows_fault(picture):
            return len(pixels_of(picture, ERROR, 25)) > 50

        for name in ["levels", "types"]:
            (self.folder / name).mkdir()
        (self.folder / "game.xml").write_text('<game version="1" id="test" level="room"/>')
        (self.folder / "types/lamp.xml").write_text('<types version="1"><light id="lamp" color="1 0 0"/></types>')
        level = self.folder / "levels/room.xml"
        write_level("")
        self.start(level, title="room")
        self.lab.press("Tab", "m")
        bare = self.lab.wait_for("a bare floor", is_bare_floor)

        spot = (WIDTH // 4, HEIGHT // 2)
        self.lab.point_at(spot)
        self.lab.press("p")
        lit = self.lab.wait_for("the palette's red lamp", lambda now: np.ptp(now[spot[::-1]]) > 40)
        self.lab.press("l")
        self.lab.wait_for("the light query", lambda now: len(pixels_of(now, ACCENT, 20)) > 20)
        self.lab.press("l", "n")
        self.lab.wait_for("the navigation mesh", lambda now: np.sum(now[..., 2] - now[..., 0] > 60) > 200)
        self.lab.press("n")

        write_level('<light type="lmap"/>')
        self.lab.wait_for("the fault", shows_fault)
        write_level('<light type="lamp" color="0 0 1" position="4 2 0"/>')
        other = (round(WIDTH / 2 + 4 * METRE), HEIGHT // 2)
        edited = self.lab.wait_for("the edit", lambda now: now[other[::-1]][2] > bare[other[::-1]][2] + 30)
        self.assertAlmostEqual(brightness(edited, spot), brightness(lit, spot), delta=4)
        status, errors = self.lab.quit()
        self.assertEqual(status, 0)
        self.assertRegex(errors, r'room.xml:2: .*"lmap"')

    def caret_blinks(self):
        """A test that passes once something in the browser's path field has changed by itself."""
        first = self.lab.picture()[30:55, 20:-20]
        return lambda now: len(changed(now[30:55, 20:-20], first)) > 0

    def test_no_vulkan_driver(self):
        missing = str(self.folder / "no_driver.json")
        self.assert_refused(self.desktop.environment | {"VK_ICD_FILENAMES": missing, "VK_DRIVER_FILES": missing},
                            "Vulkan.*mesa-vulkan-drivers")

    def test_no_display(self):
        for extra in [{}, {"XDG_RUNTIME_DIR": str(self.folder)}, {"SDL_VIDEODRIVER": "dummy"}]:
            self.assert_refused(headless_environment() | extra, "no display.*DISPLAY")

    def assert_refused(self, environment, pattern):
        result = subprocess.run([PROGRAM, "lab", self.floor], env=environment, capture_output=True, text=True,
                                timeout=DEADLINE_SECONDS)
        self.assertEqual(result.returncode, 1)
        self.assertEqual(len(result.stderr.splitlines()), 1, result.stderr)
        self.assertRegex(result.stderr, pattern)


if __name__ == "__main__":
    unittest.main()
