"""Cards that are a few symbols on plain paper, as in Set.

They have too few features to be matched by them, and may differ by colour or shading alone, so
they are aligned by their outline and compared by their ink.
"""

import math
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from companion.arrays import cv2
from companion.frozen import frozen
from companion.vision.comparison import Map, patch_agreement
from companion.vision.geometry import Grey
from companion.vision.readings import Picture

_SIZE = (112, 168)
_LARGE = (224, 336)
_BORDER = 6
_BARE = 0.12  # of the light, that the paper itself may seem to take up
_SAME_SHADING = 0.2  # between square roots, where empty, striped and solid are evenly spaced
_SAME_HUE = 28  # degrees
_SAME_AMOUNT = 1.6  # times as much ink
_SAME_SHAPE = 0.95
_SAME_DETAIL = 0.7


@frozen
class Symbols:
    face: Picture  # with the lighting taken out
    ink: Map  # how much of the light each pixel takes up
    tint: complex  # of the ink: its angle is a hue, and its size is 0 for black
    shading: float  # inside the symbols: 0 when they are empty, 1 when solid

    def upside_down(self) -> "Symbols":
        return replace(self, face=self.face[::-1, ::-1].copy(), ink=self.ink[::-1, ::-1].copy())

    def roughly(self, other: "Symbols") -> float:
        """A quick measure from 0 to 1, with no alignment, to choose what to compare."""
        if not self._inked_like(other):
            return 0
        return _cosine(
            *(cv2.resize(x.ink, (7, 11), interpolation=cv2.INTER_AREA) for x in (self, other))
        )

    def likeness(self, other: "Symbols") -> tuple[float, bool]:
        """How alike they are, from 0 to 1, and whether that is enough for them to be one card."""
        warp = np.eye(2, 3, dtype=np.float32)
        until = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 15, 1e-3)
        try:
            for sigma in (4, 1.5):
                ours, theirs = (cv2.GaussianBlur(x.ink, (0, 0), sigma) for x in (self, other))
                cv2.findTransformECC(ours, theirs, warp, cv2.MOTION_AFFINE, until)
        except cv2.error:  # it gives up on shapes that are nothing alike
            return 0, False
        if np.abs(warp[:, :2] - np.eye(2)).max() > 0.14:
            return 0, False
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        shape = _cosine(ours, cv2.warpAffine(theirs, warp, _SIZE, flags=flags))
        warp[:, 2] *= 2
        face = cv2.warpAffine(other.face, warp, _LARGE, None, flags, cv2.BORDER_REPLICATE)
        detail = float(patch_agreement(self.face, np.asarray(face, np.uint8), grain=2).min())
        return shape, shape >= _SAME_SHAPE and detail >= _SAME_DETAIL and self._inked_like(other)

    def _inked_like(self, other: "Symbols") -> bool:
        amount = abs(math.log(float(self.ink.sum() / other.ink.sum())))
        dull, vivid = sorted((abs(self.tint), abs(other.tint)))
        turn = abs(np.angle(self.tint * other.tint.conjugate(), deg=True))
        same_colour = vivid < 0.025 or (turn < _SAME_HUE and dull > 0.3 * vivid)
        same_shading = abs(math.sqrt(self.shading) - math.sqrt(other.shading)) < _SAME_SHADING
        return bool(same_colour and same_shading and amount < math.log(_SAME_AMOUNT))


def symbols_on(face: Picture) -> Symbols | None:
    """None unless the face is mostly bare paper, with nothing printed out to its edges."""
    upright = np.rot90(face) if face.shape[1] > face.shape[0] else face
    large = cv2.resize(upright, _LARGE, interpolation=cv2.INTER_AREA)
    small = cv2.resize(large, _SIZE, interpolation=cv2.INTER_AREA)
    paper = cv2.morphologyEx(cv2.blur(small, (3, 3)), cv2.MORPH_CLOSE, np.ones((45, 45), np.uint8))
    taken = 1 - small / np.maximum(paper, 1).astype(np.float32)
    usual = np.median(taken[::2, ::2], axis=(0, 1))
    if usual.max() > _BARE:  # a painting, perhaps within a white border
        return None
    taken -= usual
    ink = np.maximum(np.maximum.reduce([*taken.transpose(2, 0, 1)]) - 0.03, 0)

    # What touches the edge is the table or a shadow; what does not is a symbol.
    shapes, _ = cv2.findContours(_islands(ink > 0.1), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    symbols = np.zeros(ink.shape, np.uint8)
    cv2.drawContours(symbols, [x for x in shapes if cv2.contourArea(x) > 12], -1, 1, cv2.FILLED)
    around = cv2.dilate(symbols, np.ones((5, 5), np.uint8)) > 0
    stray = ((ink > 0.06) & ~around)[_BORDER:-_BORDER, _BORDER:-_BORDER]
    framed_art = any(cv2.contourArea(shape) > 0.2 * ink.size for shape in shapes)
    if framed_art or stray.mean() > 0.05 or symbols.mean() < 0.005 or _is_coloured(paper):
        return None

    ink *= around
    within = cv2.erode(symbols, np.ones((7, 7), np.uint8)) > 0
    boldest = float(np.percentile(ink[symbols > 0], 95))
    shading = float(ink[within].mean() / boldest) if within.any() else 1
    blue, green, red = map(float, np.tensordot(ink, taken, 2) / np.vdot(ink, ink))
    tint = complex(red - (green + blue) / 2, (green - blue) * math.sqrt(3) / 2) / 3
    even = np.asarray(cv2.divide(large, cv2.resize(paper, _LARGE), scale=255), np.uint8)
    even[cv2.resize(around.astype(np.uint8), _LARGE) == 0] = np.median(even)
    return Symbols(even, ink, tint, shading)


def _is_coloured(paper: cv2.typing.MatLike) -> bool:
    tone = np.median(paper, axis=(0, 1))
    return bool(tone.min() < 0.6 * tone.max())


def _islands(marks: NDArray[np.bool_]) -> Grey:
    """The marks that do not reach the edge."""
    framed = np.pad(marks[2:-2, 2:-2], 2, constant_values=True).astype(np.uint8)
    cv2.floodFill(framed, None, (0, 0), 0)
    return framed


def _cosine(one: cv2.typing.MatLike, other: cv2.typing.MatLike) -> float:
    return float(np.vdot(one, other) / (np.linalg.norm(one) * np.linalg.norm(other) + 1e-6))
