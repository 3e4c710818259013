"""Checks, simulates, saves and replays whole games with the real program, and no display."""

import codecs
import re
import shutil
import subprocess
import unittest

import numpy as np
from PIL import Image

from play_support import BAD_INPUT, BAD_USAGE, PROGRAM, ROOT, GameTest

LAB = ROOT / "games/lab"
MOD = ROOT / "games/mods/blackout"

# Its state depends on numbers with a point in XML and in Lua, on text that is not ASCII, and on the order of `pairs`.
SMALL_GAME = {
    "game.xml": '<game version="1" id="small" level="main"/>\n',
    "types/all.xml": '<types version="1">\n<dynamic id="ball" shape="sphere" size="0.75" mass="2.5"/>\n</types>\n',
    "levels/main.xml": """<level version="1" script="scripts/main.lua">
        <static size="9.5 1 9.5"/>
        <dynamic type="ball" name="мяч" position="0.25 2.5 0"/>
        </level>""",
    "scripts/main.lua": """-- Comments end at the line's end.
        return { on_tick = function()
          state.text = ("%.2f "):format(1.5) .. tonumber("2.25") .. [[
        ]]
          assert(state.text:find("^1%.50 2%.25"))
          for _, push in pairs({ a = 0.1, b = -0.3, c = 0.2, d = 0.05 }) do
            world.find("мяч"):push(vec3(push * math.random(), 0, 0))
          end
        end }""",
}


class LabGame(GameTest):
    def test_check_finds_nothing_in_the_folder_nor_in_a_zip_with_the_mod(self):
        archive = shutil.make_archive(self.game, "zip", LAB)
        for arguments in ([LAB], [archive, "--mod", MOD]):
            result = self.run_program("check", *arguments)
            self.assertEqual((result.stdout, result.stderr), ("0 faults, 0 warnings\n", ""))

    def test_the_seed_decides_the_hash_and_a_recording_repeats_it(self):
        first = self.report("simulate", LAB, "--seed", 7, "--ticks", 400, "--record", "run")
        self.assertEqual((first["level"], first["outcome"], first["ticks"]), ("escape", "running", 400))
        self.assertEqual(self.report("simulate", LAB, "--seed", 7, "--ticks", 400)["hash"], first["hash"])
        self.assertNotEqual(self.report("simulate", LAB, "--seed", 8, "--ticks", 400)["hash"], first["hash"])
        self.assertEqual(self.report("replay", "run")["hash"], first["hash"])

    def test_a_save_carries_on_and_names_a_mod_that_is_gone(self):
        saved = self.report("simulate", LAB, "--mod", MOD, "--ticks", 90, "--save", "save")
        going_on = ["simulate", LAB, "--mod", MOD, "--load", "save", "--ticks"]
        self.assertEqual(self.report(*going_on, 0)["hash"], saved["hash"])
        self.assertEqual(self.report(*going_on, 30)["ticks"], 120)

        before = (self.home / "save").read_bytes()
        refusal = self.run_program("play", LAB, "--load", "save", status=BAD_INPUT).stderr
        self.assertIn('needs the mod "blackout"', refusal)
        self.assertEqual((self.home / "save").read_bytes(), before)

    def test_the_first_view_has_a_fire_in_it(self):
        self.run_program("render", LAB / "levels/escape.xml", "--time", 2, "--size", "160x90", "--out", "camp.png")
        red, green, blue = np.asarray(Image.open(self.home / "camp.png"), int).transpose(2, 0, 1)[:3]
        flames = np.argwhere((red > 235) & (green > 130) & (blue < 160))
        self.assertGreater(len(flames), 20)
        np.testing.assert_allclose(np.median(flames, axis=0), (45, 88), atol=15)
        self.assertLess(np.median(red), 128)

    def test_it_runs_from_a_read_only_install_in_another_working_folder(self):
        install = self.folder / "Program Files"
        shutil.copytree(PROGRAM.parent / "data", install / "data")
        program = shutil.copy(PROGRAM, install)
        paths = [install, *install.rglob("*")]
        for path in paths:
            path.chmod(0o555)
        dates = [path.stat().st_mtime_ns for path in paths]  # Permissions do not stop root.
        self.assertEqual(self.report("simulate", "--level", "arena", "--ticks", 5, program=program)["ticks"], 5)
        self.assertEqual([path.stat().st_mtime_ns for path in paths], dates)


