"""Follows the manual's pages: their commands and snippets are read from them."""

import contextlib
import re
import shlex
import unittest

import numpy as np
from PIL import Image

from kit_support import KitTest
from play_support import BAD_INPUT, PROGRAM, ROOT, Window
from desktop import Desktop

BLOCK = re.compile(r"([^\n]*)\n\n```(\w*)\n(.*?)```", re.DOTALL)
NEW_FILE = re.compile(r"`([^`]+)`")
INSERTION = re.compile(r"In `([^`]+)`, after `([^`]+)`:")
SMALL = ("--size", "320x180", "--quality", "low")
ON_THE_GROUND = (400, 285)  # Pixels: behind the thief, and off its way.

GEMS = [(3, 9), (7, 6), (7, 4), (6.5, -6)]
TO_THE_GATE = [(4.5, -8), (4, -11), (0, -13), (-0.5, -21)]


class Manual(KitTest):
    def follow(self, page):
        """Returns the page's samples of output."""
        samples = []
        for lead, language, body in BLOCK.findall((ROOT / "docs" / page).read_text()):
            if language == "sh":
                for line in body.splitlines():
                    self.command(*shlex.split(line))
            elif insertion := INSERTION.fullmatch(lead):
                text, anchor = (self.home / insertion[1]).read_text(), insertion[2] + "\n"
                self.assertEqual(text.count(anchor), 1, lead)
                self.write({insertion[1]: text.replace(anchor, anchor + body)}, self.home)
            elif file := NEW_FILE.fullmatch(lead):
                self.write({file[1]: body}, self.home)
            else:
                self.assertEqual(language, "", f"nothing says where this goes: {body}")
                samples.append(body)
        return samples

    def command(self, program, first, *rest):
        self.assertEqual(program, "scraplight")
        if first == "edit":
            self.edit(*rest)
        elif first == "play" or (self.home / first).exists():
            answers = self.drive(*(rest if first == "play" else (first, *rest)), orders=["wait 30"])
            self.assertEqual((answers[0]["outcome"], answers[0]["clipped"]), ("running", []))
        else:
            result = self.run_program(first, *rest)
            self.assertEqual(result.stderr, "")

    def edit(self, game):
        """Places a hedge in the real window, and saves."""
        level = self.home / game / "levels/garden.xml"
        hedges = level.read_text().count('type="hedge"')
        with contextlib.closing(Desktop()) as desktop:
            environment = self.environment | {"DISPLAY": desktop.environment["DISPLAY"]}
            command = [PROGRAM, "edit", self.home / game, "--size", "900x500", "--quality", "low"]
            with contextlib.closing(Window(desktop, command, environment)) as editor:
                editor.wait_for_title("garden")
                editor.point_at(ON_THE_GROUND)
                editor.wait_for("the first picture", lambda picture: picture.any())
                editor.press("ctrl+f")
                editor.do("type", "hedge")
                editor.press("Return")
                editor.click(ON_THE_GROUND)
                editor.wait_for_title(r"garden\*")
                editor.press("ctrl+s")
                editor.wait_for_title("garden")
                self.assertEqual(editor.stderr(), "")
        self.assertEqual(level.read_text().count('type="hedge"'), hedges + 1)

    def test_the_tutorial(self):
        (fault,) = self.follow("tutorial.md")
        packed = self.home / "night-shift.zip"
        with Image.open(self.home / "night-shift.png") as picture:
            self.assertEqual(picture.size, (640, 360))

        answers = self.drive(packed, orders=["wait 1", *["press D"] * 130])
        self.assertIn("Night shift", answers[0]["texts"])
        self.assertIn("Gems: 0", answers[0]["texts"])
        self.assertIn("Gems: 1", answers[-1]["texts"])

        # With the lanterns out, only the gems keep the gate shut.
        self.write({"types/dark.xml": '<types version="1"><patch id="guard"><light name="beam" enabled="false"/>'
                                      '<light name="halo" enabled="false"/></patch></types>'}, self.folder / "pilot")
        self.assertEqual(self.walk(packed, GEMS[:-1] + [(4.5, 0)] + TO_THE_GATE)["outcome"], "running")
        self.assertEqual(self.walk(packed, GEMS + TO_THE_GATE)["outcome"], "won")
        self.assertEqual(self.walk(packed, [(0, -9)], "--level", "cellar")["outcome"], "won")

        self.write({"win.lua": "return { on_start = function() game.finish(true) end }",
                    "types/win.xml": '<types version="1"><game script="win.lua"/></types>'}, self.folder / "win")
        garden, _, cellar = self.drive(packed, "--mod", self.folder / "win", orders=["wait 5", "press Enter", "wait 5"])
        self.assertIn("Next level", garden["texts"])
        self.assertEqual(set(garden["texts"]) - set(cellar["texts"]), {"Next level"})

        captain = self.home / "night-shift/types/captain.xml"
        captain.write_text(captain.read_text().replace("speed", "sped"))
        self.assertEqual(self.run_program("check", "night-shift", status=BAD_INPUT).stderr, fault)

    def test_modding(self):
        self.follow("modding.md")

        def redness(*mods):
            self.run_program("render", "title", *mods, *SMALL, "--out", "title.png")
            red, _, blue = np.asarray(Image.open(self.home / "title.png").convert("RGB")).mean(axis=(0, 1))
            return red / blue

        self.assertGreater(redness("--mod", "red-moon.zip"), 1.2 * redness())


if __name__ == "__main__":
    unittest.main()
