#!/usr/bin/env python3
"""Has the bots play every mission, prints how they fare, and fails unless each can be won as it should be."""

import argparse
import concurrent.futures
import dataclasses
import json
import os
import statistics
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TICKS_PER_SECOND = 60
BUILDS = ("starter", "ghost", "lamplighter", "bulldozer")
LONGEST_SECONDS, IDLE_SECONDS = 900, 120
LONGEST_STALL = 60  # seconds
TRIES_OF_A_BUILD = 3


@dataclasses.dataclass(frozen=True)
class Run:
    won: bool
    seconds: float
    stall: float


@dataclasses.dataclass(frozen=True)
class Record:
    """Of one mission."""

    expert: list[Run]
    builds: dict[str, list[Run]]  # up to the first win of each
    novice: list[Run]
    idle: Run

    def stall(self) -> float:
        return max(run.stall for runs in (self.expert, *self.builds.values()) for run in runs)

    def faults(self) -> list[str]:
        rules = {"the expert loses more than once": wins(self.expert) < len(self.expert) - 1,
                 "a build never wins": not all(wins(runs) for runs in self.builds.values()),
                 "the expert stalls": self.stall() >= LONGEST_STALL,
                 "the idle bot wins": self.idle.won}
        return [rule for rule, broken in rules.items() if broken]


def wins(runs: list[Run]) -> int:
    return sum(run.won for run in runs)


def play(program: Path, mission: int, bot: str, seed: int, *extra: str) -> Run:
    ticks = TICKS_PER_SECOND * (IDLE_SECONDS if bot == "idle" else LONGEST_SECONDS)
    words = [program, "simulate", ROOT / "games/scraplight", "--level", f"mission-{mission}", "--bot", bot, "--seed",
             seed, "--ticks", ticks, "--json", *extra]
    report = json.loads(subprocess.check_output([str(word) for word in words]))
    return Run(report["outcome"] == "won", report["ticks"] / TICKS_PER_SECOND, report["longest_stall"]["seconds"])


def try_mission(options: argparse.Namespace, mission: int) -> Record:
    program, first = options.program, options.first_seed
    builds: dict[str, list[Run]] = {build: [] for build in BUILDS}
    for build, runs in builds.items():
        while not wins(runs) and len(runs) < TRIES_OF_A_BUILD:
            runs.append(play(program, mission, "expert", first + len(runs), "--build", build))
    return Record([play(program, mission, "expert", first + index) for index in range(options.seeds)], builds,
                  [play(program, mission, "novice", first + index, "--option", "difficulty=easy")
                   for index in range(options.novice_seeds)],
                  play(program, mission, "idle", first))


def row(mission: int, record: Record) -> str:
    tries = ", ".join(str(len(runs)) if wins(runs) else "never" for runs in record.builds.values())
    return (f"| {mission} | {wins(record.expert)} of {len(record.expert)} "
            f"| {statistics.median(run.seconds for run in record.expert):.0f} | {record.stall():.0f} s | {tries} "
            f"| {wins(record.novice)} of {len(record.novice)} | {'wins' if record.idle.won else 'no win'} |")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=ROOT / "build/scraplight")
    parser.add_argument("--missions", type=int, nargs="+", choices=range(1, 9), default=range(1, 9))
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--seeds", type=int, choices=range(1, 101), metavar="1..100", default=5, help="for the expert")
    parser.add_argument("--novice-seeds", type=int, choices=range(1, 101), metavar="1..100", default=2)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()

    print("| Mission | Expert wins | Median seconds | Longest stall | Tries to a win with each build "
          "| Novice wins on easy | Idle |\n|---|---|---|---|---|---|---|")
    faults: list[str] = []
    novice: list[Run] = []
    with concurrent.futures.ThreadPoolExecutor(options.jobs) as pool:
        records = pool.map(lambda mission: try_mission(options, mission), options.missions)
        for mission, record in zip(options.missions, records):
            print(row(mission, record), flush=True)
            faults += [f"mission {mission}: {fault}" for fault in record.faults()]
            novice += record.novice
    if 2 * wins(novice) <= len(novice):
        faults.append("the novice does not win most on easy")
    for fault in faults:
        print("FAILS:", fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
