"""The straight edges around a line of print, taken in fours as the sides of a card.

A borderless card may have no contour: one side melts into the table, another touches the next
card. But its print tells which way the sides run and roughly how far away they are.
"""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from companion.arrays import cv2
from companion.frozen import frozen
from companion.vision.geometry import (
    Grey,
    Quad,
    as_quad,
    box,
    cut_out,
    mapped,
    rectangle,
    size,
    whole,
)
from companion.vision.lines import Line
from companion.vision.ocr import Page
from companion.vision.readings import Picture

Numbers = NDArray[np.floating]

# The search runs in a small level view, with the line at its centre and this many pixels high.
UNIT = 5
_WIDTH, _HEIGHT = 40 * UNIT, 56 * UNIT
_SLOPES = np.linspace(-0.2, 0.2, 17, dtype=np.float32)  # perspective leans a side this far
_FULL_EDGE = 255


class Outline(NamedTuple):
    quad: Quad
    seen: float  # the share of it that shows as an edge


@frozen
class Sides:
    """Possible sides. Each lies `offset + slope * t` from the centre, at `t` along it."""

    offset: Numbers
    slope: Numbers
    running: Numbers  # for each side, the running total of edge along it

    def seen(self, axis: int, start: Numbers, end: Numbers) -> Numbers:
        steps = self.running.shape[1]
        first, last = (np.clip(t + steps // 2, 0, steps - 1).astype(int) for t in (start, end))
        side = np.arange(len(self.offset)).reshape(_on_axis(self.offset, axis).shape)
        total = self.running[side, last] - self.running[side, first]
        return np.asarray(total / np.maximum(end - start, 1), np.float32)


class Fours:
    """Every choice of a left, a right, a top and a bottom side, one to each axis of an array."""

    def __init__(self, sides: Sequence[Sides], window: Quad) -> None:
        self._window, self.step = window, size(window)[0] / _WIDTH  # pixels of the picture to one
        self._offsets = [_on_axis(side.offset, axis) for axis, side in enumerate(sides)]
        self._slopes = slopes = [_on_axis(side.slope, axis) for axis, side in enumerate(sides)]
        self.left, self.right, self.top, self.bottom = self._offsets
        self.width, self.height = np.maximum(self.right - self.left, 1), self.bottom - self.top
        self._corners = [self._corner(*meeting) for meeting in ((0, 2), (1, 2), (1, 3), (0, 3))]
        (x0, y0), (x1, y1), (x2, y2), (x3, y3) = self._corners
        spans = [(y0, y3), (y1, y2), (x0, x1), (x3, x2)]
        seen = sum(side.seen(axis, *spans[axis]) for axis, side in enumerate(sides))
        self._seen = np.asarray(seen, np.float32) / 4

        # A card's side stops at its corners, but a stripe of the cloth runs on.
        beyond = sum(
            np.minimum(
                side.seen(axis, start - 3 * UNIT, start - UNIT),
                side.seen(axis, end + UNIT, end + 3 * UNIT),
            )
            for axis, (side, (start, end)) in enumerate(zip(sides, spans, strict=True))
        )
        askew = np.abs(slopes[0] - slopes[1]) + np.abs(slopes[2] - slopes[3])
        self.score = self._seen - 0.06 * beyond - 0.5 * askew

    def hold(self, start: float, end: float, depth: float) -> NDArray[np.bool_]:
        """Which of them have this level stretch inside."""
        left, right = (self._offsets[axis] + self._slopes[axis] * depth for axis in (0, 1))
        return (left < start) & (end < right) & ((self.top < depth) & (depth < self.bottom))

    def by_top_and_bottom(self) -> Numbers:
        return np.asarray(self.score.max(axis=(0, 1), keepdims=True))

    def top_and_bottom(self) -> tuple[float, float]:
        """Those of the best, in the picture's pixels below the anchor."""
        *_, top, bottom = np.unravel_index(self.score.argmax(), self.score.shape)
        return float(self.top.flat[top] * self.step), float(self.bottom.flat[bottom] * self.step)

    def best(self) -> Outline:
        at = np.unravel_index(self.score.argmax(), self.score.shape)
        points = [[np.broadcast_to(xy, self.score.shape)[at] for xy in x] for x in self._corners]
        corners = as_quad(points) + np.array([_WIDTH, _HEIGHT]) / 2
        return Outline(mapped(corners, box(_WIDTH, _HEIGHT), self._window), float(self._seen[at]))

    def _corner(self, upright: int, level: int) -> tuple[Numbers, Numbers]:
        offsets, slopes = self._offsets, self._slopes
        x = offsets[upright] + slopes[upright] * offsets[level]
        x = x / (1 - slopes[upright] * slopes[level])
        return x, offsets[level] + slopes[level] * x


def edges_around(page: Page, anchor: Line, lines: Sequence[Line]) -> tuple[Quad, Grey, Grey]:
    """The window around the anchor, and its upright and level edges, sheared."""
    step = anchor.height / UNIT
    window = rectangle(anchor.centre, anchor.along, _WIDTH * step, _HEIGHT * step)
    if step * page.survey_scale >= 1:
        view = cut_out(page.survey, window * page.survey_scale, _WIDTH, _HEIGHT)
    else:
        view = cut_out(page.picture, window, _WIDTH, _HEIGHT)
    unprinted = np.ones((_HEIGHT, _WIDTH), np.uint8)
    for line in lines:
        corners = mapped(line.quad, window, box(_WIDTH, _HEIGHT))
        cv2.fillConvexPoly(unprinted, corners.round().astype(np.int32), 0)

    # A card may run out to the picture's own edge, which so counts as a faint one.
    border = np.zeros_like(unprinted)
    frame = mapped(whole(page.picture), window, box(_WIDTH, _HEIGHT)).round().astype(np.int32)
    cv2.polylines(border, [frame], True, 0.6 * _FULL_EDGE, 2)

    upright = _sheared(np.maximum(_edges(view) * unprinted, border))
    level = _sheared(np.maximum(_edges(view.swapaxes(0, 1).copy()) * unprinted.T, border.T))
    return window, upright, level


def _edges(view: Picture) -> Grey:
    """Upright edges. A faint one counts almost as much as a bold one."""
    smooth = cv2.boxFilter(view, cv2.CV_32F, (1, 5))
    across, along = (
        reduce(cv2.max, cv2.split(np.abs(cv2.Sobel(smooth, -1, *order, ksize=1))))
        for order in ((1, 0), (0, 1))
    )
    beside = np.ones((1, 3), np.uint8)
    crest = (across >= cv2.dilate(across, beside)) & (across > 2 * along)
    strength = (np.clip((across - 2) / 10, 0, 1) * crest * _FULL_EDGE).astype(np.uint8)
    # Widened, so that a side may miss it by a pixel, but still strongest where it really is.
    return np.asarray(
        cv2.addWeighted(cv2.dilate(strength, beside), 0.85, strength, 0.15, 0), np.uint8
    )


def _sheared(edges: Grey) -> Grey:
    """The edges once for each slope, sheared so that a side of that slope is a column."""
    height, width = edges.shape
    flags = cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
    shears = (np.array([[1, slope, -slope * height / 2], [0, 1, 0]]) for slope in _SLOPES)
    return np.stack(
        [cv2.warpAffine(edges, shear, (width, height), flags=flags) for shear in shears]
    )


def best_sides(sheared: Grey, way: int, clear: float, reaches: Sequence[int], count: int) -> Sides:
    """The best columns on one side of the anchor, judged over each reach: a token's, a card's."""
    _, height, width = sheared.shape
    offsets = np.arange(width, dtype=np.float32) + 0.5 - width / 2
    chosen: dict[tuple[int, int], None] = {}
    for reach in reaches:
        totals = sheared[:, height // 2 - reach : height // 2 + reach].sum(axis=1, dtype=np.float32)
        totals *= 1 - 0.5 * np.abs(_SLOPES)[:, None]
        best = totals.max(axis=0) * (way * offsets > clear) * (1 - np.abs(offsets) / width)
        for _ in range(count):
            column = int(best.argmax())
            if best[column] > 0:
                chosen[int(totals[:, column].argmax()), column] = None
                best[max(0, column - 2) : column + 3] = 0
    if not chosen:
        chosen[len(_SLOPES) // 2, int(np.clip(width / 2 + way * 1.6 * clear, 0, width - 1))] = None
    slopes, columns = np.array(list(chosen)).T
    running = sheared[slopes, :, columns].cumsum(axis=1, dtype=np.float32) / _FULL_EDGE
    return Sides(offsets[columns], _SLOPES[slopes], running)


def with_unseen(sides: Sides, offsets: Numbers) -> Sides:
    """Add sides that do not show, where a card's would be."""
    return Sides(
        np.concatenate([sides.offset, offsets]),
        np.pad(sides.slope, (0, len(offsets))),
        np.pad(sides.running, ((0, len(offsets)), (0, 0))),
    )


def _on_axis(values: Numbers, axis: int) -> Numbers:
    return values.reshape([-1 if axis == other else 1 for other in range(4)])
