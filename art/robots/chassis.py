"""The chassis that roll, float or stay put. The origin is on the ground."""

import math

import numpy as np

from art.kit import export
from art.kit.arrays import Triple
from art.kit.export import Node, place
from art.kit.meshes import Mesh
from art.kit.shapes import joined, lathe, paired
from art.robots import marks
from art.robots.fittings import collar, publish_chassis
from art.robots.forms import block, brick, clad, convex, drum, hose, lump, mirrored, oblong, sloped
from art.robots.legs import STRIDE
from art.robots.marks import INK, WHITE, Mark, band, chevrons, stencil
from art.robots.paint import finished, lit

RING = 0.56
TAIL_RED = (1.0, 0.04, 0.015)
THRUST_BLUE = (0.08, 0.45, 1.0)

WHEEL_TURNS = 1.5  # in a loop; a wheel has an even number of lugs, so the half turn does not show
WHEEL_RADIUS = STRIDE / WHEEL_TURNS / math.tau
WHEEL_PLACE = (0.6, WHEEL_RADIUS, 0.54)

SPROCKET_TURNS = 2
SPROCKET_RADIUS = STRIDE / SPROCKET_TURNS / math.tau
SPROCKET_CLEATS = 6
CLEAT_PITCH = math.tau * SPROCKET_RADIUS / SPROCKET_CLEATS
CLEAT_HEIGHT = 0.035
RUN_CLEATS = 6  # on the straight between the sprockets
AXLE_HEIGHT = SPROCKET_RADIUS + CLEAT_HEIGHT
AXLE_Z = RUN_CLEATS * CLEAT_PITCH / 2
TRACK_X = 0.58
TRACK_WIDTH = 0.36
TRACK_KEYS = 480  # so many, that a run of cleats jumps back almost at once

FAN_TURNS = 3
FAN_PLACES: list[Triple] = [(-0.56, 0.4, -0.4), (0.56, 0.4, -0.4), (0, 0.4, 0.66)]


def _roll(node: Node, turns: float, yaw: float = 0) -> None:
    """Rolls forward about X. With a yaw of 180, the piece is turned to face the other side."""
    forward = 1 if yaw else -1
    export.turn_through(node, 1, [(forward * angle, yaw, 0) for angle in np.linspace(0, 360 * turns, 25)])


def _wheel() -> Mesh:
    """Its hub faces +X."""
    tread = WHEEL_RADIUS - 0.022
    tyre = drum([(tread - 0.04, -0.13), (tread, -0.08), (tread, 0.08), (tread - 0.04, 0.13)], (0, 0, 0), "rubber", 10,
                "X")
    hub = drum([(0.155, 0.12), (0.135, 0.145)], (0, 0, 0), "skirt", 10, "X")
    nut = drum([(0.055, 0.14), (0.04, 0.19)], (0, 0, 0), "steel", 4, "X")
    lug = convex([*((x, tread - 0.025, z) for x in (-0.02, 0.135) for z in (-0.045, 0.045)),
                  (-0.02, WHEEL_RADIUS, 0), (0.125, WHEEL_RADIUS, 0)], "rubber")
    lugs = [lug.turned("Y", 180 * (index % 2)).turned("X", 30 * index) for index in range(12)]
    return finished("wheel", [tyre, hub, nut, *lugs], [Mark(marks.spokes, (0.145, 0, 0), (0.22, 0.22), "side")],
                    size=192, wear=0.3, dust=0.3)


def wheels() -> None:
    """A buggy on four fat tyres, with its springs in the open."""
    x, y, z = WHEEL_PLACE
    tub = block(mirrored([(0.17, -0.86), (0.36, -0.25), (0.36, 0.3), (0.26, 0.74)]),
                [(0.17, 0.07), (0.28, 0), (0.45, 0.05)])
    suspension = [
        part for end in (-z, z) for part in (
            convex([(0.2, y - 0.03, end - 0.16), (0.2, y - 0.03, end + 0.16), (0.2, y + 0.04, end), (x, y - 0.02, end),
                    (x, y + 0.04, end)], "frame"),
            hose([(0.22, 0.46, end), (0.48, y + 0.04, end)], 0.042, "copper", 5),
        )
    ]
    shapes = [
        clad(sloped(tub, (-0.86, 0.3), (-0.35, 0.45)), "skirt", 0.06), collar(0.27, 0.45, RING),
        lump((0.7, 0.09, 0.1), (0, 0.22, -0.88), "hazard", 0.015),
        lump((0.62, 0.1, 0.1), (0, 0.27, 0.77), "trim", 0.015),
        paired(*suspension,
               block([(0.34, -0.24), (0.62, -0.14), (0.62, 0.14), (0.34, 0.24)], [(0.24, 0), (0.36, 0.04)], "skirt")),
    ]
    details = [
        Mark(marks.grille, (0, 0.42, -0.5), (0.3, 0.2)), Mark(marks.vent, (0, 0.36, -0.72), (0.2, 0.14)),
        Mark(marks.vent, (0, 0.47, 0.53), (0.26, 0.24)),
        Mark(marks.vent, (0.47, 0.36, 0), (0.14, 0.2), paired=True),
    ]
    glow = paired(brick((0.1, 0.025, 0.03), (0.2, 0.34, 0.8)))
    body = finished("buggy", shapes, details, 384, dust=0.2)
    publish_chassis(body, lit("buggy", [glow], TAIL_RED), (1.46, RING, 1.6))
    wheel = _wheel()
    for side, yaw in ((1, 0), (-1, 180)):
        for end in (-z, z):
            _roll(place(wheel, (side * x, y, end)), WHEEL_TURNS, yaw)


