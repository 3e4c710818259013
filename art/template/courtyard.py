"""A level for the template, laid out as it would be by hand: with Z up, and Blender's own primitives.

It is the example of docs/blender.md, and the tests load its export.
"""

import math
from pathlib import Path
from typing import Any

import bpy

from art.kit import export
from art.kit.arrays import Triple
from art.kit.export import Node


def _finish(name: str, at: Triple, turn: Triple = (0, 0, 0), scale: Triple = (1, 1, 1), parent: Node | None = None,
            **properties: Any) -> Node:
    """Sets up the object that has just been added."""
    node = bpy.context.object
    node.name, node.location, node.scale, node.parent = name, at, scale, parent
    node.rotation_euler = [math.radians(angle) for angle in turn]
    for key, value in properties.items():
        node["name" if key == "called" else key] = value
    return node


def _cube(name: str, at: Triple, **options: Any) -> Node:
    bpy.ops.mesh.primitive_cube_add(calc_uvs=False)
    return _finish(name, at, **options)


def _empty(name: str, at: Triple, **options: Any) -> Node:
    bpy.ops.object.empty_add(type="CUBE")
    return _finish(name, at, **options)


def _lamp(name: str, kind: str, watts: float, at: Triple, **options: Any) -> Node:
    bpy.ops.object.light_add(type=kind)
    light = bpy.context.object.data
    light.energy, light.use_custom_distance, light.cutoff_distance = watts, True, 9
    return _finish(name, at, **options)


def _scenery() -> None:
    _cube("Floor", (0, 0, -0.5), scale=(10, 10, 0.5))
    column = _cube("Column", (-6, 0, 1), scale=(0.5, 0.5, 1))
    _cube("Column.001", (-6, 3, 1), scale=(0.5, 0.5, 1)).data = column.data
    statue = _cube("Statue", (6, 0, 1), turn=(0, 0, 90))
    _empty("col_box", (0, 0, 1), scale=(1, 1, 2), parent=statue)
    _lamp("Halo", "POINT", 0.2, (0, 0, 2), parent=statue)
    _cube("col_box_fence", (0, -9, 1), scale=(10, 0.2, 1))
    stretched = _empty("Stretched", (-6, -6, 0), scale=(2, 1, 1))
    _cube("Diamond", (0, 0, 1), turn=(0, 0, 45), parent=stretched, tags="sheared")
    lift = _cube("Lift", (6, 6, 0.25), scale=(1, 1, 0.25))
    export.move_through(lift, 2, [(6, 6, 0.25), (6, 6, 2.25), (6, 6, 0.25)])

    bpy.ops.mesh.primitive_cone_add(vertices=6, radius1=0.3, depth=1, calc_uvs=False)
    cone = _finish("Cone", (0, 0, 0.5), tags="bollard")
    prefab = bpy.data.collections.new("Bollard")
    cone.users_collection[0].objects.unlink(cone)
    prefab.objects.link(cone)
    for number in range(2):
        holder = _empty(f"Bollard{number}", (4 + number, -6, 0))
        holder.instance_type, holder.instance_collection = "COLLECTION", prefab


def _objects() -> None:
    _cube("Player", (0, -5, 0), type="thief", called="thief")
    _empty("gate", (0, 8, 0), type="gate")
    watch = _empty("Watch", (0, 2, 0))
    _empty("sentry", (3, 0, 0), turn=(0, 0, -90), parent=watch, type="guard", speed=2.5)
    for number, north in enumerate((3, 0)):
        _empty(f"Post{number}", (3, north, 0), parent=watch, type="waypoint", tags="sentry")
    bpy.ops.mesh.primitive_ico_sphere_add(subdivisions=1, radius=0.5, calc_uvs=False)
    ball = _finish("Ball", (-3, 5, 3), kind="dynamic", mass=3, shadow=0, tint=(1.0, 0.5, 0.25, 1.0))
    _lamp("Spark", "POINT", 0.1, (0, 0, 1), parent=ball, flicker=0.5)
    _empty("Zone", (-3, 5, 1), scale=(2, 2, 1), kind="trigger")
    _cube("Pool", (-3, 5, 0.5), kind="trigger")["add_on"] = {"setting": 1}


def _lights() -> None:
    _lamp("Moon", "SUN", 0.001, (0, 0, 9), turn=(30, 0, 0))
    spot = _lamp("Flood", "SPOT", 2, (-3, -2, 4))
    spot.data.spot_size, spot.data.color = math.radians(80), (1, 0.5, 0.25)
    bpy.ops.object.camera_add()
    _finish("Camera", (0, -14, 14), turn=(45, 0, 0), follow="thief")


def build(path: Path) -> None:
    export.start_file()
    _scenery()
    _objects()
    _lights()
    bpy.context.scene["exposure"] = 1.0
    bpy.context.scene["vignette"] = 0.25
    bpy.ops.export_scene.gltf(filepath=str(path), export_extras=True, export_lights=True, export_cameras=True,
                              export_apply=True, export_frame_range=False)
