"""Dead machines. Each faces -Z."""

import math

import numpy as np

from art.junkyard.assembly import assemble, baked, solid_box
from art.junkyard.marks import TOP, band, stencil
from art.junkyard.pieces import CORNERS, bar, block, drum, hose, posed, prism, ring, roller, spun, taper
from art.junkyard.weathering import Finish
from art.kit import export
from art.kit.arrays import Triple
from art.kit.shapes import Shape, around, beam, joined, paired

SLEW = 28  # degrees from the digger's house to its tracks


def _track(length: float, height: float, width: float, x: float) -> Shape:
    radius = height / 2
    end = [(length / 2 - radius + radius * math.sin(a), radius - radius * math.cos(a))
           for a in np.linspace(0, math.pi, 5)]
    wheels = [roller("rust slate", 0.68 * radius, width + 0.08, (x, radius, z), 7)
              for z in np.linspace(radius - length / 2, length / 2 - radius, 4)]
    return joined(prism("slate links", end + [(-z, y) for z, y in reversed(end)], width, x), *wheels)


def _ram(start: Triple, end: Triple, radius: float) -> Shape:
    middle = (np.add(start, end) / 2).tolist()
    return joined(hose("dark", [start, middle], radius, 6, 0), hose("steel", [middle, end], radius / 2, 5, 0))


def digger() -> None:
    """Its house is slewed, and its grab rests on the ground."""
    cab = joined(
        taper("glass", (1.1, 1.6), (1.0, 1.2), 1.0, (0, 0.6, 0), 0.15),
        block("yellow inset", (1.2, 0.65, 1.7), bevel=0.06),
        *(bar("dark", (0.55 * x, 0.6, 0.8 * z), (0.5 * x, 1.6, 0.15 + 0.6 * z), 0.1) for x, z in CORNERS),
        block("ivory inset", (1.2, 0.12, 1.45), (0, 1.57, 0.12), 0.05))
    tine = prism("rust slate", [(0.15, 1.35), (0.85, 1.05), (1.05, 0.5), (0.75, -0.05), (0.8, 0.5), (0.65, 0.85),
                                (0.15, 1.05)], 0.24)
    arm = joined(
        prism("yellow", [(-0.2, 1.5), (-0.1, 2.1), (-1.9, 4.3), (-4.2, 4.45), (-4.2, 4.1), (-2.2, 3.55)], 0.6,
              bevel=0.06),
        prism("yellow", [(-3.6, 5.0), (-4.4, 4.5), (-5.9, 1.7), (-5.6, 1.6), (-3.8, 4.1)], 0.42, bevel=0.05),
        roller("dark", 0.2, 0.8, (0, 4.25, -4.05)), _ram((0, 4.45, -1.9), (0, 4.95, -3.65), 0.13),
        paired(_ram((0.45, 1.5, -1.3), (0.4, 3.8, -2.1), 0.13),
               hose("rubber", [(0.2, 2.2, 0.3), (0.2, 3.0, -0.5), (0.2, 4.5, -1.8), (0.36, 4.4, -3.2), (0.4, 3.4, -4.0),
                               (0.25, 3.2, -4.9)], 0.05, 4, 0)),
        joined(around(tine, 5), drum("hazard", 0.35, 0.7, (0, 1.0, 0), bevel=0.08)).moved(z=-5.75))
    house = joined(
        block("slate tread", (3.0, 0.25, 3.6), (0, 1.25, 0.3)),
        block("yellow panels", (2.9, 1.0, 1.6), (0, 1.5, 1.1), 0.12),
        block("hazard", (3.05, 1.0, 0.7), (0, 1.2, 2.15), 0.18),
        block("yellow slats", (0.6, 0.6, 1.5), (1.15, 1.5, -0.5), 0.06),
        block("dark grid", (1.1, 0.1, 1.0), (0.7, 2.47, 1.1)), ring("rust", 0.14, 0.09, 0.9, (-0.1, 2.5, 1.5), 6),
        cab.moved(-0.92, 1.5, -0.7), arm.moved(0.25))
    assemble("digger", [
        drum("dark", 1.15, 0.85, (0, 0.4, 0), 10), house,
        drum("amber-glow", 0.1, 0.18, (-1.2, 3.18, -0.2), 6, 0.04),
    ], 608, Finish(0.4, marks=[stencil("black", "7", TOP, (-0.8, -1.1), 0.7)]))
    export.place(baked("digger_tracks", [paired(_track(4.8, 1.05, 0.85, 1.45))], 256, Finish(0.3)), yaw=SLEW)
    export.add_collider("hull", posed(block("solid", (3.8, 2.4, 4.8)), yaw=SLEW))
    export.add_collider("cylinder", drum("solid", 1, 1.6, (0.25, 0, -5.75), 12))


