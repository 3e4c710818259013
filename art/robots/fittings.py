"""What hulls and chassis have in common, and how a part is put in its file."""

from typing import Mapping, Sequence

import numpy as np

from art.kit import export
from art.kit.arrays import Triple
from art.kit.export import place
from art.kit.meshes import Mesh, read
from art.kit.shapes import Shape, box, box_round, joined, paired
from art.robots.forms import block, convex, drum, hose, lump, mirrored

Mounts = Mapping[str, Triple]

PAD_HEIGHT = 0.05


def _assemble(body: Mesh, glow: Mesh | None, mounts: Mounts, collider: Shape) -> None:
    place(body)
    if glow:
        place(glow)
    for name, at in mounts.items():
        place(None, at, name=name)
    export.add_collider("box", collider)


def publish(body: Mesh, glow: Mesh | None, mounts: Mounts) -> None:
    """Places a part with its mounts. It collides as the box round all but its aerials."""
    parts = np.array(body["parts"])[read(body.attributes["part"].data, "value")]
    solid = [vertex for face, part in zip(body.polygons, parts) if part != "whip" for vertex in face.vertices]
    _assemble(body, glow, mounts, box_round(read(body.vertices, "co")[solid]))


def publish_chassis(body: Mesh, glow: Mesh | None, size: Triple) -> None:
    """`size` is a box from the ground to the ring that takes in the running gear, so that a wreck stands on that."""
    _assemble(body, glow, {"hull": (0, size[1], 0)}, box(size).moved(y=size[1] / 2))


def neck(radius: float, height: float = 0.1) -> Shape:
    """A hull's half of the turret ring."""
    return drum([(radius, 0), (radius, height)], (0, 0, 0), "ring", 10)


def collar(radius: float, bottom: float, top: float) -> Shape:
    """A chassis's half of the turret ring."""
    return drum([(radius + 0.04, bottom), (radius, top)], (0, 0, 0), "ring", 12)


def pad(at: Triple, width: float, depth: float, height: float = PAD_HEIGHT) -> Shape:
    """A bolted seat whose top is at a mount."""
    return lump((width, height, depth), (at[0], at[1] - height, at[2]), "pad", 0.015)


def socket(at: Triple, height: float = PAD_HEIGHT, radius: float = 0.12) -> Shape:
    """A round seat whose top is at a mount."""
    return drum([(radius + 0.015, -height), (radius, 0)], at, "pad")


def brow(at: Triple, height: float = 0.12) -> Shape:
    """The dark seat of an eye, against which its shape shows: a ribbed housing between two cheeks."""
    seat = block(mirrored([(0.07, -0.115), (0.145, -0.06), (0.145, 0.1)]), [(-height, 0), (-0.012, 0)], "fins")
    glass = block(mirrored([(0.07, -0.12), (0.145, -0.065), (0.145, 0.1)]), [(-0.014, 0), (0, 0.008)], "rubber")
    side = ((-height, -0.13), (-0.01, -0.08), (0.04, 0.04), (0.04, 0.12), (-height, 0.12))
    cheek = convex([*((0.14, y, z) for y, z in side), *((0.175, y - 0.012, z + 0.012) for y, z in side)], "armour")
    return joined(seat, glass, paired(cheek)).moved(*at)


def aerial(at: Triple, height: float) -> Shape:
    x, y, z = at
    whip = hose([at, (x, y + height, z + 0.06)], 0.008, "whip", 3)
    return joined(drum([(0.032, 0), (0.018, 0.08)], at, sides=4), whip)


def rail(start: Triple, end: Triple, rise: float = 0.05) -> Shape:
    """A grab handle."""
    lifted: Sequence[Triple] = [(x, y + rise, z) for x, y, z in (start, end)]
    return hose([start, *lifted, end], 0.014, "steel", 3)
