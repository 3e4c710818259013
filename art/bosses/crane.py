"""The Crane, and the magnet that is won from it.

The Crane is drawn at a third of its size and scaled by its types, so that its plates and wear are as bold as it is.
"""

import math

from art.kit.arrays import Triple
from art.kit.shapes import Shape, around, beam, joined, lathe, paired
from art.robots import marks
from art.robots.fittings import aerial, neck, pad, publish, rail, socket
from art.robots.forms import block, brick, clad, drum, hose, lump, mirrored, oblong, sloped
from art.robots.marks import INK, WHITE, Mark, band, chevrons, stencil
from art.robots.paint import finished, lit

RED = (1.0, 0.08, 0.03)
FIELD_BLUE = (0.2, 0.55, 1.0)

MAST_TOP = 1.5  # over the ring
JIB_ROOT, JIB_TIP, JIB_BAYS = 0.25, 5.45, 11
JIB_HALF_WIDTH, JIB_DEPTH = 0.19, 0.3
APEX = (0, 0.95, 0)


def strut(start: Triple, end: Triple, width: float, part: str = "armour") -> Shape:
    return beam(start, end, width).named(part)


def _mast() -> Shape:
    """Four braced legs under the boom's slewing ring."""
    foot, head = (0.22, 0.5, 0.22), (0.13, MAST_TOP - 0.1, 0.13)
    side = joined(strut(foot, head, 0.06), strut(foot, (-0.17, 0.95, 0.17), 0.035, "frame"),
                  strut((-0.17, 0.95, 0.17), head, 0.035, "frame"))
    return joined(around(side, 4),
                  drum([(0.2, MAST_TOP - 0.12), (0.25, MAST_TOP - 0.06), (0.25, MAST_TOP)], (0, 0, 0), "ring", 12))


def hull() -> None:
    """An engine house with a glowering cab, a gun on each flank, and a searchlight on an arm at each corner."""
    mounts = {
        "lamp1": (-0.62, 0.5, -0.78), "lamp2": (0.62, 0.5, -0.78),
        "lamp3": (-0.7, 0.5, 0.66), "lamp4": (0.7, 0.5, 0.66),
        "weapon1": (-0.8, 0.1, -0.08), "weapon2": (0.8, 0.1, -0.08), "utility1": (0, 0.32, 0.76), "eye": (0, 0.5, -0.5),
    }
    house = block(mirrored([(0.42, -0.5), (0.6, -0.3), (0.6, 0.36), (0.48, 0.54)]),
                  [(0.06, 0.05), (0.16, 0), (0.5, 0.07)])
    cab = block(mirrored([(0.2, -0.95), (0.34, -0.78), (0.34, -0.42)]), [(0.08, 0.05), (0.18, 0), (0.56, 0.05)])
    stack = drum([(0.06, 0), (0.06, 0.3), (0.075, 0.32), (0.075, 0.4), (0.045, 0.36)], (0, 0, 0), "frame")
    corners = [joined(strut((0.4, 0.3, z * 0.5), (x, y - 0.1, z), 0.12, "frame"), socket((x, y, z), 0.16, 0.11))
               for x, y, z in (mounts["lamp2"], mounts["lamp4"])]
    shapes = [
        neck(0.5), clad(house), clad(sloped(cab, (-0.95, 0.3), (-0.62, 0.56))), _mast(),
        block(oblong(1.0, 0.5, 0.1), [(0.05, 0.03), (0.12, 0), (0.31, 0.015)], "hazard").moved(z=0.74),
        brick((0.42, 0.03, 0.13), (0, 0, 0), "rubber").turned("X", -38).moved(0, 0.475, -0.78),
        aerial((0.22, 0.56, -0.5), 0.5),
        paired(*corners, pad(mounts["weapon2"], 0.42, 0.44, 0.07), stack.moved(0.38, 0.5, 0.34),
               rail((0.5, 0.52, -0.25), (0.5, 0.52, 0.2), 0.07),
               hose([(0.3, 0.52, -0.3), (0.48, 0.56, -0.48), (0.58, 0.42, -0.7)], 0.022, "cable")),
    ]
    details = [
        Mark(marks.vent, (0.38, 0.53, -0.04), (0.17, 0.42), paired=True),
        Mark(stencil("K-4"), (0, 0.59, -0.53), (0.36, 0.13)),
        Mark(marks.tread, (0, 0.53, 0.05), (0.46, 0.6)),
        Mark(marks.hazard, (0, 0.22, -0.95), (0.6, 0.12), "front"),
        Mark(marks.grille, (0.58, 0.33, 0.05), (0.5, 0.16), "side", True),
    ]
    slit = brick((0.16, 0.03, 0.05), (0, 0, 0)).turned("Y", 16).moved(x=0.1).turned("X", -38).moved(0, 0.487, -0.787)
    publish(finished("crane", shapes, details, 640, wear=0.55), lit("crane", [paired(slit)], RED, 3), mounts)


