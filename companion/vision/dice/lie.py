"""How a die lies: cut off by the picture, or cocked."""

import math
from collections.abc import Sequence

import numpy as np

from companion.vision.dice.tops import Top

_WIDEST_LENS = 0.7  # its focal length, in lengths of the picture
_ASKEW = 0.36  # between two leans: about 20 degrees
_STEEP, _STEEPEST = 0.6, 0.85  # leans of 37 and 58 degrees


def is_cut_off(top: Top, width: int, height: int) -> bool:
    corners = top.pose.corners(span=0.8)  # nothing is printed further out
    return bool((corners < 0).any() or (corners > (width, height)).any())


def is_cocked(top: Top, witnesses: Sequence[Top], length: int) -> bool:
    """One die seen at a slant looks just like a cocked one, so the others are its witnesses."""
    lean = math.hypot(*top.lean)
    others = [other for other in witnesses if other is not top]
    from_in_front = top.lean[1] < -0.75 * lean
    if not others:
        return lean > (_STEEPEST if from_in_front else _STEEP)
    against = [x for x in others if _askew(top, x, length) and math.hypot(*x.lean) < lean]
    return 2 * len(against) > len(others)


def _askew(one: Top, other: Top, length: int) -> bool:
    """Whether they lean apart by more than any lens explains, which splays them outwards."""
    apart, splay = one.pose.centre - other.pose.centre, one.lean - other.lean
    lens = np.clip(splay @ apart / (apart @ apart), 0, 1 / (_WIDEST_LENS * length))
    return bool(np.linalg.norm(splay - lens * apart) > _ASKEW)
