"""Layout by cutting up rectangles, in pixels of an 800x480 screen, from the bottom left."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar, cast

from kivy.core.window import Window

from companion.frozen import frozen
from companion.ui.kit.theme import GAP

DESIGN_SIZE = (800, 480)


Function = TypeVar("Function", bound=Callable[..., object])


def for_this_window(most: int) -> Callable[[Function], Function]:
    """A cache of results that hold until the window changes size."""

    def cached(function: Function) -> Function:
        kept = lru_cache(most)(function)
        Window.bind(size=lambda *_change: kept.cache_clear())
        return cast(Function, kept)

    return cached


@for_this_window(1)
def scale() -> float:
    """Real pixels to one of ours."""
    return float(min(Window.width / DESIGN_SIZE[0], Window.height / DESIGN_SIZE[1]))


@frozen
class Box:
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def window(cls) -> Box:
        return cls(0, 0, Window.width / scale(), Window.height / scale())

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float | None = None) -> Box:
        height = width if height is None else height
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def in_pixels(self) -> tuple[int, int, int, int]:
        by = scale()
        return (
            round(self.x * by),
            round(self.y * by),
            round(self.width * by),
            round(self.height * by),
        )

    def square_in_pixels(self) -> tuple[int, int, int]:
        """The corner and side of the largest square in its middle."""
        side, by = min(self.width, self.height), scale()
        x, y = self.x + (self.width - side) / 2, self.y + (self.height - side) / 2
        return round(x * by), round(y * by), round(side * by)

    @property
    def pixels(self) -> dict[str, tuple[int, int]]:
        """`pos` and `size`, as Kivy takes them."""
        x, y, width, height = self.in_pixels()
        return {"pos": (x, y), "size": (width, height)}

    def middle(self, width: float, height: float | None = None) -> Box:
        return Box.around(*self.centre, width, height)

    def inset(self, x: float, y: float | None = None) -> Box:
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    def overlaps(self, other: Box) -> bool:
        across = self.x < other.x + other.width and other.x < self.x + self.width
        return across and self.y < other.y + other.height and other.y < self.y + self.height

    def overlapped(self, others: Iterable[Box]) -> list[Box]:
        """As `overlaps`, without a call for each."""
        left, right, foot, head = self.x, self.x + self.width, self.y, self.y + self.height
        return [
            box
            for box in others
            if box.y < head
            and foot < box.y + box.height
            and box.x < right
            and left < box.x + box.width
        ]

    # Each cut gives the piece cut off, then the rest.

    def cut_left(self, width: float, gap: float = GAP) -> tuple[Box, Box]:
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return Box(self.x, self.y, width, self.height), rest

    def cut_right(self, width: float, gap: float = GAP) -> tuple[Box, Box]:
        rest, piece = self.cut_left(self.width - width - gap, gap)
        return piece, rest

    def cut_bottom(self, height: float, gap: float = GAP) -> tuple[Box, Box]:
        rest = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return Box(self.x, self.y, self.width, height), rest

    def cut_top(self, height: float, gap: float = GAP) -> tuple[Box, Box]:
        rest, piece = self.cut_bottom(self.height - height - gap, gap)
        return piece, rest

    def columns(self, count: int, gap: float = GAP) -> list[Box]:
        width = (self.width - gap * (count - 1)) / max(count, 1)
        return [Box(self.x + n * (width + gap), self.y, width, self.height) for n in range(count)]

    def rows(self, count: int, gap: float = GAP, tallest: float = 1e6) -> list[Box]:
        """From the top down."""
        height = min(tallest, (self.height - gap * (count - 1)) / max(count, 1))
        top = self.y + self.height - height
        return [Box(self.x, top - n * (height + gap), self.width, height) for n in range(count)]
