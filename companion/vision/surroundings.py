"""Whether a card lies on the bare table, or on something that may be more cards."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from companion.arrays import cv2
from companion.vision.geometry import Quad, box, mapped, whole
from companion.vision.readings import Picture

# In widths of a card, outside its sides. Nearer than this, there is its own rim or its shadow.
_NEAR, _FAR = 0.07, 0.2
_RIM = 0.12  # of the picture, where the table is taken to be bare
_LEVELS = 8  # of each colour
_RARE = 0.004  # the share of the table that has a colour
_FOREIGN = 0.35  # of a strip


def strips_on_something(small: Picture, cards: Sequence[Quad]) -> Iterator[Quad]:
    """The strips along these cards' sides whose colours are not found on the rest of the table."""
    colours = (small // (256 // _LEVELS)).astype(np.intp) @ (_LEVELS**2, _LEVELS, 1)
    middle = _part(whole(small), _RIM, _RIM, 1 - _RIM, 1 - _RIM)
    near = [_part(card, -0.9, -0.3, 1.9, 1.3) for card in cards]
    table = colours[~_covered(small, [middle, *near])]
    if table.size < 0.1 * colours.size:  # too little of it shows to tell
        return
    foreign = (np.bincount(table, minlength=_LEVELS**3) < _RARE * table.size)[colours]
    taken = _covered(small, [_part(card, -_NEAR, -0.04, 1 + _NEAR, 1.04) for card in cards])
    for card in cards:
        for left, right in ((-_FAR, -_NEAR), (1 + _NEAR, 1 + _FAR)):
            strip = _covered(small, [_part(card, left, 0, right, 1)])
            if (strip & foreign & ~taken).sum() > _FOREIGN * strip.sum():
                yield _part(card, left - 0.1, 0, right + 0.1, 1)


def _part(card: Quad, left: float, top: float, right: float, bottom: float) -> Quad:
    """In shares of the card's width and height."""
    return mapped(box(right - left, bottom - top) + np.array([left, top]), box(1, 1), card)


def _covered(picture: Picture, quads: Sequence[Quad]) -> NDArray[np.bool_]:
    mask = np.zeros(picture.shape[:2], np.uint8)
    for quad in quads:
        cv2.fillConvexPoly(mask, quad.round().astype(np.int32), 1)
    return mask > 0
