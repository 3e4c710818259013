"""Paints gear. A part's name picks its stock, and a model's own function adds the markings."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from art.gear.forms import ROUND
from art.gear.marks import View, bars, between, within
from art.kit import finishes
from art.kit.arrays import Array, Triple, ramp, stripes
from art.kit.noise import Noise
from art.kit.surface import Surface
from art.kit.texels import Texels


class Stock(NamedTuple):
    colour: Triple
    roughness: float
    metalness: float  # kept low: at night there is little for bare metal to mirror
    chips: float  # how readily its edges wear to bright steel


WHITE = (0.78, 0.76, 0.7)
BLACK = (0.035, 0.035, 0.04)
BRIGHT_STEEL = (0.58, 0.58, 0.57)
GRIME = (0.05, 0.038, 0.03)
STOCKS = {
    "frame": Stock((0.11, 0.12, 0.14), 0.42, 0.2, 0.8),
    "dark": Stock((0.06, 0.063, 0.072), 0.55, 0.2, 0.8),
    "steel": Stock((0.44, 0.45, 0.47), 0.34, 0.4, 0.7),
    "copper": Stock((0.8, 0.34, 0.13), 0.32, 0.35, 0),
    "brass": Stock((0.64, 0.44, 0.14), 0.34, 0.45, 0),
    "rubber": Stock((0.055, 0.052, 0.05), 0.7, 0, 0),
    "white": Stock(WHITE, 0.45, 0, 1),
    "glass": Stock((0.3, 0.38, 0.42), 0.15, 0.2, 0),
}
TEMPER = ((0.5, 0.37, 0.17), (0.24, 0.15, 0.14), (0.12, 0.16, 0.27), (0.06, 0.056, 0.055))  # steel, ever hotter

RIVET_PITCH = 0.045
CHIP_WIDTH = 0.008
DENT = 0.14  # metres across


class Coat:
    """A surface under way. Markings go on first, and `weathered` ages them with the rest."""

    def __init__(self, texels: Texels, noise: Noise, colour: Triple) -> None:
        """`colour` is that of the stock named "paint"."""
        self.texels, self.noise = texels, noise
        self.x, self.y, self.z = texels.position.T
        outward_x, outward_y, outward_z = texels.normal.T
        self.top = View(self.x, self.z, outward_y > 0.5)
        self.lengthwise = View(self.z, self.x, outward_y > 0.5)  # from above too, for text that runs along a part
        self.side = View(self.z, self.y, np.abs(outward_x) > 0.6, -np.sign(outward_x))
        self.front = View(self.x, self.y, outward_z < -0.5, -1.0)
        self.back = View(self.x, self.y, outward_z > 0.5)

        self.surface = Surface(BLACK, roughness=0.5)
        self.chips = np.zeros(len(self.x))
        for name, stock in {**STOCKS, "paint": Stock(colour, 0.42, 0, 1)}.items():
            self.surface = self.surface.covered(self.of(name), Surface(stock.colour, stock.roughness, stock.metalness))
            self.chips += stock.chips * self.of(name)

    def of(self, stock: str) -> Array:
        return np.asarray(np.isin(self.texels.part, (stock, stock + ROUND)), dtype=float)

    def paint(self, mask: Array, colour: Array | Triple) -> None:
        self.surface = self.surface.tinted(mask, colour)

    def stencil(self, mask: Array, colour: Triple = WHITE) -> None:
        self.paint(mask * ramp(self.noise.clouds(0.02, 1), -2.4, -0.8), colour)

    def hazard(self, mask: Array, across: Array, period: float = 0.08) -> None:
        self.paint(mask, finishes.hazard_stripes(across, period))

    def cut(self, mask: Array, depth: float = 0.004) -> None:
        """Seams, vents and holes."""
        self.surface = self.surface.shaded(1 - 0.88 * mask).raised(-depth * mask)
        self.chips = self.chips * (1 - mask)

    def unpainted(self, mask: Array) -> None:
        """Takes the painted cowling off here, to show the frame a step below it."""
        bare, frame = np.minimum(mask, 1) * self.of("paint"), STOCKS["frame"]
        self.surface = self.surface.covered(bare, Surface(frame.colour, frame.roughness, frame.metalness, -0.005))

    def seams(self, *places: float) -> None:
        """Joints across the cowling at each z, with a row of rivets behind each."""
        for z in places:
            self.cut(self.of("paint") * between(self.z, z - 0.003, z + 0.003))
            across = np.where(self.side.facing, self.y, self.x + RIVET_PITCH / 2)
            rivets = within(np.hypot(stripes(across, RIVET_PITCH), self.z - z - 0.018) - 0.006)
            self.surface = self.surface.raised(0.004 * rivets * self.of("paint"))

    def bolts(self, mask: Array) -> None:
        self.surface = self.surface.covered(mask, Surface(BRIGHT_STEEL, 0.35, 0.4, height=0.005))

    def ribs(self, mask: Array, along: Array, period: float) -> None:
        """Windings, fins and corrugations."""
        trough = mask * ramp(stripes(along, period), 0, period / 2)
        self.surface = self.surface.shaded(1 + 0.15 * mask - 0.65 * trough).raised(-0.2 * period * trough)

    def perforate(self, mask: Array, height: float, count: int, pitch: float, radius: float) -> None:
        """Staggered rows of `count` holes round a tube that lies along Z at this height."""
        turns = np.arctan2(self.x, self.y - height) / (2 * np.pi) * count + np.round(self.z / pitch) / 2
        spacing = 2 * np.pi * np.hypot(self.x, self.y - height) / count
        self.cut(mask * within(np.hypot(stripes(turns, 1) * spacing, stripes(self.z, pitch)) - radius))

    def vents(self, mask: Array, along: Array, period: float = 0.03) -> None:
        self.cut(mask * bars(along, period, 0.55))

    def scorch(self, heat: Array) -> None:
        """Temper colours, which end in soot where `heat` reaches 1."""
        uneven = heat * (1 + 0.1 * self.noise.clouds(0.05, 2))
        for step, colour in enumerate(TEMPER):
            self.paint(0.8 * ramp(uneven * len(TEMPER), step, step + 1), colour)

    def weathered(self, openness: Array, wear: float) -> Surface:
        """`openness` is the share of the sky that each texel sees. `wear` runs from 0 to 1."""
        noise, to_edge = self.noise, self.texels.to_edge
        blotches, grain = noise.clouds(0.13, 3), noise.clouds(0.018, 2)
        unbleached = ramp(self.texels.normal[:, 1], 0.6, -0.4)
        worn = self.surface.shaded(1 + 0.11 * blotches + 0.025 * grain - 0.22 * unbleached)
        worn = replace(worn, roughness=worn.roughness + 0.06 * blotches)

        flat = ~np.char.endswith(self.texels.part, ROUND)
        edge = ramp(to_edge, 2 * CHIP_WIDTH, 0) * np.where(flat, 1, 0.55)
        damage = 0.5 * noise.clouds(0.07, 2) + 0.3 * grain + 1.6 * edge + wear - 1.9
        worn = worn.tinted(0.65 * self.chips * ramp(damage, -0.4, -0.05), finishes.DARK_RUST)
        bare = Surface(BRIGHT_STEEL, 0.38, 0.35, height=worn.height - 0.0008)
        worn = worn.covered(0.85 * self.chips * ramp(damage, 0, 0.2), bare)
        rounding = flat * np.clip(1 - to_edge / CHIP_WIDTH, 0, 1) ** 2
        worn = worn.shaded(1 + 0.5 * rounding).raised(-0.002 * rounding)

        scratches = ramp(noise.clouds(0.007, 1, (1, 1, 9)), 1.7, 2.5) * ramp(blotches, -0.5, 1)
        worn = worn.tinted(0.5 * self.chips * scratches, BRIGHT_STEEL)
        drips = ramp(noise.clouds(0.025, 2, (1, 7, 1)) + blotches, 0.4, 2.8)
        worn = worn.tinted((0.3 + wear) * 0.7 * drips, finishes.DARK_RUST)
        worn = worn.tinted(0.3 * ramp(noise.clouds(0.09, 4), 0.4, 1.6), GRIME)
        worn = worn.tinted(0.85 * ramp(openness + 0.07 * blotches, 0.88, 0.25), GRIME)
        return worn.dented(finishes.crumpled(noise, DENT))
