"""Surveys the bundled arena: what can be walked to, and how its floor is lit."""

import re
import unittest

from play_support import ROOT, GameTest

GAME = ROOT / "games/scraplight"
SURVEY = ROOT / "games/mods/survey"

WALLED_OFF = """<level version="1" walk_radius="0.6">
    <static size="20 1 20" position="0 -0.5 0"/>
    <static size="1 3 20" position="0 1.5 0"/>
    <group name="start" position="-5 0 0"/>
    <group tags="spawn" position="-5 0 5"/>
    <group tags="spawn" position="5 0 0"/>
    </level>"""


class Survey(GameTest):
    def survey(self, level, *options):
        """The map and its remarks, and the square metres that are Dark, Dim and Lit."""
        printed = self.run_program("simulate", GAME, "--level", level, "--mod", SURVEY, *options).stderr
        return printed, [int(area) for area in re.search(r"dark (\d+), dim (\d+), lit (\d+)", printed).groups()]

    def test_the_arena_is_closed_connected_and_lit_in_thirds(self):
        printed, areas = self.survey("arena")
        self.assertNotIn("cut off", printed)
        rows = printed.splitlines()[:-1]
        rim = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
        self.assertEqual(set(rim), {"#"})
        for area in areas:
            self.assertAlmostEqual(area / sum(areas), 1 / 3, delta=0.07)

    def test_a_spawn_behind_a_wall_is_named_and_an_unlit_floor_is_dark(self):
        self.write({"levels/walled.xml": WALLED_OFF})
        printed, (dark, dim, lit) = self.survey("walled", "--mod", self.game)
        self.assertEqual(re.findall("cut off.*", printed), ["cut off: the spawn at vec3(5, 0, 0)"])
        self.assertEqual((dark, dim, lit), (8 * 14, 0, 0))  # x from -9 to -2, and z from -4 to 9


if __name__ == "__main__":
    unittest.main()
