"""The hulls that a player can use. The origin is the middle of the turret ring, on the underside."""

from art.robots import marks
from art.robots.fittings import aerial, brow, neck, pad, publish, rail, socket
from art.robots.forms import block, brick, clad, convex, cut, drum, hose, lump, mirrored, oblong, paired, sloped
from art.robots.marks import INK, RED, WHITE, Mark, band, chevrons, stencil
from art.robots.paint import finished, lit


def scout() -> None:
    """A dart, with swept wings and two tail fins."""
    mounts = {
        "weapon1": (-0.44, 0.26, 0.0), "weapon2": (0.44, 0.26, 0.0), "engine1": (0, 0.17, 0.52),
        "utility1": (-0.47, 0.22, 0.5), "utility2": (0.47, 0.22, 0.5), "lamp1": (-0.19, 0.44, -0.1),
        "front1": (0, 0.22, -0.74), "front2": (0, 0.24, -0.86), "eye": (0, 0.35, -0.37),
    }
    body = block(mirrored([(0.05, -0.8), (0.29, -0.15), (0.29, 0.27)]), [(0.06, 0.04), (0.17, 0), (0.37, 0.09)])
    wing = block([(0.24, -0.3), (0.6, 0.1), (0.7, 0.78), (0.24, 0.55)], [(0.12, 0.05), (0.15, 0), (0.19, 0.015)])
    fin = convex([(0.64, 0.17, 0.38), (0.69, 0.17, 0.78), (0.64, 0.17, 0.76), (0.72, 0.42, 0.88), (0.7, 0.4, 0.76)],
                 "armour")
    spine = block(mirrored([(0.04, -0.22), (0.11, 0.0), (0.11, 0.26)]), [(0.38, 0), (0.47, 0.035)], "armour")
    intake = sloped(lump((0.1, 0.13, 0.3), (0.26, 0.25, 0.1), "fins", 0.015), (-0.05, 0.38), (0.25, 0.33))
    shapes = [
        neck(0.24), clad(sloped(body, (-0.8, 0.19), (-0.15, 0.37))), spine.moved(x=0.04), brow(mounts["eye"]),
        socket(mounts["lamp1"], 0.2, 0.095), pad(mounts["engine1"], 0.56, 0.52, 0.07), aerial((0.17, 0.38, 0.2), 0.45),
        paired(
            clad(wing, smallest=0.05), fin, intake, pad(mounts["weapon2"], 0.2, 0.34),
            socket(mounts["utility2"], 0.02, 0.1), hose([(0.2, 0.14, -0.25), (0.17, 0.14, -0.66)], 0.018, "steel"),
            hose([(0.2, 0.3, 0.22), (0.32, 0.3, 0.28), (0.36, 0.2, 0.26)], 0.02, "cable"),
        ),
    ]
    details = [
        Mark(band(INK), (0, 0.28, -0.64), (0.05, 0.3)),
        Mark(marks.vent, (0.04, 0.47, 0.15), (0.12, 0.16)),
        Mark(marks.seam, (0, 0.4, -0.02), (0.5, 0)),
        Mark(chevrons(INK, 0.09), (0.34, 0.2, 0.3), (0.6, 0.04), paired=True),
        Mark(band(RED), (0.69, 0.38, 0.8), (0.3, 0.07), "side", True),
        Mark(stencil("31"), (0.18, 0.39, -0.06), (0.09, 0.07)),
        Mark(marks.vent, (0.2, 0.24, -0.3), (0.16, 0.08), "side", True),
        Mark(marks.grille, (0, 0.17, 0.54), (0.36, 0.3)),
    ]
    glow = paired(brick((0.02, 0.02, 0.12), (0.62, 0.21, 0.26)), brick((0.03, 0.03, 0.04), (0.72, 0.42, 0.87)))
    publish(finished("scout", shapes, details, wear=0.1), lit("scout", [glow]), mounts)


