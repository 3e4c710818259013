"""Writes the sounds and music of the bundled games."""

from art.folders import BUNDLED_GAME, GAMES
from art.sounds import effects, music
from art.sounds.scraplight import build
from art.template import sounds as template

effects.build(GAMES / "lab/sounds")
music.build(GAMES / "lab/music")
template.build()
build.build_sounds(BUNDLED_GAME / "sounds")
build.build_music(BUNDLED_GAME / "music")
