"""Finding lines of print, and gathering them into headings and paragraphs."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from companion.arrays import cv2
from companion.frozen import frozen
from companion.vision import networks
from companion.vision.geometry import (
    Quad,
    Vector,
    area,
    below,
    box,
    contains,
    cut_out,
    mapped,
    rectangle,
    size,
)
from companion.vision.patches import Patch
from companion.vision.readings import Picture

_PIXELS_FOR_A_CARD = 65_000  # the detector's time is in proportion to the pixels it is given
_MOST_PIXELS = 3_000_000
_LEGIBLE = 8.5  # the detector runs smaller lines together
_PARALLEL = math.cos(math.radians(12))


@frozen(eq=False)
class Line:
    centre: Vector
    along: Vector  # a unit vector; until the line is read, it may point backwards
    length: float
    height: float
    certainty: float  # the detector's, that it is print

    @property
    def quad(self) -> Quad:
        return rectangle(self.centre, self.along, self.length, self.height)

    @property
    def stubby(self) -> bool:
        """So short that its direction is a guess."""
        return self.length < 2 * self.height

    def reversed(self) -> "Line":
        return replace(self, along=-self.along)

    def offset(self, point: Vector) -> tuple[float, float]:
        """How far a point lies to the right of the centre, and how far below it."""
        (x, y), (right, down) = (point - self.centre).tolist(), self.along.tolist()
        return x * right + y * down, y * right - x * down

    def parallel(self, other: "Line") -> bool:
        return abs(float(self.along @ other.along)) > _PARALLEL


@frozen(eq=False)
class Block:
    """Lines of one size that are set close together: a heading or a paragraph."""

    lines: tuple[Line, ...]

    @cached_property
    def longest(self) -> Line:
        return max(self.lines, key=lambda line: line.length)

    @cached_property
    def height(self) -> float:
        return float(
            np.average([x.height for x in self.lines], weights=[x.length for x in self.lines])
        )

    @cached_property
    def centre(self) -> Vector:
        return np.asarray(np.mean([line.centre for line in self.lines], axis=0))

    @property
    def faint(self) -> bool:
        return self.longest.certainty < 0.88

    @property
    def ornament(self) -> bool:
        """An icon or a flourish that looks a little like print, and is not worth reading."""
        line = self.longest
        shortest = 3.5 if self.faint else 1.55
        return line.certainty < 0.7 or line.length < shortest * line.height

    def facing(self, along: Vector) -> "Block":
        """The same lines in reading order, for print that runs this way."""
        lines = [replace(x, along=self.longest.along) if x.stubby else x for x in self.lines]
        lines = [line if line.along @ along > 0 else line.reversed() for line in lines]
        return Block(tuple(sorted(lines, key=lambda line: float(line.centre @ below(along)))))


def find_lines(picture: Picture, patches: Sequence[Patch]) -> list[Line]:
    frames = max(picture.shape[:2]) / 1280  # how much finer than a 720p frame the picture is
    lines: list[Line] = []
    for patch in patches:
        fitted = math.sqrt(_PIXELS_FOR_A_CARD / area(patch.quad))
        scale = min(max(fitted, 0.7 / max(frames, 1)), 1.2 / min(frames, 1))
        found = lines_within(picture, patch.quad, scale)
        finer = min(1.8 * scale, 1.5, math.sqrt(_MOST_PIXELS / area(patch.quad)))
        if finer > 1.3 * scale and _too_small(found, scale):
            found = lines_within(picture, patch.quad, finer)
        lines += [line for line in found if contains(patch.hull, line.centre)]
    return lines


def _too_small(lines: Sequence[Line], scale: float) -> bool:
    return bool(lines) and np.median([line.height for line in lines]).item() * scale < _LEGIBLE


def chance_within(picture: Picture, quad: Quad, scale: float) -> networks.Tensor:
    """Of print, at each pixel of the quad flattened to about this scale."""
    stride = networks.STRIDE
    width, height = (max(1, round(side * scale / stride)) * stride for side in size(quad))
    return networks.chance_of_print(cut_out(picture, quad, width, height))


def lines_within(picture: Picture, quad: Quad, scale: float) -> list[Line]:
    chance = chance_within(picture, quad, scale)
    height, width = chance.shape
    blobs, _ = cv2.findContours(
        (chance > 0.3).astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE
    )
    lines = []
    for blob in blobs:
        x, y, across, down = cv2.boundingRect(blob)
        own = np.zeros((down, across), np.uint8)
        cv2.drawContours(own, [blob], 0, 1, cv2.FILLED, offset=(-x, -y))
        weights = chance[y : y + down, x : x + across][own > 0]
        if len(weights) >= 16 and weights.mean() > 0.55:
            points = mapped(
                np.argwhere(own)[:, ::-1] + (x + 0.5, y + 0.5), box(width, height), quad
            )
            covered = weights.sum() * area(quad) / chance.size
            if line := _line_through(points.astype(np.float64), covered, float(weights.mean())):
                lines.append(line)
    return lines


def _line_through(points: Vector, covered: float, certainty: float) -> Line | None:
    """The detector marks only the core of a line, which is about half as high as its letters."""
    centre = points.mean(axis=0)
    spread = points - centre
    along = np.linalg.eigh(spread.T @ spread)[1][:, 1]
    start, end = float((spread @ along).min()), float((spread @ along).max())
    core = float(covered) / (end - start)
    if end - start < (1.3 if certainty > 0.88 else 2.2) * core:  # an icon or a lone figure
        return None
    return Line(centre + along * (start + end) / 2, along, end - start + core, 2 * core, certainty)


def gather(lines: Sequence[Line], alike: float = 0.66) -> list[Block]:
    """Blocks, the largest print first. `alike` is the least ratio of two lines' heights."""
    groups: list[list[Line]] = []
    for line in lines:
        joined = [group for group in groups if any(follows(line, x, alike) for x in group)]
        groups = [group for group in groups if group not in joined]
        groups.append([line, *(other for group in joined for other in group)])
    return sorted((Block(tuple(group)) for group in groups), key=lambda block: -block.height)


def follows(one: Line, other: Line, alike: float) -> bool:
    """One is set just above the other."""
    short, long = sorted((one, other), key=lambda line: line.length)
    aside, apart = long.offset(short.centre)
    small, large = sorted((one.height, other.height))
    return (
        abs(apart) < 0.9 * (small + large)
        and abs(aside) < (long.length + short.length) / 2 - small
        and small > alike * large
        and (one.parallel(other) or short.stubby)
    )
