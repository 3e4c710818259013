#!/usr/bin/python3
"""Times the world on one core: a busy fight, and loading and saving a large level."""

import argparse
import json
import math
import os
import random
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
TICK_MS = 1000 / 60
CELL = 4  # metres; the map is a grid, and each cell holds one piece of scenery, or things that move
GROUND_TILE = 64  # metres
ROAM = 20  # metres that an actor goes from its home
LAMP_COLORS = ("#ffd2a0", "#60e8ff")


@dataclass(frozen=True)
class Recipe:
    """Counts of things. The map's area grows with them."""

    cells: int
    scenery: int
    lamps: int  # each is two objects
    actors: int
    headlamps: int  # of the actors, how many carry one
    bodies: int
    restless: int  # of the bodies, how many are kept awake

    def times(self, scale: float) -> "Recipe":
        return Recipe(**{name: round(count * scale) for name, count in vars(self).items()})


FIGHT = Recipe(cells=900, scenery=200, lamps=140, actors=300, headlamps=60, bodies=500, restless=100)
LEVEL = Recipe(cells=22_500, scenery=12_000, lamps=500, actors=300, headlamps=100, bodies=1500, restless=0)
HEADINGS = {"fight": ("Moving, awake", "A tick of `fight`", "Real time", "Slowest tick"),
            "level": ("Objects in `level`", "Load", "Save", "Load that save")}

FILES = {
    "game.xml": '<game version="1" id="bench" level="main"/>',
    "types/all.xml": """<types version="1">
  <static id="wall" model="models/wall.glb"/>
  <static id="fence" model="models/fence.glb"/>
  <static id="truss" model="models/truss.glb"/>
  <static id="lamp" model="models/lamp-post.glb"/>
  <actor id="robot" model="models/rover.glb" animation_speed="0" radius="0.45" height="1" script="robot.lua"/>
  <actor id="scout" type="robot"><light mount="lamp" shape="spot" intensity="120" range="14" outer_angle="30"/></actor>
  <dynamic id="barrel" model="models/barrel.glb" mass="25"/>
  <dynamic id="crate" model="models/crate.glb" mass="18" obstacle="true"/>
  <dynamic id="restless" type="barrel" script="restless.lua"/>
</types>""",
    "robot.lua": f"""-- Looks at the light ten times a second, and walks from one place to the next.
local ROAM = {ROAM}
local robot = {{}}

function robot.on_spawn(self)
  self.state.home = self.position
  self:every(0.1, "think")
end

function robot.on_think(self)
  self.state.lux = self:light_level()
  if self.status ~= "moving" then
    self:go_to(self.state.home + vec3(ROAM * math.sqrt(math.random()), 0, 0):rotated(math.random(360)))
  end
end

return robot
""",
    "restless.lua": """-- Is kicked before it can fall asleep, and kept near its home.
local body = {}

function body.on_spawn(self)
  self.state.home = self.position
  self:every(0.5, "kick")
end

function body.on_kick(self)
  local way = (self.state.home - self.position):flat():normalized() + vec3(1, 0, 0):rotated(math.random(360))
  self:push(way * 15 + vec3(0, 30, 0), self.position + vec3(0, 0.2, 0))
end

return body
""",
    "census.lua": """-- Prints what share of the load is real: the actors on the move, and the bodies awake.
local census = {}

function census.on_start()
  timer.every(2, "count")
end

function census.on_count()
  local moving, awake = 0, 0
  for _, actor in ipairs(world.tagged("actor")) do moving = moving + (actor.velocity:length() > 0.5 and 1 or 0) end
  for _, body in ipairs(world.tagged("dynamic")) do awake = awake + (body.asleep and 0 or 1) end
  print(moving, awake)
end

return census
""",
}


