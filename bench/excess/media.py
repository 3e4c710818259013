"""Images and sounds."""

import struct
import zlib
from collections.abc import Callable
from pathlib import Path

from excess.case import MIB, Case, Maker, write, write_types

STEREO_TRACK = Path(__file__).resolve().parents[2] / "games/lab/music/calm.ogg"
RATE = 48_000


def png(width: int, height: int, text_bytes: int = 0) -> bytes:
    """Black, at one bit a pixel, so that it is a few kilobytes at any size."""
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    rows = zlib.compress(bytes((1 + (width + 7) // 8) * height))
    header = struct.pack(">2I5B", width, height, 1, 0, 0, 0, 0)
    text = chunk(b"zTXtComment\0\0" + zlib.compress(b" " * text_bytes))
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + header) + text + chunk(b"IDAT" + rows) + chunk(b"IEND")


def jpeg_of_scans(scans: int) -> bytes:
    """Progressive, grey and 4096 pixels a side, with nothing in its scans."""
    frame = b"\xff\xc2" + struct.pack(">HB2H4B", 11, 8, 4096, 4096, 1, 1, 0x11, 0)
    scan = b"\xff\xda" + struct.pack(">H6B", 8, 1, 1, 0, 1, 63, 0)
    return b"\xff\xd8" + frame + scan * scans + b"\xff\xd9"


def wav(data_bytes: int, rate: int = RATE, channels: int = 1, floats: bool = False) -> bytes:
    """The header of a file of 8-bit samples, or of floats."""
    width = 4 if floats else 1
    coding = struct.pack("<I2H2I2H", 16, 3 if floats else 1, channels, rate, rate * channels * width, channels * width,
                         8 * width)
    return b"RIFF" + struct.pack("<I", 36 + data_bytes) + b"WAVEfmt " + coding + b"data" + struct.pack("<I", data_bytes)


def ogg_checksum(page: bytes) -> int:
    polynomial, checksum = 0x104C11DB7, 0
    for byte in page:
        checksum ^= byte << 24
        for _ in range(8):
            checksum = checksum << 1 ^ (polynomial if checksum >> 31 else 0)
    return checksum


def ogg_page_with(page: bytes, offset: int, field: bytes) -> bytes:
    checksum_at = 22
    changed = bytearray(page)
    changed[offset:offset + len(field)] = field
    struct.pack_into("<I", changed, checksum_at, 0)
    struct.pack_into("<I", changed, checksum_at, ogg_checksum(bytes(changed)))
    return bytes(changed)


def ogg_claiming(frames: int, rate: int = RATE) -> bytes:
    """A bundled track whose first page gives this rate, and whose last says that it ends at this frame."""
    rate_at, position_at = 40, 6
    track = STEREO_TRACK.read_bytes()
    second, last = track.index(b"OggS", 1), track.rindex(b"OggS")
    return (ogg_page_with(track[:second], rate_at, struct.pack("<I", rate)) + track[second:last]
            + ogg_page_with(track[last:], position_at, struct.pack("<q", frames)))


def ogg_with_codebook(entries: int) -> bytes:
    """A bundled track whose first codebook claims so many entries."""
    track = STEREO_TRACK.read_bytes()
    book = track.index(b"BCV")
    start, end = track.rindex(b"OggS", 0, book), track.index(b"OggS", book)
    entries_at = book - start + len(b"BCV") + 2
    return track[:start] + ogg_page_with(track[start:end], entries_at, entries.to_bytes(3, "little")) + track[end:]


def used_by(line: str, name: str, content: Callable[[], bytes], size: int) -> Maker:
    def make(game: Path) -> None:
        write_types(game, [line])
        write(game, name, content(), size)
    return make


def image(content: Callable[[], bytes], size: int = 0) -> Maker:
    return used_by('<decal id="a" color_map="image"/>', "image", content, size)


def sound(content: Callable[[], bytes], size: int = 0) -> Maker:
    return used_by('<sound id="a" files="sound"/>', "sound", content, size)


def silence(data_bytes: int, rate: int = RATE) -> Maker:
    return sound(lambda: wav(data_bytes, rate), len(wav(0)) + data_bytes)


IN_IMAGE, IN_SOUND = "all.xml:2: .*image: ", "all.xml:2: .*sound: "
CASES = [
    Case("An image file of over 256 MiB", image(bytes, 256 * MIB + 1), IN_IMAGE + ".* over the limit"),
    Case("An image of 16,385 by 16,384 pixels", image(lambda: png(16_385, 16_384)), IN_IMAGE + ".* 16384 a side"),
    Case("A PNG with over 64 MiB of text", image(lambda: png(1, 1, 64 * MIB + 1)), IN_IMAGE + ".* over the limit"),
    Case("A JPEG of 101 scans", image(lambda: jpeg_of_scans(101)), IN_IMAGE + ".* over 100 scans"),
    Case("A sound file of over 256 MiB", sound(bytes, 256 * MIB + 1), IN_SOUND + ".* over the limit"),
    Case("A rate of 768,001 Hz", silence(100, 768_001), IN_SOUND + ".* outside the limits"),
    Case("An effect of over 2^24 samples", silence(2 ** 24 + 1), IN_SOUND + ".* too long for an effect"),
    Case("A WAV of over an hour", silence(3601 * RATE), IN_SOUND + ".* over 3600 seconds"),
    Case("An Ogg of over an hour", sound(lambda: ogg_claiming(3601 * RATE)), IN_SOUND + ".* over 3600 seconds"),
    Case("An Ogg of over 2^30 samples", sound(lambda: ogg_claiming(2 ** 29 + 1, 4 * RATE)),
         IN_SOUND + ".* over 1073741824 samples"),
    Case("An Ogg of 257 streams", sound(lambda: STEREO_TRACK.read_bytes() * 257), IN_SOUND + ".* over 256 streams"),
    Case("An Ogg codebook of 2^18 + 1 entries", sound(lambda: ogg_with_codebook(2 ** 18 + 1)),
         IN_SOUND + ".* codebooks are over the limit"),
    Case("NaN in a WAV", sound(lambda: wav(4, floats=True) + struct.pack("<f", float("nan"))),
         IN_SOUND + ".* not a finite number"),
]
