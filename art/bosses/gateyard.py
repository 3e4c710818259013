"""The scenery of the Crane's yard: the great gate and the sidings' wagons. Like it, they are a third of their size."""

from art.bosses.crane import strut
from art.kit.shapes import paired
from art.robots import marks
from art.robots.fittings import publish
from art.robots.forms import block, brick, clad, drum, lump, oblong
from art.robots.marks import Mark, stencil
from art.robots.paint import finished


def gate_leaf() -> None:
    """A braced steel door, 4.5 m wide and 3.9 m high once scaled."""
    slab = clad(block(oblong(1.5, 0.26), [(0, 0), (1.2, 0.03)]), "skirt")
    shapes = [
        slab, lump((1.5, 0.1, 0.34), (0, 1.2, 0), "hazard"), lump((1.5, 0.16, 0.4), (0, 0, 0), "hazard"),
        paired(lump((0.12, 1.2, 0.38), (0.69, 0, 0)), strut((0.64, 0.18, 0.16), (-0.64, 1.15, 0.16), 0.07, "armour")),
        drum([(0.2, 0.1), (0.2, 0.22), (0.12, 0.25)], (0, 0.665, 0), "ring", 10, "Z"),
    ]
    publish(finished("gate_leaf", shapes, [], 320, wear=0.8), None, {})


def gate_tower() -> None:
    """A concrete pier that a leaf slides into."""
    shapes = [
        block(oblong(1.6, 1.0, 0.12), [(0, 0), (1.4, 0.08)], "concrete"),
        clad(block(oblong(1.1, 0.6, 0.08), [(1.4, 0), (1.6, 0.05)]), "skirt"),
        drum([(0.2, -0.2), (0.2, 0.2)], (0, 1.62, 0), "ring", 12, "Z"),
        paired(block(oblong(0.2, 0.3), [(0, 0), (1.1, 0.05)], "concrete").moved(0.55, 0, 0.5)),
    ]
    details = [
        Mark(marks.hazard, (0, 0.15, 0.5), (0.9, 0.2), "back"), Mark(stencil("1"), (0, 0.8, 0.46), (0.4, 0.55), "back"),
        Mark(marks.vent, (0.36, 1.62, 0), (0.2, 0.36), paired=True),
    ]
    publish(finished("gate_tower", shapes, details, 320, wear=0.7, dust=0.4), None, {})


def wagon() -> None:
    """A flat wagon along X, 7.5 m long with its deck at 0.9 m once scaled."""
    axles = [drum([(0.11, -0.3), (0.11, 0.3)], (x, 0.13, 0), "steel", 10, "Z") for x in (0.65, 0.93)]
    buffers = [drum([(0.03, 0), (0.03, 0.08), (0.07, 0.09), (0.07, 0.11)], (1.2, 0.22, z), "steel", 6, "X")
               for z in (-0.25, 0.25)]
    stakes = [lump((0.05, 0.2, 0.04), (x, 0.2, z), "ochre", 0.005) for x in (0.2, 0.62, 1.04) for z in (-0.43, 0.43)]
    shapes = [
        brick((2.3, 0.09, 0.82), (0, 0.255, 0), "skirt"), brick((1.0, 0.12, 0.5), (0, 0.16, 0)),
        paired(*axles, *buffers, *stakes, brick((0.08, 0.11, 0.84), (1.17, 0.255, 0), "hazard"),
               brick((0.5, 0.07, 0.72), (0.79, 0.14, 0))),
    ]
    details = [Mark(marks.seam, (x, 0.3, 0), (0, 0.8), paired=True) for x in (0.2, 0.62, 1.0)]
    publish(finished("wagon", shapes, details, 320, wear=0.95, dust=0.3), None, {})
