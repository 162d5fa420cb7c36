"""Photographs a diorama from low down, with a shallow focus. Each piece is painted alone, far ones first."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tools.art import floors, ground
from tools.art.render import blur, bounds, mix, render, smooth
from tools.art.sculpt import F32, ORIGIN, Array, Model, Part, Shape, rgb

ASPECT = 7 / 8
HORIZON = 0.2
# In inches: the picture's width at y = 0, and how far back and how high the camera stands.
WIDTH = 5.4
DISTANCE = 8.0
HEIGHT = 3.0

SHARP_TO = 3.5


class Piece(NamedTuple):
    build: Callable[[], Model]
    x: float
    y: float
    yaw: float = 0
    z: float = 0
    size: float = 1


@dataclass(frozen=True)
class Diorama:
    """A scene for the book's pictures.

    `lamps` are a colour at a point of the floor. `wet` is how well the floor reflects; from 1 up it is water.
    """

    floor: Callable[[], Array]
    air: str
    pieces: Sequence[Piece]
    lamps: Sequence[tuple[str, float, float]]
    wet: float = 0.6
    weather: str = ""
    skyline: bool = True
    ambient: float = 0.62
    shore: float = 1000
    """The y beyond which the floor is sea."""


def _above_the_floor(part: Part) -> Part:
    shape, up, height = part.shape, part.frame.R[2], part.frame.o[2]
    cut = Shape(lambda p: np.maximum(shape.f(p), -(up @ p + height)), shape.lo, shape.hi)
    return Part(cut, part.paint, part.frame, part.decals)


def _enlarged(image: Array, height: int, width: int) -> Array:
    for axis, size in enumerate((height, width)):
        at = np.clip((np.arange(size) + 0.5) * image.shape[axis] / size - 0.5, 0, image.shape[axis] - 1)
        share = (at % 1).astype(F32).reshape([-1 if k == axis else 1 for k in range(3)])
        image = mix(image.take(at.astype(int), axis), image.take(np.ceil(at).astype(int), axis), share)
    return image


class _Plate:
    def __init__(self, diorama: Diorama, width: int) -> None:
        self.diorama, self.w, self.h, self.ppi = diorama, width, round(width * ASPECT), width / WIDTH
        self.rows, self.columns = np.mgrid[: self.h, : self.w].astype(F32)
        self.air, self.glow = rgb(diorama.air), np.zeros((self.h, self.w, 3), F32)
        self.light = mix(np.ones(3, F32), self.air / self.air.max(), 0.3) * diorama.ambient + self.glow
        for colour, x, y in diorama.lamps:
            column, row, ppi = self.project(x, y)
            spread = ((self.columns - column) ** 2 + (self.rows - row + ppi * 0.7) ** 2) / (ppi * 1.9) ** 2
            self.light += rgb(colour) * 0.8 * np.exp(-spread)[..., None]
        self.picture = self._ground()

    def project(self, x: float, y: float) -> tuple[float, float, float]:
        """The column and row of a point of the floor, and the pixels to an inch there."""
        ppi = self.ppi * DISTANCE / (DISTANCE + y)
        return self.w / 2 + x * ppi, self.h * HORIZON + HEIGHT * ppi, ppi

    def _ground(self) -> Array:
        ppi = np.maximum(self.rows - self.h * HORIZON, 1) / HEIGHT
        x, y = (self.columns - self.w / 2) / ppi, DISTANCE * self.ppi / ppi - DISTANCE
        texture = self.diorama.floor()[..., :3]
        u, v = ((each * ground.PPI).astype(int) % len(texture) for each in (x, -y))
        sea = mix(floors.water()[v, u, :3] * 1.6, self.air, 0.3)
        floor = np.where((y > self.diorama.shore)[..., None], sea, texture[v, u])
        floor = blur(floor.astype(F32), 1, (1,)) * self.light * 1.15
        sky = self.air * (0.3 + 1.0 * smooth(0, 0.5, self.rows / self.h))[..., None]
        picture = mix(floor, sky, smooth(5, 13, y)[..., None])
        return self._skyline(picture) if self.diorama.skyline else picture

    def _skyline(self, picture: Array) -> Array:
        chance, u, v = np.random.default_rng(len(self.diorama.pieces)), self.columns / self.w, self.rows / self.h
        towers, lit = picture.copy(), chance.random((97, 89))
        for shade, tops in ((0.72, (-0.1, 0.25)), (0.42, (0.05, 0.36))):
            for left in np.arange(-0.05, 1, 0.13) + chance.uniform(-0.03, 0.03, 9):
                inside = (u > left) & (u < left + chance.uniform(0.07, 0.12)) & (v > chance.uniform(*tops))
                across, down = (u - left) * 70, v * 52 + left * 9
                pane = (across % 1 > 0.45) & (down % 1 > 0.55)
                pane &= lit[down.astype(int) % 97, (across + left * 300).astype(int) % 89] > 0.7
                lamp = rgb(str(chance.choice(["#FFC57A", "#6FD8FF", "#FF8AC8"]))) * 0.7
                towers[inside] = self.air * shade
                towers[inside & pane] = lamp
        return mix(blur(towers, self.w / 480), picture, smooth(0.3, 0.45, v)[..., None])

    def place(self, piece: Piece) -> None:
        model = Model()
        model.include(piece.build(), ORIGIN.sub(z=piece.z, yaw=piece.yaw))
        model = Model(map(_above_the_floor, model)) if piece.z < 0 else model
        column, row, ppi = self.project(piece.x, piece.y)
        ppi *= piece.size
        pitch = np.arctan2(HEIGHT - 0.8, DISTANCE + piece.y)
        camera, sharp = (float(np.sin(pitch)), float(np.cos(pitch))), piece.y < SHARP_TO
        left, right, bottom, top = bounds(model, camera)
        x0, x1 = max(int(column + left * ppi), 0), min(int(column + right * ppi), self.w)
        y0, y1 = max(int(row - top * ppi), 0), min(int(row - bottom * ppi), self.h)
        # What is out of focus can be painted coarsely.
        step = 1 if sharp else 2
        x1, y1 = x1 - (x1 - x0) % step, y1 - (y1 - y0) % step
        window = (x0 - column) / ppi, (x1 - column) / ppi, (row - y1) / ppi, (row - y0) / ppi
        layers = render(model, camera, window, ppi / step, brush=max(0.018, 2.2 / ppi), ss=2)
        colour, glow, shadow, mirrored = (_enlarged(layer, y1 - y0, x1 - x0) for layer in layers)
        area = np.s_[y0:y1, x0:x1]
        under, cover, haze = self.picture[area], colour[..., 3:], float(smooth(0.5, 16, piece.y))
        under = self._reflect(under * (1 - 0.75 * shadow * (self.diorama.wet < 1)), mirrored)
        body = mix(np.maximum(colour[..., :3] * self.light[area], glow), self.air * cover, haze)
        self.picture[area] = under * (1 - cover) + body
        self.glow[area] = self.glow[area] * (1 - cover) + glow

    def _reflect(self, floor: Array, mirrored: Array) -> Array:
        wet, (height, width) = self.diorama.wet, mirrored.shape[:2]
        rows = np.arange(height)[:, None]
        ripple = (np.sin(rows * 300 / self.w) + np.sin(rows * 470 / self.w)) * self.w / 300 * wet
        mirrored = mirrored[rows, np.clip(np.arange(width) + ripple, 0, width - 1).astype(int)]
        mirrored = blur(mirrored, self.w / 300, (0,)) * min(wet, 1) * 0.7
        return floor * (1 - 0.6 * mirrored[..., 3:]) + mirrored[..., :3]

    def _weather(self) -> Array:
        chance, weather = np.random.default_rng(7), self.diorama.weather
        specks = (chance.random((self.h, self.w, 1)) < 500 / self.w / self.h).astype(F32)
        if weather == "rain":
            streaks = blur(specks, self.w / 70, (0,)) * self.w / 110
            return streaks[self.rows.astype(int), (self.columns + self.rows * 0.14).astype(int) % self.w]
        return blur(specks, 1) * 5 * (weather == "frost")

    def developed(self) -> Array:
        picture = self.picture + blur(self.glow, self.w / 110) * 0.45 + blur(self.glow, self.w / 24) * 0.7
        picture += self._weather() * rgb("#BFD8FF")
        off_centre = np.hypot(self.columns / self.w - 0.5, self.rows / self.h - 0.55)
        return np.clip(picture * (1 - 0.55 * smooth(0.35, 0.8, off_centre))[..., None], 0, 1)


def photograph(diorama: Diorama, width: int) -> Array:
    plate = _Plate(diorama, width)
    for piece in sorted(diorama.pieces, key=lambda piece: -piece.y):
        plate.place(piece)
    return plate.developed()
