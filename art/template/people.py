"""The thief and the guard. They face -Z, and their animation is one stride."""

from art.kit import export
from art.kit.arrays import Triple
from art.kit.shapes import beam, box, cylinder, lathe
from art.template.toys import Painted, ball, coloured, glowing

STRIDE_SECONDS = 0.5
LEATHER = (0.09, 0.05, 0.03)
STEEL = (0.42, 0.45, 0.5)
IRON = (0.04, 0.04, 0.045)
GOLD = (0.75, 0.5, 0.1)
SKIN = (0.65, 0.38, 0.26)
CLOAK = (0.08, 0.42, 0.45)
TUNIC = (0.5, 0.05, 0.04)
LANTERN_AT = (0.36, 1.0, -0.58)  # the game's types/people.xml puts the lights here


def _walking(name: str, pieces: list[Painted], step: float) -> export.Node:
    body = export.place(coloured(name, pieces))
    export.turn_through(body, STRIDE_SECONDS, [(0, 0, roll) for roll in (0, 4, 0, -4, 0)])
    boot = coloured(f"{name} boot", [(box((0.17, 0.2, 0.3), 0.05).moved(y=0.1, z=-0.04), LEATHER)])
    for side in (-1, 1):
        path: list[Triple] = [(0.14 * side, 0, side * step * along) for along in (0, 1, 0, -1, 0)]
        export.move_through(export.place(boot), STRIDE_SECONDS, path)
    return body


def thief() -> None:
    hood = lathe([(0.2, -0.2), (0.28, -0.08), (0.28, 0.08), (0.19, 0.24), (0.07, 0.38), (0.01, 0.5)], 12)
    body = _walking("thief", [
        (lathe([(0.38, 0.17), (0.36, 0.3), (0.27, 0.7), (0.17, 0.92)], 12), CLOAK),
        (lathe([(0.35, 0.66), (0.3, 0.82), (0.16, 0.95)], 12), (0.05, 0.28, 0.32)),
        (hood.turned("X", 22).moved(y=1.1), CLOAK),
        (ball(0.19).moved(y=1.08, z=-0.14), (0.01, 0.01, 0.015)),
        (lathe([(0.22, 0.88), (0.26, 0.93), (0.22, 0.99)], 12), GOLD),
        (ball(0.22).scaled((1, 1.15, 0.9)).moved(0.1, 0.62, 0.36), (0.45, 0.3, 0.14)),
        (beam((0.1, 0.8, 0.34), (0.17, 0.97, 0.2), 0.09, 0.02), (0.45, 0.3, 0.14)),
    ], step=0.24)
    eye = glowing("eye", ball(0.035, 6), (1, 0.95, 0.8), 4)
    for side in (-1, 1):
        export.place(eye, (0.075 * side, 1.12, -0.305), parent=body)


def guard() -> None:
    hand = (LANTERN_AT[0], 1.3, LANTERN_AT[2])
    _walking("guard", [
        (lathe([(0.37, 0.2), (0.34, 0.7), (0.38, 1.05), (0.3, 1.25), (0.12, 1.33)], 12), TUNIC),
        (cylinder(0.365, 0.11, 12).moved(y=0.64), LEATHER),
        (box((0.14, 0.14, 0.05), 0.01).moved(y=0.7, z=-0.36), GOLD),
        (ball(0.2).moved(y=1.46), SKIN),
        (box((0.24, 0.06, 0.07), 0.02).moved(y=1.41, z=-0.19), LEATHER),
        (lathe([(0.34, 1.51), (0.22, 1.58), (0.19, 1.71), (0.09, 1.8), (0.02, 1.83)], 12), STEEL),
        (ball(0.13).scaled((0.45, 1, 1.7)).moved(y=1.87, z=0.08), GOLD),
        *((ball(0.18).moved(0.36 * side, 1.17), STEEL) for side in (-1, 1)),
        (beam((0.38, 1.12, 0), hand, 0.13, 0.03), TUNIC),
        (ball(0.08).moved(*hand), SKIN),
        (beam((-0.38, 1.12, 0), (-0.5, 0.85, -0.16), 0.13, 0.03), TUNIC),
        (cylinder(0.03, 2.1, 6).moved(-0.52, 0.15, -0.18), (0.25, 0.14, 0.06)),
        (lathe([(0.03, 0), (0.09, 0.1), (0.005, 0.4)], 4).moved(-0.52, 2.25, -0.18), STEEL),
    ], step=0.2)


def lantern() -> None:
    """Its origin is at the flame. It must cast no shadow, or it would shut its light in."""
    bars = [(cylinder(0.015, 0.26, 4).moved(0.1 * across, -0.13, 0.1 * along), IRON)
            for across in (-1, 1) for along in (-1, 1)]
    export.place(coloured("lantern", [
        *bars, (lathe([(0.12, 0.13), (0.03, 0.22), (0.02, 0.28)], 8), IRON),
        (box((0.24, 0.04, 0.24)).moved(y=-0.15), IRON)]))
    export.place(glowing("glass", box((0.19, 0.26, 0.19), 0.02), (1, 0.6, 0.2), 9))
