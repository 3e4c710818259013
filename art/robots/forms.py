"""The forms that robots are built from: convex blocks, the plates that clad them, drums and hoses."""

import math
from dataclasses import replace
from typing import Any, Iterable, Sequence

import bmesh
import numpy as np

from art.kit.arrays import Array, Pair, Triple, length, unit
from art.kit.shapes import Shape, box, joined, lathe

Outline = Sequence[Pair]  # the x and z of a convex polygon's corners, in order

WELD = 0.004  # metres; nearer corners become one
FLAT = math.radians(1)
PLATE_GAP = 0.009  # of bare frame round each plate
PLATE_THICKNESS = 0.028
PLATE_CHAMFER = 0.022
SMALLEST_PLATE = 0.014  # square metres
OVERHANG = -0.2  # the lowest y of a normal whose face gets a plate


def _hull_mesh(points: Iterable[Triple]) -> Any:
    mesh = bmesh.new()
    for point in points:
        mesh.verts.new(point)
    bmesh.ops.remove_doubles(mesh, verts=mesh.verts[:], dist=WELD)
    bmesh.ops.convex_hull(mesh, input=mesh.verts[:])
    bmesh.ops.delete(mesh, geom=[vertex for vertex in mesh.verts if not vertex.link_faces])
    bmesh.ops.recalc_face_normals(mesh, faces=mesh.faces)
    bmesh.ops.dissolve_limit(mesh, angle_limit=FLAT, verts=mesh.verts[:], edges=mesh.edges[:])
    return mesh


def convex(points: Iterable[Triple], part: str) -> Shape:
    """The smallest convex solid round some points."""
    mesh = _hull_mesh(points)
    mesh.verts.index_update()
    # Sorted, since Blender's order depends on where its memory lies.
    faces = [[vertex.index for vertex in face.verts] for face in mesh.faces]
    faces = sorted(face[face.index(min(face)):] + face[:face.index(min(face))] for face in faces)
    shape = Shape(np.array([vertex.co for vertex in mesh.verts], dtype=float), faces, [part] * len(faces))
    mesh.free()
    return shape


def area_vector(corners: Array) -> Array:
    """A polygon's normal, times its area."""
    return np.asarray(np.cross(corners, np.roll(corners, -1, axis=0)).sum(axis=0) / 2)


def _clipped(corners: Array, point: Array, normal: Array) -> Array:
    """What lies behind a plane, of a convex polygon."""
    heights = (corners - point) @ normal
    kept = []
    for index, corner in enumerate(corners):
        before, height = heights[index - 1], heights[index]
        if (before > 0) != (height > 0):
            kept.append(corner + (corners[index - 1] - corner) * height / (height - before))
        if height <= 0:
            kept.append(corner)
    return np.reshape(kept, (-1, 3))


def inset(corners: Array, distance: float) -> Array:
    """A flat convex polygon with each side moved inward. Short sides vanish, and so may all of it."""
    normal = unit(area_vector(corners))
    inner = corners
    for start, end in zip(corners, np.roll(corners, -1, axis=0)):
        outward = unit(np.cross(end - start, normal))
        inner = _clipped(inner, start - outward * distance, outward)
    return inner


def mirrored(half: Outline) -> Outline:
    """An outline from its right half."""
    return [*half, *((-x, z) for x, z in reversed(half) if x)]


def oblong(width: float, depth: float, corner: float = 0) -> Outline:
    """A rectangle about the origin, with its corners cut off."""
    x, z = width / 2, depth / 2
    if not corner:
        return mirrored([(x, -z), (x, z)])
    return mirrored([(x - corner, -z), (x, corner - z), (x, z - corner), (x - corner, z)])


def block(outline: Outline, levels: Sequence[Pair], part: str = "frame") -> Shape:
    """A solid with this outline from above. Each level is a height, and how far the sides are drawn in there."""
    rings = [(np.array([(x, y, z) for x, z in outline], dtype=float), drawn_in) for y, drawn_in in levels]
    return convex(np.concatenate([inset(ring, drawn_in) if drawn_in else ring for ring, drawn_in in rings]), part)


def cut(shape: Shape, point: Triple, normal: Triple) -> Shape:
    """What lies behind a plane, of a convex solid."""
    faces = [_clipped(shape.points[face], np.array(point), np.array(normal)) for face in shape.faces]
    return convex(np.concatenate(faces), shape.parts[0])


def sloped(shape: Shape, start: Pair, end: Pair) -> Shape:
    """Cuts off what lies over the line between two (z, height) pairs, of which `start` is nearer to the nose."""
    (start_z, start_y), (end_z, end_y) = start, end
    return cut(shape, (0, start_y, start_z), (0, end_z - start_z, start_y - end_y))


def clad(core: Shape, part: str = "armour", smallest: float = SMALLEST_PLATE) -> Shape:
    """A convex solid with a chamfered plate on each large face that can be seen from above."""
    plates = []
    for face in core.faces:
        corners = core.points[face]
        area = area_vector(corners)
        top = inset(corners, PLATE_GAP + PLATE_CHAMFER)
        if length(area) > smallest and unit(area)[1] > OVERHANG and len(top):
            plates.append(convex([*inset(corners, PLATE_GAP), *(top + unit(area) * PLATE_THICKNESS)], part))
    return joined(core, *plates)


def brick(size: Triple, at: Triple, part: str = "frame") -> Shape:
    """A plain box, centred on a point."""
    return box(size).moved(*at).named(part)


def lump(size: Triple, at: Triple, part: str = "frame", taper: float = 0.025) -> Shape:
    """A box that stands on a point and narrows towards its top."""
    width, height, depth = size
    return block(oblong(width, depth), [(0, 0), (height, taper)], part).moved(*at)


def drum(profile: Sequence[Pair], at: Triple, part: str = "frame", sides: int = 8, axis: str = "Y") -> Shape:
    """A lathed solid whose heights run along +X, +Y or +Z, with a flat side square to the other axes."""
    upright = lathe(profile, sides).turned("Y", 180 / sides)
    laid = {"X": upright.turned("Z", -90), "Y": upright, "Z": upright.turned("X", 90)}[axis]
    return laid.moved(*at).named(part)


def hose(path: Sequence[Triple], radius: float, part: str = "rubber", sides: int = 4) -> Shape:
    """A tube through some points."""
    points = np.array(path, dtype=float)
    headings = unit(np.gradient(points, axis=0))
    across = np.eye(3)[np.abs(headings[0]).argmin()]
    angles = np.linspace(0, 2 * math.pi, sides, endpoint=False)[:, None]
    rings = []
    for point, heading in zip(points, headings):
        across = unit(across - heading * (across @ heading))
        rings.append(point + radius * (np.sin(angles) * across + np.cos(angles) * np.cross(across, heading)))
    return replace(lathe([(1, 0)] * len(points), sides), points=np.concatenate(rings)).named(part)
