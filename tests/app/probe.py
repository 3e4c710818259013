"""Watches the program from outside: through the Vulkan layer in vulkan_probe/, and through its memory map."""

from pathlib import Path


def probe_environment(program: Path) -> dict[str, str]:
    """The variables that put the layer, which is built beside the program, between it and the driver."""
    return {"VK_ADD_LAYER_PATH": str(program.parent / "probe"), "VK_INSTANCE_LAYERS": "VK_LAYER_SCRAPLIGHT_probe"}


def compiled_bytes(process_id: int) -> int:
    """The machine code that belongs to no file. lavapipe adds to it for each state that it first draws a shader in."""
    total = 0
    for line in Path(f"/proc/{process_id}/maps").read_text().splitlines():
        span, rights, _offset, _device, _inode, *name = line.split()
        if "x" in rights and not name:
            start, end = (int(address, 16) for address in span.split("-"))
            total += end - start
    return total
