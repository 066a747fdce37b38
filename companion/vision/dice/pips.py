"""The six legal layouts of pips, as a check on the networks that owes nothing to training."""

import itertools
import math
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from companion.arrays import cv2
from companion.vision.dice.networks import CROP
from companion.vision.dice.poses import Matrix, rotation
from companion.vision.dice.readings import FACE_SPAN
from companion.vision.networks import Tensor

_SIDE = CROP / FACE_SPAN  # of the die, in pixels of its ink
_MIDDLE = (CROP - 1) / 2
_OFF_CENTRE = 0.075 * _SIDE  # how far a face may have been misplaced
_LEAST_FIT = 0.75
_FAINTEST_PIP = 0.08  # beside the boldest
_SQUARE = 4, 5  # the same after a quarter turn
_LEAST_INK = 0.6  # a speck is no pip


def count_pips(ink: Tensor) -> int | None:
    """The number whose layout fits the ink best, if any fits well."""
    soft = _blurred(ink, 1.7)
    if (amount := np.linalg.norm(soft)) < _LEAST_INK:
        return None
    weights, axis = np.square(soft) / amount**2, np.arange(CROP) - _MIDDLE
    shift = np.array([weights.sum(axis=0) @ axis, weights.sum(axis=1) @ axis], np.float32)
    shifts = 0 * shift, shift.clip(-_OFF_CENTRE, _OFF_CENTRE)
    fits = (fit for layouts in _layouts() for fit in layouts.best_fits(soft, shifts))
    fit, pips = max(fits, key=lambda fit: fit[0])
    complete = _at(soft, pips[None]).min() > _FAINTEST_PIP * soft.max()
    return len(pips) if complete and fit > _LEAST_FIT * amount else None


class _Layouts:
    """Correlating ink with soft spots comes to adding up the blurred ink at their centres."""

    def __init__(self, layouts: Sequence[Matrix], spread: float) -> None:
        self._spread = spread * _SIDE
        self._numbers = [len(pips) for pips in layouts]
        self._centres = np.full((len(layouts), 6, 2), -CROP, np.float32)  # spare ones are outside
        for centres, pips in zip(self._centres, layouts, strict=True):
            centres[: len(pips)] = _MIDDLE + _SIDE * pips
        apart = np.square(self._centres[:, None] - self._centres[:, :, None]).sum(axis=3)
        overlaps = np.exp(-apart / (4 * self._spread**2)) * (self._centres[..., :1] > 0)
        self._gains = 2 * self._spread * np.sqrt(np.pi / overlaps.sum(axis=(1, 2)))

    def best_fits(self, ink: Tensor, shifts: Sequence[Tensor]) -> Iterator[tuple[float, Tensor]]:
        """For each shift, the best correlation and the centres of those pips."""
        spots = _blurred(ink, self._spread)
        for centres in (self._centres + shift for shift in shifts):
            fits = _at(spots, centres) @ np.ones(6, np.float32) * self._gains
            best = fits.argmax()
            yield float(fits[best]), centres[best, : self._numbers[best]]


@cache
def _layouts() -> list[_Layouts]:
    """Each in every maker's proportions and at every angle, since round faces have no edges."""
    one = [np.zeros((1, 2))]
    several = [
        pips @ (step * rotation(math.radians(degrees)))
        for step in np.arange(0.14, 0.38, 0.025)
        for pips in _several_pips()
        for degrees in range(0, 90 if len(pips) in _SQUARE else 180, 6)
    ]
    return [_Layouts(one + several, 0.065), _Layouts(one, 0.09), _Layouts(one, 0.14)]


def _several_pips() -> Iterator[Matrix]:
    pair, other_pair, middle = [(-1, -1), (1, 1)], [(-1, 1), (1, -1)], [(0, 0)]
    for pips in (pair, pair + middle, pair + other_pair, pair + other_pair + middle):
        yield np.array(pips, np.float64)
    for apart in (0.7, 0.9, 1.1):
        yield np.array(list(itertools.product((-apart, apart), (-1, 0, 1))))


def _blurred(ink: Tensor, spread: float) -> Tensor:
    return np.asarray(cv2.GaussianBlur(ink, (0, 0), spread, borderType=cv2.BORDER_CONSTANT))


def _at(ink: Tensor, places: Tensor) -> Tensor:
    xs, ys = np.ascontiguousarray(places.reshape(-1, 2).T)
    row = cv2.remap(ink, xs[None], ys[None], cv2.INTER_LINEAR)
    return np.asarray(row, np.float32).reshape(places.shape[:2])
