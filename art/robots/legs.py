"""The chassis that walk. Each loop holds two cycles of a gait in which half the legs step while the rest stand."""

import math
from dataclasses import dataclass

import numpy as np

from art.kit import export
from art.kit.arrays import Array, Triple, length, ramp
from art.kit.export import place
from art.kit.meshes import Mesh
from art.kit.shapes import paired
from art.robots import marks
from art.robots.fittings import collar, publish_chassis
from art.robots.forms import block, brick, convex, drum, hose, lump, mirrored, oblong, sloped
from art.robots.marks import INK, Mark, band, chevrons
from art.robots.paint import finished, lit

STRIDE = 2.4  # metres of ground in one loop
MITE_STRIDE = 0.8
CYCLES = 2
KEYS = 48


@dataclass(frozen=True)
class Gait:
    stride: float
    lift: float
    # The two sets of feet rest a step apart. This shifts each set's whole path, for a squarer stance at rest.
    squaring: float = 0

    def path(self, leading: bool) -> Array:
        """A foot's offset at each key. A leading foot is set down as the loop starts, and the others are lifted."""
        step = self.stride / CYCLES / 2
        phase = (np.linspace(0, CYCLES, KEYS + 1) + (0 if leading else 0.5)) % 1
        swing = np.clip(2 * phase - 1, 0, 1)
        back = step * (np.minimum(2 * phase, 1) - ramp(swing, 0, 1) - 0.5)
        shift = self.squaring if leading else -self.squaring
        return np.column_stack([np.zeros(KEYS + 1), self.lift * np.sin(math.pi * swing), back + shift])


@dataclass(frozen=True)
class Leg:
    """Each bone runs from its joint along -Z, with its outer side up."""

    thigh: Mesh
    shin: Mesh
    thigh_length: float
    shin_length: float

    def bend(self, reach: Array) -> tuple[Triple, Triple]:
        """The hip's and the knee's angles that put the foot at `reach` from the hip, with the knee up."""
        upper, lower, span = self.thigh_length, self.shin_length, float(length(reach))
        at_hip = math.acos((upper**2 + span**2 - lower**2) / (2 * upper * span))
        at_knee = math.acos((upper**2 + lower**2 - span**2) / (2 * upper * lower))
        pitch = math.asin(reach[1] / span) + at_hip
        yaw = math.atan2(-reach[0], -reach[2])
        return (math.degrees(pitch), math.degrees(yaw), 0), (math.degrees(at_knee) - 180, 0, 0)

    def fit(self, gait: Gait, joints: list[tuple[Triple, Triple]]) -> None:
        """Places both sides' legs, from the hips and feet of the right side in order."""
        for row, (hip, foot) in enumerate(joints):
            for side in (-1, 1):
                mirror = np.array((side, 1, 1))
                reaches = (np.array(foot) - hip) * mirror + gait.path(leading=(row % 2 == 0) == (side > 0))
                hip_angles, knee_angles = zip(*(self.bend(reach) for reach in reaches))
                thigh = place(self.thigh, (hip * mirror).tolist())
                export.turn_through(thigh, 1, hip_angles)
                export.turn_through(place(self.shin, (0, 0, -self.thigh_length), parent=thigh), 1, knee_angles)


def _walker_leg() -> Leg:
    upper, lower = 0.48, 0.54
    cover = block(mirrored([(0.085, -0.38), (0.12, -0.1)]), [(-0.03, 0), (0.085, 0.035)], "skirt")
    thigh = [
        drum([(0.1, -0.1), (0.1, 0.1)], (0, 0, 0), "frame", 6, "X"), brick((0.13, 0.11, upper), (0, -0.02, -upper / 2)),
        cover, hose([(0, -0.12, -0.04), (0, -0.085, -0.44)], 0.028, "steel"),
    ]
    greave = block(mirrored([(0.075, -0.4), (0.16, -0.1), (0.1, 0.08)]), [(0.0, 0), (0.14, 0.05)], "armour")
    hoof = drum([(0.045, -lower), (0.095, 0.035 - lower), (0.085, 0.1 - lower)], (0, 0, 0), "rubber", 6, "Z")
    toe = convex([(x, y, z) for x in (0.015, 0.085) for y, z in ((0.03, -0.42), (0.03, -0.52), (0.15, -0.51))], "skirt")
    shin = [
        drum([(0.045, -0.15), (0.085, -0.125), (0.085, 0.125), (0.045, 0.15)], (0, -0.02, 0), "pad", 6, "X"),
        sloped(greave, (-0.4, 0.06), (-0.12, 0.14)), hose([(0, -0.01, 0), (0, 0, -0.45)], 0.06, "steel"),
        hoof, paired(toe),
    ]
    thigh_marks = [Mark(marks.vent, (0, 0.085, -0.23), (0.1, 0.17))]
    shin_marks = [Mark(chevrons(INK, 0.08), (0, 0.1, -0.24), (0.17, 0.13)),
                  Mark(marks.seam, (0, 0.12, -0.06), (0.34, 0))]
    return Leg(
        finished("walker_thigh", thigh, thigh_marks, 128), finished("walker_shin", shin, shin_marks, 192, dust=0.15),
        upper, lower)


