"""The outline of the card that a line of print is on.

A borderless card may have no contour: one side melts into the table, another touches the next
card. But its print tells which way the sides run and roughly how far away they are, so we try the
straight edges around it in fours, and keep the four that make the best card.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.vision.geometry import Grey, Quad, as_quad, box, cut_out, mapped, rectangle, whole
from companion.vision.lines import Block, Line
from companion.vision.ocr import Page
from companion.vision.readings import Picture

Numbers = NDArray[np.floating]

# The search runs in a small level view, with the line at its centre and this many pixels high.
_UNIT = 5
_WIDTH, _HEIGHT = 40 * _UNIT, 56 * _UNIT
_SLOPES = np.linspace(-0.2, 0.2, 17, dtype=np.float32)  # perspective leans a side this far
_FULL_EDGE = 255


class Outline(NamedTuple):
    quad: Quad
    seen: float  # the share of it that shows as an edge


@dataclass(frozen=True)
class _Sides:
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


def outline_around(page: Page, anchor: Line, blocks: Sequence[Block]) -> Outline:
    """`anchor` is a title, or a line of a title's size; `blocks` are all the print there is."""
    lines = [line for block in blocks for line in block.lines]
    step = anchor.height / _UNIT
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

    half = anchor.length / 2 / step
    upright = _sheared(np.maximum(_edges(view) * unprinted, border))
    level = _sheared(np.maximum(_edges(view.swapaxes(0, 1).copy()) * unprinted.T, border.T))
    left, right = (_sides(upright, way, half, (4 * _UNIT, 12 * _UNIT), 3) for way in (-1, 1))
    top, bottom = (_sides(level, way, 0.6 * _UNIT, (3 * _UNIT, 6 * _UNIT), 7) for way in (-1, 1))
    left, right = _with_unseen(left, -right.offset[:2]), _with_unseen(right, -left.offset[:2])
    top = _with_unseen(top, np.array([-9, -11.5], np.float32) * _UNIT)
    bottom = _with_unseen(bottom, np.array([9, 11, 13], np.float32) * _UNIT)

    column, rivals = _column(anchor, lines) / step, _other_titles(anchor, blocks) / step
    corners, seen = _best_four((left, right, top, bottom), column, rivals)
    return Outline(
        mapped(corners + np.array([_WIDTH, _HEIGHT]) / 2, box(_WIDTH, _HEIGHT), window), seen
    )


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


def _sides(sheared: Grey, way: int, clear: float, reaches: Sequence[int], count: int) -> _Sides:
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
    return _Sides(offsets[columns], _SLOPES[slopes], running)


def _with_unseen(sides: _Sides, offsets: Numbers) -> _Sides:
    """Add sides that do not show, where a card's would be."""
    return _Sides(
        np.concatenate([sides.offset, offsets]),
        np.pad(sides.slope, (0, len(offsets))),
        np.pad(sides.running, ((0, len(offsets)), (0, 0))),
    )


def _column(anchor: Line, lines: Sequence[Line]) -> Numbers:
    """The smaller print above and below the anchor, as rows of left, right and depth."""
    rows = []
    for line in lines:
        aside, depth = anchor.offset(line.centre)
        near = abs(depth) < 12 * anchor.height and abs(aside) < (line.length + anchor.length) / 3
        if near and line.parallel(anchor) and line.height < 0.9 * anchor.height:
            reach = (line.length - line.height) / 2
            rows.append((aside - reach, aside + reach, depth))
    return np.array(rows, np.float32).reshape(-1, 3)


def _other_titles(anchor: Line, blocks: Sequence[Block]) -> Numbers:
    """Where the titles of neighbouring cards are, from the anchor."""
    alone = [block.longest for block in blocks if len(block.lines) == 1 and not block.faint]
    alike = [x for x in alone if x.parallel(anchor) and x.height > 0.8 * anchor.height]
    places = [anchor.offset(line.centre) for line in alike if line.length > 4 * line.height]
    apart = [place for place in places if 8 < np.hypot(*place) / anchor.height < 30]
    return np.array(apart, np.float32).reshape(-1, 2)


def _best_four(sides: Sequence[_Sides], column: Numbers, rivals: Numbers) -> tuple[Quad, float]:
    """Score every left, right, top and bottom at once, one to each axis of an array."""
    offsets = [_on_axis(side.offset, axis) for axis, side in enumerate(sides)]
    slopes = [_on_axis(side.slope, axis) for axis, side in enumerate(sides)]
    left, right, top, bottom = offsets

    def corner(upright: int, level: int) -> tuple[Numbers, Numbers]:
        x = offsets[upright] + slopes[upright] * offsets[level]
        x = x / (1 - slopes[upright] * slopes[level])
        return x, offsets[level] + slopes[level] * x

    corners = [corner(0, 2), corner(1, 2), corner(1, 3), corner(0, 3)]
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = corners
    spans = [(y0, y3), (y1, y2), (x0, x1), (x3, x2)]
    seen = sum(side.seen(axis, *spans[axis]) for axis, side in enumerate(sides)) / np.float32(4)

    # A card's side stops at its corners, but a stripe of the cloth runs on.
    beyond = sum(
        np.minimum(
            side.seen(axis, start - 3 * _UNIT, start - _UNIT),
            side.seen(axis, end + _UNIT, end + 3 * _UNIT),
        )
        for axis, (side, (start, end)) in enumerate(zip(sides, spans, strict=True))
    )

    shape = (bottom - top) / np.maximum(right - left, 1)
    score = seen - 0.06 * beyond - 0.35 * np.clip(np.abs(shape - 1.6) - 0.02, 0, 0.34)
    score -= 2 * (np.maximum(shape - 1.75, 0) + np.maximum(0.6 - shape, 0))
    score -= 0.15 * np.abs(left + right) / np.maximum(right - left, 1)  # titles tend to be centred
    score -= 0.5 * (np.abs(slopes[0] - slopes[1]) + np.abs(slopes[2] - slopes[3]))
    score -= 0.02 * np.maximum((bottom - top) / _UNIT - 29, 0)
    score -= 0.02 * np.maximum((right - left) / _UNIT - 20, 0)  # or it spans a row of cards
    for start, end, depth in column:
        within = (left + slopes[0] * depth < start) & (end < right + slopes[1] * depth)
        score += 0.4 / max(len(column), 3) * (within & ((top < depth) & (depth < bottom)))
    for aside, depth in rivals:
        score -= 0.2 * ((left < aside) & (aside < right) & (top < depth) & (depth < bottom))

    best = np.unravel_index(score.argmax(), score.shape)
    points = [[np.broadcast_to(xy, score.shape)[best] for xy in point] for point in corners]
    return as_quad(points), float(np.asarray(seen)[best])


def _on_axis(values: Numbers, axis: int) -> Numbers:
    return values.reshape([-1 if axis == other else 1 for other in range(4)])
