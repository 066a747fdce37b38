"""Telling which of the taught faces a print is, by its ink alone and at any rotation."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from companion.vision.dice.networks import CROP, Tensor
from companion.vision.dice.poses import Matrix, rotation
from companion.vision.dice.prints import Print, prints_of
from companion.vision.dice.readings import FaceLikeness

_TURNS = 24
_SKETCH = 16  # pixels across the rough copies that choose the turn
_TRIED = 3  # likenesses and turns of each face that are fitted closely
_FAINT = 3.0  # this little ink is no evidence either way
_MIDDLE = np.full(2, (CROP - 1) / 2)
_BACKWARDS = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP


@dataclass(frozen=True)
class Match:
    face: str
    gap: float  # 0 for the same ink, 1 for none in common
    tint: float  # how far apart the colours are, from 0 to about 1


class _Stamp:
    """A print, ready to be compared."""

    def __init__(self, seen: Print) -> None:
        self.ink = np.asarray(cv2.GaussianBlur(seen.ink, (0, 0), 1), np.float32)
        moments = cv2.moments(self.ink)
        pull = np.array([moments["m10"], moments["m01"]]) + _FAINT * _MIDDLE
        self.centre = pull / (moments["m00"] + _FAINT)
        self.colours = _colours(seen)

    def sketch(self, turn: int) -> Tensor:
        spin = rotation(2 * math.pi * turn / _TURNS)
        warp = np.column_stack([spin, self.centre - spin @ _MIDDLE])
        turned = cv2.warpAffine(self.ink, warp, (CROP, CROP), flags=_BACKWARDS)
        small = cv2.resize(turned, (_SKETCH, _SKETCH), interpolation=cv2.INTER_AREA).ravel()
        return np.asarray(small / (np.linalg.norm(small) + 1e-3), np.float32)


class Symbols:
    def __init__(self, likenesses: Sequence[FaceLikeness]) -> None:
        self._faces = np.array([likeness.face for likeness in likenesses])
        self._stamps = [_Stamp(seen) for seen in prints_of([x.picture for x in likenesses])]
        self._sketches = np.array([stamp.sketch(0) for stamp in self._stamps])

    def matches(self, seen: Print) -> list[Match]:
        """One for each taught face, the closest first."""
        if not self._stamps:
            return []
        stamp = _Stamp(seen)
        fits = self._sketches @ np.array([stamp.sketch(turn) for turn in range(_TURNS)]).T
        peaks = (fits >= np.roll(fits, 1, axis=1)) & (fits >= np.roll(fits, -1, axis=1))
        matches = []
        for face in dict.fromkeys(self._faces.tolist()):
            own = np.where(peaks & (self._faces == face)[:, None], fits, -1)
            trials = [divmod(int(at), _TURNS) for at in np.argsort(-own, axis=None)[:_TRIED]]
            trials = [trial for trial in trials if own[trial] >= own.max() - 0.1]
            gap = min(_gap(self._stamps[which], stamp, turn) for which, turn in trials)
            tints = (
                float(np.abs(self._stamps[which].colours - stamp.colours).max())
                for which in np.flatnonzero(self._faces == face)
            )
            matches.append(Match(face, gap, min(tints)))
        return sorted(matches, key=lambda match: match.gap)


def _gap(taught: _Stamp, seen: _Stamp, turn: int) -> float:
    spin = rotation(2 * math.pi * turn / _TURNS)
    warp = _fitted(taught, seen, np.column_stack([spin, seen.centre - spin @ taught.centre]))
    laid = cv2.warpAffine(seen.ink, warp, (CROP, CROP), flags=_BACKWARDS)
    weight = np.square(taught.ink).sum() + np.square(laid).sum() + _FAINT
    return float(np.square(taught.ink - laid).sum() / weight)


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


def _colours(seen: Print) -> Tensor:
    """Of the ink and of the ground, with brightness playing little part."""
    inner = slice(CROP // 4, -CROP // 4)
    pixels, ink = seen.picture[inner, inner].reshape(-1, 3), seen.ink[inner, inner].ravel()
    means = np.array([np.average(pixels, 0, share**2 + 1e-3) for share in (ink, 1 - ink)])
    return np.asarray(means / (means.max() + 30), np.float32)
