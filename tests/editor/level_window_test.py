"""Runs the real level editor in a real window. SCRAPLIGHT_PROGRAM names the program."""

import pathlib
import shutil
import tempfile
import unittest
from xml.etree import ElementTree

import numpy as np

from desktop import DEADLINE_SECONDS, Desktop, Lab
from window_test import ACCENT, EYE_HEIGHT, FIELD_OF_VIEW, PROGRAM, brightness, pixels_of, write_floor

WIDTH, HEIGHT = 900, 500
METRE = HEIGHT / (2 * EYE_HEIGHT * np.tan(FIELD_OF_VIEW / 2))  # In pixels, on the floor.
LAMP_HEIGHT = 2.5
ARM = 60  # Pixels along an arm of the gizmo.
BARREL = pathlib.Path(__file__).parents[2] / "games/lab/models/barrel.glb"

# The editor starts half as far again from the hero as the camera does, so it looks straight down from EYE_HEIGHT.
LEVEL = f"""<level version="1" exposure="1" script="report.lua">
  <!-- Keep me. -->
  <camera follow="hero" offset="0 {EYE_HEIGHT / 1.5:g} 0.001" field_of_view="{np.degrees(FIELD_OF_VIEW):.3f}"/>
  <static model="floor.gltf"/>
  <group name="hero"/>
</level>
"""
REPORT = """return {
  on_start = function()
    local hero = world.find("hero").position
    print(("hero at %.1f %.1f"):format(hero.x, hero.z))
    game.checkpoint()
  end,
  on_tick = function()
    if input.pressed("wave") then print("waved") end
  end,
}
"""


def pixel_of(x, y, z):
    return np.array([WIDTH, HEIGHT]) / 2 + np.array([x, z]) * METRE * EYE_HEIGHT / (EYE_HEIGHT - y)


