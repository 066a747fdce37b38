"""Reading only the part of a large frame that has changed, with whatever was found before.

The readers first search a small copy of their picture, so they see a part in more detail.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from companion.arrays import np
from companion.vision.comparison import Map
from companion.vision.dice.readings import DieReading, RollReading
from companion.vision.glances import GLANCE_SIZE, changes, glance_at
from companion.vision.readings import Picture, Point, Reading

Found = TypeVar("Found", Reading, DieReading)

LEAST = (1280, 720)  # the size that the readers were made for, of which no part is taken
_MARGIN = 120  # pixels of bare table, which they judge an outline against
_CLEAR = 24  # anything nearer than this to a cut may go on beyond it


class Attention:
    """One thread gives it a camera's still frames, in order. It answers in the frame's pixels."""

    def __init__(self) -> None:
        self._shape: tuple[int, ...] = ()
        self._glance: Map | None = None
        self._changed: list[Point] = []
        self._found: list[Point] = []

    def cards(self, frame: Picture, read: Callable[[Picture], list[Reading]]) -> list[Reading]:
        for left, top, part in self._parts(frame):
            readings = [_moved(reading, left, top) for reading in read(part)]
            if self._holds(readings, left, top, part):
                break
        return readings

    def dice(self, frame: Picture, read: Callable[[Picture], RollReading]) -> RollReading:
        for left, top, part in self._parts(frame):
            roll = read(part)
            roll = replace(roll, dice=tuple(_moved(die, left, top) for die in roll.dice))
            if self._holds(roll.dice, left, top, part):
                break
        return roll

    def _parts(self, frame: Picture) -> list[tuple[int, int, Picture]]:
        """What to try in turn, each with its corner. The last is the whole frame."""
        height, width = frame.shape[:2]
        if width * height <= LEAST[0] * LEAST[1]:
            self._shape, self._glance = frame.shape, None
            return [(0, 0, frame)]
        before, self._glance = self._glance, glance_at(frame)
        if before is None or frame.shape != self._shape:
            self._shape, self._changed = frame.shape, [(0, 0), (width, height)]
        elif (changed := changes(before, self._glance)).any():  # or else it is asked about again
            cells = np.argwhere(changed)[:, ::-1]
            corners = np.array([cells.min(axis=0), cells.max(axis=0) + 1])
            self._changed = (corners * (width, height) / GLANCE_SIZE).tolist()
        xs, ys = zip(*self._changed, *self._found, strict=True)
        (left, right), (top, bottom) = _span(xs, LEAST[0], width), _span(ys, LEAST[1], height)
        part = frame[top:bottom, left:right]
        return [(left, top, part)] * (part.shape != frame.shape) + [(0, 0, frame)]

    def _holds(self, found: Sequence[Found], left: int, top: int, part: Picture) -> bool:
        """Whether all of it lies clear of the edges where the part was cut from the frame."""
        self._found = [corner for thing in found for corner in thing.corners]
        for axis, start in enumerate((left, top)):
            end, limit = start + part.shape[1 - axis], self._shape[1 - axis]
            for place in (corner[axis] for corner in self._found):
                if (start > 0 and place < start + _CLEAR) or (end < limit and place > end - _CLEAR):
                    return False
        return True


def _span(places: Sequence[float], least: int, limit: int) -> tuple[int, int]:
    start, end = max(0, min(places) - _MARGIN), min(limit, max(places) + _MARGIN)
    length = min(limit, max(least, round(end - start)))
    start = min(max(0, round((start + end - length) / 2)), limit - length)
    return start, start + length


def _moved(found: Found, left: int, top: int) -> Found:
    a, b, c, d = ((x + left, y + top) for x, y in found.corners)
    return replace(found, corners=(a, b, c, d))
