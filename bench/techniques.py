#!/usr/bin/python3
"""Times and scores each shadow technique on the yardstick's yard, times each picture effect, and prints Markdown."""

import argparse
import re
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from compare import BUILD, BUILD_REMEDY, parse_size
from yardstick import engines, scenes, scoring
from yardstick.engines import Shot

SEED = 1
START = 1.0  # seconds
ROUNDS = 4  # an effect costs less than runs differ by, so the fastest of several counts
LAB_YARD = Path("yard")  # a bare word names a level of a bundled game
SWITCH = ["preset", "off", "on"]

Choices = dict[str, list[str]]


def offered_choices(program: Path) -> Choices:
    """The words that each option of `scraplight bench` takes."""
    usage = engines.run([program, "bench", "--help"])
    return {option: words.split("|") for option, words in re.findall(r"(--[\w-]+) ([\w-]+(?:\|[\w-]+)+)", usage)}


def shadow_variants(choices: Choices) -> list[str]:
    """Each is what follows `--shadows`. Those of maps change one thing at a time."""
    def others(option: str, *usual: str) -> list[str]:
        return [f"{option} {word}" for word in choices[option] if word not in usual]

    variants = []
    for technique in choices["--shadows"]:
        extras = [] if technique == "off" else ["--blur-shadows"]
        if technique == "maps":
            extras = others("--shadow-filter", "preset") + others("--point-shadows", "cube") + extras
        if technique in ("maps", "volumes"):
            extras += others("--lights-per-pass", "all")
        variants += [technique, *(f"{technique} {extra}" for extra in extras)]
    return variants


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def print_heading(*titles: str) -> None:
    print_row(*titles)
    print("|---|" + "--:|" * (len(titles) - 1))


def print_techniques(program: Path, tracer: Path, shot: Shot, choices: Choices) -> None:
    shadowed, unshadowed = shot.scene.with_name("on.png"), shot.scene.with_name("off.png")
    usual = engines.scraplight(program, "maps")
    usual.play(shot.last_frame(), False, unshadowed)
    truth = engines.ray_trace(tracer, shot, usual.cone_profile)
    print_heading("Shadows", "ms a frame", "Shadow memory, MB", "Wrong shadow")
    for variant in shadow_variants(choices):
        technique, *options = variant.split()
        report = engines.scraplight(program, technique, ["--plain", *options]).play(shot, True, shadowed)
        score = scoring.score(Image.open(shadowed), Image.open(unshadowed), truth)
        print_row(f"`{variant}`", f"{report.mean_ms:.1f}", f"{report.shadow_memory_mb:.1f}",
                  f"{score.wrong_shadow:.2f}%")


def print_effects(program: Path, shot: Shot, choices: Choices) -> None:
    """The lab's yard is there too, because the yardstick's has no haze for light shafts."""
    effects = [option for option, words in choices.items() if words == SWITCH]

    def times(*wanted: str) -> list[float]:
        switches = [word for effect in effects for word in (effect, "on" if effect in wanted else "off")]
        engine = engines.scraplight(program, "maps", switches)
        picture = shot.scene.with_name("effect.png")
        return [engine.play(each, True, picture).mean_ms for each in (shot, replace(shot, scene=LAB_YARD))]

    print_heading("Effect, alone", "Yardstick's yard, ms", "Lab's yard, ms")
    rounds = [[times(), *(times(effect) for effect in effects)] for _ in range(ROUNDS)]
    bare, *each_alone = np.min(rounds, axis=0)
    print_row("none", *(f"{ms:.1f}" for ms in bare))
    for effect, alone in zip(effects, each_alone):
        print_row(f"`{effect} on`", *(f"{ms:+.1f}" for ms in alone - bare))


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--scraplight", type=Path, default=BUILD / "scraplight", metavar="PROGRAM", help="the engine")
    parser.add_argument("--reference", type=Path, default=BUILD / "yardstick_reference", metavar="PROGRAM",
                        help="the ray tracer")
    parser.add_argument("--size", type=parse_size, default="1280x720", metavar="WxH", help="in pixels")
    parser.add_argument("--frames", type=int, default=8, choices=range(1, 61), metavar="1..60",
                        help="how many are timed for each row")
    return parser.parse_args()


def main(args: argparse.Namespace) -> None:
    program, tracer = (engines.require(path, BUILD_REMEDY) for path in (args.scraplight, args.reference))
    choices = offered_choices(program)
    width, height = args.size
    with tempfile.TemporaryDirectory() as folder:
        shot = Shot(Path(folder) / "yard.glb", width, height, START, args.frames)
        shot.scene.write_bytes(scenes.build(scenes.RECIPES["yard"], SEED))
        print_techniques(program, tracer, shot, choices)
        print()
        print_effects(program, shot, choices)


if __name__ == "__main__":
    try:
        main(parse_arguments())
    except (engines.Failure, OSError) as error:
        sys.exit(str(error))
