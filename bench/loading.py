#!/usr/bin/python3
"""Times the bundled game's waits in a real window with default settings, and counts what is compiled during play."""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path += [str(ROOT / "tests/app"), str(ROOT / "tests/editor")]

from desktop import Desktop  # noqa: E402
from probe import compiled_bytes, probe_environment  # noqa: E402

LEVELS = [*(f"mission-{number}" for number in range(1, 9)), "arena"]
SCREEN = (1400, 900)


@dataclass
class Run:
    """Follows the lines of one run of bench/loading/course.lua."""

    last_shown: float
    asked: float = 0
    awaited_frame: int | None = None
    arrived: bool = False
    first_picture: float = 0
    waits: list[float] = field(default_factory=list)  # For the title, the level and the checkpoint.
    longest_gap: float = 0  # Between two pictures of one wait.
    pipelines: int = 0
    code_bytes: int = 0

    def hear(self, words: list[str], process_id: int) -> None:
        match words:
            case ["asked"]:
                self.asked = self.last_shown  # The picture that the player clicked on.
            case ["arrived"]:
                self.arrived = True
            case ["playing"]:
                self.pipelines, self.code_bytes = 0, compiled_bytes(process_id)
            case ["played"]:
                self.code_bytes = compiled_bytes(process_id) - self.code_bytes
            case ["probe", "pipeline"]:
                self.pipelines += 1
            case ["probe", "frame", number, scene]:
                if self.arrived and scene == "1":
                    self.arrived, self.awaited_frame = False, int(number)
            case ["probe", "shown", number, seconds]:
                self.show(int(number), float(seconds))
            case _:
                print(*words, file=sys.stderr)

    def show(self, number: int, seconds: float) -> None:
        if self.asked:
            self.longest_gap = max(self.longest_gap, seconds - self.last_shown)
        self.first_picture = self.first_picture or seconds - self.asked
        self.last_shown = seconds
        if number == self.awaited_frame:
            self.waits.append(seconds - self.asked)
            self.asked = 0


def play(args: argparse.Namespace, environment: dict[str, str], level: str, seconds: int) -> Run:
    options = {"level": level, "linger": args.linger, "seconds": seconds}
    command = [args.program, "play", ROOT / "games/scraplight", "--mod", ROOT / "bench/loading", "--bot", "expert",
               "--seed", "1", *(f"--option={key}={value}" for key, value in options.items()), *args.more]
    began = time.monotonic()
    run = Run(last_shown=began, asked=began)
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as process:
        for line in process.stderr or []:
            run.hear(line.split(), process.pid)
    if process.returncode != 0:
        sys.exit(f"{level}: the program ended with {process.returncode}")
    if not run.waits:
        sys.exit(f"{level}: the Vulkan layer in {args.program.parent / 'probe'} reported no picture; ./test builds it")
    return run


def print_row(name: str, runs: list[Run]) -> None:
    columns = zip(*([run.first_picture, *run.waits, run.longest_gap] for run in runs))
    times = " | ".join(f"{statistics.median(column):.2f}" for column in columns)
    print(f"| {name} | {times} | {max(run.pipelines for run in runs)} | {max(run.code_bytes for run in runs)} |",
          flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=ROOT / "build/scraplight")
    parser.add_argument("--levels", nargs="+", default=LEVELS)
    parser.add_argument("--seconds", type=int, default=3, help="of play in each level")
    parser.add_argument("--linger", type=float, default=0, help="seconds on the title before the level is asked for")
    parser.add_argument("--runs", type=int, default=1, help="of each level, for a median")
    parser.add_argument("--cache", type=Path, help="a cache folder to keep, in place of a cold run in a new one")
    parser.add_argument("more", nargs="*", help="options for the program, after --")
    args = parser.parse_args()

    print("| Level | Loading screen, s | Title, s | Level, s | Checkpoint, s | Longest still picture, s "
          "| Pipelines made in play | Bytes compiled in play |\n|---|--:|--:|--:|--:|--:|--:|--:|")
    desktop = Desktop(SCREEN)
    try:
        with tempfile.TemporaryDirectory() as home:
            environment = desktop.environment | probe_environment(args.program.resolve()) | {
                "XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home, "XDG_CACHE_HOME": str(args.cache or home),
                "ALSOFT_DRIVERS": "null", "PROBE_REPORT": "1"}
            if not args.cache:
                print_row(f"`{args.levels[0]}`, cold", [play(args, environment, args.levels[0], args.seconds)])
            for level in args.levels:
                print_row(f"`{level}`", [play(args, environment, level, args.seconds) for _ in range(args.runs)])
    finally:
        desktop.close()


if __name__ == "__main__":
    main()
