#!/usr/bin/env python3
"""Times two staged fights in the arena, played by the expert bot: a huge one unseen, and a usual one drawn."""

import argparse
import json
import os
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TICK_MS = 1000 / 60
PICTURE = ["--size", "640x360", "--quality", "low"]
HUGE = {"enemies": 150, "lights": 200, "reach": 40}
USUAL = {"enemies": 30, "lights": 42, "reach": 15, "in_view": 1}  # Lamps further off reach into the view too.
SETTLING_SECONDS = 8


def command(program: Path, verb: str, seed: int, options: dict[str, int]) -> list[str]:
    words = [program, verb, ROOT / "games/scraplight", "--mod", ROOT / "bench/fight", "--level", "arena", "--bot",
             "expert", "--seed", seed, *(f"--option={key}={value}" for key, value in options.items())]
    return [str(word) for word in words]


def time_simulation(program: Path, seed: int, seconds: int) -> str:
    extra = ["--ticks", str(60 * seconds), "--state", "census", "--json"]
    report = json.loads(subprocess.check_output(command(program, "simulate", seed, HUGE) + extra))
    census = report["state"]["census"]
    return (f"{census['enemies'] / census['counts']:.0f} enemies, {census['lights'] / census['counts']:.0f} lights: "
            f"{report['ms_per_tick']:.2f} ms a tick, {TICK_MS / report['ms_per_tick']:.1f}x real time, "
            f"slowest tick {report['slowest_tick_ms']:.0f} ms")


def time_frames(program: Path, seed: int, seconds: int) -> str:
    extra = [*PICTURE, "--from", str(SETTLING_SECONDS), "--frames", str(30 * seconds), "--json"]
    report = json.loads(subprocess.check_output(command(program, "bench", seed, USUAL) + extra))
    return (f"{USUAL['enemies']} enemies, {report['per_frame']['lights_in_view']:.0f} lights in view: "
            f"{1000 / report['mean_ms']:.1f} frames a second, 99th percentile {report['p99_ms']:.0f} ms")


def time_window(program: Path, seed: int, seconds: int) -> str:
    """The same fight with its HUD and its sound, shown in a window of a virtual display."""
    span = {"from": SETTLING_SECONDS, "to": SETTLING_SECONDS + seconds}
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home, "ALSOFT_DRIVERS": "null"}
        printed = subprocess.check_output(["xvfb-run", "-a", *command(program, "play", seed, USUAL | span), *PICTURE],
                                          env=environment, stderr=subprocess.STDOUT, text=True)
    return f"{1000 / float(printed):.1f} frames a second"


def main() -> None:
    timers = {"simulation": time_simulation, "frames": time_frames, "window": time_window}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=ROOT / "build/scraplight")
    parser.add_argument("--only", choices=timers)
    parser.add_argument("--seconds", type=int, choices=range(3, 601), metavar="3..600", default=20, help="of a fight")
    parser.add_argument("--seeds", type=int, nargs="+", default=(1, 2))
    args = parser.parse_args()
    for name in [args.only] if args.only else timers:
        for seed in args.seeds:
            print(f"{name:<11}seed {seed}  {timers[name](args.program, seed, args.seconds)}", flush=True)


if __name__ == "__main__":
    main()
