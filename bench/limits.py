#!/usr/bin/python3
"""Gives the program a game just past each limit, under a 2 GB cap on its address space, and prints how it refuses."""

import argparse
import multiprocessing
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from excess import markup, media, models, packages, worlds
from excess.case import STILL_WITHIN, Case, write_game

ROOT = Path(__file__).resolve().parent.parent
CASES = packages.CASES + markup.CASES + models.CASES + media.CASES + worlds.CASES
MEMORY_CAP = 2_000_000_000  # bytes
CPU_CAP = 20  # seconds; it ends a run that would never refuse
TARGET_SECONDS = 1
REFUSED = 1  # the exit status for bad input


@dataclass(frozen=True)
class Outcome:
    seconds: float
    peak_mb: float
    status: int
    output: str


def apply_caps() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_CAP, CPU_CAP))


def make(case: Case, game: Path) -> None:
    write_game(game)
    case.make(game)


def attempt(program: Path, case: Case, scratch: Path) -> Outcome:
    # In another process, since a child's peak memory starts from its parent's.
    maker = multiprocessing.get_context("fork").Process(target=make, args=(case, scratch / "game"))
    maker.start()
    maker.join()
    if maker.exitcode != 0:
        sys.exit(f"could not make the files for: {case.what}")

    start = time.perf_counter()
    with subprocess.Popen([program, *case.command], cwd=scratch, preexec_fn=apply_caps, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        assert process.stdout is not None
        output, end = "", None
        for line in process.stdout:
            if line.strip() == STILL_WITHIN:
                start = time.perf_counter()
                continue
            output += line
            if end is None and re.search(case.message, line):
                end = time.perf_counter()
        _, status, usage = os.wait4(process.pid, 0)
    seconds = (end or time.perf_counter()) - start
    return Outcome(seconds, usage.ru_maxrss / 1024, os.waitstatus_to_exitcode(status), output)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=ROOT / "build/scraplight")
    parser.add_argument("--only", metavar="PATTERN", default="", help="run the rows whose first column has this")
    parser.add_argument("--messages", action="store_true", help="print what the program says, after each row")
    args = parser.parse_args()

    print("| Input | Seconds | Peak MB | Names the place and the cause |\n|---|--:|--:|---|")
    misses = 0
    for case in CASES:
        if not re.search(args.only, case.what, re.IGNORECASE):
            continue
        with tempfile.TemporaryDirectory() as scratch:
            outcome = attempt(args.program.resolve(), case, Path(scratch))
        named = outcome.status == REFUSED and re.search(case.message, outcome.output) is not None
        print(f"| {case.what} | {outcome.seconds:.2f} | {outcome.peak_mb:.0f} | {'yes' if named else 'no'} |",
              flush=True)
        if args.messages or not named:
            print(f"status {outcome.status}: {outcome.output[:500]}", file=sys.stderr)
        misses += not named or outcome.seconds > TARGET_SECONDS
    sys.exit(f"{misses} were not refused with their cause within {TARGET_SECONDS} s" if misses else 0)


if __name__ == "__main__":
    main()
