"""Folders and zips."""

import struct
import zipfile
import zlib
from pathlib import Path

from excess.case import GIB, MIB, Case, write, write_types

MOST_FILES = 100_000
ZIPPED = ("check", "game", "--mod", "mod.zip")


def crowded_zip(game: Path) -> None:
    with zipfile.ZipFile(game.parent / "mod.zip", "w") as archive:
        for number in range(MOST_FILES + 1):
            archive.writestr(str(number), "")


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
    Case("A zip of 100,001 files", crowded_zip, "mod.zip: holds over 100000 files", ZIPPED),
    Case("A file of 72 MiB in a zip of 73 KiB", one_bomb, "mod.zip/a.glb: .* over the limit", ZIPPED),
    Case("A zip of 17 KiB that unpacks to 1.02 GiB",
         lambda game: write_bomb(game, [f"{n}.lua" for n in range(GIB // (16 * MIB) + 1)], 16),
         "mod.zip: unpacks to more.* than the limit", ZIPPED),
    Case("A script of over 4 MiB", lambda game: write(game, "a.lua", "", 4 * MIB + 1), "a.lua: .* over the limit"),
]