def _jib() -> list[Shape]:
    """A lattice of triangular section, with a striped tip."""
    bay = (JIB_TIP - JIB_ROOT) / JIB_BAYS
    half = [strut((JIB_HALF_WIDTH, 0.04, 0), (JIB_HALF_WIDTH, 0.04, -JIB_TIP), 0.065)]
    rungs = []
    for index in range(JIB_BAYS):
        near = -JIB_ROOT - index * bay
        ridge = (0, JIB_DEPTH, near - bay / 2)
        half += [strut((JIB_HALF_WIDTH, 0.04, z), ridge, 0.035) for z in (near, near - bay)]
        rungs.append(brick((2 * JIB_HALF_WIDTH, 0.03, 0.04), (0, 0.04, near), "frame"))
    return [paired(*half), *rungs, strut((0, JIB_DEPTH, 0), (0, JIB_DEPTH, bay / 2 - JIB_TIP), 0.06),
            lump((0.5, 0.14, 0.26), (0, 0, -JIB_TIP), "hazard")]


def boom() -> None:
    """It turns about its origin, on top of the mast."""
    weights = [lump((0.62, 0.36, 0.15), (0, -0.1, z), "concrete") for z in (1.02, 1.19, 1.36)]
    shapes = [
        *_jib(), *weights, drum([(0.27, 0), (0.27, 0.06), (0.22, 0.1)], (0, 0, 0), "frame", 12),
        lump((0.66, 0.38, 0.08), (0, -0.11, 1.49), "hazard"), lump((0.12, 0.1, 0.12), (0, APEX[1] - 0.08, 0), "frame"),
        paired(strut((0.19, 0.04, 0), (0.19, 0.04, 1.0), 0.065), strut((0.19, 0.04, 0.25), (0, 0.04, 0.9), 0.035),
               *(strut((0.18, 0.05, z), APEX, 0.05) for z in (-0.18, 0.18)),
               hose([APEX, (0.2, 0.26, 1.2)], 0.014, "steel")),
        *(hose([APEX, (0, JIB_DEPTH, z)], 0.014, "steel") for z in (-1.9, -3.8)),
    ]
    markers = [brick((0.05, 0.04, 0.07), (JIB_HALF_WIDTH + 0.03, 0.08, -z)) for z in (1.2, 2.15, 3.1, 4.05, 5)]
    glow = [paired(*markers), brick((0.07, 0.07, 0.07), (0, APEX[1] + 0.05, 0)),
            brick((0.2, 0.04, 0.06), (0, 0.15, -JIB_TIP))]
    publish(finished("crane_boom", shapes, [], 512, wear=0.5), lit("crane_boom", glow, strength=3), {})


def trolley() -> None:
    """It hangs under the jib, whose underside is at its origin."""
    wheels = [drum([(0.06, -0.025), (0.06, 0.025)], (0.25, 0.06, z), "steel", axis="X") for z in (-0.12, 0.12)]
    shapes = [lump((0.56, 0.07, 0.36), (0, -0.08, 0), "hazard"), paired(*wheels)]
    publish(finished("crane_trolley", shapes, [], 128, wear=0.5), None, {})


def cable() -> None:
    """Two falls that hang 1 m from the origin, to be stretched."""
    publish(finished("crane_cable", [paired(hose([(0.12, -1, 0), (0.12, 0, 0)], 0.035, "steel"))], [], 32), None, {})