class BundledGame(GameTest):
    def test_it_is_what_commands_take_when_they_are_given_none(self):
        self.assertEqual(self.run_program("check").stdout, "0 faults, 0 warnings\n")
        run = ["simulate", "--level", "arena", "--ticks", 30]
        self.assertEqual(self.report(*run)["hash"], self.report(*run, ROOT / "games/scraplight")["hash"])
        for arguments in ([], ["--size", "320x180"]):
            self.assertIn("no display", self.run_program(*arguments, status=BAD_INPUT).stderr)

    def test_a_bare_word_is_a_level_of_it_or_else_of_the_lab(self):
        def picture(*scene):
            self.run_program("render", *scene, "--size", "32x18", "--quality", "low", "--out", "a.png")
            return (self.home / "a.png").read_bytes()
        self.assertEqual(picture("arena"), picture(ROOT / "games/scraplight", "--level", "arena"))
        self.assertEqual(picture("yard"), picture(LAB, "--level", "yard"))


class Manual(GameTest):
    def test_the_references_are_current_and_the_schema_takes_the_bundled_games(self):
        self.run_program("reference", self.game)
        for page in ("xml-reference.md", "lua-reference.md"):
            self.assertEqual((self.game / page).read_text(), (ROOT / "docs" / page).read_text(),
                             "copy the pages that `scraplight reference` writes into docs")
        subprocess.run(["xmllint", "--noout", "--schema", "scraplight.xsd", *(ROOT / "games").rglob("*.xml")],
                       cwd=self.game, check=True, capture_output=True)

    def test_links_between_pages_lead_somewhere(self):
        for page in (ROOT / "README.md", ROOT / "bench/README.md", *(ROOT / "docs").glob("*.md")):
            for target in re.findall(r"\]\(([\w./-]+)[#)]", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name} links to {target}")

    def test_the_first_game_checks_and_runs(self):
        page = (ROOT / "docs/games.md").read_text()
        files = dict(re.findall(r"^`([\w/.]+)`\n\n```\w+\n(.*?)```", page, re.MULTILINE | re.DOTALL))
        self.assertEqual(len(files), 4)
        self.write(files)
        shutil.copytree(LAB / "models", self.game / "models")
        self.assertEqual(self.run_program("check", self.game).stdout, "0 faults, 0 warnings\n")
        self.assertEqual(self.report("simulate", self.game, "--ticks", 60)["outcome"], "running")

        under_a_lamp = re.sub(r'position="[^"]*"', 'position="-2 0 -4.8"', files["levels/yard.xml"])
        self.write({"levels/yard.xml": under_a_lamp})
        self.assertEqual(self.report("simulate", self.game, "--ticks", 60)["outcome"], "lost")


