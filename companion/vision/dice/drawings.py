"""Our own sanity and Omen faces. Stickers, buttons and the reader's likenesses all come from here.

A face is the square from -1 to 1, with y running down. Strokes are a tenth of it or wider, so
that they survive a picture 35 pixels across, and nothing is a lone dot, which would be a pip.
"""

import math
from functools import cache
from typing import TypeAlias, cast

from companion.arrays import cv2, np
from companion.frozen import frozen
from companion.vision.dice.readings import FACE_SIZE, FACE_SPAN, FaceLikeness
from companion.vision.readings import Picture, Point

_PAPER, _INK, _TRAY = 235, 25, 80  # grey levels, as a camera sees them
_OVERSAMPLING = 4
_ROUNDING = 0.2  # of a die's corners


@frozen
class Mark:
    """A line of that width with round ends or, with no width, a filled outline."""

    points: tuple[Point, ...]
    width: float = 0.0
    inked: bool = True  # or it cuts a hole in the marks before it


Drawing: TypeAlias = tuple[Mark, ...]


def _polar(centre: Point, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def _arc(centre: Point, radius: float, start: int = 0, end: int = 360) -> tuple[Point, ...]:
    return tuple(_polar(centre, radius, degrees) for degrees in range(start, end + 1, 6))


def _star(centre: Point, points: int, outer: float, inner: float) -> Mark:
    radii = (outer, inner) * points
    return Mark(tuple(_polar(centre, r, 180 * n / points - 90) for n, r in enumerate(radii)))


def _swirl(centre: Point, radius: float, turns: float, ends_at: float, width: float) -> Mark:
    steps = round(48 * turns)
    along = (step / steps for step in range(steps + 1))
    return Mark(
        tuple(
            _polar(centre, radius * (0.1 + 0.9 * t), ends_at - 360 * turns * (1 - t)) for t in along
        ),
        width,
    )


def _mirrored(*right_half: Point) -> tuple[Point, ...]:
    return (*right_half, *((-x, y) for x, y in reversed(right_half)))


_HOOD_AND_ROBE = _mirrored(
    (0, -0.76), (0.2, -0.6), (0.35, -0.38), (0.42, -0.14), (0.4, 0.06), (0.32, 0.2),
    (0.52, 0.32), (0.64, 0.5), (0.67, 0.68),
)  # fmt: skip
_UNDER_THE_HOOD = _mirrored((0, -0.42), (0.14, -0.3), (0.21, -0.12), (0.16, 0.08), (0, 0.3))
_STARS = ((-0.5, 0.5), (0.14, 0.26), (-0.22, -0.46), (0.5, -0.36))

DRAWINGS: dict[str, Drawing] = {
    "blank": (),
    "delusional": (_swirl((-0.03, 0.07), 0.7, 1.85, -50, 0.18),),
    "psychotic": (
        _swirl((-0.3, -0.39), 0.44, 1.3, 150, 0.14),
        _swirl((0.3, 0.39), 0.44, 1.3, -30, 0.14),
    ),
    "paranoid": (Mark(_HOOD_AND_ROBE), Mark(_UNDER_THE_HOOD, inked=False)),
    "comet": (
        Mark(
            (
                *_arc((-0.36, 0.36), 0.35, 42, 228),
                *((0.14, -0.7), (-0.06, -0.14), (0.72, -0.72), (0.14, 0.06), (0.7, -0.14)),
            )
        ),
    ),
    "eclipse": (
        _star((0, 0), 10, 0.8, 0.57),
        Mark(_arc((0.1, -0.1), 0.35), inked=False),
    ),
    "constellation": (
        Mark((*_STARS, _STARS[1]), 0.11),
        *(_star(at, 4, 0.3, 0.14) for at in _STARS),
    ),
}


def ink(face: str, size: int) -> Picture:
    """How much ink covers each pixel of a face, from 0 to 255, in one channel."""
    large = size * _OVERSAMPLING
    cover = np.zeros((large, large), np.uint8)
    for mark in DRAWINGS[face]:
        points = np.rint((np.array(mark.points) + 1) * large / 2 - 0.5).astype(np.int32)
        if mark.width:
            cv2.polylines(cover, [points], False, 255 * mark.inked, round(mark.width * large / 2))
        else:
            cv2.fillPoly(cover, [points], 255 * mark.inked)
    return cast(Picture, cv2.resize(cover, (size, size), interpolation=cv2.INTER_AREA))


@cache
def likeness(face: str) -> FaceLikeness:
    """The face on a white die, as the reader would have flattened it."""
    side = round(FACE_SIZE * _OVERSAMPLING / FACE_SPAN / 2) * 2
    margin = (FACE_SIZE * _OVERSAMPLING - side) // 2
    across = np.maximum(np.abs(np.linspace(-1, 1, side)) - (1 - _ROUNDING), 0)
    on_the_die = np.hypot(*np.meshgrid(across, across)) <= _ROUNDING
    die = np.where(on_the_die, _PAPER + (_INK - _PAPER) * (ink(face, side) / 255), _TRAY)
    large = np.pad(die, margin, constant_values=_TRAY).astype(np.uint8)
    grey = cv2.resize(large, (FACE_SIZE, FACE_SIZE), interpolation=cv2.INTER_AREA)
    return FaceLikeness(face, cast(Picture, cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR)))
