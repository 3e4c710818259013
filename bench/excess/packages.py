"""Folders and zips."""

import struct
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path

from excess.case import GIB, MIB, Case, write, write_types

MOST_FILES = 100_000
ZIPPED = ("check", "game", "--mod", "mod.zip")


def write_zip(game: Path, names: Iterable[str]) -> None:
    with zipfile.ZipFile(game.parent / "mod.zip", "w") as archive:
        for name in names:
            archive.writestr(name, "")


def write_bomb(game: Path, names: list[str], mebibytes: int) -> None:
    """Every entry points at the same deflated zeros."""
    packer = zlib.compressobj(wbits=-zlib.MAX_WBITS)
    block = packer.compress(bytes(MIB)) + packer.flush(zlib.Z_FULL_FLUSH)
    data = block * mebibytes + packer.flush()
    # The version needed, flags, method, time, date, checksum and sizes.
    facts = struct.pack("<5H3I", 20, 0, zipfile.ZIP_DEFLATED, 0, 0, 0, len(data), mebibytes * MIB)
    entry = b"PK\3\4" + facts + struct.pack("<2H", 1, 0) + b"a" + data
    index = b"".join(b"PK\1\2\x14\0" + facts + struct.pack("<5H2I", len(name), 0, 0, 0, 0, 0, 0) + name.encode()
                     for name in names)
    end = b"PK\5\6" + struct.pack("<4H2IH", 0, 0, len(names), len(names), len(index), len(entry), 0)
    write(game.parent, "mod.zip", entry + index + end)


def crowded_folder(game: Path) -> None:
    for number in range(MOST_FILES):
        (game / str(number)).touch()


def one_bomb(game: Path) -> None:
    write_types(game, ['<static id="a" model="a.glb"/>'])
    write_bomb(game, ["a.glb"], 72)


CASES = [
    Case("A folder of 100,001 files", crowded_folder, "game: holds over 100000 files"),
    Case("A zip of 100,001 files", lambda game: write_zip(game, map(str, range(MOST_FILES + 1))),
         "mod.zip: holds over 100000 files", ZIPPED),
    Case("A zip with 8.1 MiB of index", lambda game: write_zip(game, (f"{n:01000}" for n in range(8120))),
         "mod.zip: has too many files", ZIPPED),
    Case("A name of 1,025 bytes in a zip", lambda game: write_zip(game, ["n" * 1025]),
         "mod.zip: .* too long a name", ZIPPED),
    Case("A file of 72 MiB in a zip of 73 KiB", one_bomb, "mod.zip/a.glb: .* over the limit", ZIPPED),
    Case("A zip of 17 KiB that unpacks to 1.02 GiB",
         lambda game: write_bomb(game, [f"{n}.lua" for n in range(GIB // (16 * MIB) + 1)], 16),
         "mod.zip: unpacks to more.* than the limit", ZIPPED),
    Case("A script of over 16 MiB", lambda game: write(game, "a.lua", "", 16 * MIB + 1), "a.lua: .* over the limit"),
]
