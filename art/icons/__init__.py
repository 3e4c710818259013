"""The icons of robot parts, drawn from their models. None of this needs Blender."""