def _leg(hip: Triple, knee: Triple, foot: Triple, width: float) -> Shape:
    return joined(beam(hip, knee, width, width / 6).named("olive"), bar("rust dark", knee, foot, 0.6 * width),
                  roller("steel", 0.65 * width, 1.2 * width, knee, 6),
                  drum("dark", width, 0.14, (foot[0], 0, foot[2]), 6))


def dead_walker() -> None:
    """Twice the size of any that still walks, so that nobody takes it for one."""
    hull = joined(
        taper("olive panels", (2.1, 2.7), (1.6, 1.9), 0.75, (0, 0.3, 0), 0.15, 0.1), drum("dark slats", 0.95, 0.4),
        ring("rust", 0.55, 0.42, 0.14, (0, 1.03, 0.3), 10), drum("void", 0.44, 0.04, (0, 1.04, 0.3), 10),
        block("dark", (0.9, 0.3, 0.4), (0, 0.6, -1.1), 0.05),
        block("slate slats", (1.2, 0.5, 0.6), (0, 0.4, 1.45), 0.06),
        block("rust slate", (0.45, 0.45, 1.0), (1.15, 0.6, -0.3), 0.06),
        *(hose("dark", [(x, 0.85, -0.7), (x, 0.85, -1.6), (x + 0.25, 0.7, -2.2)], 0.07, 5, 0) for x in (1.05, 1.25)),
        *(hose(part, [(0, 1.0, 0.3), (-0.3, 1.5, z), (-1.2, 1.1, z), (-1.5, 0.2, 2 * z)], 0.04, 4)
          for part, z in (("red", 0.4), ("copper", -0.1))))
    assemble("dead_walker", [
        posed(hull, pitch=-10, roll=9), _leg((0.8, 0.5, 0.8), (1.8, 1.2, 1.4), (2.4, 0.1, 1.9), 0.34),
        _leg((-0.8, 0.4, 0.9), (-1.8, 0.6, 1.5), (-1.6, 0.1, 2.5), 0.34),
        _leg((-0.8, 0.2, -0.7), (-1.8, 0.4, -1.2), (-2.7, 0.1, -0.9), 0.34),
        posed(spun("olive inset", [(0.55, 0), (0.5, 0.12), (0.2, 0.2)], sides=10), (2.0, 0.05, 0.1), roll=8),
    ], 384, Finish(0.38, 0.35, [band("white", "Z", -0.5, 0.2, "olive panels")]))
    solid_box((2.6, 1.1, 3.2), (0, 0, 0.1))


def dead_crawler() -> None:
    turret = joined(drum("red inset", 0.65, 0.45, bevel=0.15), block("dark", (0.4, 0.3, 0.5), (0, 0.08, -0.65)),
                    posed(ring("rust slate", 0.11, 0.07, 1.2, sides=6), (0, 0.22, -0.8), pitch=-98))
    assemble("dead_crawler", [
        _track(2.4, 0.6, 0.45, -0.85), posed(block("slate links", (0.45, 0.07, 3.2)), (1.15, 0, -0.5), yaw=-10),
        *(roller("rust slate", 0.22, 0.3, (0.8, 0.22, z), 7) for z in (-0.8, 0.1, 0.8)),
        posed(joined(taper("red panels", (1.4, 2.2), (1.2, 1.6), 0.55, bevel=0.07),
                     drum("void", 0.45, 0.57, (0, 0, -0.1)),
                     block("dark slats", (0.9, 0.12, 0.4), (0, 0.5, 0.6))), (0, 0.2, 0), roll=-8),
        posed(turret, (-0.35, 0.72, -0.45), 50, -12, 14),
        hose("copper", [(0.1, 0.7, 0), (0.4, 1.2, 0.1), (0.9, 0.7, 0.4), (1.3, 0.05, 1.1)], 0.035, 4),
    ], 288, Finish(0.38, 0.35))
    solid_box((2.1, 1, 2.4))