def walker() -> None:
    """A squat crab on four armoured legs."""
    ring = 0.67
    belly = block(oblong(0.62, 0.86, 0.17), [(0.22, 0.1), (0.32, 0), (0.5, 0.03)])
    shapes = [
        belly.named("trim"), collar(0.28, 0.5, ring),
        *(lump((0.26, 0.14, 0.16), (0, 0.33, z), "fins") for z in (-0.48, 0.48)),
        paired(*(drum([(0.11, 0.44), (0.12, 0.48), (0.09, 0.54)], (0.28, 0, z), "skirt", 6) for z in (-0.28, 0.28)),
               hose([(0.3, 0.42, -0.2), (0.39, 0.34, 0), (0.3, 0.42, 0.2)], 0.024, "cable")),
    ]
    glow = [brick((0.1, 0.02, 0.02), (0, 0.41, z)) for z in (-0.545, 0.545)]
    body = finished("walker", shapes, size=256, dust=0.15)
    publish_chassis(body, lit("walker", glow), (1.4, ring, 1.3))
    export.set_frame_rate(KEYS)
    _walker_leg().fit(Gait(STRIDE, 0.09, 0.12), [((0.28, 0.36, 0.28 * end), (0.76, 0, 0.62 * end)) for end in (-1, 1)])


def _hexapod_leg() -> Leg:
    upper, lower = 0.54, 0.66
    thigh = [
        block(mirrored([(0.03, -upper), (0.06, -0.14), (0.04, 0.03)]), [(-0.04, 0), (0.04, 0.015)]),
        hose([(0, 0.06, -0.08), (0, 0.05, -0.46)], 0.022, "steel", 3),
    ]
    blade = convex([(0, 0.06, 0.05), (-0.07, 0.0, -0.08), (0.07, 0.0, -0.08), (0, 0.09, -0.1), (0, -0.05, -0.04),
                    (-0.025, 0, -0.44), (0.025, 0, -0.44), (0, 0.035, -0.44)], "armour")
    shin = [
        drum([(0.05, -0.06), (0.05, 0.06)], (0, 0, 0), "pad", 5, "X"), blade,
        drum([(0.006, -lower), (0.03, -0.36)], (0, 0, 0), "steel", 4, "Z"),
    ]
    return Leg(finished("hexapod_thigh", thigh, size=96),
               finished("hexapod_shin", shin, [Mark(band(INK), (0, 0.05, -0.26), (0.2, 0.06))], 128), upper, lower)


def hexapod() -> None:
    """A thin thorax, slung between six needles."""
    ring = 0.75
    joints: list[tuple[Triple, Triple]] = [
        ((0.17, 0.48, -0.32), (0.7, 0, -0.84)), ((0.23, 0.48, 0), (1.06, 0, 0)), ((0.17, 0.48, 0.32), (0.7, 0, 0.84)),
    ]
    thorax = block(mirrored([(0.07, -0.52), (0.22, -0.16), (0.22, 0.16), (0.07, 0.52)]),
                   [(0.36, 0.06), (0.48, 0), (0.6, 0.04)], "trim")
    shapes = [
        thorax, collar(0.2, 0.58, ring),
        paired(*(drum([(0.075, -0.07), (0.065, 0.09)], hip, "pad", 5) for hip, _ in joints)),
    ]
    details = [Mark(marks.vent, (0, 0.6, z), (0.1, 0.14)) for z in (-0.34, 0.34)]
    publish_chassis(finished("hexapod", shapes, details, 192), None, (1.4, ring, 1.4))
    export.set_frame_rate(KEYS)
    _hexapod_leg().fit(Gait(STRIDE, 0.075, 0.05), joints)


def mite() -> None:
    """Mites come by the hundred, so each tripod is one rigid piece, whose roots slide under the shell."""
    ring = 0.15
    limbs = []
    for side, z in ((1, -1), (-1, 0), (1, 1)):
        spread = side * (1 if z else 1.15)
        root, knee, foot = (0, 0.1, 0.03 * z), (0.23 * spread, 0.14, 0.14 * z), (0.33 * spread, 0, 0.25 * z)
        limbs.append(hose([root, knee], 0.03, "frame", 3))
        cap = np.add(knee, [(0, 0.01, -0.04), (0, 0.01, 0.04), (-0.05 * side, 0, 0), (0.04 * side, 0.03, 0)])
        limbs.append(convex([*cap, foot], "trim"))
    belly = block(oblong(0.17, 0.34), [(0.06, 0.03), (ring, 0)])
    publish_chassis(finished("mite_belly", [belly], size=64), None, (0.45, ring, 0.4))
    tripod = finished("mite_tripod", limbs, size=64)
    export.set_frame_rate(KEYS)
    for leading in (True, False):
        path = Gait(MITE_STRIDE, 0.04, 0.04).path(leading)
        export.move_through(place(tripod, yaw=0 if leading else 180), 1, path.tolist())
