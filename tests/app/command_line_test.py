"""Runs the real program with no display. SCRAPLIGHT_PROGRAM names it."""

import json
import math
import pathlib
import shutil
import struct
import subprocess
import tempfile
import unittest

import numpy as np
from PIL import Image

from play_support import BAD_INPUT, BAD_USAGE, DEADLINE_SECONDS, PROGRAM, headless_environment


WIDTH, HEIGHT = 120, 80
METRE = 10  # In pixels.
SIZE = ("--size", f"{WIDTH}x{HEIGHT}")
LAMP_HEIGHT, CANDELA = 4, 20

CORNERS = np.float32([[-1, 0, -1], [-1, 0, 1], [1, 0, 1], [-1, 0, -1], [1, 0, 1], [1, 0, -1]])
KEY_TIMES = np.float32([0, 2])
KEY_PLACES = np.float32([[-2, LAMP_HEIGHT / 2, 0], [2, LAMP_HEIGHT / 2, 0]])


def scene():
    """A white floor under a lamp, seen from above. Halfway up, a tile slides from x = -2 to 2 in two seconds."""
    arrays = [CORNERS, KEY_TIMES, KEY_PLACES]
    ends = np.cumsum([array.nbytes for array in arrays]).tolist()
    return {
        "asset": {"version": "2.0"},
        "extensionsUsed": ["KHR_lights_punctual"],
        "extensions": {"KHR_lights_punctual": {"lights": [{"type": "point", "intensity": CANDELA}]}},
        "scenes": [{"nodes": [0, 1, 2, 3]}],
        "nodes": [{"mesh": 0, "scale": [9, 1, 9]},
                  {"mesh": 0, "scale": [0.25, 1, 0.25]},
                  {"camera": 0, "translation": [0, 9, 0], "rotation": [-math.sqrt(0.5), 0, 0, math.sqrt(0.5)]},
                  {"translation": [0, LAMP_HEIGHT, 0], "extensions": {"KHR_lights_punctual": {"light": 0}}}],
        "cameras": [{"type": "orthographic",
                     "orthographic": {"xmag": WIDTH / 2 / METRE, "ymag": HEIGHT / 2 / METRE, "znear": 1, "zfar": 20}}],
        "materials": [{"pbrMetallicRoughness": {"metallicFactor": 0}}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
        "animations": [{"samplers": [{"input": 1, "output": 2}],
                        "channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}]}],
        "accessors": [{"bufferView": index, "componentType": 5126, "count": len(array),
                       "type": "VEC3" if array.ndim == 2 else "SCALAR"} for index, array in enumerate(arrays)],
        "bufferViews": [{"buffer": 0, "byteOffset": end - array.nbytes, "byteLength": array.nbytes}
                        for array, end in zip(arrays, ends)],
        "buffers": [{"byteLength": ends[-1]}],
    }


def glb(document):
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    data = CORNERS.tobytes() + KEY_TIMES.tobytes() + KEY_PLACES.tobytes()
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(data), b"BIN") + data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def light_at(picture, x, z=0):
    """The linear brightness of the floor at a point, in metres."""
    level = picture[int(HEIGHT / 2 + z * METRE), int(WIDTH / 2 + x * METRE), 1] / 255
    return level / 12.92 if level < 0.04045 else ((level + 0.055) / 1.055) ** 2.4


class ProgramTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="сцена {0} ")
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        (self.folder / "scene.glb").write_bytes(glb(scene()))

    def start(self, *arguments, **variables):
        environment = headless_environment()
        environment |= {"SCRAPLIGHT_VALIDATE": "1", "XDG_DATA_HOME": str(self.folder / "user")} | variables
        return subprocess.run([PROGRAM, *arguments], cwd=self.folder, env=environment, capture_output=True,
                              encoding="utf-8", timeout=DEADLINE_SECONDS)

    def output_of(self, *arguments):
        result = self.start(*arguments)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def picture(self, name):
        with Image.open(self.folder / name) as image:
            return np.asarray(image.convert("RGB")).astype(int)

    def render(self, *options):
        self.assertEqual(self.output_of("render", self.folder / "scene.glb", "--out", "out.png", *SIZE, *options), "")
        return self.picture("out.png")


class Usage(ProgramTest):
    def test_version(self):
        self.assertRegex(self.output_of("--version"), r"\AScraplight \d+\.\d+\.\d+\n\Z")

    def test_help_names_the_commands_and_their_options(self):
        overview = self.output_of("--help")
        own_options = {"lab": [], "render": ["--out", "--time"], "bench": ["--from", "--frames", "--out", "--json"]}
        for command, options in own_options.items():
            self.assertRegex(overview, rf"\n +{command} +\w")
            page = self.output_of(command, "--help")
            for option in ["SCENE", "--size", "--quality", "--shadows", "--plain", *options]:
                self.assertIn(option, page)

    def test_bad_usage_names_the_fault(self):
        render = ("render", "scene.glb", "--out", "out.png")
        faults = [(("--frobnicate",), "--frobnicate"), (("render", "scene.glb"), "--out"), (("bench",), "SCENE"),
                  ((*render, "--quality", "best"), "best.*low"), (("bench", "scene.glb", "--frames", "0"), "--frames")]
        faults += [((*render, "--size", size), "--size") for size in ("12", "0x5", "9x9x9", "99999x5", "4.5x3")]
        faults += [((*render, "--time", time), "--time") for time in ("nan", "inf", "-1", "soon")]
        faults += [(("render", "scene.glb", "--out", "out.jpg"), r"--out.*\.png"), (("chek", "g"), 'mean "check"'),
                   (("simulate", "--seed", str(2 ** 64)), "--seed"), (("simulate", "--ticks", "0x10"), "--ticks"),
                   (("simulate", "--save", "a.sav", "--record", "./a.sav"), "--record.*--save"),
                   (("play", "--load", "a.sav", "--record", "a.sav"), "--record.*--load")]
        for arguments, pattern in faults:
            with self.subTest(arguments):
                result = self.start(*arguments)
                self.assertEqual((result.returncode, result.stdout), (BAD_USAGE, ""))
                self.assertRegex(result.stderr.splitlines()[0], pattern)
        self.assertFalse((self.folder / "out.png").exists())


class Render(ProgramTest):
    def test_a_plain_picture_follows_the_inverse_square(self):
        picture = self.render("--plain")
        self.assertEqual(picture.shape, (HEIGHT, WIDTH, 3))
        for x, z in [(0.05, 0.05), (3.05, -2.05), (-1.05, 3.55)]:
            expected = CANDELA / math.pi * LAMP_HEIGHT / math.hypot(x, z, LAMP_HEIGHT) ** 3
            self.assertAlmostEqual(light_at(picture, x, z) / expected, 1, delta=0.04)

    def test_time_moves_the_shadow_at_every_quality(self):
        for quality, time, x in [("auto", "0", -4), ("low", "0.5", -2), ("medium", "1.5", 2), ("high", "3.75", 3)]:
            with self.subTest(quality):
                picture = self.render("--plain", "--time", time, "--quality", quality)
                self.assertEqual(light_at(picture, x), 0)
                self.assertGreater(light_at(picture, -x), 0.1)

    def test_a_run_of_frames_is_numbered_and_a_thirtieth_of_a_second_apart(self):
        self.output_of("render", "scene.glb", "--out", "run.png", *SIZE, "--plain", "--time", "0.4", "--frames", "4")
        self.assertEqual(len(list(self.folder.glob("run*"))), 4)
        np.testing.assert_allclose(self.picture("run-0004.png"), self.render("--plain", "--time", "0.5"), atol=1)

    def test_shadows_can_be_turned_off(self):
        picture = self.render("--plain", "--shadows", "off")
        self.assertAlmostEqual(light_at(picture, -4.05), light_at(picture, 4.05), delta=0.005)

    def test_the_usual_picture_has_some_light_in_its_shadows(self):
        picture = self.render()
        self.assertTrue(0.005 < light_at(picture, -4) < light_at(picture, 4) / 3)

    def test_a_scene_with_nothing_to_draw_says_so(self):
        (self.folder / "empty.glb").write_bytes(glb(scene() | {"scenes": [{"nodes": [2, 3]}]}))
        result = self.start("render", "empty.glb", "--out", "out.png", *SIZE)
        self.assertEqual(result.returncode, 0)
        self.assertRegex(result.stderr, r"\A.*empty\.glb.*warning.*nothing to draw\n\Z")
        self.assertEqual(self.picture("out.png").shape, (HEIGHT, WIDTH, 3))


class Games(ProgramTest):
    def setUp(self):
        super().setUp()
        (self.folder / "game/levels").mkdir(parents=True)
        (self.folder / "game/game.xml").write_text('<game version="1" id="test" level="red"/>')
        for level, color in [("red", "1 0 0"), ("blue", "0 0 1")]:
            (self.folder / f"game/levels/{level}.xml").write_text(f'<level version="1" background="{color}"/>')

    def test_a_game_is_drawn_at_its_first_level_or_the_chosen_one(self):
        shutil.make_archive(str(self.folder / "game"), "zip", self.folder / "game")
        for arguments, channel in [(("render", "game"), 0), (("bench", "game.zip", "--frames=1", "--level=blue"), 2)]:
            with self.subTest(arguments):
                self.output_of(*arguments, *SIZE, "--out", "out.png")
                color = self.picture("out.png").mean(axis=(0, 1))
                self.assertGreater(color[channel], color[2 - channel] + 50)

    def test_a_level_must_be_of_a_game(self):
        self.assertIn('did you mean "blue"', self.start("lab", "game", "--level", "bleu").stderr)
        self.assertIn("scene.glb: is no game", self.start("lab", "scene.glb", "--level", "blue").stderr)

    def test_game_xml_stands_for_its_folder(self):
        self.assertEqual(self.output_of("check", "game/game.xml"), "0 faults, 0 warnings\n")

    def test_numbers_are_decimal(self):
        self.assertEqual(json.loads(self.output_of("simulate", "game", "--ticks", "010", "--json"))["ticks"], 10)


class Bench(ProgramTest):
    def test_the_json_report_and_the_last_frame(self):
        report = json.loads(self.output_of("bench", "scene.glb", *SIZE, "--plain", "--quality", "high", "--from", "1",
                                           "--frames", "16", "--out", "last.png", "--json"))
        self.assertEqual((report["frames"], report["size"]), (16, SIZE[1]))
        self.assertTrue(0 < report["median_ms"] <= report["p99_ms"])
        self.assertGreater(report["mean_ms"], 0)
        self.assertGreater(report["peak_memory_mb"], 1)
        self.assertLessEqual({"G-buffer", "shadow maps", "lighting"}, report["passes_ms"].keys())
        self.assertAlmostEqual(report["per_frame"]["lights_in_view"], 1)
        self.assertAlmostEqual(report["per_frame"]["triangles"], 4)
        self.assertGreaterEqual(report["per_frame"]["shadow_faces_redrawn"], 1)
        self.assertLessEqual(np.abs(self.picture("last.png") - self.render("--plain", "--time", "1.5")).max(), 1)

    def test_the_table_of_a_single_frame(self):
        table = self.output_of("bench", "scene.glb", *SIZE, "--frames", "1")
        for name in ["mean_ms", "median_ms", "p99_ms", "peak_memory_mb", "lighting"]:
            self.assertRegex(table, rf"(?m)^ *{name} +\d+\.\d\d$")


class BadInput(ProgramTest):
    def assert_refused(self, arguments, pattern, **variables):
        result = self.start(*arguments, **variables)
        self.assertEqual((result.returncode, result.stdout), (BAD_INPUT, ""))
        self.assertRegex(result.stderr, rf"\Ascraplight: .*{pattern}.*\n\Z")

    def test_a_bad_file_is_named_and_the_old_picture_kept(self):
        cyclic = scene()
        cyclic["nodes"][0]["children"] = [0]
        overrun = scene()
        overrun["accessors"][0]["count"] = 1000
        files = {
            "missing.glb": (None, "cannot read"),
            "empty.glb": (b"", ""),
            "cut.glb": (glb(scene())[:-20], "(cut short|truncated)"),
            "cut.gltf": (json.dumps(scene()).encode()[:200], "line 1.*cut short"),
            "dangling.glb": (glb(scene() | {"meshes": []}), r"nodes\[0\]\.mesh.*out of range"),
            "overrun.glb": (glb(overrun), r"accessors\[0\]"),
            "cyclic.glb": (glb(cyclic), r"nodes\[0\]"),
            "future.glb": (glb(scene() | {"extensionsRequired": ["EXT_from_the_future"]}), "EXT_from_the_future"),
        }
        (self.folder / "out.png").write_text("old")
        for name, (content, cause) in files.items():
            if content is not None:
                (self.folder / name).write_bytes(content)
            for command in ["render", "bench"]:
                with self.subTest(name, command=command):
                    self.assert_refused((command, name, "--out", "out.png"), f"{name}: .*{cause}")
        self.assertEqual((self.folder / "out.png").read_text(), "old")

    def test_a_picture_that_cannot_be_written(self):
        (self.folder / "taken.png").mkdir()
        for out in ["nowhere/out.png", "taken.png", "scene.glb/out.png"]:
            for command in [("render",), ("bench", "--frames", "1")]:
                with self.subTest(out, command=command):
                    self.assert_refused((*command, "scene.glb", *SIZE, "--out", out), f"{out}: cannot write")

    def test_no_vulkan_driver(self):
        missing = str(self.folder / "no_driver.json")
        self.assert_refused(("render", "scene.glb", "--out", "out.png"), "Vulkan driver.*mesa-vulkan-drivers",
                            VK_ICD_FILENAMES=missing, VK_DRIVER_FILES=missing)

    def test_no_device_of_that_name(self):
        self.assert_refused(("bench", "scene.glb"), "does not match SCRAPLIGHT_DEVICE", SCRAPLIGHT_DEVICE="Voodoo")

    def test_no_display(self):
        self.assert_refused(("lab", "scene.glb"), "no display.*DISPLAY")


if __name__ == "__main__":
    unittest.main()
