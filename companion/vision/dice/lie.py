"""How the dice lie: which finds are really dice, and which of those are cocked or cut off."""

import math
from collections.abc import Sequence

import numpy as np

from companion.vision.dice.networks import BLANK
from companion.vision.dice.tops import Top

CERTAIN = 0.95
_WIDEST_LENS = 0.7  # its focal length, in lengths of the picture
_ASKEW = 0.36  # between two leans: about 20 degrees
_STEEP, _STEEPEST = 0.6, 0.8  # leans of 37 and 53 degrees


def possible(tops: Sequence[Top]) -> list[Top]:
    """Those that can all be dice at once. The tops come the likeliest first."""
    certain = [top for top in tops if top.chance > CERTAIN]
    kept: list[Top] = []
    for top in tops:
        tray = any(_lies_on(die, top) and _has_pips(die) for die in certain)
        pip = any(_lies_on(top, die) and not _has_pips(top) and _has_pips(die) for die in kept)
        if not tray and not pip and not any(_clash(top, die) for die in kept):
            kept.append(top)
    sides = [top.pose.side for top in kept if top.chance > CERTAIN and _has_print(top)]
    return [
        top for top in kept if not sides or any(0.55 < top.pose.side / side < 1.8 for side in sides)
    ]


def _has_pips(top: Top) -> bool:
    """More than one: a pip with a glint in it looks like a die that shows 1."""
    return bool(top.kinds[1:6].sum() > 0.8)


def _has_print(top: Top) -> bool:
    return bool(top.kinds[BLANK] < 0.3)


def _lies_on(small: Top, large: Top) -> bool:
    return small.pose.side < 0.5 * large.pose.side and small.pose.away(large.pose) < large.pose.side


def _clash(one: Top, other: Top) -> bool:
    return one.pose.away(other.pose) < 0.62 * max(one.pose.side, other.pose.side)


def is_cut_off(top: Top, width: int, height: int) -> bool:
    corners = top.pose.corners(span=0.8)  # nothing is printed further out
    return bool((corners < 0).any() or (corners > (width, height)).any())


def is_cocked(top: Top, tops: Sequence[Top], length: int) -> bool:
    """One die seen at a slant looks just like a cocked one, so the others are its witnesses."""
    lean = math.hypot(*top.lean)
    others = [other for other in tops if other is not top and other.chance > CERTAIN]
    if lean > _STEEPEST:
        return True
    if not others:
        from_in_front = top.lean[1] < -0.75 * lean
        return lean > _STEEP and not from_in_front
    against = [x for x in others if _askew(top, x, length) and math.hypot(*x.lean) < lean]
    return 2 * len(against) > len(others)


def _askew(one: Top, other: Top, length: int) -> bool:
    """Whether they lean apart by more than any lens explains, which splays them outwards."""
    apart, splay = one.pose.centre - other.pose.centre, one.lean - other.lean
    lens = np.clip(splay @ apart / (apart @ apart), 0, 1 / (_WIDEST_LENS * length))
    return bool(np.linalg.norm(splay - lens * apart) > _ASKEW)
