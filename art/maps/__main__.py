"""Draws each mission's map, with the engine and without Blender: `python3 -m art.maps build/scraplight`."""

import argparse
import json
import math
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from art.folders import BUNDLED_GAME
from art.maps.blueprint import blueprint

MOD = Path(__file__).resolve().parent / "mod"
FOLDER = BUNDLED_GAME / "interface/maps"
PIXELS = 640_000
MOST_BYTES = 64_000


def run(program: str, command: str, level: str, *arguments: object) -> str:
    words = [program, command, BUNDLED_GAME, "--mod", MOD, "--level", level, *arguments]
    return subprocess.run([str(word) for word in words], check=True, stdout=subprocess.PIPE, text=True).stdout


def photograph(program: str, level: str, size: tuple[int, int]) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "above.png"
        run(program, "render", level, "--size", "{}x{}".format(*size), "--quality", "medium", "--shadows", "off",
            "--ambient-occlusion", "on", "--out", file)
        return Image.open(file).copy()


def save(picture: Image.Image, file: Path) -> None:
    for quality in range(80, 20, -4):
        picture.save(file, quality=quality, optimize=True)
        if file.stat().st_size <= MOST_BYTES:
            return


def draw(program: str, level: str) -> dict[str, Any]:
    """Returns what the map covers."""
    sheet: dict[str, Any] = json.loads(run(program, "simulate", level, "--state", "sheet", "--json"))["state"]["sheet"]
    walkable = np.zeros((sheet["rows"], sheet["columns"]))
    walkable.flat[sheet["walkable"]] = 1
    across, down = sheet["east"] - sheet["west"], sheet["south"] - sheet["north"]
    scale = math.sqrt(PIXELS / (across * down))
    above = photograph(program, level, (round(scale * across), round(scale * down)))
    save(blueprint(level, above, walkable, scale), FOLDER / f"{level}.jpg")
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m art.maps", description=__doc__)
    parser.add_argument("program", help="the engine")
    program = parser.parse_args().program
    lines = []
    for file in sorted(BUNDLED_GAME.glob("levels/mission-*.xml")):
        sheet = draw(program, file.stem)
        bounds = ", ".join(f"{side} = {sheet[side]:g}" for side in ("west", "north", "east", "south"))
        number, (east, south) = file.stem.removeprefix("mission-"), sheet["start"]
        lines.append(f"  [{number}] = {{ {bounds}, start = {{ {east:g}, {south:g} }} }},\n")
    heading = "-- Written by art/maps: the metres that each mission's map covers, and where the mission starts.\n"
    (FOLDER / "sheets.lua").write_text(f"{heading}\nreturn {{\n{''.join(lines)}}}\n")


if __name__ == "__main__":
    main()
