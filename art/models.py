"""Each model of the lab's game: its props, moving parts, mounts and collision shapes."""

import math
from typing import Callable

from art import lab
from art.kit import export
from art.kit.arrays import Triple
from art.kit.export import place
from art.kit.meshes import Mesh
from art.kit.shapes import box, cylinder
from art.props import barrel, barriers, equipment, fence, lamps, machines, steelwork

QUARTER_TURNS = range(0, 361, 90)
WAVE = [math.sin(2 * math.pi * step / 24) for step in range(25)]  # one period, with both ends

HOVER_HEIGHT = 2.0
SWEEP = 28  # degrees to each side
SWEEP_SECONDS = 4
ROTOR_TURNS = 12  # in one sweep
SEARCHLIGHT_PITCH = -30
CELL_HEIGHT = 0.65


def _rover() -> None:
    """The wheels turn once in a second, so a script can roll them by setting the animation's time."""
    place(machines.rover())
    place(machines.rover_lights())
    place(None, machines.ROVER_LAMP, name="lamp")
    wheel = machines.wheel()
    for at in machines.WHEELS:
        export.turn_through(place(wheel, at), 1, [(-angle, 0, 0) for angle in QUARTER_TURNS])


def _sentry() -> None:
    """A model's animations loop as one, so these all last as long."""
    hull = place(machines.sentry(), (0, HOVER_HEIGHT, 0))
    export.move_through(hull, SWEEP_SECONDS, [(0, HOVER_HEIGHT + 0.05 * rise, 0) for rise in WAVE])
    place(machines.sentry_beacons(), parent=hull)
    rotor = machines.rotor()
    spin = [(0, angle, 0) for angle in range(0, 360 * ROTOR_TURNS + 1, 90)]
    for at in machines.ROTORS:
        export.turn_through(place(rotor, at, parent=hull), SWEEP_SECONDS, spin)
    head = place(machines.searchlight(), machines.SENTRY_EYE, parent=hull)
    export.turn_through(head, SWEEP_SECONDS, [(SEARCHLIGHT_PITCH, SWEEP * swing, 0) for swing in WAVE])
    place(machines.searchlight_lens(), parent=head)
    place(None, (0, 0, -0.3), parent=head, name="eye")
    export.add_collider("box", box((1.3, 0.4, 1.15)).moved(y=HOVER_HEIGHT))


def _mite() -> None:
    place(machines.mite())
    place(machines.mite_eyes())
    for gait, stride in enumerate((16, -16)):
        export.turn_through(place(machines.mite_legs(gait)), 0.25, [(0, yaw, 0) for yaw in (stride, -stride, stride)])


def _cell() -> None:
    pivot = place(None, (0, CELL_HEIGHT, 0), name="pivot")
    export.turn_through(pivot, 3, [(0, angle, 0) for angle in QUARTER_TURNS])
    export.move_through(pivot, 3, [(0, CELL_HEIGHT + 0.08 * rise, 0) for rise in WAVE])
    for mesh in (equipment.cell(), equipment.cell_core()):
        place(mesh, roll=28, parent=pivot)


def _breaker() -> None:
    """The lever is up at the start of its animation, and down half a second in."""
    _boxed(equipment.breaker(), equipment.CABINET_SIZE)
    export.turn_through(place(equipment.lever(), equipment.LEVER_PIVOT), 1, [(tilt, 0, 0) for tilt in (-55, 55, -55)])
    place(None, (0, equipment.CABINET_SIZE[1], 0.05), name="top")


def campfire() -> None:
    place(equipment.campfire())
    export.add_collider("cylinder", cylinder(equipment.FIRE_RING + 0.1, 0.6, 12))


def _fence() -> None:
    _boxed(fence.frame(), (fence.WIDTH, fence.HEIGHT, 0.2))
    place(fence.mesh())


def _lamp_post() -> None:
    place(lamps.lamp_post())
    export.add_collider("cylinder", cylinder(0.15, lamps.POST_HEAD[1], 8))


def _vent() -> None:
    place(lamps.vent())
    place(lamps.vent_glow())


def _boxed(mesh: Mesh, size: Triple) -> None:
    """A prop that collides as a box, which stands on the ground."""
    place(mesh)
    export.add_collider("box", box(size).moved(y=size[1] / 2))


MODELS: dict[str, Callable[[], object]] = {
    "barrel": lambda: place(barrel.barrel()),
    "breaker": _breaker,
    "campfire": campfire,
    "cell": _cell,
    "container-blue": lambda: _boxed(barriers.container("blue", (0.1, 0.24, 0.36)), barriers.CONTAINER_SIZE),
    "container-red": lambda: _boxed(barriers.container("red", (0.4, 0.14, 0.08)), barriers.CONTAINER_SIZE),
    "crate": lambda: place(barriers.crate()),
    "fence": _fence,
    "gate": lambda: _boxed(barriers.gate(), barriers.GATE_SIZE),
    "lamp-glass": lambda: place(lamps.post_glass("lamp_glass", (1.0, 0.85, 0.65))),
    "lamp-post": _lamp_post,
    "mite": _mite,
    "rover": _rover,
    "sentry": _sentry,
    "signal-green": lambda: place(equipment.signal("green", (0.15, 1.0, 0.3))),
    "signal-red": lambda: place(equipment.signal("red", (1.0, 0.08, 0.04))),
    "truss": lambda: place(steelwork.truss()),
    "vent": _vent,
    "wall": lambda: _boxed(barriers.wall(), barriers.WALL_SIZE),
    "water-barrel": lambda: place(barrel.water_barrel()),
    "yard": lab.yard,
}
