"""The hulls that a player can use. The origin is the middle of the turret ring, on the underside."""

from art.kit.shapes import paired
from art.robots import marks
from art.robots.fittings import aerial, brow, neck, pad, publish, rail, socket
from art.robots.forms import block, brick, clad, convex, cut, drum, hose, lump, mirrored, oblong, sloped
from art.robots.marks import INK, WHITE, Mark, band, chevrons, stencil
from art.robots.paint import finished, lit


def scout() -> None:
    """A dart, with swept wings and two tail fins."""
    mounts = {
        "weapon1": (-0.44, 0.26, 0.0), "weapon2": (0.44, 0.26, 0.0), "engine1": (0, 0.17, 0.52),
        "utility1": (-0.47, 0.22, 0.5), "utility2": (0.47, 0.22, 0.5), "lamp1": (-0.19, 0.44, -0.1),
        "front1": (0, 0.26, -0.74), "front2": (0, 0.28, -0.86), "eye": (0, 0.35, -0.37),
    }
    body = block(mirrored([(0.05, -0.8), (0.29, -0.15), (0.29, 0.27)]), [(0.06, 0.04), (0.17, 0), (0.37, 0.09)])
    wing = block([(0.24, -0.3), (0.64, 0.06), (0.74, 0.78), (0.24, 0.55)], [(0.12, 0.05), (0.15, 0), (0.19, 0.015)])
    fin = convex([(0.66, 0.17, 0.24), (0.74, 0.17, 0.78), (0.67, 0.17, 0.76), (0.82, 0.42, 0.94), (0.78, 0.4, 0.74)],
                 "armour")
    canard = block([(0.08, -0.66), (0.3, -0.5), (0.32, -0.4), (0.16, -0.4)], [(0.14, 0), (0.18, 0.015)], "armour")
    spine = block(mirrored([(0.04, -0.22), (0.11, 0.0), (0.11, 0.26)]), [(0.38, 0), (0.47, 0.035)], "armour")
    intake = sloped(lump((0.1, 0.13, 0.3), (0.26, 0.25, 0.1), "fins", 0.015), (-0.05, 0.38), (0.25, 0.33))
    shapes = [
        neck(0.24), clad(sloped(body, (-0.8, 0.19), (-0.15, 0.37))), spine.moved(x=0.04), brow(mounts["eye"]),
        socket(mounts["lamp1"], 0.2, 0.095), pad(mounts["engine1"], 0.56, 0.52, 0.07), aerial((0.17, 0.38, 0.2), 0.45),
        paired(
            clad(wing, smallest=0.05), canard, fin, intake, pad(mounts["weapon2"], 0.2, 0.34),
            socket(mounts["utility2"], 0.02, 0.1),
            hose([(0.2, 0.3, 0.22), (0.32, 0.3, 0.28), (0.36, 0.2, 0.26)], 0.02, "cable"),
        ),
    ]
    details = [
        Mark(band(INK), (0, 0.28, -0.64), (0.05, 0.3)),
        Mark(marks.vent, (0.04, 0.47, 0.15), (0.12, 0.16)),
        Mark(marks.seam, (0, 0.4, -0.02), (0.5, 0)),
        Mark(marks.seam, (0.46, 0.2, 0.3), (0.44, 0), paired=True),
        Mark(band(INK), (0.76, 0.32, 0.8), (0.2, 0.08), paired=True),
        Mark(stencil("31"), (0.18, 0.39, -0.06), (0.09, 0.07)),
        Mark(marks.vent, (0.2, 0.24, -0.3), (0.16, 0.08), "side", True),
        Mark(marks.grille, (0, 0.17, 0.54), (0.36, 0.3)),
    ]
    glow = paired(brick((0.02, 0.02, 0.12), (0.62, 0.215, 0.14)), brick((0.03, 0.03, 0.04), (0.81, 0.42, 0.92)))
    publish(finished("scout", shapes, details, wear=0.1), lit("scout", [glow]), mounts)


