"""A robot's lamps. Each is dark until the game puts `lens` on its node `light`."""

import numpy as np

from art.gear.assembly import ORANGE, SLATE, YELLOW, body
from art.gear.coat import BLACK, Coat
from art.gear.forms import block, cheek, drum, housing, slab, tube
from art.gear.glow import glow
from art.gear.marks import bars, between
from art.kit.export import place
from art.kit.shapes import Shape, around, joined, paired

AXIS = 0.15  # a lamp's height above its pad
RIM = -0.1  # the z of its glass
STANDOFF = 0.1  # from the glass to the light, which leaves room for the lit lens behind the light
SEARCHLIGHT_AXIS = 0.22
MAGENTA = (0.45, 0.08, 0.22)


def _glass(radius: float) -> Shape:
    return tube("glass", [(radius, RIM + 0.01), (0.55 * radius, RIM - 0.02)], 10)


def _yoke(half_width: float, axis: float) -> Shape:
    arm = cheek("frame", [(0.02, -0.06), (0.02, 0.06), (axis + 0.03, 0.03), (axis + 0.03, -0.03)],
                half_width - 0.025, half_width)
    return joined(block("dark", (2 * half_width, 0.035, 0.16), (0, 0, 0)), paired(arm))


def _mark_fittings(coat: Coat, axis: float = AXIS) -> None:
    coat.ribs(0.6 * coat.of("glass"), np.hypot(coat.x, coat.y - axis), 0.026)
    coat.bolts(coat.side.dots([(0, axis)], 0.017) * coat.of("frame"))
    coat.vents(coat.back.dots([(0, axis)], 0.05), coat.y, 0.024)


def _add_light(axis: float = AXIS) -> None:
    place(None, (0, axis, RIM - STANDOFF), name="light")


def _mark_spot(coat: Coat) -> None:
    _mark_fittings(coat)
    coat.ribs(coat.of("white") * (coat.z > 0.03), coat.z, 0.026)
    coat.cut(coat.of("white") * between(coat.z, -0.075, -0.045), -0.003)


def spot() -> None:
    """A white bullet."""
    shell = tube("white", [(0.045, 0.15), (0.09, 0.09), (0.1, -0.05), (0.118, -0.07), (0.118, RIM)], 10)
    body("lamp_spot", joined(_yoke(0.13, AXIS), joined(shell, _glass(0.1)).moved(y=AXIS)), SLATE, _mark_spot, 168)
    _add_light()


def _mark_flood(coat: Coat) -> None:
    coat.ribs(0.6 * coat.of("glass"), coat.x, 0.026)
    coat.vents(coat.of("paint") * (coat.top.box((0, 0.015), (0.17, 0.09)) + coat.back.box((0, AXIS), (0.15, 0.09))),
               coat.x, 0.036)
    coat.stencil(coat.of("paint") * between(coat.z, -0.09, -0.06) * bars(coat.x + coat.z + coat.y, 0.06), BLACK)


def flood() -> None:
    """A wide yellow box with barn doors."""
    door = block("frame", (0.014, 0.17, 0.09), (0, 0.06, -0.045)).turned("Y", -35).moved(0.155, 0, RIM + 0.01)
    shape = joined(
        drum("dark", [(0.1, 0), (0.06, 0.07)], 6),
        housing("paint", [(0.11, 0.18, 0.09, 0.21), (0.06, 0.27, 0.06, 0.245), (RIM, 0.33, 0.04, 0.265)]),
        housing("glass", [(RIM, 0.29, 0.06, 0.245), (RIM - 0.015, 0.26, 0.075, 0.23)]),
        paired(door),
    )
    body("lamp_flood", shape, YELLOW, _mark_flood, 168)
    _add_light()


def _mark_dazzler(coat: Coat) -> None:
    _mark_fittings(coat)
    coat.ribs(coat.of("copper"), coat.z, 0.018)
    coat.stencil(coat.of("paint") * between(coat.z, -0.03, -0.01))


def dazzler() -> None:
    """A magenta flash tube in a star of mirrors."""
    mirror = slab("steel", [(-0.045, 0), (0.045, 0), (0, -0.12)], 0, 0.012).turned("X", 42).moved(0, 0.085, RIM + 0.03)
    head = joined(tube("paint", [(0.06, 0.06), (0.085, 0.03), (0.115, RIM)], 6), _glass(0.09),
                  tube("copper", [(0.06, 0.15), (0.06, 0.05)], 6), around(mirror.turned("Z", 30), 6, "Z"))
    shape = joined(block("frame", (0.14, 0.09, 0.18), (0, 0, 0.02), 0.02), head.moved(y=AXIS))
    body("lamp_dazzler", shape, MAGENTA, _mark_dazzler, 168)
    _add_light()


def _mark_searchlight(coat: Coat) -> None:
    _mark_fittings(coat, SEARCHLIGHT_AXIS)
    coat.hazard(coat.of("paint") * between(coat.z, -0.12, -0.03), coat.x + coat.z + coat.y, 0.09)
    coat.vents(coat.top.box((0, 0.08), (0.05, 0.08)) * coat.of("frame"), coat.z, 0.026)


def searchlight() -> None:
    """A big orange drum with a chimney."""
    shell = tube("paint", [(0.08, 0.22), (0.15, 0.16), (0.15, -0.03), (0.175, -0.05), (0.175, RIM)], 10)
    head = joined(shell, _glass(0.15), block("frame", (0.09, 0.06, 0.12), (0, 0.135, 0.08), 0.012))
    shape = joined(_yoke(0.19, SEARCHLIGHT_AXIS), head.moved(y=SEARCHLIGHT_AXIS))
    body("lamp_searchlight", shape, ORANGE, _mark_searchlight, 192)
    _add_light(SEARCHLIGHT_AXIS)


def lens() -> None:
    """It lies wholly behind its origin, so that it does not shade the light there."""
    glow("lens", (1.0, 0.9, 0.7), tube("glow", [(0.1, STANDOFF), (0.096, 0.05), (0.055, 0.008)], 10), strength=12)
