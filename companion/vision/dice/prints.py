"""What is printed on a flattened face, told apart from marbling, glare and shadow."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from companion.vision.dice.networks import (
    CROP,
    KINDS,
    Tensor,
    chance_of,
    crop_levels,
    run,
    shares_of,
)
from companion.vision.readings import Picture


@dataclass(frozen=True, eq=False)
class Print:
    picture: Picture  # CROP pixels wide, like the ink
    ink: Tensor  # from 0 to 1
    kinds: Tensor  # the chance of each kind of face
    blur: float  # in sides of the die


def prints_of(faces: Sequence[Picture]) -> list[Print]:
    """Each face is looked at both ways up, and the two answers are averaged."""
    if not faces:
        return []
    crops = [
        np.asarray(cv2.resize(face, (CROP, CROP), interpolation=cv2.INTER_AREA), np.uint8)
        for face in faces
    ]
    batch = [crop_levels(turned) for crop in crops for turned in (crop, crop[::-1, ::-1])]
    prints = []
    for crop, answers in zip(crops, run("inker", batch).reshape(len(crops), 2, -1), strict=True):
        kinds, blur, inks = np.split(answers, [KINDS, KINDS + 1], axis=1)
        ink = chance_of((inks[0] + inks[1, ::-1]) / 2).reshape(CROP, CROP)
        prints.append(Print(crop, ink, shares_of(kinds).mean(axis=0), float(blur.mean()) / 10))
    return prints
