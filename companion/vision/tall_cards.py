"""Our own drawings of tall, numbered cards.

We have not seen the real ones, so a `Design` varies where the number is and what else is printed.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from companion.frozen import frozen
from companion.vision.readings import Picture
from companion.vision.samples import art, as_picture

SIZE = (490, 840)  # as a tarot card
_PALE, _DARK = (240, 234, 216), (26, 24, 30)
_PLACES = ((0.19, 0.11), (0.19, 0.11), (0.81, 0.11), (0.5, 0.11), (0.5, 0.89), (0.19, 0.89))


@frozen
class Design:
    font: Path
    size: int = 96  # of the number
    place: tuple[float, float] = _PLACES[0]  # as shares of the card's width and height
    both_ends: bool = False
    disc: bool = True  # or else the number lies on the art
    named: bool = True
    rim: tuple[int, int, int] | None = _PALE

    @classmethod
    def any(cls, rng: np.random.Generator, fonts: Sequence[Path]) -> "Design":
        return cls(
            font=fonts[int(rng.integers(len(fonts)))],
            size=int(rng.integers(66, 112)),
            place=_PLACES[rng.integers(len(_PLACES))],
            both_ends=rng.random() < 0.5,
            disc=rng.random() < 0.5,
            named=rng.random() < 0.5,
            rim=(None, _PALE, _DARK)[rng.integers(3)],
        )


def draw_numbered(number: str, name: str, design: Design) -> Picture:
    width, height = SIZE
    card = art(name, SIZE)
    x, y = design.place[0] * width, design.place[1] * height
    for _end in range(1 + design.both_ends):
        pen, reach = ImageDraw.Draw(card), 0.7 * design.size
        if design.disc:
            pen.ellipse((x - reach, y - reach, x + reach, y + reach), _PALE)
        font = ImageFont.truetype(design.font, design.size)
        pen.text((x, y), number, _DARK if design.disc else _PALE, font, anchor="mm")
        card = card.transpose(Image.Transpose.ROTATE_180) if design.both_ends else card
    pen = ImageDraw.Draw(card)
    if design.named:
        pen.rectangle((0, 0.68 * height, width, 0.76 * height), _DARK)
        font = ImageFont.truetype(design.font, 44)
        pen.text((width / 2, 0.72 * height), name, _PALE, font, anchor="mm")
    if design.rim:
        pen.rectangle((0, 0, width - 1, height - 1), None, design.rim, 14)
    return as_picture(card)