def level(recipe: Recipe, rng: random.Random) -> str:
    side = math.ceil(math.sqrt(recipe.cells))
    cells = [(CELL * (x + 0.5), CELL * (z + 0.5)) for x in range(side) for z in range(side)]
    rng.shuffle(cells)
    lines = []

    def place(kind: str, name: str, x: float, y: float, z: float, yaw: float, members: str = "") -> None:
        lines.append(f'<{kind} type="{name}" tags="{kind}" position="{x:.2f} {y} {z:.2f}" rotation="0 {yaw:.0f} 0">'
                     f"{members}</{kind}>")

    width = GROUND_TILE
    for x in range(-ROAM, CELL * side + ROAM, width):
        for z in range(-ROAM, CELL * side + ROAM, width):
            lines.append(f'<static size="{width} 1 {width}" position="{x + width / 2} -0.5 {z + width / 2}"/>')
    for _ in range(recipe.scenery):
        at_x, at_z = cells.pop()
        place("static", rng.choice(("wall", "fence", "truss")), at_x, 0, at_z, rng.uniform(0, 360))
    for _ in range(recipe.lamps):
        at_x, at_z = cells.pop()
        bulb = f'<light position="0 2.4 -0.8" color="{rng.choice(LAMP_COLORS)}" intensity="38" range="11"/>'
        place("static", "lamp", at_x, 0, at_z, rng.uniform(0, 360), bulb)
    for index in range(recipe.actors):
        at_x, at_z = cells.pop()
        place("actor", "scout" if index < recipe.headlamps else "robot", at_x, 0, at_z, rng.uniform(0, 360))
    for _ in range(recipe.restless):
        at_x, at_z = cells.pop()
        place("dynamic", "restless", at_x, 0.45, at_z, 0)
    for index in range(recipe.bodies - recipe.restless):
        corner = index % 4
        if corner == 0:
            at_x, at_z = cells.pop()
        name, height = ("crate", 0.4) if corner % 2 else ("barrel", 0.45)
        place("dynamic", name, at_x + corner % 2 - 0.5, height, at_z + corner // 2 - 0.5, rng.uniform(-10, 10))
    return '<level version="1" script="census.lua">\n' + "\n".join(lines) + "\n</level>\n"


def write_game(folder: Path, recipe: Recipe, seed: int) -> None:
    shutil.copytree(ROOT / "games/lab/models", folder / "models", dirs_exist_ok=True)
    for name, text in (FILES | {"levels/main.xml": level(recipe, random.Random(seed))}).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)


def simulate(program: Path, game: Path, *options: object) -> dict[str, Any]:
    """The program's report, with the means of the census."""
    result = subprocess.run([program, "simulate", game, "--json", *map(str, options)], capture_output=True, text=True)
    if result.returncode != 0:
        sys.exit(result.stderr)
    counts = [[int(word) for word in line.split()] for line in result.stderr.splitlines()]
    means = {name: sum(column) / len(column) for name, column in zip(("moving", "awake"), zip(*counts))}
    return dict(json.loads(result.stdout)) | means


def time_fight(program: Path, game: Path, ticks: int) -> list[str]:
    run = simulate(program, game, "--ticks", ticks)
    return [f"{run['moving']:,.0f}, {run['awake']:,.0f}", f"{run['ms_per_tick']:.2f} ms",
            f"{TICK_MS / run['ms_per_tick']:.1f}x", f"{run['slowest_tick_ms']:.0f} ms"]


def time_level(program: Path, game: Path) -> list[str]:
    """Loading includes the first tick."""
    save = game / "save"
    fresh = simulate(program, game, "--ticks", 1, "--save", save)
    loaded = simulate(program, game, "--ticks", 1, "--load", save)
    times = (fresh["load_ms"] + fresh["slowest_tick_ms"], fresh["save_ms"],
             loaded["load_ms"] + loaded["slowest_tick_ms"])
    return [f"{fresh['objects']:,}", *(f"{each:,.0f} ms" for each in times)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=ROOT / "build/scraplight")
    parser.add_argument("--only", choices=HEADINGS)
    parser.add_argument("--scales", type=float, nargs="+", default=(0.1, 1, 10), help="multiples of the usual size")
    parser.add_argument("--seconds", type=int, choices=range(3, 601), metavar="3..600", default=10, help="of the fight")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="where to leave the last game, for a profiler")
    args = parser.parse_args()

    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    names = [args.only] if args.only else list(HEADINGS)
    headings = [heading for name in names for heading in HEADINGS[name]]
    print("| Times the usual size |", " | ".join(headings), "|\n|--:|" + "--:|" * len(headings))
    with tempfile.TemporaryDirectory() as scratch:
        game = args.keep or Path(scratch)
        for scale in args.scales:
            cells = [f"{scale:g}"]
            for name in names:
                write_game(game, (FIGHT if name == "fight" else LEVEL).times(scale), args.seed)
                cells += (time_fight(args.program, game, 60 * args.seconds) if name == "fight"
                          else time_level(args.program, game))
            print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