class LevelOptions(GameTest):
    def setUp(self):
        super().setUp()
        self.write(SMALL_GAME | {"scripts/main.lua": """return {
            on_start = function(options)
              state.options = options
              for key, value in pairs(options) do print(key, math.type(value) or type(value), value) end
            end,
            on_tick = function() if game.options().win == world.tick() then game.finish(true) end end }"""})

    def test_the_command_line_gives_numbers_truths_and_text(self):
        words = ["--build", "7", *(f"--option={pair}" for pair in ("a=-3", "c=0.5", "d=false", "e=x=1 y", "f=nan"))]
        wanted = ["a integer -3", "build string 7", "c float 0.5", "d boolean false", "e string x=1 y", "f string nan"]
        for command in (["simulate", "--ticks", 0], ["render", "--size", "8x8", "--quality", "low", "--out", "a.png"]):
            printed = self.run_program(*command, *words, self.game).stderr
            self.assertEqual(printed.replace("\t", " ").splitlines(), wanted)
        self.assertEqual(self.run_program("simulate", self.game, "--ticks", 0).stderr, "")

    def test_bad_ones_are_refused(self):
        for words, cause in ((["--option", "a"], "KEY=VALUE"), (["--option", "build=a", "--build", "b"], "twice"),
                             (["--build", "a", "--load", "save"], "excludes")):
            self.assertIn(cause, self.run_program("simulate", self.game, *words, status=BAD_USAGE).stderr)

    def test_recordings_and_saves_keep_them(self):
        self.run_program("simulate", self.game, "--option", "win=9", "--record", "run")
        self.assertIn('"won"', self.run_program("replay", "run", "--json").stdout)
        self.run_program("simulate", self.game, "--option", "win=9", "--ticks", 3, "--save", "save")
        self.assertEqual(self.report("simulate", self.game, "--load", "save")["ticks"], 9)


class FilesAsPeopleSaveThem(GameTest):
    def setUp(self):
        super().setUp()
        self.write(SMALL_GAME)
        self.clean = self.hash()

    def hash(self, *arguments):
        return self.report("simulate", self.game, "--ticks", 120, *arguments)["hash"]

    def test_marks_line_ends_and_utf16_change_nothing(self):
        for mark, encoding in ((codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le"),
                               (codecs.BOM_UTF16_BE, "utf-16-be")):
            with self.subTest(encoding):
                self.write({name: mark + text.replace("\n", "\r\n").encode(encoding)
                            for name, text in SMALL_GAME.items()})
                self.assertEqual(self.hash(), self.clean)

    def test_a_decimal_comma_locale_changes_nothing(self):
        source = 'LC_NUMERIC\ndecimal_point ","\nthousands_sep "."\ngrouping 3\nEND LC_NUMERIC\n'
        subprocess.run(["localedef", "-c", self.folder / "comma"], input=source, text=True, capture_output=True)
        self.environment.pop("LC_ALL", None)
        self.environment |= {"LOCPATH": str(self.folder), "LC_NUMERIC": "comma", "LANG": "C"}
        self.assertEqual(subprocess.check_output(["locale", "decimal_point"], env=self.environment), b",\n")
        self.assertEqual(self.hash(), self.clean)

    def test_a_mod_from_windows_works_and_check_names_the_mismatch(self):
        mod = self.folder / "Мой мод"
        self.write({"Types/Mod.xml": r'<types version="1"><patch id="ball" script="SCRIPTS\win.lua"/></types>',
                    "Scripts/Win.lua": "return { on_spawn = function() game.finish(true) end }"}, mod)
        self.assertEqual(self.report("simulate", self.game, "--mod", mod)["outcome"], "won")
        self.assertRegex(self.run_program("check", self.game, "--mod", mod).stderr, r"Mod\.xml:1: .*Win\.lua")

    def test_misspellings_have_a_file_a_line_and_the_nearest_name(self):
        self.write({"types/all.xml": SMALL_GAME["types/all.xml"].replace("mass", "mas"),
                    "levels/main.xml": SMALL_GAME["levels/main.xml"].replace('"ball"', '"bal"')})
        for command in ("play", "simulate", "check"):
            errors = self.run_program(command, self.game, status=BAD_INPUT).stderr
            self.assertRegex(errors, r'all\.xml:2: .*"mas".*"mass"')
        self.assertRegex(errors, r'main\.xml:3: .*"bal".*"ball"')

    def test_no_display_is_one_line_with_the_cure(self):
        self.assertRegex(self.run_program("play", self.game, status=BAD_INPUT).stderr, r"\A.*no display.*DISPLAY.*\n\Z")


if __name__ == "__main__":
    unittest.main()
