"""From pieces to the nodes of a file."""

from typing import Sequence

from art.junkyard import atlas, weathering
from art.junkyard.pieces import ORIGIN, block
from art.junkyard.weathering import Finish
from art.kit import bake, export, materials, meshes
from art.kit.arrays import Triple, seeded
from art.kit.meshes import Mesh
from art.kit.noise import Noise
from art.kit.shapes import Shape, joined
from art.kit.texels import rasterise

JPEG_QUALITY = 62  # on rust, more texels of a lower quality look sharper for the same bytes

# Pieces of these names shine, with this colour and strength.
GLOWS = {
    "amber-glow": ((1.0, 0.33, 0.03), 2.0), "cyan-glow": ((0.06, 0.55, 1.0), 2.0),
    "green-glow": ((0.08, 1.0, 0.2), 1.2), "red-glow": ((1.0, 0.03, 0.015), 2.0),
    "teal-glow": ((0.08, 1.0, 0.75), 1.5),
}


def baked(name: str, pieces: Sequence[Shape], size: int, finish: Finish = Finish()) -> Mesh:
    """One weathered mesh with maps of `size` texels a side."""
    mesh = meshes.from_shape(name, joined(*pieces))
    atlas.unwrap(mesh, size)
    texels = rasterise(mesh, size)
    surface = weathering.paint(finish, texels, Noise(seeded(name), texels.position))
    mesh.materials.append(materials.textured(name, texels, surface, coarseness=2, quality=JPEG_QUALITY))
    return mesh


def assemble(name: str, pieces: Sequence[Shape], size: int, finish: Finish = Finish()) -> None:
    """Places the pieces as one weathered mesh, and one more for each colour of glow."""
    export.place(baked(name, [piece for piece in pieces if piece.parts[0] not in GLOWS], size, finish))
    for part, (colour, strength) in GLOWS.items():
        shining = [piece for piece in pieces if piece.parts[0] == part]
        if shining:
            export.place(bake.glowing(f"{name}_{part}", joined(*shining), colour, strength))


def solid_box(size: Triple, at: Triple = ORIGIN) -> None:
    """A collision box that stands on `at`."""
    export.add_collider("box", block("solid", size, at))
