"""Telling which of the taught faces a print is, by its ink alone and at any rotation."""

import itertools
import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from companion.arrays import cv2
from companion.frozen import frozen
from companion.vision.dice.networks import CROP
from companion.vision.dice.poses import Matrix, rotation
from companion.vision.dice.prints import INNER, Print, print_of
from companion.vision.dice.readings import FaceLikeness
from companion.vision.networks import Tensor

_TURNS = 24
_SKETCH = 16  # pixels across the rough copies that choose the turn
_TRIED = 3  # likenesses and turns of each face that are fitted closely
_FAINT = 3.0  # pixels of ink, too few to say where a symbol is
_SPECK = 0.3  # detail that counts for nothing, so that two blanks agree
_MIDDLE = np.full(2, (CROP - 1) / 2)
_COLOURED = 0.3  # between the hues of ink and ground
_BACKWARDS = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP


@frozen
class Match:
    face: str
    gap: float  # 0 for the same ink, 1 for none in common
    tint: float  # how far apart the colours are, from 0 to about 1
    usual_gap: float  # between the face's own likenesses: small, unless the die is hard to see


class _Stamp:
    """A print, ready to be compared."""

    def __init__(self, seen: Print) -> None:
        self.ink = np.asarray(cv2.GaussianBlur(_without_ghosts(seen), (0, 0), 1), np.float32)
        moments = cv2.moments(self.ink)
        pull = np.array([moments["m10"], moments["m01"]]) + _FAINT * _MIDDLE
        self.centre = pull / (moments["m00"] + _FAINT)
        self.colours = _colours(seen)

    @cached_property
    def sketches(self) -> Tensor:
        return np.array([self.sketch(turn) for turn in range(_TURNS)])

    def sketch(self, turn: int) -> Tensor:
        spin = rotation(2 * math.pi * turn / _TURNS)
        warp = np.column_stack([spin, self.centre - spin @ _MIDDLE])
        turned = cv2.warpAffine(self.ink, warp, (CROP, CROP), flags=_BACKWARDS)
        small = cv2.resize(turned, (_SKETCH, _SKETCH), interpolation=cv2.INTER_AREA).ravel()
        return np.asarray(small / (np.linalg.norm(small) + 1e-3), np.float32)


class _Face:
    """All that has been seen of one face."""

    def __init__(self, stamps: list[_Stamp]) -> None:
        self._stamps = stamps
        self._sketches = np.array([stamp.sketch(0) for stamp in stamps])

    def gap(self, seen: _Stamp) -> float:
        fits = self._sketches @ seen.sketches.T
        peaks = (fits >= np.roll(fits, 1, axis=1)) & (fits >= np.roll(fits, -1, axis=1))
        best = np.argsort(-np.where(peaks, fits, -1), axis=None)[:_TRIED]
        trials = [divmod(int(at), _TURNS) for at in best if fits.flat[at] >= fits.max() - 0.1]
        return min(_gap(self._stamps[which], seen, turn) for which, turn in trials)

    def tint(self, seen: _Stamp) -> float:
        return min(float(np.abs(stamp.colours - seen.colours).max()) for stamp in self._stamps)

    @cached_property
    def usual_gap(self) -> float:
        gaps = [_Face([one]).gap(other) for one, other in itertools.pairwise(self._stamps[-5:])]
        return float(np.median(gaps)) if gaps else 0


class Symbols:
    def __init__(self, likenesses: Sequence[FaceLikeness]) -> None:
        stamps = defaultdict[str, list[_Stamp]](list)
        for likeness in likenesses:
            stamps[likeness.face].append(_Stamp(print_of(likeness.picture)))
        self._faces = {name: _Face(own) for name, own in stamps.items()}

    def matches(self, printed: Print) -> list[Match]:
        """One for each taught face, the closest first."""
        if not self._faces:
            return []
        seen = _Stamp(printed)
        matches = [
            Match(name, face.gap(seen), face.tint(seen), face.usual_gap)
            for name, face in self._faces.items()
        ]
        return sorted(matches, key=lambda match: match.gap)


def _gap(taught: _Stamp, seen: _Stamp, turn: int) -> float:
    spin = rotation(2 * math.pi * turn / _TURNS)
    warp = _fitted(taught, seen, np.column_stack([spin, seen.centre - spin @ taught.centre]))
    laid = cv2.warpAffine(seen.ink, warp, (CROP, CROP), flags=_BACKWARDS)
    ours, theirs = _detail(taught.ink), _detail(laid)
    energy = (np.square(ours).sum() + _SPECK) * (np.square(theirs).sum() + _SPECK)
    return float(1 - ((ours * theirs).sum() + _SPECK) / np.sqrt(energy))


def _detail(ink: NDArray[Any]) -> Tensor:
    """Any two heavy symbols have most of their ink in common: their outlines differ."""
    return np.asarray(ink - cv2.GaussianBlur(ink, (0, 0), 4), np.float32)


def _fitted(taught: _Stamp, seen: _Stamp, start: Matrix) -> Matrix:
    """Takes up the error in the two poses, but will not stretch one symbol into another."""
    until = cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 12, 2e-3
    try:
        _, warp = cv2.findTransformECC(
            taught.ink, seen.ink, start.astype(np.float32), cv2.MOTION_AFFINE, until
        )
    except cv2.error:  # they are too unlike, or one is blank
        return start
    most, least = np.linalg.svd(warp[:, :2], compute_uv=False)
    return np.asarray(warp, np.float64) if most < 1.35 and least > 0.74 else start


def _without_ghosts(seen: Print) -> Tensor:
    """The far faces of a clear die show through it, but tinted with its own colour."""
    inked, pixels = seen.ink > 0.5, seen.picture.astype(np.float32)
    if not 10 < inked[INNER].sum() < 0.9 * inked[INNER].size:
        return seen.ink
    hues = pixels / (pixels.sum(axis=2, keepdims=True) + 60)
    apart = np.linalg.norm(hues - np.median(hues[INNER][~inked[INNER]], axis=0), axis=2)
    apart = cv2.dilate(apart, np.ones((2, 2)))
    if (boldest := np.quantile(apart[inked], 0.9)) < _COLOURED:
        return seen.ink
    return np.asarray(seen.ink * np.interp(apart / boldest, (0.4, 0.65), (0, 1)), np.float32)


def _colours(seen: Print) -> Tensor:
    """Of the ink and of the ground, with brightness playing little part."""
    pixels, ink = seen.picture[INNER].reshape(-1, 3), seen.ink[INNER].ravel()
    means = np.array([np.average(pixels, 0, share**2 + 1e-3) for share in (ink, 1 - ink)])
    return np.asarray(means / (means.max() + 30), np.float32)
