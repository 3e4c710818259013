"""Stages fights of the bundled game on a dark, flat floor, through `scraplight simulate`."""

import json
import math
import os
import subprocess
import tempfile
import unittest
from dataclasses import dataclass
from pathlib import Path

GAME = Path(__file__).resolve().parents[2] / "games" / "scraplight"
TRACE = """
local director, find = require("scripts/director"), world.find
local level = {}
local function at(seconds) return world.tick() == math.floor(seconds * 60) end
local function each_tick() %s end
function level.on_start() state.hands_off = true end
function level.on_call() print("event call", world.time()) end
function level.on_wave() print("event wave", world.time()) end
function level.on_wave_clear() print("event wave_clear", world.time()) end
function level.on_waves_done() print("event waves_done", world.time()) end
function level.on_tick()
  each_tick()
  if world.tick() %% 6 ~= 0 then return end
  for _, robot in ipairs(robots.all()) do
    print("robot", robot.name ~= "" and robot.name or robot.type, world.time(), robot.position.x, robot.position.z,
      robot.health, robot.light, robot.attacking, robot.foe ~= nil)
  end
end
return level
"""


@dataclass
class Moment:
    time: float
    x: float
    z: float
    health: float
    light: str
    attacking: bool
    sees: bool

    def distance(self, x=0.0, z=0.0):
        return math.hypot(self.x - x, self.z - z)


class Fight:
    """`fight[name]` is that robot ten times a second. Those with no name go by their type."""

    def __init__(self, output):
        self.moments = {}
        self.events = {}
        for words in map(str.split, output.splitlines()):
            if words[:1] == ["robot"]:
                moment = Moment(*map(float, words[2:6]), words[6], words[7] == "true", words[8] == "true")
                self.moments.setdefault(words[1], []).append(moment)
            elif words[:1] == ["event"]:
                self.events.setdefault(words[1], []).append(float(words[2]))

    def __getitem__(self, name):
        return self.moments[name]

    def during(self, name, start, end=math.inf):
        return [moment for moment in self[name] if start <= moment.time <= end]

    def attacks(self, name):
        return [moment for moment in self[name] if moment.attacking]

    def damage(self):
        return self["player"][0].health - self["player"][-1].health


def robot(kind, x, z, name="", more="", members=""):
    """It faces the origin."""
    yaw = math.degrees(math.atan2(x, z))
    named = f'name="{name}"' if name else ""
    return f'<robot type="{kind}" {named} position="{x} 0 {z}" rotation="0 {yaw} 0" {more}>{members}</robot>'


def lamp(x, z, intensity=60):
    return f'<light name="sun" position="{x} 3 {z}" intensity="{intensity}" range="5"/>'


def wall(x, z, width, depth):
    return f'<static size="{width} 3 {depth}" position="{x} 1.5 {z}"/>'


class FightTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def simulate(self, seconds, *options):
        """Returns the report, and all that was printed."""
        program = os.environ["SCRAPLIGHT_PROGRAM"]
        command = [program, "simulate", GAME, "--json", "--ticks", round(seconds * 60), *options]
        done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)
        output = done.stdout + done.stderr
        self.assertIn("{", done.stdout, output)
        report, _ = json.JSONDecoder().raw_decode(done.stdout[done.stdout.index("{"):])
        self.assertEqual(report["errors"], 0, [line for line in output.splitlines() if ".lua" in line][:5])
        return report, output

    def stage(self, objects, lua=""):
        """Returns the options that begin it. The player is at the origin, facing north. `lua` runs each tick."""
        mod = self.folder / "mod"
        for name, text in {
            "levels/staged.xml": f"""<level version="1" walk_radius="0.6" script="staged.lua, scripts/director.lua">
                <static size="90 1 90" position="0 -0.5 0"/>
                <robot type="starter" name="player" utilities="flares" toughness="10"/>{objects}</level>""",
            "staged.lua": TRACE % lua,
        }.items():
            (mod / name).parent.mkdir(parents=True, exist_ok=True)
            (mod / name).write_text(text, encoding="utf-8")
        return ["--mod", mod, "--level", "staged"]

    def fight(self, seconds, objects, lua="", options=()):
        return Fight(self.simulate(seconds, *self.stage(objects, lua), *options)[1])