def trooper() -> None:
    """A blunt wedge between two armoured shoulders."""
    mounts = {
        "weapon1": (-0.53, 0.28, -0.08), "weapon2": (0.575, 0.28, -0.08), "engine1": (0, 0.17, 0.59),
        "utility1": (-0.48, 0.22, 0.56), "utility2": (0.48, 0.22, 0.56), "lamp1": (-0.235, 0.58, -0.15),
        "front1": (0, 0.25, -0.72), "front2": (0, 0.27, -0.84), "eye": (0, 0.45, -0.45),
    }
    body = block(mirrored([(0.2, -0.72), (0.38, -0.42), (0.38, 0.34)]), [(0.07, 0.1), (0.22, 0), (0.53, 0.07)])
    cupola = block(mirrored([(0.08, -0.2), (0.17, -0.09), (0.17, 0.2)]), [(0.54, 0), (0.64, 0.035)], "armour")
    shoulder = block([(0.3, -0.38), (0.62, -0.38), (0.8, -0.24), (0.8, 0.16), (0.62, 0.32), (0.3, 0.32)],
                     [(0.13, 0.06), (0.24, 0)], "trim")
    pauldron = block([(0.76, -0.42), (0.91, -0.24), (0.91, 0.14), (0.76, 0.3)], [(0.14, 0.03), (0.22, 0), (0.46, 0)])
    pauldron = cut(sloped(pauldron, (-0.42, 0.28), (-0.2, 0.46)), (0.91, 0.28, 0), (1, 0.6, 0))
    shapes = [
        neck(0.3), clad(sloped(body, (-0.72, 0.26), (-0.22, 0.53))), cupola.moved(0.09, 0, 0.04), brow(mounts["eye"]),
        drum([(0.095, 0), (0.085, 0.03)], (0.09, 0.64, 0.11), "trim", 10), aerial((-0.25, 0.54, 0.22), 0.45),
        rail((0.045, 0.67, 0.11), (0.135, 0.67, 0.11), 0.025),
        socket(mounts["lamp1"], 0.12, 0.1), pad(mounts["engine1"], 0.6, 0.52, 0.07),
        pad(mounts["weapon1"], 0.22, 0.38), pad(mounts["weapon2"], 0.28, 0.42),
        lump((0.36, 0.1, 0.12), (0, 0.12, -0.69), "hazard", 0.015),
        sloped(lump((0.3, 0.14, 0.14), (0, 0.27, -0.63), "skirt", 0.02), (-0.7, 0.325), (-0.56, 0.4)),
        paired(
            shoulder, pauldron.named("armour"), drum([(0.07, 0), (0.07, 0.06)], (0.73, 0.25, -0.06), sides=6, axis="X"),
            socket(mounts["utility2"], 0.03),
            block(oblong(0.36, 0.42, 0.07), [(0.12, 0.04), (0.19, 0)], "armour").moved(0.47, 0, 0.52),
            hose([(0.14, 0.5, 0.28), (0.27, 0.52, 0.35), (0.38, 0.4, 0.37), (0.42, 0.22, 0.3)], 0.024, "cable"),
        ),
    ]
    details = [
        Mark(marks.vent, (-0.18, 0.56, 0.1), (0.15, 0.17)),
        Mark(stencil("07"), (0.09, 0.64, -0.055), (0.19, 0.11)),
        Mark(marks.vent, (0, 0.36, -0.63), (0.2, 0.085)),
        Mark(marks.seam, (0.22, 0.47, -0.38), (0.16, 0), paired=True),
        Mark(marks.hatch, (0.09, 0.53, -0.275), (0.2, 0.06)),
        Mark(marks.warning, (-0.22, 0.53, -0.3), (0.075, 0.065)),
        *(Mark(band(INK), (0.85, 0.38, z), (0.045, 0.18), "side", True) for z in (-0.15, -0.07)),
        Mark(marks.seam, (0.85, 0.33, 0), (0, 0.3), "side", True),
        Mark(marks.vent, (0.85, 0.375, 0.09), (0.12, 0.1), "side", True),
        Mark(marks.hazard, (0.52, 0.24, -0.34), (0.3, 0.06), paired=True),
        Mark(marks.vent, (0.36, 0.4, 0.08), (0.3, 0.13), "side", True),
        Mark(marks.grille, (0, 0.17, 0.6), (0.4, 0.32)),
        Mark(marks.vent, (0, 0.38, 0.33), (0.4, 0.16), "back"),
    ]
    glow = [
        paired(brick((0.016, 0.02, 0.14), (0.908, 0.25, -0.04)), brick((0.1, 0.02, 0.02), (0.47, 0.17, 0.72))),
        *(brick((0.025, 0.015, 0.025), (x, 0.56, 0.225)) for x in (-0.12, -0.17)),
    ]
    publish(finished("trooper", shapes, details), lit("trooper", glow), mounts)


