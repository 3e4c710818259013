"""Light fixtures. Each is a body and a glowing glass, and says where a light hangs clear of both."""

from art.kit import bake, finishes
from art.kit.arrays import Triple, ramp
from art.kit.meshes import Mesh
from art.kit.noise import Noise
from art.kit.shapes import Shape, around, beam, box, joined, lathe
from art.kit.surface import Surface
from art.kit.texels import Texels

GLOW = 2.5  # bright enough to read as lit, and dim enough to keep its hue

POST_HEAD = (0.0, 2.8, -0.8)  # the top of the glass, at the end of an arm along -Z
POST_LIGHT = (0.0, 2.4, -0.8)
FLOOD_HEAD = (0.0, 1.85, 0.0)
FLOOD_TILT = -18  # degrees; it faces -Z and a little down
FLOOD_LIGHT = (0.0, 1.77, -0.27)
VENT_TILT = -62  # degrees; it faces -Z and well down
VENT_DUCT = (0.0, 0.08, -0.3)  # the middle of its back

POST_GREY = (0.24, 0.28, 0.3)
FLOOD_ORANGE = (0.56, 0.27, 0.05)


def _paint_post(texels: Texels, noise: Noise) -> Surface:
    x, y, z = texels.position.T
    coat = Surface(POST_GREY, roughness=0).tinted(ramp(y, 0.62, 0.61), finishes.hazard_stripes(x + y + z, 0.24))
    return finishes.dusty(texels, noise, finishes.worn_paint(texels, noise, coat.colour, wear=0.25))


def lamp_post() -> Mesh:
    _, glass_top, reach = POST_HEAD
    arm = glass_top + 0.18
    column = [(0.22, 0), (0.22, 0.07), (0.11, 0.13), (0.1, 0.62), (0.055, 0.7), (0.048, arm + 0.08), (0.02, arm + 0.13)]
    shape = joined(
        lathe(column, 8),
        beam((0, arm, 0.12), (0, arm, reach - 0.06), 0.065, bevel=0.012),
        beam((0, arm - 0.45, 0), (0, arm, reach * 0.6), 0.04),
        box((0.2, 0.3, 0.14), bevel=0.025).moved(0, 1.2, 0.1),
        lathe([(0.15, 0), (0.15, 0.03), (0.07, 0.1), (0.05, 0.17)], 10).moved(*POST_HEAD),
    )
    return bake.painted("lamp_post", shape, _paint_post)


def post_glass(name: str, colour: Triple) -> Mesh:
    """It hangs well below its cap, so that a camera above sees it."""
    globe = lathe([(0.06, -0.3), (0.135, -0.23), (0.15, -0.12), (0.11, 0.01)], 10)
    return bake.glowing(name, globe.moved(*POST_HEAD), colour, GLOW)


def _on_flood_head(shape: Shape) -> Shape:
    return shape.turned("X", FLOOD_TILT).moved(*FLOOD_HEAD)


def _paint_flood(texels: Texels, noise: Noise) -> Surface:
    coat = Surface(POST_GREY, roughness=0).tinted(texels.part == "housing", FLOOD_ORANGE)
    return finishes.dusty(texels, noise, finishes.worn_paint(texels, noise, coat.colour, wear=0.15))


def floodlight() -> Mesh:
    """A work lamp on a tripod."""
    fins = [box((0.025, 0.26, 0.1)).moved(x, 0, 0.13) for x in (-0.15, -0.05, 0.05, 0.15)]
    housing = joined(box((0.52, 0.36, 0.22), bevel=0.04).named("housing"), *fins)
    leg = joined(beam((0, 0.8, 0), (0, 0.02, 0.48), 0.045), box((0.12, 0.04, 0.14), bevel=0.012).moved(0, 0.02, 0.48))
    mast = lathe([(0.06, 0.66), (0.06, 0.86), (0.032, 0.9), (0.032, FLOOD_HEAD[1])], 8)
    shape = joined(_on_flood_head(housing), mast, around(leg, 3))
    return bake.painted("floodlight", shape, _paint_flood, size=256)


def flood_glass(name: str, colour: Triple) -> Mesh:
    """It stands proud of the housing, so that it shows from the side and from above."""
    return bake.glowing(name, _on_flood_head(box((0.44, 0.28, 0.1), bevel=0.03).moved(z=-0.13)), colour, GLOW)


def _on_vent_duct(shape: Shape) -> Shape:
    return shape.turned("X", VENT_TILT - 90).moved(*VENT_DUCT)


def _paint_vent(texels: Texels, noise: Noise) -> Surface:
    return finishes.dusty(texels, noise, finishes.worn_paint(texels, noise, POST_GREY, wear=0.35))


def vent() -> Mesh:
    """An extractor's cowl, with its origin on the wall that it hangs from."""
    duct = lathe([(0.12, -0.1), (0.24, 0), (0.24, 0.2), (0.28, 0.22), (0.28, 0.26)], 14)
    shape = joined(box((0.62, 0.56, 0.08), bevel=0.02).moved(z=-0.04),
                   box((0.36, 0.3, 0.3), bevel=0.04).moved(0, 0.06, -0.17), _on_vent_duct(duct))
    return bake.painted("vent", shape, _paint_vent, size=256)


def vent_glow() -> Mesh:
    """The cowl's mouth, which stands proud so that it shows from the side."""
    return bake.glowing("vent_glow", _on_vent_duct(lathe([(0.25, 0.25), (0.23, 0.31)], 14)), (0.75, 0.88, 1.0), GLOW)
