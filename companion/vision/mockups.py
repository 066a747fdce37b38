"""Our own drawings of cards that are not laid out in one column: cities, events and the like.

The real cards differ from whatever we draw, so a `Look` varies all that the reader might lean on.
"""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from companion.arrays import cv2
from companion.frozen import frozen
from companion.vision.readings import Picture
from companion.vision.samples import FRAME_SIZE, art, as_picture, on_table, wrap

Ink: TypeAlias = tuple[int, ...]

PORTRAIT, LANDSCAPE = (630, 880), (880, 630)
_LAID_LENGTH = 290  # pixels: a dozen of either shape fit in a frame
_WHITE, _BLACK, _GREEN, _AMBER = (244, 244, 240), (24, 24, 28), (70, 140, 60), (226, 170, 50)
_COLOURS: dict[str | None, Ink] = {
    "blue": (44, 100, 186),
    "yellow": (232, 196, 48),
    "black": (52, 52, 58),
    "red": (196, 44, 48),
    "green": _GREEN,
}


@frozen
class Look:
    """How one edition is printed. Lengths are in pixels of the drawing."""

    title_font: Path
    text_font: Path
    size: int = 66  # of a title
    small: float = 0.5  # a caption's size, as a share of that
    squeeze: float = 0.7
    tracking: float = 0.02  # between letters, as a share of their size
    capitals: bool = True
    centred: bool = False
    banded: bool = True  # or else the title lies on the art
    icon_gap: int = 24
    margin: int = 30
    turned: bool = True  # the title at the foot is upside down
    band_at: float = 0.1  # how far down a landscape card its title is
    ground: Ink = (22, 50, 84)
    rim: Ink | None = None

    @classmethod
    def any(cls, rng: np.random.Generator, fonts: Sequence[Path]) -> "Look":
        pale = rng.random() < 0.25
        return cls(
            title_font=fonts[int(rng.integers(len(fonts)))],
            text_font=fonts[int(rng.integers(len(fonts)))],
            size=int(rng.integers(46, 88)),
            small=rng.choice([0.38, 0.45, 0.55, 0.7, 0.9]),
            squeeze=rng.uniform(0.58, 0.95),
            tracking=rng.choice([0, 0.02, 0.06, 0.14]),
            capitals=rng.random() < 0.85,
            centred=rng.random() < 0.45,
            banded=rng.random() < 0.7,
            icon_gap=int(rng.integers(10, 45)),
            margin=int(rng.integers(18, 50)),
            turned=rng.random() < 0.8,
            band_at=rng.choice([0, 0.1, 0.5, 0.9, 1]),
            ground=tuple(map(int, rng.integers(175, 235, 3) if pale else rng.integers(10, 95, 3))),
            rim=(None, None, _WHITE, _BLACK)[rng.integers(4)],
        )


def draw_city(title: str, colour: str | None, look: Look, caption: str = "") -> Picture:
    """Portrait, with the name at both ends and a map between. Newlines break lines."""
    card = _world(title, PORTRAIT, look)
    band = _band(title, _COLOURS.get(colour, _AMBER), card.width, look)
    card.paste(band, (0, look.margin), band)
    foot = band.rotate(180) if look.turned else band
    card.paste(foot, (0, card.height - look.margin - band.height), foot)
    top = look.margin + band.height + 4
    for row, words in enumerate(caption.splitlines()):
        size = look.size * (look.small if row == 0 else min(look.small, 0.42))
        line = _lettering(words, size, _ink_on(look.ground), card.width - 190, look)
        left = (card.width - line.width) // 2 if look.centred else 100 + look.icon_gap
        card.paste(line, (left, top), line)
        ImageDraw.Draw(card).rectangle((left - 52, top + 4, left - 14, top + 28), _AMBER, _WHITE)
        top += max(line.height, 32)
    return _finished(card, look)


def draw_infection(title: str, colour: str | None, look: Look) -> Picture:
    """Landscape, with the name in a band across a map."""
    card = _world(title, LANDSCAPE, look)
    band = _band(title, _COLOURS.get(colour, _AMBER), card.width, look)
    top = look.margin + look.band_at * (card.height - 2 * look.margin - band.height)
    card.paste(band, (0, round(top)), band)
    return _finished(card, look)


