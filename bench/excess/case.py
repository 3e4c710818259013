"""What a case is, and the small sound game that each one spoils."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

MIB = 1 << 20
GIB = 1 << 30
STILL_WITHIN = "within"  # a script prints this line while it has passed no limit, and the clock starts afresh

Maker = Callable[[Path], None]  # given the game's folder


@dataclass(frozen=True)
class Case:
    what: str
    make: Maker
    message: str  # a pattern for the file, the place in it and the cause
    command: tuple[str, ...] = ("check", "game")


def write(game: Path, name: str, content: str | bytes, size: int = 0) -> None:
    """With a size, the file is filled up to it with a hole, which takes no disk."""
    path = game / name
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(content.encode() if isinstance(content, str) else content)
        if size:
            file.truncate(size)


def write_types(game: Path, lines: Iterable[str], name: str = "all") -> None:
    write(game, f"types/{name}.xml", '<types version="1">\n' + "\n".join(lines) + "\n</types>\n")


def write_level(game: Path, lines: Iterable[str], attributes: str = "") -> None:
    write(game, "levels/main.xml", f'<level version="1" {attributes}>\n' + "\n".join(lines) + "\n</level>\n")


def write_game(game: Path) -> None:
    write(game, "game.xml", '<game version="1" id="excess" level="main"/>')
    write_level(game, [])
