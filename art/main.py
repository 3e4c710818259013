"""Builds the bundled models, or renders a picture of one."""

import argparse
import fnmatch
import sys
from pathlib import Path

from art import models, preview
from art.bosses import models as bosses
from art.effects import textures
from art.factory import models as factory
from art.factory import lens, roof
from art.folders import BUNDLED_GAME, GAMES, ROOT
from art.gear import models as gear
from art.interface import models as garage
from art.junkyard import models as junkyard
from art.kit import export
from art.robots import models as robots
from art.template import courtyard
from art.template import models as template
from art.terrain import marks
from art.terrain import models as terrain

FOLDERS = {
    "lab": (GAMES / "lab/models", models.MODELS),
    "robots": (BUNDLED_GAME / "models/robots", robots.MODELS),
    "gear": (BUNDLED_GAME / "models/gear", gear.MODELS),
    "bosses": (BUNDLED_GAME / "models/bosses", bosses.MODELS),
    "junkyard": (BUNDLED_GAME / "models/junkyard", junkyard.MODELS),
    "terrain": (BUNDLED_GAME / "models/terrain", terrain.MODELS),
    "factory": (BUNDLED_GAME / "models/factory", factory.MODELS),
    "garage": (BUNDLED_GAME / "models/garage", garage.MODELS),
    "template": (GAMES / "template/models", template.MODELS),
}


def build(patterns: list[str]) -> None:
    """Writes each model whose "folder/name" one of the shell patterns matches."""
    names = [f"{group}/{name}" for group, (_, makers) in FOLDERS.items() for name in makers]
    for pattern in patterns:
        matches = fnmatch.filter(names, pattern)
        if not matches:
            sys.exit(f"no model matches {pattern}; there are: {' '.join(names)}")
        for group, name in (match.split("/") for match in matches):
            folder, makers = FOLDERS[group]
            export.start_file()
            makers[name]()
            export.save(folder / f"{name}.glb", tangents=group not in ("junkyard", "factory", "template"))


def main() -> None:
    parser = argparse.ArgumentParser(prog="art/run", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    builder = commands.add_parser("build", help="write the models and textures under games/")
    builder.add_argument("--only", nargs="+", metavar="FOLDER/MODEL", help="these models alone; * matches any")
    commands.add_parser("level", help="export the level that the tests of Blender's levels load")
    viewer = commands.add_parser("preview", help="ray trace a glTF file")
    viewer.add_argument("model", type=Path)
    viewer.add_argument("picture", type=Path)
    viewer.add_argument("--eye", type=float, nargs=3, default=(0, 9, 11), metavar=("X", "Y", "Z"))
    viewer.add_argument("--target", type=float, nargs=3, default=(0, 0, 0), metavar=("X", "Y", "Z"))
    viewer.add_argument("--ambient", type=float, default=0.02, help="the sky's brightness; 1 is daylight")
    args = parser.parse_args(sys.argv[sys.argv.index("--") + 1:])

    if args.command == "build":
        build(args.only or ["*"])
        if not args.only:
            textures.build()
            marks.build()
            roof.build()
            lens.build()
    elif args.command == "level":
        courtyard.build(ROOT / "tests/app/blender/courtyard.glb")
    else:
        preview.render(args.model, args.picture, args.eye, args.target, args.ambient)


if __name__ == "__main__":
    main()
