"""Reads back the triangles of a model that `kit/export.py` wrote."""

import json
import struct
from pathlib import Path
from typing import Any, Iterator

import numpy as np

from art.kit.arrays import Array

HEADER = struct.Struct("<12xI4x")  # the file's header and its first chunk's, which gives the JSON's length
CHUNK_HEADER_SIZE = 8
COMPONENTS = {5121: "<u1", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
WIDTHS = {"SCALAR": 1, "VEC3": 3}


def _to_parent(node: dict[str, Any], points: Array) -> Array:
    *axis, cosine = node.get("rotation", (0, 0, 0, 1))
    scaled = points * node.get("scale", 1)
    turned = scaled + 2 * np.cross(axis, np.cross(axis, scaled) + cosine * scaled)
    return np.asarray(turned + node.get("translation", 0))


def read_triangles(path: Path) -> Array:
    """Three corners for each triangle that is drawn, in the rest pose."""
    contents = path.read_bytes()
    json_end = HEADER.size + HEADER.unpack_from(contents)[0]
    document = json.loads(contents[HEADER.size:json_end])

    def unpack(index: int) -> Array:
        accessor = document["accessors"][index]
        start = json_end + CHUNK_HEADER_SIZE + document["bufferViews"][accessor["bufferView"]]["byteOffset"]
        width = WIDTHS[accessor["type"]]
        values = np.frombuffer(contents, COMPONENTS[accessor["componentType"]], accessor["count"] * width, start)
        return values.reshape(-1, width)

    def gather(indices: list[int]) -> Iterator[Array]:
        for node in (document["nodes"][index] for index in indices):
            drawn = "mesh" in node and not node["name"].startswith("col_")
            for primitive in document["meshes"][node["mesh"]]["primitives"] if drawn else []:
                points = unpack(primitive["attributes"]["POSITION"])
                yield _to_parent(node, points[unpack(primitive["indices"]).reshape(-1, 3)])
            yield from (_to_parent(node, corners) for corners in gather(node.get("children", [])))

    return np.concatenate(list(gather(document["scenes"][0]["nodes"])))
