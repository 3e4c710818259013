"""Where the scripts write."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GAMES = ROOT / "games"
BUNDLED_GAME = GAMES / "scraplight"