def worker() -> None:
    """A square flatbed with a striped bumper, a roll bar and a rack on the left."""
    mounts = {
        "weapon1": (0.61, 0.3, -0.08), "engine1": (0, 0.25, 0.56),
        "utility1": (-0.6, 0.3, -0.22), "utility2": (-0.6, 0.3, 0.16), "utility3": (-0.56, 0.3, 0.58),
        "utility4": (0.56, 0.3, 0.58), "lamp1": (-0.33, 0.56, -0.38), "lamp2": (0.33, 0.56, -0.38),
        "front1": (0, 0.26, -0.76), "front2": (0, 0.28, -0.9), "eye": (0, 0.52, -0.53),
    }
    deck = block(oblong(1.6, 1.3, 0.08), [(0.13, 0.08), (0.19, 0), (0.25, 0.01)], "armour").moved(z=0.17)
    cab = block(oblong(0.8, 0.86), [(0.12, 0), (0.48, 0.03)]).moved(z=-0.21)
    bumper = block(mirrored([(0.5, -0.74), (0.66, -0.62), (0.66, -0.56)]), [(0.12, 0.02), (0.18, 0), (0.25, 0.025)],
                   "hazard")
    bar = [(0.36, 0.25, 0.26), (0.36, 0.62, 0.24), (0.27, 0.72, 0.22)]
    tank = [(0.04, -0.24), (0.085, -0.2), (0.085, 0.2), (0.04, 0.24)]
    shapes = [
        neck(0.33, 0.14), deck, clad(sloped(cab, (-0.64, 0.32), (-0.5, 0.48))), bumper, brow(mounts["eye"], 0.16),
        pad(mounts["weapon1"], 0.28, 0.44), *(socket(mounts[f"utility{slot}"]) for slot in range(1, 5)),
        hose([*bar, *((-x, y, z) for x, y, z in reversed(bar))], 0.035, "hazard", 5),
        drum(tank, (-0.04, 0.56, 0.07), "trim", axis="X"),
        lump((0.24, 0.05, 0.22), (0.17, 0.5, -0.17), "armour", 0.015),
        hose([(0.2, 0.56, 0.07), (0.32, 0.58, 0.07), (0.42, 0.46, 0.12), (0.47, 0.25, 0.22)], 0.022, "cable"),
        rail((-0.78, 0.25, -0.36), (-0.78, 0.25, 0.34), 0.11),
        paired(
            socket(mounts["lamp2"], 0.12, 0.1), brick((0.1, 0.08, 0.14), (0.5, 0.18, -0.52)),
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
        Mark(marks.vent, (0.26, 0.39, -0.6), (0.12, 0.09), "front", True),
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
    slab = block([(1.06, -0.5), (1.2, -0.34), (1.2, 0.3), (1.06, 0.46)], [(0.12, 0.03), (0.2, 0), (0.46, 0)], "armour")
    slab = cut(sloped(slab, (-0.5, 0.3), (-0.3, 0.46)), (1.2, 0.3, 0), (1, 0.5, 0))
    cheek = cut(lump((0.24, 0.2, 0.42), (0.38, 0.27, -0.62), "armour", 0.03), (0.38, 0.37, -0.83), (0.25, 1, -0.5))
    shapes = [
        neck(0.36), clad(sloped(body, (-0.9, 0.27), (-0.42, 0.5))), brow(mounts["eye"]),
        drum([(0.36, -0.12), (0.33, -0.04)], mounts["weapon3"], "hazard", 12), socket(mounts["weapon3"], 0.05, 0.26),
        socket(mounts["lamp1"], 0.08, 0.1), socket(mounts["utility1"], 0.08, 0.11),
        pad((0, 0.22, 0.71), 1.26, 0.54, 0.09),
        aerial((-0.53, 0.52, 0.33), 0.5), aerial((-0.44, 0.52, 0.35), 0.3),
        *(drum([(0.035, 0), (0.035, 0.14)], (0, 0, 0), "trim", 6).turned("X", -50).moved(x, 0.51, -0.27)
          for x in (0.38, 0.46, 0.54)),
        paired(
            sponson.named("skirt"), slab, cheek, pad(mounts["weapon2"], 0.28, 0.46, 0.06),
            lump((0.2, 0.1, 0.2), (0.78, 0.27, 0.47), "fins"),
            hose([(0.5, 0.44, 0.42), (0.62, 0.48, 0.5), (0.72, 0.42, 0.5), (0.76, 0.34, 0.48)], 0.028, "cable"),
            *(sloped(lump((0.12, 0.16, 0.16), (x, 0.12, -0.9), "trim", 0.01), (-0.98, 0.16), (-0.86, 0.28))
              for x in (0.09, 0.27)),
        ),
    ]
    details = [
        Mark(stencil("52"), (0.38, 0.45, -0.6), (0.17, 0.14)),
        Mark(chevrons(INK, 0.08), (-0.38, 0.45, -0.62), (0.15, 0.2)),
        Mark(band(INK), (0.12, 0.48, -0.45), (0.07, 0.26), paired=True),
        Mark(marks.vent, (-0.46, 0.53, 0.06), (0.16, 0.3)),
        Mark(marks.hatch, (0.46, 0.53, -0.08), (0.16, 0.18)),
        Mark(marks.hazard, (0.86, 0.3, -0.44), (0.34, 0.08), paired=True),
        *(Mark(marks.seam, (1.14, 0.33, z), (0, 0.3), "side", True) for z in (-0.12, 0.12)),
        Mark(marks.hazard, (1.14, 0.38, 0), (0.22, 0.16), "side", True),
        Mark(marks.vent, (0.65, 0.39, 0.1), (0.4, 0.11), "side", True),
        Mark(marks.grille, (0.32, 0.22, 0.72), (0.42, 0.32), paired=True),
        Mark(marks.vent, (0.28, 0.37, 0.45), (0.4, 0.14), "back", True),
    ]
    glow = paired(*(brick((0.02, 0.025, 0.07), (1.197, 0.25, z)) for z in (-0.14, 0, 0.14)),
                  brick((0.08, 0.02, 0.02), (0.2, 0.53, 0.375)))
    publish(finished("siege", shapes, details, wear=0.3), lit("siege", [glow]), mounts)
