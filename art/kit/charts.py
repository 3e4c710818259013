"""Cuts a mesh into the pieces that an atlas lays flat."""

import numpy as np

from art.kit.arrays import Array
from art.kit.meshes import Mesh, faces_by_edge


def grow_charts(mesh: Mesh, normals: Array, areas: Array, least_cosine: float) -> list[list[int]]:
    """Groups of joined faces that face nearly as their first, which is the largest that was left."""
    faces_at = faces_by_edge(mesh)
    free = set(range(len(areas)))
    charts = []
    for first in np.argsort(-areas, kind="stable").tolist():
        if first not in free:
            continue
        free.remove(first)
        chart = [first]
        for member in chart:
            for other in (other for edge in mesh.polygons[member].edge_keys for other in faces_at[edge]):
                if other in free and normals[other] @ normals[first] > least_cosine:
                    free.remove(other)
                    chart.append(other)
        charts.append(chart)
    return charts