def draw_worded(title: str, text: str, look: Look, label: str = "") -> Picture:
    """Portrait, with art and text. A line of the text in capitals is a heading.

    A label, such as "Event", takes the top of the card, and leaves the title smaller and lower.
    """
    card = Image.new("RGB", PORTRAIT, look.ground)
    band = _band(label or title, _AMBER if label else _GREEN, card.width, look)
    card.paste(band, (0, look.margin), band)
    top = look.margin + band.height + 10
    depth = 110 if len(text) > 160 else 300 if text else card.height - top - look.margin
    card.paste(art(title, (card.width - 60, depth)), (30, top))
    top += depth + 16
    ink, room = _ink_on(look.ground), card.width - 90
    body = ImageFont.truetype(look.text_font, 27)
    rows = [(words, 0.8 * look.size) for words in title.splitlines() if label]
    for paragraph in text.splitlines():
        size = min(0.75 * look.size, 48) if paragraph.isupper() else 0
        rows += [(words, size) for words in wrap(paragraph, body, room)]
    for words, size in rows:
        if size:
            line = _lettering(words, size, ink, room, look)
            card.paste(line, ((card.width - line.width) // 2 if look.centred else 45, top), line)
            top += line.height + 6
        else:
            left = (card.width - body.getlength(words)) / 2 if look.centred else 45
            ImageDraw.Draw(card).text((left, top), words, ink, body)
            top += 33
    return _finished(card, look)


def draw_place(title: str, colour: str | None, look: Look, caption: str = "") -> Picture:
    """Portrait and all art, but for the name in a band and perhaps a caption."""
    card, look = art(title, PORTRAIT), replace(look, ground=_BLACK)  # the art is dark
    band = _band(title, _COLOURS.get(colour, _AMBER), card.width, look)
    top = round(look.margin + look.band_at * (card.height - 2 * look.margin - band.height - 60))
    card.paste(band, (0, top), band)
    if caption:
        line = _lettering(caption, min(look.small, 0.7) * look.size, _WHITE, card.width, look)
        card.paste(line, ((card.width - line.width) // 2, top + band.height + 6), line)
    return _finished(card, look)


def side_by_side(cards: Sequence[Picture], seed: int = 1) -> Picture:
    """A camera's frame of up to a dozen cards, each laid against the last, which stays put."""
    frame = on_table([], seed)
    left, top, foot = 16, 30, 0
    for card in cards:
        fit = _LAID_LENGTH / max(card.shape)
        laid = cv2.resize(card, None, fx=fit, fy=fit, interpolation=cv2.INTER_AREA)
        height, width = laid.shape[:2]
        if left + width > FRAME_SIZE[0]:
            left, top = 16, foot
        frame[top : top + height, left : left + width] = laid
        left, foot = left + width + 1, max(foot, top + height + 1)
    return frame


def _band(title: str, colour: Ink, width: int, look: Look) -> Image.Image:
    """A title and its icon, on a strip as wide as the card."""
    ink = _ink_on(colour if look.banded else look.ground)
    start = 96 + look.icon_gap
    room = width - start - (start if look.centred else 30)
    lines = [_lettering(words, look.size, ink, room, look) for words in title.splitlines()]
    height = max(84, 16 + sum(line.height for line in lines))
    band = Image.new("RGBA", (width, height), (*colour, 255 * look.banded))
    top = (height - sum(line.height for line in lines)) // 2
    for line in lines:
        band.alpha_composite(line, ((width - line.width) // 2 if look.centred else start, top))
        top += line.height
    pen, middle = ImageDraw.Draw(band), height // 2
    pen.ellipse((32, middle - 32, 96, middle + 32), colour, ink, 5)
    pen.regular_polygon((64, middle, 17), 3 + sum(colour) % 4, fill=ink)
    return band


def _lettering(words: str, size: float, ink: Ink, room: int, look: Look) -> Image.Image:
    """One line in the title's font, narrowed further if it would not fit."""
    font = ImageFont.truetype(look.title_font, size)
    words = words.upper() if look.capitals else words
    step = look.tracking * size
    length = round(font.getlength(words) + step * len(words)) + 4
    line = Image.new("RGBA", (length, round(1.1 * size)), (*ink, 0))
    for at, letter in enumerate(words):
        place = (2 + font.getlength(words[:at]) + at * step, 0.88 * size)
        ImageDraw.Draw(line).text(place, letter, ink, font, anchor="ls")
    # A font that is condensed already is not narrowed as much again.
    squeeze = min(1, look.squeeze * 0.7 * size / font.getlength("N"))
    width = max(1, min(room, round(line.width * squeeze)))
    return line.resize((width, round(line.height * min(1, 1.25 * width / squeeze / line.width))))


def _world(name: str, size: tuple[int, int], look: Look) -> Image.Image:
    """The same invented continents on every card, and a mark at a place of this one's own."""
    rng = np.random.default_rng(0)
    relief = sum(
        cv2.resize(rng.normal(0, 1 / n, (n, 2 * n)), size, interpolation=cv2.INTER_CUBIC)
        for n in (4, 9, 24, 60)
    )
    land = np.asarray(relief) > 0.08
    land[: size[1] // 5] = land[-size[1] // 5 :] = False
    shade = np.where(land, 55 if sum(look.ground) < 380 else -55, 0)[..., None]
    card = Image.fromarray((shade + look.ground).clip(0, 255).astype(np.uint8))
    pen, faint = ImageDraw.Draw(card), tuple(level + 18 for level in look.ground)
    for at in range(45, max(size), 90):
        pen.line((at, 0, at, size[1]), faint)
        pen.line((0, at, size[0], at), faint)
    x, y = np.random.default_rng(zlib.crc32(name.encode())).uniform((0.15, 0.4), (0.85, 0.6)) * size
    pen.ellipse((x - 20, y - 20, x + 20, y + 20), _AMBER, _WHITE, 4)
    return card


def _ink_on(ground: Ink) -> Ink:
    return _BLACK if np.dot(ground, (0.3, 0.6, 0.1)) > 150 else _WHITE


def _finished(card: Image.Image, look: Look) -> Picture:
    if look.rim:
        ImageDraw.Draw(card).rectangle((0, 0, card.width - 1, card.height - 1), None, look.rim, 14)
    return as_picture(card)
