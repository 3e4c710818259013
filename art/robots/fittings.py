"""What hulls and chassis have in common, and how a part is put in its file."""

from typing import Mapping, Sequence

from art.kit import export
from art.kit.arrays import Triple
from art.kit.export import place
from art.kit.meshes import Mesh, read
from art.kit.shapes import Shape, box, joined
from art.robots.forms import block, drum, hose, lump, oblong

Mounts = Mapping[str, Triple]

PAD_HEIGHT = 0.05


def publish(body: Mesh, glow: Mesh | None, mounts: Mounts) -> None:
    """Places a part with its mounts, and a box round its body to collide with."""
    place(body)
    if glow:
        place(glow)
    for name, at in mounts.items():
        place(None, at, name=name)
    points = read(body.vertices, "co")
    low, high = points.min(axis=0), points.max(axis=0)
    export.add_collider("box", box(high - low).moved(*(low + high) / 2))


def neck(radius: float, height: float = 0.1) -> Shape:
    """A hull's half of the turret ring."""
    return drum([(radius, 0), (radius, height)], (0, 0, 0), "fins", 10)


def collar(radius: float, bottom: float, top: float) -> Shape:
    """A chassis's half of the turret ring."""
    return drum([(radius + 0.04, bottom), (radius, top)], (0, 0, 0), "pad", 12)


def pad(at: Triple, width: float, depth: float, height: float = PAD_HEIGHT) -> Shape:
    """A bolted seat whose top is at a mount."""
    return lump((width, height, depth), (at[0], at[1] - height, at[2]), "pad", 0.015)


def socket(at: Triple, height: float = PAD_HEIGHT, radius: float = 0.12) -> Shape:
    """A round seat whose top is at a mount."""
    return drum([(radius + 0.015, -height), (radius, 0)], at, "pad")


def brow(at: Triple, height: float = 0.12) -> Shape:
    """The dark seat of an eye, against which its shape shows."""
    return block(oblong(0.33, 0.22, 0.05), [(-height, 0), (0, 0.02)], "rubber").moved(*at)


def aerial(at: Triple, height: float) -> Shape:
    x, y, z = at
    return joined(drum([(0.032, 0), (0.018, 0.08)], at, sides=4), hose([at, (x, y + height, z + 0.06)], 0.009, "steel", 3))


def rail(start: Triple, end: Triple, rise: float = 0.05) -> Shape:
    """A grab handle."""
    lifted: Sequence[Triple] = [(x, y + rise, z) for x, y, z in (start, end)]
    return hose([start, *lifted, end], 0.014, "steel", 3)
