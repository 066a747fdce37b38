"""Finding and reading a number that stands alone, which `lines` takes for an icon."""

import math
from collections.abc import Collection
from dataclasses import replace

import numpy as np

from companion.arrays import cv2
from companion.frozen import frozen
from companion.vision.geometry import Vector, heading, whole
from companion.vision.lines import Line, chance_within
from companion.vision.ocr import recognise, words_of
from companion.vision.readings import Picture

_LONGEST = 2.6  # heights, of the core of two figures
_FAINT = 0.4  # the least confidence
_AS_FIGURES = str.maketrans("IlOo", "1100", " .,_-")  # old-style figures look like letters


@frozen(eq=False)
class Numeral:
    text: str
    line: Line  # the way up in which it says that
    confidence: float


def find_marks(picture: Picture, scale: float) -> list[Line]:
    """Print that is short enough to be a number. Its direction is only a guess."""
    size = np.array(picture.shape[1::-1])
    chance = chance_within(picture, whole(picture), scale)
    cores, _ = cv2.findContours(
        (chance > 0.3).astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
    )
    marks = []
    for core in cores:
        points = (core.reshape(-1, 2) + 0.5) * size / chance.shape[::-1]
        centre, sides, degrees = cv2.minAreaRect(points.astype(np.float32))
        if cv2.contourArea(core) > 16 and max(sides) < _LONGEST * min(sides):
            along = heading(math.radians(degrees))
            marks.append(Line(np.array(centre), along, sides[0], sides[1], certainty=1))
    return marks


def numerals_at(
    picture: Picture, mark: Line, ways: Collection[Vector], known: Collection[str]
) -> list[Numeral]:
    """The known numbers that the mark says when read in these directions, the clearest first."""
    read = []
    for along in ways:
        spread = mark.quad - mark.centre
        length, height = np.ptp(spread @ along), np.ptp(spread @ (-along[1], along[0]))
        margin = 0.75 * min(length, height)  # the detector marks only the core
        line = replace(mark, along=along, length=length, height=height + margin)
        words = words_of([recognise(picture, line, 1)])
        if (text := words.text.translate(_AS_FIGURES)) in known:
            printed = any(map(str.isdigit, words.text))
            read.append(Numeral(text, line, words.weakest * (1 if printed else 0.5)))
    return sorted((x for x in read if x.confidence >= _FAINT), key=lambda x: -x.confidence)
