"""Records the pictures that open the README, from a staged fight that the expert bot plays in the arena."""

import argparse
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from art.folders import BUNDLED_GAME, ROOT

IMAGES = ROOT / "docs/images"
FIGHT = ["--level", "arena", "--bot", "expert", "--mod", ROOT / "bench/fight", "--option", "enemies=22", "--option",
         "lights=0", "--option", "reach=15"]
FRAME_MS = 33  # as `render --frames` has them
CLIP_SIZE = (640, 360)


def render(options: argparse.Namespace, picture: Path, *extra: object) -> None:
    words = [options.program, "render", BUNDLED_GAME, *FIGHT, "--build", options.build, "--seed",
             options.seed, "--out", picture, *extra]
    subprocess.run([str(word) for word in words], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=ROOT / "build/scraplight")
    parser.add_argument("--build", default="starter")
    parser.add_argument("--seed", type=int, default=5)
    parser.add_argument("--still", type=float, default=4.15, help="the moment of the large picture, in seconds")
    parser.add_argument("--clip", type=float, default=1.5, help="the moment at which the animation starts")
    parser.add_argument("--frames", type=int, default=120)
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        render(options, folder / "still.png", "--time", options.still, "--size", "1920x1080", "--quality", "high")
        Image.open(folder / "still.png").convert("RGB").save(IMAGES / "fight.jpg", quality=88, subsampling=0)
        render(options, folder / "clip.png", "--time", options.clip, "--frames", options.frames, "--quality", "medium",
               "--size", "{}x{}".format(*CLIP_SIZE))
        first, *rest = (Image.open(frame).convert("RGB") for frame in sorted(folder.glob("clip-*.png")))
        first.save(IMAGES / "fight.webp", save_all=True, append_images=rest, duration=FRAME_MS, loop=0, quality=40)


if __name__ == "__main__":
    main()