def trooper() -> None:
    """A blunt wedge between two armoured shoulders."""
    mounts = {
        "weapon1": (-0.54, 0.3, -0.08), "weapon2": (0.58, 0.3, -0.08), "engine1": (0, 0.2, 0.57),
        "utility1": (-0.47, 0.25, 0.56), "utility2": (0.47, 0.25, 0.56), "lamp1": (-0.25, 0.52, -0.22),
        "front1": (0, 0.23, -0.72), "front2": (0, 0.25, -0.84), "eye": (0, 0.43, -0.44),
    }
    body = block(mirrored([(0.19, -0.68), (0.38, -0.38), (0.38, 0.32)]), [(0.07, 0.1), (0.2, 0), (0.46, 0.07)])
    cupola = block(mirrored([(0.09, -0.2), (0.19, -0.08), (0.19, 0.2)]), [(0.47, 0), (0.57, 0.035)], "armour")
    shoulder = block([(0.3, -0.4), (0.66, -0.4), (0.82, -0.24), (0.82, 0.12), (0.66, 0.3), (0.3, 0.3)],
                     [(0.12, 0.07), (0.17, 0), (0.25, 0.04)])
    shapes = [
        neck(0.3), clad(sloped(body, (-0.68, 0.25), (-0.28, 0.46))), cupola.moved(0.07, 0, 0.03), brow(mounts["eye"]),
        drum([(0.105, 0), (0.095, 0.03)], (0.07, 0.57, 0.08), "trim", 10), rail((0.02, 0.6, 0.08), (0.12, 0.6, 0.08), 0.03),
        socket(mounts["lamp1"], 0.12, 0.1), pad(mounts["engine1"], 0.6, 0.52, 0.08), aerial((-0.25, 0.47, 0.2), 0.5),
        pad(mounts["weapon1"], 0.22, 0.38), pad(mounts["weapon2"], 0.28, 0.42),
        lump((0.3, 0.1, 0.1), (0, 0.12, -0.66), "hazard", 0.015),
        paired(
            clad(shoulder, smallest=0.04), socket(mounts["utility2"], 0.04),
            block(oblong(0.36, 0.4, 0.07), [(0.13, 0.04), (0.21, 0)], "trim").moved(0.46, 0, 0.53),
            drum([(0.075, 0), (0.075, 0.07), (0.045, 0.09)], (0.32, 0.35, 0.12), "steel", axis="X"),
            hose([(0.14, 0.44, 0.26), (0.25, 0.46, 0.34), (0.38, 0.36, 0.35), (0.44, 0.24, 0.26)], 0.024, "cable"),
            brick((0.05, 0.08, 0.08), (0.2, 0.17, -0.68), "steel"),
        ),
    ]
    details = [
        Mark(marks.vent, (-0.2, 0.49, 0.05), (0.13, 0.2)),
        Mark(stencil("07"), (0.07, 0.57, -0.08), (0.15, 0.085)),
        Mark(chevrons(INK, 0.075), (0, 0.32, -0.6), (0.22, 0.045)),
        Mark(marks.hatch, (0.2, 0.49, -0.22), (0.13, 0.08)),
        Mark(band(INK), (0.6, 0.28, -0.31), (0.5, 0.04), paired=True),
        Mark(marks.hazard, (0.58, 0.28, 0.2), (0.3, 0.06), paired=True),
        Mark(marks.vent, (0.36, 0.36, -0.16), (0.24, 0.1), "side", True),
        Mark(marks.grille, (0, 0.2, 0.58), (0.4, 0.32)),
        Mark(marks.vent, (0, 0.34, 0.32), (0.4, 0.14), "back"),
    ]
    glow = [
        paired(brick((0.025, 0.025, 0.14), (0.795, 0.235, -0.06)), brick((0.12, 0.03, 0.02), (0.46, 0.19, 0.73))),
        *(brick((0.03, 0.02, 0.03), (0.275, 0.495, z)) for z in (0.04, 0.1, 0.16)),
    ]
    publish(finished("trooper", shapes, details), lit("trooper", glow), mounts)


