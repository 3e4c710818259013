"""glTF files."""

import json
import struct
from collections.abc import Callable
from pathlib import Path
from typing import Any

from excess.case import GIB, MIB, Case, Maker, write, write_types
from excess.media import png

Json = dict[str, Any]
FLOAT, UNSIGNED_BYTE = 5126, 5121
TRIANGLE = struct.pack("<9f", 0, 0, 0, 1, 0, 0, 0, 1, 0)
BYTES_EACH_VERTEX = 28  # what a vertex with no indices unpacks to at the least


def vectors(count: int, **more: Any) -> Json:
    return {"componentType": FLOAT, "type": "VEC3", "count": count} | more


def mesh_of(positions: int = 0, **more: Any) -> Json:
    return {"primitives": [{"attributes": {"POSITION": positions}} | more]}


def write_model(game: Path, changes: Json, data: bytes = b"") -> None:
    """One triangle, with the changes to its JSON. `data` is in the second buffer view."""
    size = len(TRIANGLE) + len(data)
    document = {"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}], "meshes": [mesh_of()],
                "accessors": [vectors(3, bufferView=0)], "buffers": [{"uri": "a.bin", "byteLength": size}],
                "bufferViews": [{"buffer": 0, "byteLength": len(TRIANGLE)},
                                {"buffer": 0, "byteOffset": len(TRIANGLE), "byteLength": len(data)}]}
    write_types(game, ['<static id="a" model="a.gltf"/>'])
    write(game, "a.gltf", json.dumps(document | changes))
    write(game, "a.bin", TRIANGLE + data)


def model(changes: Callable[[], Json], data: bytes = b"") -> Maker:
    return lambda game: write_model(game, changes(), data)


def huge_file(game: Path) -> None:
    write_model(game, {})
    write(game, "a.gltf", "", 2 * GIB)


