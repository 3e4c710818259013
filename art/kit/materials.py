"""Blender materials, wired in the way that its glTF exporter understands."""

import base64
import io
from typing import Any

import bpy
from PIL import Image

from art.kit.arrays import Triple
from art.kit.surface import Surface, colour_map, metal_rough_map, normal_map
from art.kit.texels import Texels

Material = Any  # bpy.types.Material

JPEG_QUALITY = 85
EMISSION = "Emission" if bpy.app.version < (4, 0) else "Emission Color"


def _new(name: str) -> tuple[Material, Any]:
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    material.use_backface_culling = True
    return material, material.node_tree.nodes["Principled BSDF"].inputs


def _encode(pixels: Image.Image, quality: int = JPEG_QUALITY) -> bytes:
    """The exporter copies a packed file as it is, so this is the only lossy step."""
    encoded = io.BytesIO()
    if pixels.mode == "RGBA":
        pixels.save(encoded, "PNG", optimize=True)
    else:
        pixels.save(encoded, "JPEG", quality=quality, subsampling=0, optimize=True)
    return encoded.getvalue()


def _texture(tree: Any, name: str, pixels: Image.Image, colour_space: str, quality: int = JPEG_QUALITY) -> Any:
    encoded = _encode(pixels, quality)
    image = bpy.data.images.new(name, *pixels.size)
    image.pack(data=encoded, data_len=len(encoded))
    image.source = "FILE"
    image.filepath_raw = f"{name}.{'png' if pixels.mode == 'RGBA' else 'jpg'}"
    image.colorspace_settings.name = colour_space
    node = tree.nodes.new("ShaderNodeTexImage")
    node.image = image
    return node.outputs


def _through(tree: Any, kind: str, source: Any, socket: int | str = 0) -> Any:
    node = tree.nodes.new(kind)
    tree.links.new(source, node.inputs[socket])
    return node


def textured(name: str, texels: Texels, surface: Surface, coarseness: int = 1,
             quality: int = JPEG_QUALITY) -> Material:
    """A surface with alpha becomes a masked, double-sided material.

    The metal-roughness and damage maps are `coarseness` times narrower than the others.
    """
    material, inputs = _new(name)
    tree = material.node_tree

    colour = _texture(tree, f"{name}_colour", colour_map(texels, surface), "sRGB", quality)
    tree.links.new(colour["Color"], inputs["Base Color"])

    normal = _texture(tree, f"{name}_normal", normal_map(texels, surface.height), "Non-Color", quality)
    tree.links.new(_through(tree, "ShaderNodeNormalMap", normal["Color"], "Color").outputs[0], inputs["Normal"])

    metal_rough = metal_rough_map(texels, surface).reduce(coarseness)
    packed = _texture(tree, f"{name}_metal_rough", metal_rough, "Non-Color", quality)
    channels = _through(tree, "ShaderNodeSeparateColor", packed["Color"]).outputs
    tree.links.new(channels["Green"], inputs["Roughness"])
    tree.links.new(channels["Blue"], inputs["Metallic"])

    if surface.dents is not None:
        # The exporter leaves out an image that no shader reads, so this one goes in the extras, whole.
        encoded = base64.b64encode(_encode(normal_map(texels, surface.dents).reduce(coarseness)))
        material["damage_map"] = f"data:image/jpeg;base64,{encoded.decode()}"

    if surface.alpha is not None:
        # Blender 3 tells a mask by the blend method, and Blender 4 by the rounding.
        material.blend_method = "CLIP"
        material.use_backface_culling = False
        cutoff = _through(tree, "ShaderNodeMath", colour["Alpha"])
        cutoff.operation = "ROUND"
        tree.links.new(cutoff.outputs[0], inputs["Alpha"])
    return material


def glowing(name: str, colour: Triple, strength: float) -> Material:
    material, inputs = _new(name)
    inputs["Base Color"].default_value = (*(channel / 2 for channel in colour), 1)
    inputs[EMISSION].default_value = (*colour, 1)
    inputs["Emission Strength"].default_value = strength
    return material


def giving_off(material: Material, name: str, pixels: Image.Image, strength: float) -> Material:
    """Adds an emission map."""
    tree = material.node_tree
    inputs = tree.nodes["Principled BSDF"].inputs
    inputs["Emission Strength"].default_value = strength
    tree.links.new(_texture(tree, name, pixels, "sRGB")["Color"], inputs[EMISSION])
    return material


def luminous(name: str, pixels: Image.Image, strength: float) -> Material:
    """Black glass that gives off a picture."""
    return giving_off(glowing(name, (0, 0, 0), strength), name, pixels, strength)
