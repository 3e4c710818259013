"""Images as another program saves them, from the file to the picture."""

import unittest

import numpy as np
from PIL import Image

import command_line_test as program

LEFT, RIGHT = (200, 60, 30), (20, 120, 220)
TILE = 1  # Metres from its middle to its edge.
COLUMNS = 5

# A name, a size, PIL's mode, and how it is saved.
FILES = [("one.png", (1, 1), "RGB", {}), ("odd.png", (6, 5), "RGBA", {}), ("prime.png", (257, 131), "RGB", {}),
         ("wide.png", (16384, 1), "RGB", {}), ("tall.png", (50, 97), "RGB", {}), ("grey.png", (30, 7), "L", {}),
         ("palette.png", (33, 21), "P", {"bits": 4}), ("plain.jpg", (67, 35), "RGB", {}),
         ("progressive.jpg", (67, 35), "RGB", {"progressive": True}),
         ("fine.jpg", (131, 9), "RGB", {"progressive": True, "subsampling": 0}),
         ("grey.jpg", (45, 45), "L", {"progressive": True}), ("print.jpg", (64, 33), "CMYK", {})]


def place_of(index):
    return (index % COLUMNS - 2) * 2.2 * TILE, (index // COLUMNS - 1) * 2.2 * TILE


class Textures(program.ProgramTest):
    def write_scene(self):
        """An unlit tile for each file."""
        uvs = (program.CORNERS[:, ::2] + 1) / 2
        (self.folder / "uvs.bin").write_bytes(uvs.tobytes())
        scene = program.scene()
        del scene["animations"]
        scene["buffers"].append({"uri": "uvs.bin", "byteLength": uvs.nbytes})
        scene["bufferViews"].append({"buffer": 1, "byteLength": uvs.nbytes})
        scene["accessors"].append({"bufferView": 3, "componentType": 5126, "count": len(uvs), "type": "VEC2"})
        indices = range(len(FILES))
        scene |= {
            "images": [{"uri": name} for name, *_ in FILES],
            "textures": [{"source": index} for index in indices],
            "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": index}},
                           "extensions": {"KHR_materials_unlit": {}}} for index in indices],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 3}, "material": index}]}
                       for index in indices],
            "nodes": [{"mesh": index, "translation": [x, 0, z]} for index in indices for x, z in [place_of(index)]]
            + [scene["nodes"][2]],
            "scenes": [{"nodes": [*indices, len(FILES)]}],
        }
        (self.folder / "scene.glb").write_bytes(program.glb(scene))

    def test_each_shows_the_colours_that_pil_reads(self):
        for name, size, mode, options in FILES:
            image = Image.new("RGB", size, LEFT)
            image.paste(RIGHT, (size[0] // 2, 0, *size))
            image.convert(mode, palette=Image.ADAPTIVE).save(self.folder / name, **options)
        self.write_scene()
        picture = self.render("--plain")
        for index, (name, (width, height), *_) in enumerate(FILES):
            x, z = place_of(index)
            for across in (0.25, 0.75):
                shown = picture[int(program.HEIGHT / 2 + z * program.METRE),
                                int(program.WIDTH / 2 + (x + (2 * across - 1) * TILE) * program.METRE)]
                stored = self.picture(name)[height // 2, int(across * width)]
                np.testing.assert_allclose(shown, stored, atol=3, err_msg=name)


if __name__ == "__main__":
    unittest.main()
