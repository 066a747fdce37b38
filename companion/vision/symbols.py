"""Cards that are a few symbols on plain paper, as in Set.

They have too few features to be matched by them, and may differ by colour or shading alone, so
they are aligned by their outline and compared by their ink.
"""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from companion.vision.comparison import Map, patch_agreement
from companion.vision.readings import Picture

_SIZE = (112, 168)
_BORDER = 6
_SAME_HUE = 28  # degrees
_SAME_AMOUNT = 1.6  # times as much ink
_SAME_SHAPE = 0.93
_SAME_DETAIL = 0.7


@dataclass(frozen=True)
class Symbols:
    face: Picture  # with the lighting taken out
    ink: Map  # how much of the light each pixel takes up
    tint: complex  # of the ink: its angle is a hue, and its size is 0 for black

    def upside_down(self) -> "Symbols":
        return Symbols(self.face[::-1, ::-1].copy(), self.ink[::-1, ::-1].copy(), self.tint)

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
        size = (2 * _SIZE[0], 2 * _SIZE[1])
        face = cv2.warpAffine(other.face, warp, size, flags=flags, borderValue=(255, 255, 255))
        detail = float(patch_agreement(self.face, np.asarray(face, np.uint8)).min())
        return shape, shape >= _SAME_SHAPE and detail >= _SAME_DETAIL and self._inked_like(other)

    def _inked_like(self, other: "Symbols") -> bool:
        amount = abs(math.log(float(self.ink.sum() / other.ink.sum())))
        dull, vivid = sorted((abs(self.tint), abs(other.tint)))
        turn = abs(np.angle(self.tint * other.tint.conjugate(), deg=True))
        same_colour = vivid < 0.06 or (turn < _SAME_HUE and dull > 0.3 * vivid)
        return bool(same_colour and amount < math.log(_SAME_AMOUNT))


def symbols_on(face: Picture) -> Symbols | None:
    """None unless the face is mostly bare paper, with nothing printed near its edges."""
    if face.shape[1] > face.shape[0]:
        face = np.rot90(face)
    large = cv2.resize(face, (2 * _SIZE[0], 2 * _SIZE[1]), interpolation=cv2.INTER_AREA)
    small = cv2.resize(large, _SIZE, interpolation=cv2.INTER_AREA)
    inner = small[_BORDER:-_BORDER, _BORDER:-_BORDER]
    small = cv2.copyMakeBorder(inner, *[_BORDER] * 4, cv2.BORDER_REPLICATE)
    paper = cv2.morphologyEx(cv2.blur(small, (3, 3)), cv2.MORPH_CLOSE, np.ones((45, 45), np.uint8))
    taken = 1 - small / np.maximum(paper, 1).astype(np.float32)
    taken -= np.median(taken, axis=(0, 1))
    ink = np.maximum(taken.max(axis=2) - 0.03, 0)
    printed = ink > 0.08
    middle = printed[_BORDER + 2 : -_BORDER - 2, _BORDER + 2 : -_BORDER - 2]
    rim = (printed.sum() - middle.sum()) / (printed.size - middle.size)
    if rim > 0.12 or not 0.005 < printed.mean() < 0.5:
        return None
    blue, green, red = (taken * ink[..., None]).sum(axis=(0, 1))
    tint = complex(red - (green + blue) / 2, (green - blue) * math.sqrt(3) / 2) / (
        blue + green + red
    )
    light = cv2.resize(paper, large.shape[1::-1])
    return Symbols(np.asarray(cv2.divide(large, light, scale=255), np.uint8), ink, complex(tint))


def _cosine(one: cv2.typing.MatLike, other: cv2.typing.MatLike) -> float:
    return float(np.vdot(one, other) / max(np.linalg.norm(one) * np.linalg.norm(other), 1e-6))
