"""Text that fits its box: it wraps, then shrinks, and only then is cut short."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Literal

from kivy.core.text import Label as CoreLabel
from kivy.graphics import Color, Rectangle
from kivy.graphics.texture import Texture

from companion.ui.kit.boxes import Box, for_this_window, scale
from companion.ui.kit.icons import unfiltered
from companion.ui.kit.placed import Placed
from companion.ui.kit.theme import REGULAR, SERIF, SMALLEST_TEXT, TEXT, Ink

LEADING = 1.22
_SPACE = re.compile(r" (?![!?:;%])")  # neither the no-break spaces of French, nor what should be
_ONE_THING = re.compile(r"\d+ [^\W\d]|([A-Z]\w+|case) \d")  # "3 cubes", "Player 3", "case 3"


@lru_cache(maxsize=64)
def _label(font: Path, pixels: int) -> CoreLabel:
    return CoreLabel(font_name=str(font), font_size=pixels)  # never markup


@lru_cache(maxsize=512)
def _texture(line: str, font: Path, pixels: int) -> Texture:
    label = _label(font, pixels)
    label.text, label.texture = line or " ", None  # or it would draw over the last one
    label.refresh()
    label.texture.bind()  # Kivy would draw it later, when the label says something else
    return unfiltered(label.texture)


@for_this_window(8192)
def width_of(text: str, size: float, font: Path = REGULAR) -> float:
    return int(_label(font, round(size * scale())).get_extents(text)[0]) / scale()


@for_this_window(2048)
def wrap(text: str, width: float, size: float, font: Path = REGULAR) -> tuple[str, ...]:
    if len(paragraphs := text.splitlines()) > 1 or text.endswith("\n"):
        return tuple(line for words in paragraphs for line in wrap(words, width, size, font))
    if width_of(text, size, font) <= width:
        return (text,)
    lines: list[str] = []
    for word in _SPACE.split(text):
        if lines and width_of(f"{lines[-1]} {word}", size, font) <= width:
            lines[-1] += f" {word}"
            continue
        rest, _space, last = lines[-1].rpartition(" ") if lines else ("", "", "")
        pair = f"{last} {word}"
        if rest and _ONE_THING.match(pair) and width_of(pair, size, font) <= width:
            lines[-1:] = rest, pair
        else:
            lines.append(word)
    return tuple(lines)


def height_of(text: str, width: float, size: float, font: Path = REGULAR) -> float:
    return len(wrap(text, width, size, font)) * size * LEADING


class Words(Placed):
    def __init__(
        self,
        box: Box,
        text: str,
        size: int = 16,
        font: Path = REGULAR,
        ink: Ink = TEXT,
        align: Literal["left", "centre"] = "left",
        *,
        quotes: bool = False,
        in_view: bool = True,
    ) -> None:
        """With `quotes`, it recalls words that are in full elsewhere, so it may be cut short."""
        super().__init__(box)
        self.text, self.ink, self.quotes = text, ink, quotes
        self._font, self._align, self._in_view = font, align, False
        self._lines, self.font_size, self.clipped = _fitted(text, box.width, box.height, size, font)
        if in_view:
            self.come_into_view()

    def come_into_view(self) -> None:
        if self._in_view:
            return
        self._in_view, lines, step = True, self._lines, self.font_size * LEADING * scale()
        with self.canvas:
            Color(*self.ink)
            for number, line in enumerate(lines):
                texture = _texture(line, self._font, round(self.font_size * scale()))
                x = self.x + (self.width - texture.width) / 2 * (self._align == "centre")
                y = self.center_y + step * ((len(lines) - 1) / 2 - number) - texture.height / 2
                Rectangle(texture=texture, pos=(round(x), round(y)), size=texture.size)


@for_this_window(2048)
def _fitted(
    text: str, width: float, height: float, largest: int, font: Path
) -> tuple[Sequence[str], int, bool]:
    """Its lines, their size, and whether they are cut short."""
    for size in range(largest, SMALLEST_TEXT - 1, -1):
        lines = wrap(text, width, size, font)
        room = max(1, int((height + 1) / (size * LEADING)))
        if len(lines) <= room and all(width_of(line, size, font) <= width for line in lines):
            return lines, size, False
    if len(lines) > room:
        lines = (*lines[: room - 1], " ".join(lines[room - 1 :]))
    return [_shortened(line, width, size, font) for line in lines], size, True


def _shortened(line: str, width: float, size: int, font: Path) -> str:
    line = line[: int(width)]  # no letter is narrower than a pixel
    while len(line) > 1 and width_of(line, size, font) > width:
        line = line[:-2].rstrip() + "…"
    return line


def title_words(box: Box, title: str) -> Words:
    return Words(box, title, 24, SERIF)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