def shared_buffer(megabytes: int, meshes: int) -> Maker:
    """Each mesh has an accessor of its own over the same bytes."""
    count = megabytes * MIB // 12
    return lambda game: write_model(game, {
        "accessors": [vectors(count, bufferView=1)] * meshes, "meshes": [mesh_of(index) for index in range(meshes)],
        "nodes": [{"mesh": index} for index in range(meshes)]}, TRIANGLE * (count // 3 + 1))


def instanced(copies: int, triangles: int) -> Maker:
    corners = {"bufferView": 1, "componentType": UNSIGNED_BYTE, "type": "SCALAR", "count": 3 * triangles}
    return lambda game: write_model(game, {
        "accessors": [vectors(3, bufferView=0), corners, vectors(copies)], "meshes": [mesh_of(indices=1)],
        "nodes": [{"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 2}}}}]},
        bytes([0, 1, 2]) * triangles)


def shared_mesh() -> Json:
    return {"meshes": [{"primitives": mesh_of()["primitives"] * 1000}], "nodes": [{"mesh": 0}] * 2001}


def sparse() -> Json:
    change = {"count": 1, "indices": {"bufferView": 0, "componentType": UNSIGNED_BYTE}, "values": {"bufferView": 0}}
    return {"accessors": [vectors(129 * MIB // BYTES_EACH_VERTEX, sparse=change)]}


def shared_keys() -> Json:
    """A thousand channels play the same keys."""
    keys = 10_000
    return {"accessors": [vectors(3, bufferView=0), vectors(keys, type="SCALAR"), vectors(keys)],
            "animations": [{"samplers": [{"input": 1, "output": 2}],
                            "channels": [{"sampler": 0, "target": {"node": 0, "path": "scale"}}] * 1000}]}


def meshopt() -> Json:
    packed = {"buffer": 0, "byteLength": len(TRIANGLE), "byteStride": 12, "count": 11 * MIB, "mode": "ATTRIBUTES"}
    return {"bufferViews": [{"buffer": 0, "byteLength": 1, "extensions": {"EXT_meshopt_compression": packed}}]}


def draco() -> Json:
    packed = {"bufferView": 1, "attributes": {"POSITION": 0}}
    return {"meshes": [mesh_of(extensions={"KHR_draco_mesh_compression": packed})]}


# Version 2.2, a mesh, sequential, no flags; then 6 * 2^21 triangles as a varint, and 3 vertices.
DRACO_CLAIM = b"DRACO\2\2\1\0\0\0" + b"\x80\x80\x80\x06" + b"\3"


def textured(images: int, materials: list[Json]) -> Maker:
    def make(game: Path) -> None:
        picture = png(4096, 4096)
        for index in range(images):
            write(game, f"{index}.png", picture)
        write_model(game, {
            "images": [{"uri": f"{index}.png"} for index in range(images)], "materials": materials,
            "textures": [{"source": index} for index in range(images)],
            "meshes": [{"primitives": [mesh_of(material=index)["primitives"][0] for index in range(len(materials))]}]})
    return make


def glossy(glossiness: float) -> Json:
    return {"extensions": {"KHR_materials_pbrSpecularGlossiness": {
        "glossinessFactor": glossiness, "specularGlossinessTexture": {"index": 0}}}}


IN_MODEL = "all.xml:2: .*a.gltf: "
UNPACKS = IN_MODEL + ".*unpacks to over"
CASES = [
    Case("A model of 2 GiB", huge_file, IN_MODEL + ".* over the limit"),
    Case("JSON 129 levels deep", model(lambda: {"extras": json.loads("[" * 128 + "]" * 128)}),
         IN_MODEL + ".* nests over 128"),
    Case("500,001 JSON objects", model(lambda: {"nodes": [{}] * 500_000}), IN_MODEL + ".* over 500000 objects"),
    Case("50,001 materials", model(lambda: {"materials": [{}] * 50_001}), IN_MODEL + ".* over 50000 materials"),
    Case("A level with over 64 MiB of JSON",
         lambda game: write(game, "levels/a.gltf", '{"asset": {"version": "2.0"}}' + " " * (64 * MIB)),
         "a.gltf: .* 64 MiB at most"),
    Case("Nodes 1,001 deep", model(lambda: {"nodes": [{"children": [n + 1]} for n in range(1000)] + [{}]}),
         IN_MODEL + r"nodes\[1000\]: .* over 1000 deep"),
    Case("A sparse accessor that unpacks to 129 MiB", model(sparse), UNPACKS),
    Case("90 meshes over one buffer of 1 MiB", shared_buffer(1, 90), UNPACKS),
    Case("Meshes of 1.02 GiB over one buffer of 32 MiB", shared_buffer(32, 14), UNPACKS),
    Case("1,000 channels that share 10,000 keys", model(shared_keys), UNPACKS),
    Case("meshopt data that claims 132 MiB", model(meshopt), UNPACKS),
    Case("Draco data that claims 12.6 million triangles", model(draco, DRACO_CLAIM), UNPACKS),
    Case("2,001 nodes that share 1,000 primitives", model(shared_mesh), IN_MODEL + ".* over 2000000 meshes"),
    Case("2,000,001 instances", instanced(2_000_001, 1), IN_MODEL + ".* over 2000000 meshes"),
    Case("1,000,001 instances of 1,000 triangles", instanced(1_000_001, 1000),
         IN_MODEL + ".* over 1000000000 triangles"),
    Case("33 textures of 4096 by 4096", textured(33, [{"emissiveTexture": {"index": n}} for n in range(33)]),
         IN_MODEL + ".* over 536870912 pixels"),
    Case("16 specular-glossiness bakes of one such texture", textured(1, [glossy(n / 16) for n in range(16)]),
         IN_MODEL + ".* over 536870912 pixels"),
    Case("NaN in a vertex", model(lambda: {"accessors": [vectors(3, bufferView=1)]}, b"\xff" * len(TRIANGLE)),
         IN_MODEL + r".*accessors\[0\]: element 0 is not a finite number"),
]