def worker() -> None:
    """A square flatbed with a striped bumper, a roll bar and a rack on the left."""
    mounts = {
        "weapon1": (0.61, 0.3, -0.08), "engine1": (0, 0.25, 0.56),
        "utility1": (-0.6, 0.3, -0.22), "utility2": (-0.6, 0.3, 0.16), "utility3": (-0.56, 0.3, 0.58),
        "utility4": (0.56, 0.3, 0.58), "lamp1": (-0.29, 0.54, -0.42), "lamp2": (0.29, 0.54, -0.42),
        "front1": (0, 0.24, -0.78), "front2": (0, 0.26, -0.9), "eye": (0, 0.54, -0.42),
    }
    deck = block(oblong(1.6, 1.3, 0.08), [(0.13, 0.08), (0.19, 0), (0.25, 0.01)], "armour").moved(z=0.17)
    cab = block(oblong(0.8, 0.86), [(0.12, 0), (0.48, 0.03)]).moved(z=-0.21)
    bumper = block(mirrored([(0.5, -0.74), (0.66, -0.62), (0.66, -0.56)]), [(0.12, 0.02), (0.18, 0), (0.25, 0.025)],
                   "hazard")
    bar = [(0.36, 0.25, 0.26), (0.36, 0.62, 0.24), (0.27, 0.72, 0.22)]
    tank = [(0.04, -0.24), (0.085, -0.2), (0.085, 0.2), (0.04, 0.24)]
    shapes = [
        neck(0.33, 0.14), deck, clad(sloped(cab, (-0.64, 0.32), (-0.5, 0.48))), bumper, brow(mounts["eye"], 0.08),
        pad(mounts["weapon1"], 0.28, 0.44), *(socket(mounts[f"utility{slot}"]) for slot in range(1, 5)),
        hose([*bar, *((-x, y, z) for x, y, z in reversed(bar))], 0.035, "hazard", 5),
        drum(tank, (-0.04, 0.56, 0.07), "trim", axis="X"), lump((0.24, 0.05, 0.22), (0.17, 0.5, -0.17), "armour", 0.015),
        hose([(0.2, 0.56, 0.07), (0.32, 0.58, 0.07), (0.42, 0.46, 0.12), (0.47, 0.25, 0.22)], 0.022, "cable"),
        rail((-0.78, 0.25, -0.36), (-0.78, 0.25, 0.34), 0.11),
        paired(
            socket(mounts["lamp2"], 0.06, 0.1), brick((0.1, 0.08, 0.14), (0.5, 0.18, -0.52)),
            convex([(x, y, z) for x in (0.54, 0.63) for y, z in ((0.12, -0.6), (0.24, -0.62), (0.12, -0.92))], "steel"),
            rail((0.36, 0.25, 0.79), (0.72, 0.25, 0.79), 0.08),
        ),
    ]
    details = [
        Mark(marks.tread, (0, 0.25, 0.54), (0.66, 0.46)),
        Mark(marks.hazard, (0.74, 0.25, 0.17), (0.07, 1.1), paired=True),
        Mark(marks.seam, (0.6, 0.25, 0.37), (0.4, 0), paired=True),
        Mark(marks.vent, (0.17, 0.55, -0.17), (0.17, 0.15)),
        Mark(stencil("K4"), (-0.15, 0.5, -0.16), (0.27, 0.16)),
        Mark(marks.vent, (0, 0.4, -0.58), (0.5, 0.1), "front"),
        Mark(marks.hatch, (0.4, 0.36, -0.2), (0.3, 0.13), "side", True),
        Mark(band(WHITE), (-0.04, 0.62, 0.07), (0.07, 0.15)),
        Mark(marks.warning, (0.58, 0.25, -0.38), (0.13, 0.11)),
    ]
    glow = [
        drum([(0.045, 0), (0.035, 0.07)], (-0.18, 0.745, 0.22), sides=6),
        paired(brick((0.14, 0.035, 0.02), (0.58, 0.21, 0.82))),
    ]
    publish(finished("worker", shapes, details, wear=0.4), lit("worker", glow), mounts)


