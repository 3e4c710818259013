"""Plant that still runs. Each shows its front to +Z, where the camera is."""

import math

import numpy as np

from art.junkyard.assembly import assemble, baked, solid_box
from art.junkyard.marks import FRONT, TOP, band, stencil
from art.junkyard.pieces import (CORNERS, SIDES, bar, block, drum, handwheel, hose, posed, prism, ring, roller, spun,
                                 taper)
from art.junkyard.weathering import Finish
from art.kit import export
from art.kit.shapes import Shape, around, joined, paired

STROKE_SECONDS = 4
STROKE = np.linspace(0, 2 * math.pi, 17)  # the crank's angle at each key
BEAM_PIVOT = np.array((0, 2.35, -0.5))
CRANK_PIVOT = np.array((1.4, 1.15, -0.5))
CRANK = 0.4  # metres from its axle to its pin
HEAD_REACH = 1.95  # metres from the beam's pivot to the face of its head
FAN_HUB = (0, 1.3, 0)
FAN_SECONDS = 3


def _insulator(x: float, y: float, z: float) -> Shape:
    profile = [(radius, 0.06 * step) for step, radius in enumerate((0.06, 0.12) * 2 + (0.04,))]
    return spun("china", profile, (x, y, z), 6)


def tech_block() -> None:
    def on_desk(shape: Shape) -> Shape:
        return posed(shape, (0, 0.98, 0.42), pitch=24)

    buttons = [on_desk(block(part, (0.1, 0.05, 0.1), (0.15 + 0.19 * (index % 4), 0.02, 0.2 * (index // 4) - 0.12)))
               for index, part in enumerate(("green-glow", "green-glow", "china", "red-glow",
                                             "amber-glow", "china", "green-glow", "china"))]
    lines = [on_desk(block("cyan-glow", (length, 0.01, 0.04), (length / 2 - 0.72, 0.075, z)))
             for length, z in ((0.5, -0.13), (0.25, -0.05), (0.4, 0.03), (0.15, 0.11))]
    wires = [hose(part, [(x, 1.55, -0.3), (x + 0.2, 2.0, -0.3), (1.35, 1.6, z), (1.15, 0.1, z), (1.6, 0.04, 3 * z),
                         (2.1, 0.04, 2 * z)], 0.045, 4) for part, x, z in (("red", 0.3, 0.2), ("yellow", 0.55, -0.1))]
    assemble("tech_block", [
        block("hazard", (2.1, 0.14, 1.6), bevel=0.04), block("teal panels", (1.9, 1.45, 0.8), (0, 0.1, -0.3), 0.07),
        prism("slate slats", [(0.05, 0.1), (0.68, 0.1), (0.75, 0.8), (0.05, 1.12)], 1.8, bevel=0.04),
        on_desk(block("dark", (1.7, 0.05, 0.6), (0, -0.02, 0))),
        on_desk(block("zinc", (0.72, 0.06, 0.48), (-0.45, 0, 0))),
        on_desk(block("void", (0.62, 0.07, 0.38), (-0.45, 0, 0))), *buttons, *lines, *wires,
        block("zinc grid", (0.8, 0.12, 0.6), (-0.42, 1.53, -0.3), 0.03),
        block("dark", (0.55, 0.08, 0.4), (0.45, 1.53, -0.3)),
        hose("rubber", [(-0.9, 0.9, -0.3), (-1.3, 0.9, -0.3), (-1.2, 0.07, 0), (-1.9, 0.07, 0.5)], 0.08),
        bar("steel", (-0.85, 1.5, -0.62), (-0.88, 2.3, -0.66), 0.035),
        block("red-glow", (0.08,) * 3, (-0.88, 2.3, -0.66)),
    ], 288, Finish(0.25))
    solid_box((2.1, 1.55, 1.6))


def supercharger() -> None:
    fin = prism("slate", [(0.55, 0.3), (1.05, 0.3), (1.05, 0.6), (0.7, 1.25), (0.55, 1.25)], 0.2)
    prong = hose("steel", [(0, 1.2, 0.65), (0, 1.9, 1.0), (0, 2.7, 0.95), (0, 3.15, 0.55)], 0.055, 4, 0)
    torus = [(0.45 + 0.17 * math.cos(a), 2.6 + 0.13 * math.sin(a)) for a in np.linspace(0, 2 * math.pi, 6, False)]
    assemble("supercharger", [
        drum("hazard", 1.25, 0.3, bevel=0.08), drum("blue slats", 0.72, 0.8, (0, 0.3, 0), 12, 0.12),
        around(joined(fin, prong), 4).turned("Y", 45), drum("copper coils", 0.38, 1.4, (0, 1.1, 0), 10),
        spun("steel", torus, hollow=True), drum("dark", 0.14, 0.5, (0, 2.45, 0), 6),
        *(ring("cyan-glow", radius, 0.37, 0.04, (0, y, 0), 10)
          for radius, y in ((0.55, 1.1), (0.46, 1.55), (0.46, 2.0))),
        spun("cyan-glow", [(0.06, 2.9), (0.17, 3.0), (0.17, 3.12), (0.06, 3.22)], sides=6),
        *(_insulator(0.98 * side, 0.3, 0) for side in SIDES),
        hose("rubber", [(0, 0.6, 0.65), (0, 0.6, 1.3), (0.2, 0.08, 1.5), (1.2, 0.08, 1.8)], 0.08),
    ], 288, Finish(0.22))
    export.place(None, (0, 3.15, 0), name="top")
    export.add_collider("cylinder", drum("solid", 1.15, 2.6, sides=12))


def _pump_motion() -> None:
    """A crank rocks the beam through two rods, and the beam's head lifts the pump's rod."""
    def along_x(shape: Shape) -> Shape:
        return shape.turned("Y", 90)

    head = [(HEAD_REACH * -math.cos(a), HEAD_REACH * math.sin(a)) for a in np.radians((-22, -8, 6, 18))]
    beam = export.place(baked("pump_beam", [
        block("yellow", (3.2, 0.3, 0.3), (0, -0.05, 0), 0.04),
        block("dark", (0.22, 0.22, 1.1), (CRANK_PIVOT[0], -0.11, 0)),
        along_x(prism("red inset", [*head, (-1.45, 0.3), (-1.45, -0.15)], 0.45, bevel=0.04)),
        block("hazard", (0.5, 0.4, 0.42), (1.5, 0.12, 0), 0.04)], 160, Finish(0.3)), BEAM_PIVOT.tolist())
    weight = along_x(prism("orange", [(0.5, -0.12), (0.5, 0.12), (-0.45, 0.5), (-0.7, 0), (-0.45, -0.5)], 0.16))
    crank = export.place(baked("pump_crank", [weight.moved(z=0.38 * side) for side in SIDES], 64), CRANK_PIVOT.tolist())
    reach = BEAM_PIVOT[1] - CRANK_PIVOT[1]
    links = export.place(baked("pump_links", [bar("steel", (0, 0, 0.51 * side), (0, reach, 0.51 * side), 0.08)
                                              for side in SIDES], 32))
    rod = export.place(baked("pump_rod", [drum("steel", 0.05, 1.7, sides=5)], 32))

    pins = CRANK_PIVOT + CRANK * np.column_stack([np.cos(STROKE), np.sin(STROKE), 0 * STROKE])
    leans = np.arcsin(CRANK * np.cos(STROKE) / reach)
    rocks = np.arcsin((pins[:, 1] + reach * np.cos(leans) - BEAM_PIVOT[1]) / CRANK_PIVOT[0])
    for node, angles in ((crank, STROKE), (links, leans), (beam, rocks)):
        export.turn_through(node, STROKE_SECONDS, [(0, 0, angle) for angle in np.degrees(angles)])
    export.move_through(links, STROKE_SECONDS, pins.tolist())
    export.move_through(rod, STROKE_SECONDS, [(-HEAD_REACH, 0.4 - HEAD_REACH * rock, BEAM_PIVOT[2]) for rock in rocks])


def pump_station() -> None:
    vessel = spun("teal", [(0.2, -1.1), (0.48, -0.9), (0.48, 0.9), (0.2, 1.1)], sides=10)
    assemble("pump_station", [
        block("concrete", (5.4, 0.3, 3.4), bevel=0.08), block("slate tread", (4.6, 0.12, 1.4), (0.1, 0.3, -0.5)),
        *(bar("slate", (0.6 * x, 0.4, 0.55 * z - 0.5), (0.05 * x, 2.3, 0.17 * z - 0.5), 0.14) for x, z in CORNERS),
        block("blue inset", (0.8, 1.0, 0.5), (1.4, 0.4, -0.5), 0.06),
        spun("red", [(0.34, 0.3), (0.34, 0.55), (0.2, 0.6), (0.2, 1.0), (0.3, 1.02), (0.3, 1.15)],
             (-HEAD_REACH, 0, -0.5), 8),
        hose("zinc", [(-1.95, 0.8, -0.4), (-1.95, 0.8, 0.95), (-0.9, 0.8, 0.95)], 0.16, 6, 2),
        posed(vessel, (0, 0.8, 0.95), roll=90), *(roller("dark", 0.51, 0.14, (x, 0.8, 0.95), 10) for x in (-0.6, 0.6)),
        drum("slate", 0.1, 0.25, (0, 1.2, 0.95), 6), handwheel("red", 0.3).moved(0, 1.45, 0.95),
        hose("zinc", [(1.0, 0.8, 0.95), (1.45, 0.8, 0.95), (1.45, 0.8, 1.9), (1.45, -0.1, 1.9)], 0.14, 6),
        taper("ivory slats", (0.7, 0.8), (0.7, 0.55), 0.95, (2.15, 0.3, 1.0), -0.1, 0.04),
        *(block(part, (0.12, 0.04, 0.25), (x, 1.24, 0.9)) for part, x in (
            ("green-glow", 1.97), ("green-glow", 2.15), ("amber-glow", 2.33))),
    ], 416, Finish(0.35, marks=[band("yellow", "Z", 1.55, 0.12, "concrete")]))
    _pump_motion()
    export.place(None, (-HEAD_REACH, 1.2, -0.2), name="vent")
    solid_box((5.2, 1.5, 3.2))


def fan() -> None:
    """A lamp stands behind and above it, so that the blades' shadows sweep the ground in front."""
    def upright(shape: Shape) -> Shape:
        return posed(shape, FAN_HUB, pitch=90)

    cowl = spun("teal", [(1.12, -0.25), (1.12, 0.15), (1.22, 0.2), (1.22, 0.3), (1.02, 0.3), (1.02, -0.25)], sides=16,
                hollow=True)
    lamp = posed(spun("dark", [(0.1, -0.3), (0.2, -0.2), (0.24, 0.05)], sides=8), (0, 2.35, -1.55), pitch=125)
    assemble("fan", [
        upright(cowl), upright(around(bar("dark", (0, -0.2, 0), (0, -0.2, 1.05), 0.06), 3)), lamp,
        paired(taper("hazard", (0.5, 1.1), (0.25, 0.5), 1.4, (1.25, 0, 0), bevel=0.04),
               bar("slate", (1.2, 0.1, -0.5), (0.1, 0.1, -1.7), 0.14)),
        block("slate tread", (2.4, 0.22, 0.8), bevel=0.04), bar("slate", (0, 0, -1.72), (0, 2.4, -1.72), 0.14),
        block("dark slats", (0.6, 0.16, 0.4), (0, 2.4, -0.05)),
        block("green-glow", (0.3, 0.04, 0.08), (0, 2.56, -0.05)),
        posed(drum("amber-glow", 0.2, 0.13, bevel=0.07), (0, 2.35, -1.55), pitch=125),
    ], 256, Finish(0.35))
    blade = taper("white", (0.16, 0.03), (0.56, 0.03), 0.85, (0, 0.12, 0)).turned("Y", 24)
    hub = spun("red", [(0.2, -0.15), (0.2, 0.12), (0.07, 0.26)], sides=8).turned("X", 90)
    rotor = export.place(baked("fan_rotor", [around(blade, 5, "Z"), hub], 128, Finish(0.15)), FAN_HUB)
    export.turn_through(rotor, FAN_SECONDS, [(0, 0, angle) for angle in range(0, 361, 90)])
    solid_box((3, 2.4, 0.9))
    solid_box((0.8, 2.4, 1.4), (0, 0, -1.1))


def generator() -> None:
    assemble("generator", [
        block("dark", (2.4, 0.2, 1.25)), block("orange panels", (1.5, 0.9, 1.1), (-0.35, 0.2, 0), 0.08),
        block("dark grid", (0.7, 0.08, 0.8), (-0.6, 1.08, 0)), roller("slate ribs", 0.4, 0.75, (0.75, 0.6, 0), 10),
        roller("copper", 0.3, 0.1, (1.15, 0.6, 0)), ring("rust", 0.11, 0.07, 0.6, (0.1, 1.1, -0.3), 6),
        block("black", (0.4, 0.06, 0.35), (0.1, 1.08, 0.22)),
        block("amber-glow", (0.26, 0.03, 0.07), (0.1, 1.13, 0.15)),
        block("green-glow", (0.08, 0.03, 0.08), (0.02, 1.13, 0.3)),
        hose("rubber", [(0.9, 0.5, 0.3), (1.0, 0.4, 0.9), (1.3, 0.05, 1.0), (2.0, 0.05, 0.6)], 0.055, 4),
    ], 208, Finish(0.3, marks=[stencil("black", "40K", FRONT, (-0.35, 0.6), 0.28)]))
    export.place(None, (0.1, 1.7, -0.3), name="exhaust")
    solid_box((2.4, 1.1, 1.25))


def tank() -> None:
    shell = spun("ivory panels", [(1.9, 0.2), (1.9, 2.7), (1.75, 2.85), (0.45, 3.2)], sides=18)
    rib = bar("slate", (0, 2.85, 1.8), (0, 3.2, 0.45), 0.08)
    ladder = joined(paired(bar("yellow", (0.25, 0, 2.05), (0.25, 3.2, 2.05), 0.07)),
                    *(bar("yellow", (-0.25, y, 2.05), (0.25, y, 2.05), 0.05) for y in np.linspace(0.4, 2.8, 7)))
    assemble("tank", [
        shell, drum("concrete", 2.15, 0.25, sides=12, bevel=0.07), around(rib, 6), ladder.turned("Y", 48),
        drum("red inset", 0.5, 0.2, (0, 3.15, 0), 10, 0.05), handwheel("steel", 0.25).moved(y=3.4),
        hose("teal", [(-0.9, 2.9, 0.5), (-0.9, 3.45, 0.5), (-1.9, 3.3, 1.1), (-1.9, 0, 1.1)], 0.15, 6),
        drum("red-glow", 0.08, 0.2, (1.1, 2.95, -0.6), 5),
    ], 416, Finish(0.42, 0.25, [band("red", "Y", 2.3, 0.4, "ivory"), stencil("dark", "T-2", FRONT, (0, 1.35), 0.7),
                                stencil("dark", "2", TOP, (1.15, 0), 0.6)]))
    export.add_collider("cylinder", drum("solid", 2.05, 3, sides=12))
