"""Has the bot play small levels of the bundled game. SCRAPLIGHT_PROGRAM names the program."""

import json
import os
import pathlib
import subprocess
import tempfile
import unittest

HERE = pathlib.Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PROGRAM = os.environ["SCRAPLIGHT_PROGRAM"]


class BotTest(unittest.TestCase):
    def setUp(self):
        self.mod = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.mod / "levels").mkdir()
        (self.mod / "course.lua").write_bytes((HERE / "course.lua").read_bytes())

    def level(self, body):
        (self.mod / "levels/course.xml").write_text(f"""<level version="1" walk_radius="0.6" script="course.lua">
          <camera type="chase" name="chase"/><group name="start"/><static size="90 1 90" position="0 -0.5 0"/>
          {body}</level>""")

    def run_program(self, *words, status=0):
        done = subprocess.run([PROGRAM, *map(str, words)], capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def simulate(self, *words):
        return json.loads(self.run_program("simulate", "--json", *words).stdout)

    def play(self, bot, *words, seconds=60):
        states = (word for key in ("stage", "place", "burnt", "spared", "kills") for word in ("--state", key))
        report = self.simulate("--mod", self.mod, "--level", "course", "--bot", bot, "--ticks", seconds * 60, *states,
                               *words)
        return report | report["state"]

    def win(self, bot, *words, seconds=60):
        report = self.play(bot, *words, seconds=seconds)
        self.assertEqual(report["outcome"], "won", (bot, report))
        return report

    def found(self, body, script, seconds, *words):
        """Runs a level beside a player who does nothing, and returns its script's `state.place`."""
        self.level(body)
        (self.mod / "course.lua").write_text(f"""local level = {{}}
          function level.on_start() state.place = {{}}; timer.after(0.1, "ready") end
          {script}
          return level""")
        return self.play("idle", *words, seconds=seconds)["place"]
