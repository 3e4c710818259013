"""`scraplight new`, the game that it writes, and `scraplight pack`."""

import json
import os
import subprocess
import unittest
import xml.etree.ElementTree as ElementTree
import zipfile

from kit_support import KitTest
from play_support import BAD_INPUT, BAD_USAGE, PROGRAM

SCHEMA_LOCATION = "{http://www.w3.org/2001/XMLSchema-instance}noNamespaceSchemaLocation"
UP_THE_EAST_SIDE = [(7, 6), (7, 4), (6.3, -6), (4.5, -8), (4, -11), (-2, -11.5), (-1.5, -18), (-0.5, -21)]


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class New(KitTest):
    def test_the_game_is_small_and_set_up_for_code_editors(self):
        self.run_program("new", self.game)
        self.assertEqual(self.run_program("check", self.game).stdout, "0 faults, 0 warnings\n")
        own = {name: content for name, content in files_in(self.game).items() if not name.startswith(".")}
        self.assertLess(sum(content.count(b"\n") for name, content in own.items() if name.endswith(".lua")), 200)
        self.assertLess(sum(map(len, own.values())), 700_000)
        self.assertNotIn(b"robot", b"".join(own.values()))

        self.run_program("new", "--mod", "a mod")
        for folder in (self.game, self.home / "a mod"):
            for file in folder.rglob("*.xml"):
                schema = file.parent / ElementTree.parse(file).getroot().get(SCHEMA_LOCATION)
                subprocess.run(["xmllint", "--noout", "--quiet", "--schema", schema, file], check=True)
            (library,) = json.loads((folder / ".luarc.json").read_text())["workspace.library"]
            self.assertIn("---@class Script", (folder / library / "scraplight.lua").read_text())

    def test_the_folder_gives_the_name(self):
        for folder, expected in {
            "night_shift/": ("night-shift", "Night shift"), "Моя игра": ("моя-игра", "Моя игра"),
            'a"<b>&{0}%s\n$1': ("a-b-0-s-1", "A b 0 s 1"), "...!": ("untitled", "Untitled"),
            "Scraplight": ("scraplight-game", "Scraplight"), "я" * 100: ("я" * 32, "я" * 32),
            'id="template"': ("id-template", "Id template"),
        }.items():
            with self.subTest(folder):
                self.run_program("new", folder)
                root = ElementTree.parse(self.home / folder / "game.xml").getroot()
                self.assertEqual((root.get("id"), root.get("title")), expected)

    def test_nothing_is_overwritten(self):
        for number, name in enumerate(["game.xml", "notes.txt", ".luarc.json", ".scraplight/scraplight.xsd"]):
            folder = self.home / str(number)
            self.write({name: "mine"}, folder)
            for options in ([], ["--mod"]):
                self.assertIn("already", self.run_program("new", *options, folder, status=BAD_INPUT).stderr)
            self.run_program("new", folder / name, status=BAD_INPUT)
            self.assertEqual(files_in(folder), {name: b"mine"})
        self.write({".git/HEAD": "mine"}, self.home / "clone")
        self.run_program("new", "clone")
        self.assertEqual((self.home / "clone/.git/HEAD").read_text(), "mine")

    def test_timing_decides_between_winning_and_losing(self):
        self.run_program("new", self.game)
        outcomes = {self.walk(self.game, UP_THE_EAST_SIDE, wait=wait)["outcome"] for wait in range(0, 20, 2)}
        self.assertEqual(outcomes, {"won", "lost"})

    def test_it_is_lost_and_begun_again_by_keyboard_and_by_pad(self):
        self.run_program("new", self.game)
        for right, up, confirm in (("D", "Up", "Enter"), ("PadRight", "PadUp", "PadA")):
            into_the_patrol = [f"press {right}"] * 50 + [f"press {up}"] * 110
            *_, caught, _, again = self.drive(
                self.game, orders=[*into_the_patrol, "wait 900", f"press {confirm}", "wait 5"])
            self.assertEqual(caught["outcome"], "lost")
            self.assertIn("CAUGHT", caught["texts"])
            self.assertEqual(again["outcome"], "running")
            self.assertLess(again["ticks"], 10)


class Pack(KitTest):
    def setUp(self):
        super().setUp()
        self.run_program("new", self.game)
        self.zip = self.game / "out.zip"

    def pack(self, status=0):
        return self.run_program("pack", self.game, "--out", self.zip, status=status)

    def test_the_zip_holds_the_game_and_no_more(self):
        self.write({"README.md": "hello", "LICENSE": "MIT", "звуки/a b.md": ""})
        own = {name: content for name, content in files_in(self.game).items() if not name.startswith(".")}
        strays = [".git/config", ".env", "game.xml~", "types/old.xml.bak", "passwords.txt", "models/wall.blend1",
                  "old.zip", "levels/garden.xml.kept-1"]
        self.write({name: "secret" for name in strays})
        self.write({"outside/key.md": "secret"}, self.folder)
        (self.game / "link.md").symlink_to(self.folder / "outside/key.md")
        (self.game / "linked").symlink_to(self.folder / "outside")
        os.mkfifo(self.game / "pipe.md")
        self.pack()
        first = self.zip.read_bytes()

        for path in self.game.rglob("*.xml"):
            os.utime(path, (1e9, 1e9))
            path.chmod(0o600)
        self.environment["TZ"] = "Asia/Tokyo"
        said = self.pack().stdout
        self.assertEqual(self.zip.read_bytes(), first)
        for name in [".git", *strays[1:], "link.md", "linked", "pipe.md", "out.zip"]:
            self.assertIn(f"left out {name}: ", said)
        with zipfile.ZipFile(self.zip) as packed:
            self.assertEqual({name: packed.read(name) for name in packed.namelist()}, own)
        self.assertEqual(*(self.report("simulate", game, "--ticks", 120)["hash"] for game in (self.game, self.zip)))

    def test_with_no_game_named_it_takes_the_present_folder(self):
        self.run_program("new", "--mod", "mod")
        self.assertIn("--mod", self.run_program("check", "mod", status=BAD_INPUT).stderr)
        for folder, file in ((self.game, "levels/garden.xml"), (self.home / "mod", "types/mod.xml")):
            said = subprocess.run([PROGRAM, "pack", "--out", self.zip], cwd=folder, env=self.environment, check=True,
                                  text=True, capture_output=True).stdout
            self.assertNotIn("left out", said)
            with zipfile.ZipFile(self.zip) as packed:
                self.assertIn(file, packed.namelist())

    def test_a_refusal_leaves_the_old_zip(self):
        self.zip.write_text("old")
        sound = (self.game / "sounds/step.ogg").read_bytes()
        for files, cause in (
            ({"types/bad.xml": '<types version="1"><statik id="a"/></types>'}, "types/bad.xml:1"),
            ({"a.dat": sound, "types/a.xml": '<types version="1"><sound id="a" files="a.dat"/></types>'}, "a.dat"),
            ({"a.md": "", "A.md": ""}, "letter case"),
            ({"a\\b.md": ""}, "rename"),
        ):
            with self.subTest(cause):
                self.write(files)
                before = files_in(self.game)
                self.assertIn(cause, self.pack(status=BAD_INPUT).stderr)
                self.assertEqual(files_in(self.game), before)
                for name in files:
                    (self.game / name).unlink()
        self.run_program("pack", self.game, "--out", self.game / "game.xml", status=BAD_USAGE)
        self.run_program("pack", self.game, "--out", self.game / "nowhere/a.zip", status=BAD_INPUT)


if __name__ == "__main__":
    unittest.main()
