#!/usr/bin/env python3
"""Plays an hour in one process and loads 200 levels in another, and fails if the memory of either grows."""

import argparse
import json
import statistics
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TICKS_PER_MINUTE = 3600
MEGABYTE = 1e6
MEASURES = {"heap": "heap in use", "resident": "resident", "lua": "Lua, in both states", "device": "on the device"}
PARTS = 4  # of a run. The first fills the caches, the second is early, and the last is late.
MOST_GROWTH = {"heap": 1, "resident": 10, "lua": 0.1, "device": 1}  # megabytes

Sample = dict[str, int]


def run(program: Path, unit: str, count: int) -> list[Sample]:
    return [json.loads(line) for line in subprocess.check_output([program, unit, str(count)]).splitlines()]


def report(name: str, samples: list[Sample]) -> bool:
    """Prints a row for each measure, and says whether all are steady. Single samples stray by megabytes."""
    length = len(samples) // PARTS
    steady = True
    for key, measure in MEASURES.items():
        medians = [statistics.median(sample[key] for sample in samples[part * length:(part + 1) * length]) / MEGABYTE
                   for part in range(PARTS)]
        growth = medians[-1] - medians[1]
        steady &= growth < MOST_GROWTH[key]
        print(f"| {name} | {measure} |", *(f"{median:,.2f} |" for median in medians), f"{growth:+.2f} |", flush=True)
    return steady


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=ROOT / "build/soak_bench")
    parser.add_argument("--only", choices=("play", "loads"))
    parser.add_argument("--minutes", type=int, choices=range(1, 1441), metavar="1..1440", default=60, help="of play")
    parser.add_argument("--loads", type=int, choices=range(40, 10_001, 40), metavar="40,80..10000", default=200)
    args = parser.parse_args()

    runs = {"play": (f"{args.minutes} minutes of play", "ticks", args.minutes * TICKS_PER_MINUTE),
            "loads": (f"{args.loads} loads", "loads", args.loads)}
    print("| Run | Megabytes | First quarter | Second | Third | Last | From second to last |")
    print("|---|---|--:|--:|--:|--:|--:|")
    steady = [report(name, run(args.program, unit, count))
              for key, (name, unit, count) in runs.items() if args.only in (None, key)]
    if not all(steady):
        print("FAILS: memory grows")
    return 0 if all(steady) else 1


if __name__ == "__main__":
    sys.exit(main())
