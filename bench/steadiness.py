#!/usr/bin/python3
"""Plays 200 frames of each yardstick scene with its camera moving, and prints how even their times are."""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path

from yardstick import scenes

FRAMES = 200


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=Path(__file__).resolve().parent.parent / "build/scraplight")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    print("| Scene | Mean, ms | Over `yard` | Median, ms | 99th percentile, ms | Over the median |")
    print("|---|--:|--:|--:|--:|--:|")
    means = {}
    with tempfile.TemporaryDirectory() as folder:
        for name, recipe in scenes.RECIPES.items():
            scene = Path(folder) / f"{name}.glb"
            scene.write_bytes(scenes.build(recipe, args.seed))
            report = json.loads(subprocess.check_output(
                [args.program, "bench", scene, "--size", "1280x720", "--from", "1", "--frames", str(FRAMES), "--plain",
                 "--json"]))
            means[name], median, slow = report["mean_ms"], report["median_ms"], report["p99_ms"]
            print(f"| `{name}` | {means[name]:.1f} | {means[name] / means['yard']:.2f} | {median:.1f} | {slow:.1f} | "
                  f"{slow / median:.2f} |", flush=True)


if __name__ == "__main__":
    main()
