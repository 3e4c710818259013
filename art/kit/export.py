"""Arranges meshes and lights, and writes them as a glTF binary. Angles are in degrees."""

import math
from pathlib import Path
from typing import Any, Sequence

import bpy
from mathutils import Euler, Vector

from art.kit.arrays import Triple
from art.kit.meshes import Mesh, from_shape, unwrap
from art.kit.shapes import Shape

Node = Any  # bpy.types.Object

LUMENS_PER_WATT = 683  # the exporter's factor
WATTS_PER_CANDELA = 4 * math.pi / LUMENS_PER_WATT
SPOT_BLEND = 0.45  # the share of a cone over which it fades
FRAME_RATE = 24


def set_frame_rate(frames: int) -> None:
    """How many times a second this file's animations are sampled. Set it before making any."""
    bpy.context.scene.render.fps = frames


def start_file() -> None:
    """Empties the scene. Meshes stay, to be placed again."""
    set_frame_rate(FRAME_RATE)
    for node in list(bpy.data.objects):
        bpy.data.objects.remove(node)
    for action in list(bpy.data.actions):
        bpy.data.actions.remove(action)


def _rotation(pitch: float, yaw: float, roll: float) -> Any:
    return Euler([math.radians(angle) for angle in (pitch, yaw, roll)], "ZXY").to_quaternion()


def place(data: Mesh, at: Triple = (0, 0, 0), yaw: float = 0, *, pitch: float = 0, roll: float = 0,
          scale: float = 1, parent: Node | None = None, name: str = "") -> Node:
    """An instance, rolled about Z, then pitched about X, then yawed about Y. With no mesh, a place to mount things."""
    node = bpy.data.objects.new(name or data.name, data)
    node.location = at
    node.rotation_mode = "QUATERNION"
    node.rotation_quaternion = _rotation(pitch, yaw, roll)
    node.scale = (scale,) * 3
    node.parent = parent
    bpy.context.scene.collection.objects.link(node)
    return node


def add_collider(kind: str, shape: Shape) -> None:
    """A collision shape, such as a "box" or a "cylinder", which the engine fits round `shape`."""
    mesh = from_shape(f"col_{kind}", shape)
    unwrap(mesh)  # the exporter needs texture coordinates to make tangents from
    place(mesh)


def _animate(node: Node, path: str, seconds: float, values: Sequence[Any]) -> None:
    """The values are evenly spaced in time, and the node rests at the first."""
    frames = seconds * bpy.context.scene.render.fps
    for index, value in enumerate(values):
        setattr(node, path, value)
        node.keyframe_insert(path, frame=frames * index / (len(values) - 1))
    setattr(node, path, values[0])
    for curve in node.animation_data.action.fcurves:
        for key in curve.keyframe_points:
            key.interpolation = "LINEAR"


def turn_through(node: Node, seconds: float, angles: Sequence[Triple]) -> None:
    """Each is a pitch, a yaw and a roll, and is less than half a turn from the last."""
    _animate(node, "rotation_quaternion", seconds, [_rotation(*triple) for triple in angles])


def move_through(node: Node, seconds: float, points: Sequence[Triple]) -> None:
    _animate(node, "location", seconds, points)


def _light(name: str, kind: str, colour: Triple, watts: float, at: Triple, along: Triple) -> Any:
    light = bpy.data.lights.new(name, kind)
    light.color = colour
    light.energy = watts
    place(light, at).rotation_quaternion = Vector(along).to_track_quat("-Z", "Y")
    return light


def add_sun(name: str, colour: Triple, lux: float, along: Triple) -> None:
    _light(name, "SUN", colour, lux / LUMENS_PER_WATT, (0, 0, 0), along)


def add_lamp(name: str, colour: Triple, candela: float, reach: float, at: Triple, *, along: Triple = (0, 0, -1),
             cone: float | None = None) -> None:
    """A point light, or a spot light if it has a `cone`: the angle from its axis to its rim."""
    light = _light(name, "SPOT" if cone else "POINT", colour, candela * WATTS_PER_CANDELA, at, along)
    light.use_custom_distance = True
    light.cutoff_distance = reach
    if cone:
        light.spot_size = math.radians(2 * cone)
        light.spot_blend = SPOT_BLEND


def save(path: Path, tangents: bool = True) -> None:
    """Without `tangents` the vertices are a third smaller, and the engine works them out as it loads."""
    path.parent.mkdir(parents=True, exist_ok=True)
    for mesh in bpy.data.meshes:
        mesh.pop("parts", None)  # only painters need it, and it would be written as an extra
    # Blender 4 leaves out vertex colours that no shader node reads, unless it is told otherwise.
    colours = {} if bpy.app.version < (4, 2) else {"export_vertex_color": "ACTIVE"}
    # The scripts work with Y up already, so the exporter must not turn anything.
    bpy.ops.export_scene.gltf(
        filepath=str(path), export_format="GLB", export_yup=False, export_tangents=tangents, export_lights=True,
        export_extras=True, export_frame_range=False, **colours)
