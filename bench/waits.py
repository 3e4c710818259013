#!/usr/bin/python3
"""Times what a player or an author waits for, on the usual input and on one ten times as large."""

import argparse
import contextlib
import json
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import world

BUNDLED = world.ROOT / "games/scraplight"
SCALES = (1, 10)
SECONDS = 5  # of each simulated load
FRAMES_BETWEEN_LOOKS = 32  # a running game looks for edits twice a second
QUERIES = 200  # of the light, in a tick

Rows = dict[str, float]  # milliseconds, by what was timed

MISSION = world.LEVEL.times(0.1)  # as many objects as a bundled mission has
BODIES = world.Recipe(cells=900, scenery=200, lamps=0, actors=0, headlamps=0, bodies=500, restless=100)
LAMPS = world.Recipe(cells=900, scenery=200, lamps=200, actors=0, headlamps=0, bodies=0, restless=0)
TICKERS = 1000

PROBE = """-- Asks for the light all over the map.
return {{ on_tick = function()
  for _ = 1, {queries} do light.level(vec3({width} * math.random(), 1, {width} * math.random())) end
end }}
"""
TICKER = """-- Does what a brain does at the least: it reads its place, and keeps some state.
return { on_tick = function(self) self.state.last, self.state.count = self.position, (self.state.count or 0) + 1 end }
"""


@dataclass(frozen=True)
class Trial:
    program: Path
    folder: Path  # empty, and its own
    scale: int

    def generate(self, recipe: world.Recipe) -> Path:
        world.write_game(self.folder / "game", recipe.times(self.scale), seed=1)
        return self.folder / "game"

    def tick_ms(self, game: Path) -> float:
        return float(world.simulate(self.program, game, "--ticks", 60 * SECONDS)["ms_per_tick"])

    def command_ms(self, *words: object) -> float:
        return milliseconds_of(lambda: subprocess.run([self.program, *map(str, words)], stdout=subprocess.DEVNULL,
                                                      check=True))


def milliseconds_of(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def multiply_bundled(trial: Trial) -> Path:
    """The bundled game, with more copies of each model, image, sound, script and level. Types name the copies."""
    game = trial.folder / "game"
    shutil.copytree(BUNDLED, game)
    for number in range(1, trial.scale):
        copy = game / f"copy-{number}"
        shutil.copytree(BUNDLED, copy, ignore=shutil.ignore_patterns("*.xml"))
        fields = {".glb": "static model", ".ogg": "sound files", ".png": "light cookie", ".jpg": "light cookie"}
        used = [path.relative_to(game) for path in sorted(copy.rglob("*")) if path.suffix in fields]
        types = (f'<{fields[name.suffix]}="{name}" id="copy-{number}-{index}"/>\n' for index, name in enumerate(used))
        (game / f"types/copy-{number}.xml").write_text(f'<types version="1">\n{"".join(types)}</types>\n')
        for level in (BUNDLED / "levels").iterdir():
            # The campaign's scripts take a mission's number from its id.
            shutil.copy(level, game / "levels" / level.name.replace("mission-", "mission-" + "0" * number))
    return game


@contextlib.contextmanager
def driving(trial: Trial, game: Path, *options: str) -> Iterator[Callable[[], float]]:
    """Gives a function that plays on past the next look for edits, and returns the slowest frame on the way."""
    environment = os.environ | {"XDG_CONFIG_HOME": str(trial.folder), "XDG_DATA_HOME": str(trial.folder)}
    with subprocess.Popen([trial.program, "drive", game, *options], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True, env=environment) as process:
        def frame() -> None:
            assert process.stdin and process.stdout
            print("wait 1", file=process.stdin, flush=True)
            json.loads(process.stdout.readline())

        yield lambda: max(milliseconds_of(frame) for _ in range(FRAMES_BETWEEN_LOOKS))
    if process.returncode != 0:
        raise subprocess.CalledProcessError(process.returncode, process.args)


def edit(path: Path) -> None:
    path.write_bytes(path.read_bytes() + b"\n")


def time_saves(trial: Trial) -> Rows:
    game, save = trial.generate(MISSION), trial.folder / "save"
    world.simulate(trial.program, game, "--ticks", 60, "--save", save)
    again = world.simulate(trial.program, game, "--ticks", 1, "--load", save, "--save", save)
    return {"Save 1,500 objects over the last save": again["save_ms"],
            "Load that save in a new process, with its first tick": again["load_ms"] + again["slowest_tick_ms"]}


def time_reload(trial: Trial) -> Rows:
    game = trial.generate(MISSION)
    (game / "census.lua").write_text("return {}")
    with driving(trial, game) as slowest_frame:
        slowest_frame()
        edit(game / "robot.lua")
        return {"Take in an edited script, among those objects": slowest_frame()}


def time_authoring(trial: Trial) -> Rows:
    game = multiply_bundled(trial)
    rows = {}
    with driving(trial, game, "--level", "mission-5") as slowest_frame:
        slowest_frame()
        rows["The bundled game, 690 files: a look for edits"] = min(slowest_frame() for _ in range(3))
        edit(game / "types/enemies.xml")
        rows["Take in edited XML, in a mission"] = slowest_frame()
    rows["`check`"] = trial.command_ms("check", game)
    rows["`pack`, with its check"] = trial.command_ms("pack", game, "--out", trial.folder / "game.zip")
    return rows


def time_physics(trial: Trial) -> Rows:
    return {"A tick of 500 loose bodies, 100 kept awake": trial.tick_ms(trial.generate(BODIES))}


def time_light(trial: Trial) -> Rows:
    game = trial.generate(LAMPS)
    width = world.CELL * (LAMPS.cells * trial.scale) ** 0.5
    (game / "census.lua").write_text(PROBE.format(queries=QUERIES * trial.scale, width=width))
    return {f"A tick of {QUERIES} light queries among {LAMPS.lamps} lamps": trial.tick_ms(game)}


def time_lua(trial: Trial) -> Rows:
    game = trial.generate(LAMPS.times(0))
    (game / "ticker.lua").write_text(TICKER)
    objects = '<group script="ticker.lua"/>\n' * TICKERS * trial.scale
    (game / "levels/main.xml").write_text(f'<level version="1">\n{objects}</level>\n')
    return {f"A tick of {TICKERS:,} Lua handlers": trial.tick_ms(game)}


def figure(milliseconds: float) -> str:
    return f"{milliseconds:,.0f}" if milliseconds >= 10 else f"{milliseconds:.2g}"


def main() -> None:
    timers = {"saves": time_saves, "reload": time_reload, "authoring": time_authoring, "physics": time_physics,
              "light": time_light, "lua": time_lua}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=world.ROOT / "build/scraplight")
    parser.add_argument("--only", choices=timers, nargs="+", default=list(timers))
    parser.add_argument("--scales", type=int, nargs="+", default=SCALES, help="multiples of the usual size")
    args = parser.parse_args()

    print("| Work, at its usual size |", *(f"Times {scale}, ms |" for scale in args.scales))
    print("|---|" + "--:|" * len(args.scales))
    for name in args.only:
        columns = []
        for scale in args.scales:
            with tempfile.TemporaryDirectory() as folder:
                columns.append(timers[name](Trial(args.program, Path(folder), scale)))
        for work in columns[0]:
            print(f"| {work} |", *(f"{figure(rows[work])} |" for rows in columns), flush=True)


if __name__ == "__main__":
    main()
