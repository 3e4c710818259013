"""Writes the sounds and music of the bundled games."""

from pathlib import Path

from art.sounds import effects, music
from art.sounds.scraplight import build
from art.template import sounds as template

GAMES = Path(__file__).resolve().parents[2] / "games"

effects.build(GAMES / "lab/sounds")
music.build(GAMES / "lab/music")
template.build()
build.build_sounds(GAMES / "scraplight/sounds")
build.build_music(GAMES / "scraplight/music")
