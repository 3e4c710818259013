"""Turns shapes into Blender meshes with normals, texture coordinates and vertex colours."""

import math
from contextlib import contextmanager
from typing import Any, Container, Iterator

import bmesh
import bpy
import numpy as np

from art.kit.arrays import Array, unit
from art.kit.shapes import Shape

Mesh = Any  # bpy.types.Mesh

CREASE = math.radians(50)  # faces that meet at less than this shade as one surface
CHART_ANGLE = math.radians(55)
CHART_MARGIN = 0.012  # of the texture's width


def read(collection: Any, attribute: str) -> Array:
    """One attribute of every item in a Blender collection."""
    return np.array([getattr(item, attribute) for item in collection])


def faces_by_edge(mesh: Mesh) -> dict[tuple[int, int], list[int]]:
    faces_at: dict[tuple[int, int], list[int]] = {}
    for face in mesh.polygons:
        for edge in face.edge_keys:
            faces_at.setdefault(edge, []).append(face.index)
    return faces_at


def _set_weighted_normals(mesh: Mesh, faceted: Container[str]) -> None:
    """Large faces outweigh their bevels, so that flat sides shade flat and only the bevels look round."""
    normals, areas = read(mesh.polygons, "normal"), read(mesh.polygons, "area")
    faces_at: list[list[int]] = [[] for _ in mesh.vertices]
    for face in mesh.polygons:
        face.use_smooth = True
        for vertex in face.vertices:
            faces_at[vertex].append(face.index)

    def corner_normal(face: int, vertex: int) -> Array:
        if mesh["parts"][mesh.attributes["part"].data[face].value] in faceted:
            return np.asarray(normals[face])
        smooth = [other for other in faces_at[vertex] if normals[other] @ normals[face] > math.cos(CREASE)]
        return unit(areas[smooth] @ normals[smooth])

    if bpy.app.version < (4, 1):
        mesh.use_auto_smooth = True
    mesh.normals_split_custom_set([corner_normal(face.index, v) for face in mesh.polygons for v in face.vertices])


def _split_ngons(mesh: Mesh) -> None:
    """Blender computes tangents for triangles and quads only."""
    editable = bmesh.new()
    editable.from_mesh(mesh)
    bmesh.ops.triangulate(editable, faces=[face for face in editable.faces if len(face.verts) > 4])
    editable.to_mesh(mesh)
    editable.free()


def from_shape(name: str, shape: Shape, faceted: Container[str] = ()) -> Mesh:
    """The mesh's `parts` property lists the part names, and its `part` attribute indexes that for each face.

    The parts named in `faceted` are shaded flat.
    """
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(shape.points.tolist(), [], shape.faces)
    names = sorted(set(shape.parts))
    mesh["parts"] = names
    mesh.attributes.new("part", "INT", "FACE").data.foreach_set("value", [names.index(part) for part in shape.parts])
    _split_ngons(mesh)
    _set_weighted_normals(mesh, faceted)
    return mesh


@contextmanager
def _in_edit_mode(mesh: Mesh) -> Iterator[None]:
    """Blender's operators work on the active object, and here on all of its faces."""
    holder = bpy.data.objects.new("editing", mesh)
    bpy.context.scene.collection.objects.link(holder)
    bpy.context.view_layer.objects.active = holder
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.mesh.select_all(action="SELECT")
    yield
    bpy.ops.object.mode_set(mode="OBJECT")
    bpy.data.objects.remove(holder)


def unwrap(mesh: Mesh) -> None:
    """Gives every face a place of its own in the texture."""
    with _in_edit_mode(mesh):
        bpy.ops.uv.smart_project(angle_limit=CHART_ANGLE, island_margin=CHART_MARGIN, scale_to_bounds=True)


def pack_charts(mesh: Mesh, gap: float) -> None:
    """Fits the charts into the texture as they are in proportion, with `gap` of its width between them."""
    with _in_edit_mode(mesh):
        bpy.ops.uv.select_all(action="SELECT")
        bpy.ops.uv.pack_islands(margin_method="FRACTION", margin=gap / 2)


def set_uvs(mesh: Mesh, uvs: Array) -> None:
    """`uvs` has a row for each of the shape's points."""
    mesh.uv_layers.new().data.foreach_set("uv", uvs[read(mesh.loops, "vertex_index")].ravel())


def set_colours(mesh: Mesh, colours: Array, alpha: Array | float = 1) -> None:
    """`colours` has a linear RGB row for each of the shape's points."""
    layer = mesh.color_attributes.new("tint", "FLOAT_COLOR", "POINT")
    layer.data.foreach_set("color", np.column_stack([colours, np.broadcast_to(alpha, len(colours))]).ravel())
    mesh.color_attributes.active_color = layer
    mesh.color_attributes.render_color_index = 0
