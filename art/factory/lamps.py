"""The bodies of the factory's lamps, which face -Z, and the lamp cart. Their glass is that of `terrain/lamps.py`."""

from art.junkyard.assembly import assemble, baked
from art.junkyard.pieces import SIDES, bar, block, drum, hose, posed, prism, ring, roller, spun
from art.junkyard.weathering import Finish
from art.kit import bake, export
from art.kit.shapes import around, paired

LANTERN = 2.1  # metres over the cart's ring


def wall_tube() -> None:
    """Its origin is on a wall's line."""
    height, reach = 2.2, -1.5
    assemble("wall_tube", [
        paired(block("dark", (0.12, 0.2, 0.2), (0.68, height - 0.1, reach)),
               bar("dark", (0.68, height + 0.05, reach), (0.68, height + 0.35, -0.4), 0.06)),
        block("dark", (1.6, 0.2, 0.12), (0, height + 0.22, -0.5)),
    ], 64, Finish(0.2))
    export.place(None, (0, height, reach), name="glass")


def floodlight() -> None:
    """Two panels on a steel column."""
    height, pitch = 3.3, -30
    housing = block("orange slats", (0.64, 0.42, 0.26), (0, -0.21, 0.18), 0.05)
    assemble("floodlight", [
        block("hazard", (0.9, 0.3, 0.9), bevel=0.06), block("slate ribs", (0.3, height, 0.3), (0, 0, 0.15)),
        block("dark", (1.5, 0.12, 0.14), (0, height - 0.1, 0.05)),
        block("teal inset", (0.5, 0.6, 0.25), (0, 0.8, 0.4), 0.03),
        paired(posed(housing, (0.38, height + 0.05, -0.34), pitch=pitch)),
    ], 128, Finish(0.25))
    for name, side in zip(("left", "right"), SIDES):
        export.place(None, (0.38 * side, height + 0.05, -0.34), pitch=pitch, name=name)
    export.place(None, (0, height, -0.42), pitch=pitch, name="light")
    export.add_collider("cylinder", drum("solid", 0.4, height))


def cart() -> None:
    """A hull. Nothing but the thin mast is near the light, so that it shines all round."""
    pieces = [
        prism("teal inset", [(-0.7, 0.08), (-0.55, 0), (0.65, 0), (0.7, 0.3), (-0.4, 0.36), (-0.7, 0.2)], 0.85,
              bevel=0.04),
        paired(block("black slats", (0.18, 0.2, 1.15), (0.5, 0.02, 0), 0.04),
               block("hazard", (0.06, 0.14, 1.15), (0.6, 0, 0)),
               posed(roller("rubber ribs", 0.13, 0.45), (0.24, 0.42, 0.38), yaw=90),
               hose("rubber", [(0.24, 0.5, 0.2), (0.2, 0.7, 0.1), (0.03, 0.75, 0)], 0.025, 4)),
        spun("dark", [(0.2, 0.3), (0.07, 0.55), (0.04, 0.6), (0.03, LANTERN - 0.3)], sides=6),
    ]
    # It is painted off the ground, where it would gather dust.
    export.place(baked("cart", [piece.moved(y=1) for piece in pieces], 160, Finish(0.05)), (0, -1, 0))
    export.place(None, (0, LANTERN, 0), name="light")
    export.place(None, (0, 0.33, -0.52), name="eye")
    export.place(None, (0, 0.05, 0.85), name="engine1")
    export.add_collider("box", block("solid", (1.15, 0.5, 1.4)))


def lantern() -> None:
    """It surrounds the cart's light, and so must cast no shadow."""
    cage = around(hose("dark", [(0, -0.32, 0.04), (0, -0.15, 0.27), (0, 0.15, 0.27), (0, 0.3, 0.05)], 0.02, 4, 0), 4)
    assemble("lantern", [cage, ring("yellow", 0.3, 0.26, 0.05, sides=8), drum("yellow", 0.09, 0.08, (0, 0.26, 0), 6)],
             64)
    globe = spun("glow", [(0.07, -0.26), (0.22, -0.12), (0.22, 0.12), (0.07, 0.26)], sides=8)
    export.place(bake.glowing("lantern_glow", globe, (1.0, 0.8, 0.5), 4))