def _running_gear() -> None:
    """Each straight run slides by one cleat and jumps back, just as a sprocket takes over its last cleat."""
    ridge = [(SPROCKET_RADIUS - 0.02, -0.06), (SPROCKET_RADIUS - 0.02, 0.06), (AXLE_HEIGHT, -0.03), (AXLE_HEIGHT, 0.03)]
    cleat = convex([(TRACK_X + side * (TRACK_WIDTH / 2 + 0.01), y, z) for side in (-1, 1) for y, z in ridge], "steel")
    rim = drum([(SPROCKET_RADIUS - 0.01, -TRACK_WIDTH / 2), (SPROCKET_RADIUS - 0.01, TRACK_WIDTH / 2)], (TRACK_X, 0, 0),
               "rubber", 12, "X")
    hub = drum([(0.13, 0), (0.08, 0.04)], (TRACK_X + TRACK_WIDTH / 2, 0, 0), "trim", 6, "X")
    cleats = [cleat.turned("X", 360 * index / SPROCKET_CLEATS) for index in range(SPROCKET_CLEATS)]
    axle = finished("sprockets", [paired(rim, hub, *cleats)], size=192, wear=0.8, dust=0.6)
    for z in (-AXLE_Z, AXLE_Z):
        _roll(place(axle, (0, AXLE_HEIGHT, z)), SPROCKET_TURNS)

    straight = [cleat.moved(z=AXLE_Z - index * CLEAT_PITCH) for index in range(RUN_CLEATS)]
    run = finished("cleats", [paired(*straight)], size=128, wear=0.8, dust=0.6)
    keys_a_cleat = round(TRACK_KEYS * CLEAT_PITCH / STRIDE)
    slides = np.arange(TRACK_KEYS + 1) % keys_a_cleat * STRIDE / TRACK_KEYS
    for pitch, heading in ((0, -1), (180, 1)):
        export.move_through(place(run, pitch=pitch), 1, [(0, AXLE_HEIGHT, heading * slide) for slide in slides])


def tracks() -> None:
    """Two broad belts, with skirts at the waist and a toothed ram."""
    outer = TRACK_X + TRACK_WIDTH / 2
    tub = block(oblong(0.78, 1.46), [(0.13, 0.06), (0.26, 0), (0.46, 0.01)])
    skirt = block([(0.38, -0.26), (outer + 0.07, -0.2), (outer + 0.07, 0.2), (0.38, 0.26)], [(0.465, 0), (0.52, 0.03)],
                  "skirt")
    apron = convex([(x, y, z * end) for x in (outer + 0.02, outer + 0.07)
                    for y, z in ((0.47, 0.2), (0.36, 0.42), (0.24, 0.38))
                    for end in (-1, 1)], "skirt")
    ram = sloped(block(mirrored([(0.1, -0.95), (0.39, -0.84), (0.39, -0.7)]), [(0.1, 0), (0.36, 0)], "hazard"),
                 (-0.95, 0.15), (-0.74, 0.36))
    shapes = [
        clad(sloped(tub, (-0.73, 0.34), (-0.42, 0.46)), "skirt", 0.2), collar(0.32, 0.46, RING), ram,
        drum([(0.08, -0.28), (0.08, 0.28)], (0, 0.36, 0.79), "trim", axis="X"),
        paired(
            brick((TRACK_WIDTH - 0.01, 2 * SPROCKET_RADIUS - 0.02, 2 * AXLE_Z), (TRACK_X, AXLE_HEIGHT, 0), "rubber"),
            skirt, apron, *(drum([(0.115, 0), (0.08, 0.03)], (outer - 0.01, 0.15, z), "trim", axis="X")
                            for z in (-0.26, 0, 0.26)),
        ),
    ]
    details = [
        Mark(marks.vent, (0.17, 0.48, 0.54), (0.24, 0.22), paired=True),
        Mark(marks.hatch, (0, 0.42, -0.57), (0.34, 0.18)),
        Mark(marks.tread, (0.62, 0.52, 0), (0.24, 0.24), paired=True),
        Mark(stencil("H-6", WHITE), (outer + 0.07, 0.35, 0), (0.3, 0.11), "side"),
    ]
    glow = paired(brick((0.07, 0.03, 0.04), (0.32, 0.45, 0.735)))
    body = finished("crawler", shapes, details, 448, wear=0.45, dust=0.25)
    publish_chassis(body, lit("crawler", [glow], TAIL_RED), (1.6, RING, 1.66))
    export.set_frame_rate(TRACK_KEYS)
    _running_gear()