def siege() -> None:
    """A bunker: a broad glacis, a barbette on top and slabs over its flanks."""
    mounts = {
        "weapon1": (-0.86, 0.32, -0.1), "weapon2": (0.86, 0.32, -0.1), "weapon3": (0, 0.62, 0.04),
        "engine1": (-0.32, 0.22, 0.72), "engine2": (0.32, 0.22, 0.72), "utility1": (0.47, 0.57, 0.2),
        "lamp1": (-0.44, 0.57, -0.3), "front1": (0, 0.25, -0.94), "front2": (0, 0.27, -1.06), "eye": (0, 0.45, -0.69),
    }
    body = block(mirrored([(0.36, -0.9), (0.67, -0.5), (0.67, 0.46)]), [(0.09, 0.16), (0.22, 0), (0.5, 0.07)])
    sponson = block([(0.6, -0.5), (0.94, -0.56), (1.1, -0.36), (1.1, 0.36), (0.86, 0.66), (0.6, 0.66)],
                    [(0.14, 0.08), (0.19, 0), (0.27, 0.035)])
    cheek = cut(lump((0.24, 0.2, 0.42), (0.38, 0.27, -0.62), "armour", 0.03), (0.38, 0.37, -0.83), (0.25, 1, -0.5))
    shapes = [
        neck(0.36), clad(sloped(body, (-0.9, 0.27), (-0.42, 0.5))), brow(mounts["eye"]),
        drum([(0.36, -0.12), (0.33, -0.04)], mounts["weapon3"], "hazard", 12), socket(mounts["weapon3"], 0.05, 0.26),
        socket(mounts["lamp1"], 0.08, 0.1), socket(mounts["utility1"], 0.08, 0.11), pad((0, 0.22, 0.71), 1.26, 0.54, 0.09),
        aerial((-0.53, 0.52, 0.33), 0.5), aerial((-0.44, 0.52, 0.35), 0.3),
        *(drum([(0.035, 0), (0.035, 0.14)], (0, 0, 0), "trim", 6).turned("X", -50).moved(x, 0.51, -0.27)
          for x in (0.38, 0.46, 0.54)),
        paired(
            clad(sponson, smallest=0.05), cheek, pad(mounts["weapon2"], 0.28, 0.46),
            lump((0.2, 0.1, 0.2), (0.78, 0.28, 0.47), "fins"),
            hose([(0.5, 0.44, 0.42), (0.62, 0.48, 0.5), (0.72, 0.42, 0.5), (0.76, 0.34, 0.48)], 0.028, "cable"),
            *(sloped(lump((0.12, 0.16, 0.16), (x, 0.12, -0.9), "trim", 0.01), (-0.98, 0.16), (-0.86, 0.28))
              for x in (0.09, 0.27)),
        ),
    ]
    details = [
        Mark(stencil("88"), (0.38, 0.45, -0.6), (0.16, 0.13)),
        Mark(chevrons(INK, 0.08), (-0.38, 0.45, -0.62), (0.15, 0.2)),
        Mark(band(INK), (0.14, 0.48, -0.45), (0.07, 0.26), paired=True),
        Mark(marks.vent, (-0.46, 0.53, 0.06), (0.16, 0.3)),
        Mark(marks.hatch, (0.46, 0.53, -0.08), (0.16, 0.18)),
        Mark(marks.hazard, (0.86, 0.3, -0.44), (0.34, 0.08), paired=True),
        Mark(marks.seam, (0.86, 0.3, 0.26), (0.5, 0), paired=True),
        Mark(marks.vent, (0.65, 0.39, 0.1), (0.4, 0.11), "side", True),
        Mark(marks.grille, (0.32, 0.22, 0.72), (0.42, 0.32), paired=True),
        Mark(marks.vent, (0.28, 0.37, 0.45), (0.4, 0.14), "back", True),
    ]
    glow = paired(*(brick((0.03, 0.03, 0.08), (1.08, 0.25, z)) for z in (-0.14, 0, 0.14)),
                  brick((0.12, 0.025, 0.025), (0.2, 0.53, 0.375)))
    publish(finished("siege", shapes, details, wear=0.3), lit("siege", [glow]), mounts)