class LevelWindowTest(unittest.TestCase):
    def setUp(self):
        self.desktop = Desktop()
        self.addCleanup(self.desktop.close)
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.game, self.user = pathlib.Path(folder.name) / "game", pathlib.Path(folder.name) / "user"
        self.desktop.environment |= {f"XDG_{kind}_HOME": str(self.user) for kind in ("CONFIG", "DATA")}
        for name, text in {
            "game.xml": '<game version="1" id="test" level="room"><action id="wave" controls="J"/></game>',
            "types/props.xml": '<types version="1"><static id="drum" model="drum.glb"/></types>',
            "levels/room.xml": LEVEL,
            "report.lua": REPORT,
        }.items():
            (self.game / name).parent.mkdir(parents=True, exist_ok=True)
            (self.game / name).write_text(text)
        write_floor(self.game / "floor.gltf")
        shutil.copy(BARREL, self.game / "drum.glb")
        self.level = self.game / "levels/room.xml"

    def start(self):
        self.editor = Lab(self.desktop, PROGRAM, self.game, "--size", f"{WIDTH}x{HEIGHT}", command="edit")
        self.addCleanup(self.editor.close)
        self.editor.wait_for_title("room")
        self.editor.point_at(pixel_of(0, 0, 1))
        self.editor.wait_for("the panels", lambda picture: len(pixels_of(picture, ACCENT)) > 0)
        return self.editor

    def type(self, text):
        self.editor.do("type", text)
        self.editor.press("Return")

    def place(self, name, x, z):
        self.editor.press("ctrl+f")
        self.type(name)
        self.editor.click(pixel_of(x, 0, z))

    def save(self):
        """The objects that the test has added, by their type or kind."""
        self.editor.wait_for_title(r"room\*")
        self.editor.press("ctrl+s")
        self.editor.wait_for_title("room")
        added = ElementTree.parse(self.level).getroot()[3:]
        return {each.get("type", each.tag): list(map(float, each.get("position").split())) for each in added}

    def has_copy_with(self, text):
        return any(path.is_file() and text in path.read_bytes() for path in self.user.rglob("*.recovery"))

    def wait_for_line(self, line):
        self.editor.wait_until(line, lambda: line in self.editor.stderr())

    def test_place_move_undo_save_and_play(self):
        editor = self.start()
        unlit = brightness(editor.picture(), pixel_of(2, 0, -1))
        self.place("drum", -2, -2)
        self.place("point light", 2, -2)
        editor.wait_for("the lamp's light", lambda picture: brightness(picture, pixel_of(2, 0, -1)) > unlit + 10)
        placed = self.save()
        rest = placed["drum"][1]
        self.assertEqual(placed, {"drum": [-2, rest, -2], "light": [2, LAMP_HEIGHT, -2]})

        arrow = pixel_of(2, LAMP_HEIGHT, -2) + (0, ARM)
        editor.drag(arrow, arrow + pixel_of(2, LAMP_HEIGHT, 0) - pixel_of(2, LAMP_HEIGHT, -2) + (25, 0))
        editor.click(pixel_of(-2, rest, -2))
        editor.drag(pixel_of(-2, rest, -2), pixel_of(-1, rest, 1))
        moved = {"drum": [-1, rest, 1], "light": [2, LAMP_HEIGHT, 0]}
        self.assertEqual(self.save(), moved)
        editor.press(*["ctrl+z"] * 2)
        self.assertEqual(self.save(), placed)
        editor.press(*["ctrl+z"] * 2)
        self.save()
        self.assertEqual(self.level.read_text(), LEVEL)
        editor.press(*["ctrl+y"] * 4)
        self.assertEqual(self.save(), moved)
        saved = self.level.read_text()

        editor.point_at(pixel_of(3, 0, 2))
        editor.press("F5")
        editor.wait_for_title(r"room \(playing\)")
        self.wait_for_line("hero at 3.0 2.0")
        editor.press("j")
        self.wait_for_line("waved")
        editor.press("F5")
        editor.wait_for_title("room")
        editor.wait_for("the level again", lambda picture: brightness(picture, pixel_of(2, 0, 1)) > unlit + 10)
        self.assertEqual(editor.quit(), (0, "hero at 3.0 2.0\nwaved\n"))
        self.assertEqual(self.level.read_text(), saved)
        self.assertEqual([path for path in self.user.rglob("*") if path.is_file()], [])

    def test_work_survives_a_crash_and_closing_asks(self):
        editor = self.start()
        editor.press("F1")
        self.type('editor.place("drum", vec3(1, 2, 3))')
        editor.wait_for_title(r"room\*")
        editor.wait_until("a copy of the work", lambda: self.has_copy_with(b"drum"))
        editor.process.kill()
        editor.process.wait()
        self.assertEqual(self.level.read_text(), LEVEL)

        editor = self.start()
        editor.press("Return")
        editor.wait_for_title(r"room\*")
        editor.press("ctrl+q", "Escape", "ctrl+q", "Return")
        self.assertEqual((editor.process.wait(DEADLINE_SECONDS), editor.stderr()), (0, ""))
        self.assertIn('<static type="drum" position="1 2 3"/>', self.level.read_text())

    def test_a_faulty_level_is_cut_pasted_and_merged(self):
        faulty = '  <static type="drum" position="-2 0 0" sped="2"/>\n'
        self.level.write_text(LEVEL.replace("</level>", faulty + '  <light position="2 0 1"/>\n</level>'))
        editor = self.start()
        editor.click(pixel_of(2, 0, 1))
        editor.press("ctrl+x")
        editor.wait_for_title(r"room\*")
        editor.point_at(pixel_of(0, 0, 2))
        editor.press("ctrl+v")
        editor.wait_until("the paste", lambda: self.has_copy_with(b'position="0 0 2"'))
        self.level.write_text(self.level.read_text().replace("Keep me.", "Typed."))
        editor.wait_until("the merge", lambda: self.has_copy_with(b"Typed."))
        self.assertEqual(self.save(), {"drum": [-2, 0, 0], "light": [0, 0, 2]})
        self.assertIn(faulty, self.level.read_text())
        self.assertIn("Typed.", self.level.read_text())
        self.assertEqual(editor.quit(), (0, ""))


if __name__ == "__main__":
    unittest.main()