def magnet() -> None:
    """It stands on its face. The player's is the same, but smaller."""
    body = drum([(0.3, 0), (0.33, 0.03), (0.33, 0.09), (0.3, 0.11)], (0, 0, 0), "hazard", 16)
    chains = [strut((0, 0.13, 0.2), (0, 0.3, 0.02), 0.035, "steel").turned("Y", yaw) for yaw in (0, 120, 240)]
    shapes = [body, drum([(0.23, 0.11), (0.22, 0.14), (0.1, 0.17)], (0, 0, 0), "copper", 12), *chains,
              lump((0.11, 0.08, 0.11), (0, 0.27, 0))]
    coil = lathe([(0.28, 0.11), (0.265, 0.125), (0.24, 0.11)], 16, hollow=True)
    publish(finished("crane_magnet", shapes, [], 192, wear=0.5), lit("crane_magnet", [coil], FIELD_BLUE, 2.5), {})


def searchlight() -> None:
    """A ribbed drum with a hood. It turns about its origin."""
    shell = drum([(0.15, -0.17), (0.15, -0.1), (0.135, -0.1), (0.135, 0.08), (0.07, 0.16)],
                 (0, 0.17, 0), "armour", 12, "Z")
    ribs = [drum([(0.148, z), (0.148, z + 0.02)], (0, 0.17, 0), "frame", 12, "Z") for z in (-0.04, 0.02)]
    shapes = [shell, *ribs, lump((0.2, 0.04, 0.14), (0, 0, 0)), paired(brick((0.03, 0.2, 0.07), (0.16, 0.11, 0)))]
    publish(finished("crane_lamp", shapes, [], 160, wear=0.4), None, {"light": (0, 0.17, -0.19)})


def gun() -> None:
    """Twin barrels in a cooling jacket, fed from a drum."""
    barrel = drum([(0.04, -0.78), (0.04, -0.7), (0.025, -0.68), (0.025, -0.48), (0.05, -0.46), (0.05, -0.2)],
                  (0.06, 0.1, 0), "steel", 6, "Z")
    breech = clad(block(oblong(0.26, 0.44, 0.04), [(0, 0), (0.18, 0.03)]), "skirt")
    shapes = [breech, paired(barrel), drum([(0.09, -0.1), (0.09, 0.1)], (0, 0.2, 0.1), "copper", 8, "X")]
    details = [Mark(chevrons(WHITE, 0.07), (0, 0.2, -0.1), (0.16, 0.1))]
    publish(finished("crane_gun", shapes, details, 192, wear=0.5), None, {"muzzle": (0, 0.1, -0.8)})


def winch() -> None:
    """A drum of cable between two cheeks."""
    cheek = drum([(0.17, 0.24), (0.17, 0.28), (0.08, 0.31)], (0, 0.17, 0), "armour", 12, "X")
    turns = [(0.125 + 0.012 * math.cos(math.pi * step), -0.24 + 0.04 * step) for step in range(13)]
    shapes = [drum(turns, (0, 0.17, 0), "cable", 8, "X"), paired(cheek, lump((0.1, 0.18, 0.26), (0.34, 0, 0)))]
    publish(finished("crane_winch", shapes, [], 192, wear=0.5), None, {})


def anchor() -> None:
    """A bolted foot at the origin, with a leg that reaches along -Z to the tracks."""
    bolts = [drum([(0.035, 0), (0.035, 0.07)], (0.14, 0.1, z), "steel", 6) for z in (-0.12, 0.12)]
    shapes = [
        block(oblong(0.5, 0.5, 0.08), [(0, 0), (0.1, 0.03)], "concrete"), paired(*bolts),
        drum([(0.08, 0.1), (0.08, 0.3), (0.05, 0.33)], (0, 0, 0), "frame"),
        strut((0, 0.2, 0), (0, 0.26, -0.6), 0.15),
        hose([(0, 0.32, 0), (0, 0.38, -0.25), (0, 0.34, -0.55)], 0.02, "cable"),
    ]
    details = [Mark(band(INK), (0, 0.3, z), (0.2, 0.06)) for z in (-0.2, -0.34)]
    publish(finished("crane_anchor", shapes, details, 192, wear=0.7), None, {})