def hover() -> None:
    """Three ducted fans round a keel."""
    duct = lathe([(0.25, -0.13), (0.32, -0.02), (0.28, 0.08), (0.235, 0.07)], 12, hollow=True).named("armour")
    motor = drum([(0.04, -0.14), (0.075, -0.04)], (0, 0, 0), sides=6)
    keel = block(mirrored([(0.1, -0.78), (0.33, -0.1), (0.33, 0.2), (0.18, 0.42)]),
                 [(0.24, 0.09), (0.35, 0), (0.47, 0.05)])
    vane = convex([(0.28, 0.33, 0.0), (0.28, 0.33, 0.36), (0.28, 0.42, 0.16), (0.72, 0.36, 0.42), (0.74, 0.36, 0.64),
                   (0.72, 0.4, 0.52)], "skirt")
    shapes = [
        clad(sloped(keel, (-0.78, 0.36), (-0.3, 0.47)), "skirt", 0.07), collar(0.25, 0.46, RING),
        *(joined(duct, motor, brick((0.52, 0.03, 0.05), (0, -0.08, 0))).moved(*at) for at in FAN_PLACES),
        paired(vane, brick((0.3, 0.08, 0.12), (0.16, 0.38, -0.4), "fins"),
               hose([(0.2, 0.42, 0.0), (0.42, 0.44, 0.0), (0.52, 0.42, -0.12)], 0.026, "cable")),
    ]
    details = [
        Mark(chevrons(INK, 0.09), (0, 0.44, -0.55), (0.2, 0.22)),
        Mark(marks.hazard, (0.82, 0.45, -0.4), (0.16, 0.34), paired=True),
        Mark(marks.hazard, (0, 0.45, 0.92), (0.34, 0.16)), Mark(band(INK), (0.62, 0.4, 0.45), (0.06, 0.5), paired=True),
    ]
    wash = lathe([(0.12, -0.2), (0.235, -0.1)], 10)
    glow = lit("hover", [wash.moved(*at) for at in FAN_PLACES], THRUST_BLUE, 1.3)
    publish_chassis(finished("hover", shapes, details, 384, wear=0.1), glow, (1.5, RING, 1.5))

    blade = convex([(-0.02, 0.015, 0.03), (0.02, -0.015, 0.03), (-0.085, 0.025, 0.21), (0.075, -0.025, 0.21),
                    (0, -0.02, 0.1)], "pad")
    spinner = drum([(0.065, -0.04), (0.025, 0.05)], (0, 0, 0), "steel", 5)
    fan = finished("fan", [spinner, *(blade.turned("Y", yaw) for yaw in range(0, 360, 72))], size=96)
    for at in FAN_PLACES:
        export.turn_through(place(fan, at), 1, [(0, yaw, 0) for yaw in range(0, 360 * FAN_TURNS + 1, 45)])


def pedestal() -> None:
    """A buttressed column on a concrete footing."""
    ring = 1.0
    buttress = convex([(x, y, z) for x in (-0.08, 0.08)
                       for y, z in ((0.14, 0.3), (0.14, 0.8), (0.26, 0.8), (0.74, 0.38), (0.74, 0.3))],
                      "trim")
    shapes = [
        block(oblong(1.5, 1.5, 0.26), [(0, 0), (0.15, 0.04)], "concrete"),
        clad(drum([(0.46, 0.15), (0.35, 0.8)], (0, 0, 0)), "skirt", 0.1),
        drum([(0.36, 0.78), (0.46, 0.84), (0.46, 0.92)], (0, 0, 0), "hazard", 12), collar(0.35, 0.92, ring),
        *(buttress.turned("Y", yaw) for yaw in range(45, 360, 90)),
        lump((0.3, 0.34, 0.2), (0, 0.15, 0.52), "ochre", 0.015),
        *(hose([(x, 0.3, 0.58), (x, 0.27, 0.7), (1.5 * x, 0.15, 0.78), (2 * x, 0.0, 0.86)], 0.03)
          for x in (-0.07, 0.07)),
    ]
    details = [
        Mark(marks.warning, (0, 0.4, 0.61), (0.15, 0.13), "back"),
        Mark(marks.vent, (0.4, 0.5, 0), (0.16, 0.3), "side", True),
        Mark(marks.hatch, (0, 0.46, -0.4), (0.18, 0.34), "front"),
        Mark(marks.hazard, (0.62, 0.15, 0), (0.1, 0.6), paired=True),
    ]
    publish_chassis(finished("pedestal", shapes, details, 384, wear=0.5, dust=0.25), None, (1.2, ring, 1.2))
