"""Cards, tokens and a table of our own drawing, for the demo, the tests and the benchmarks."""

import math
import zlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from companion.arrays import cv2
from companion.vision.readings import Picture

CARD_SIZE = (560, 880)
TOKEN_SIZE = (300, 380)  # at the cards' scale
FRAME_SIZE = (1280, 720)

_INK = (28, 24, 26)
_BANDS = {"green": (46, 128, 72), "yellow": (206, 164, 44), "blue": (58, 76, 168)}
_PLAIN_BAND = (110, 110, 110)


def draw_card(title: str, text: str, colour: str | None, font: Path, flavour: str = "") -> Picture:
    """A card laid out like a Mythos card. A newline in the title or the text breaks the line."""
    width, height = CARD_SIZE
    band = _BANDS.get(colour or "", _PLAIN_BAND)
    card = Image.new("RGB", CARD_SIZE, _paled(band, 0.9))
    pen = ImageDraw.Draw(card)

    small, large = ImageFont.truetype(font, 27), ImageFont.truetype(font, 40)
    story = wrap(flavour, small, width - 90)
    heading = wrap(title, large, width - 80)
    banner = max(300, 150 + 31 * len(story))
    panel = banner + 44 + 46 * len(heading)

    card.paste(art(title, (width, panel - 40)))
    pen.rectangle((0, 0, width, 64), band)
    for place in range(3):
        pen.ellipse((40 + 66 * place, 10, 86 + 66 * place, 56), _paled(band, 0.85), _INK, 3)
    if story:
        pen.rounded_rectangle((22, 86, width - 22, 122 + 31 * len(story)), 10, (226, 212, 184))
        _write(pen, story, small, (width / 2, 120), 31, _INK)
    pen.rounded_rectangle((16, banner, width - 16, panel), 24, _paled(band, 0.8), band, 5)
    _write(pen, heading, large, (width / 2, banner + 45), 46, _INK)

    for size in range(29, 13, -1):  # long text shrinks to fit
        body = ImageFont.truetype(font, size)
        lines, pitch = wrap(text, body, width - 60), round(size * 1.2)
        if panel + 70 + pitch * len(lines) < height:
            break
    _write(pen, lines, body, (width / 2, panel + 62), pitch, _INK)
    return as_picture(card)


def draw_token(name: str, font: Path) -> Picture:
    """A monster token: dark art, with its name in small pale print."""
    width, height = TOKEN_SIZE
    token = art(name, TOKEN_SIZE)
    pen = ImageDraw.Draw(token)
    face = ImageFont.truetype(font, 31)
    lines = wrap(name, face, width - 36)
    top = height - 42 - 35 * len(lines)
    pen.rectangle((0, top, width, height), (30, 26, 32))
    pen.rectangle((0, 0, width - 1, height - 1), None, (96, 84, 70), 5)
    _write(pen, lines, face, (width / 2, top + 34), 35, (236, 230, 214))
    return as_picture(token)


def on_table(cards: Sequence[Picture], seed: int) -> Picture:
    """A camera's frame of these cards on a wooden table.

    Up to three pieces have fixed places, so that adding one leaves the others where they were.
    """
    rng = np.random.default_rng(seed)
    frame = _wood(rng)
    for card, (x, y, scale, swing) in zip(cards, _places(len(cards)), strict=False):
        centre = (card.shape[1] / 2, card.shape[0] / 2)
        fit = scale * min(1, CARD_SIZE[1] / max(card.shape))
        move = cv2.getRotationMatrix2D(centre, rng.uniform(-swing, swing), fit)
        move[:, 2] += np.array([x, y]) - centre + rng.uniform(-swing, swing, 2)
        smooth = cv2.GaussianBlur(card, (0, 0), 0.35 / fit)
        cover = cv2.warpAffine(np.ones(card.shape[:2], np.float32), move, FRAME_SIZE)[..., None]
        laid = cv2.warpAffine(smooth, move, FRAME_SIZE, borderMode=cv2.BORDER_REPLICATE)
        frame += (laid - frame) * cover
    return frame.clip(0, 255).astype(np.uint8)


def _places(count: int) -> list[tuple[float, float, float, float]]:
    """Centre, scale, and how far a card may stray, in degrees and in pixels."""
    width, height = FRAME_SIZE
    if count <= 3:
        return [(x, height / 2, 500 / CARD_SIZE[1], 8) for x in (640, 1055, 225)]
    rows = max(1, round(math.sqrt(count / 3) + 0.3))
    columns = math.ceil(count / rows)
    scale = 0.88 * min(width / columns / CARD_SIZE[0], height / rows / CARD_SIZE[1])
    return [
        ((column + 0.5) * width / columns, (row + 0.5) * height / rows, scale, 2)
        for row in range(rows)
        for column in range(columns)
    ]


def _wood(rng: np.random.Generator) -> NDArray[np.float32]:
    grain = cv2.resize(rng.normal(0, 0.06, (110, 6)), FRAME_SIZE, interpolation=cv2.INTER_CUBIC)
    tone = np.array([62, 98, 142]) * rng.uniform(0.8, 1.25)
    return np.asarray(tone * (1 + grain[..., None]), np.float32)


def art(name: str, size: tuple[int, int]) -> Image.Image:
    """Dark moons and tendrils that are always the same for a name."""
    rng = np.random.default_rng(zlib.crc32(name.encode()))
    night = Image.new("RGB", size, (38, 34, 44))
    pen = ImageDraw.Draw(night)
    for _ in range(14):
        x, y, radius = *rng.uniform((0, 0), size), rng.uniform(20, 110)
        box = (x - radius, y - radius, x + radius, y + radius)
        shade = tuple(int(level) for level in rng.integers(30, 120, 3))
        if radius < 55:
            pen.ellipse(box, shade)
        else:
            start = rng.uniform(0, 360)
            pen.arc(box, start, start + 170, shade, 12)
    return night


def wrap(text: str, font: ImageFont.FreeTypeFont, width: int) -> list[str]:
    lines: list[str] = []
    for paragraph in text.splitlines():
        lines.append("")
        for word in paragraph.split():
            if lines[-1] and font.getlength(f"{lines[-1]} {word}") > width:
                lines.append("")
            lines[-1] = f"{lines[-1]} {word}".lstrip()
    return lines


def _write(
    pen: ImageDraw.ImageDraw,
    lines: Sequence[str],
    font: ImageFont.FreeTypeFont,
    first: tuple[float, float],
    pitch: int,
    ink: tuple[int, int, int],
) -> None:
    for row, line in enumerate(lines):
        pen.text((first[0], first[1] + row * pitch), line, ink, font, anchor="mm")


def _paled(colour: tuple[int, int, int], share: float) -> tuple[int, ...]:
    return tuple(round(level + (246 - level) * share) for level in colour)


def as_picture(image: Image.Image) -> Picture:
    return np.ascontiguousarray(np.asarray(image)[:, :, ::-1])
