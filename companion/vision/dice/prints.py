"""What is printed on a flattened face, told apart from marbling, glare and shadow."""

import numpy as np

from companion.arrays import cv2
from companion.frozen import frozen
from companion.vision.dice.networks import (
    BLANK,
    CROP,
    KINDS,
    chance_of,
    crop_levels,
    run,
    shares_of,
)
from companion.vision.networks import Tensor
from companion.vision.readings import Picture

INNER = (slice(CROP // 4, -CROP // 4),) * 2  # clear of the face's edges
_PIP = 20  # pixels that a small one covers
_VIEWS = [(turn, flip) for flip in (1, -1) for turn in (0, 2, 1, 3)]  # in quarters; -1 mirrors


@frozen(eq=False)
class Print:
    picture: Picture  # CROP pixels wide, like the ink
    ink: Tensor  # from 0 to 1
    kinds: Tensor  # the chance of each kind of face
    blur: float  # in sides of the die

    @property
    def dazzled(self) -> bool:
        """Whether glare burns out enough of a dark face to hide a light pip."""
        inked = cv2.dilate(self.ink, np.ones((3, 3)))[INNER] > 0.3
        ground = self.picture[INNER].min(axis=2)[~inked]
        return bool(ground.size and np.median(ground) < 200 and (ground > 245).sum() > _PIP)


def print_of(face: Picture, looks: int = 2) -> Print:
    """The mean of several looks, up to eight."""
    crop = np.asarray(cv2.resize(face, (CROP, CROP), interpolation=cv2.INTER_AREA), np.uint8)
    views = _VIEWS[:looks]
    answers = run("inker", [crop_levels(np.rot90(crop[::flip], turn)) for turn, flip in views])
    kinds, blur, inks = np.split(answers, [KINDS, KINDS + 1], axis=1)
    upright = [
        np.rot90(ink.reshape(CROP, CROP), -turn)[::flip]
        for ink, (turn, flip) in zip(inks, views, strict=True)
    ]
    ink = chance_of(np.mean(upright, axis=0))
    shares = shares_of(kinds).mean(axis=0)
    if shares.argmax() == BLANK and _is_bare(crop):  # the network allows for print too faint to see
        ink, shares = np.zeros_like(ink), np.eye(KINDS, dtype=np.float32)[BLANK]
    return Print(crop, ink, shares, float(blur.mean()) / 10)


def _is_bare(crop: Picture) -> bool:
    """Evenly shaded, and not merely burnt out."""
    middle = crop[CROP // 5 : -CROP // 5, CROP // 5 : -CROP // 5].astype(np.float32)
    marks = cv2.GaussianBlur(middle, (0, 0), 1) - cv2.GaussianBlur(middle, (0, 0), 4)
    return bool(np.abs(marks).max() < 3 + 0.03 * middle.mean() and middle.min() < 254)
