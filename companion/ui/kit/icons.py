"""Our own icons, as strokes on a 24-unit square with y running down."""

import math
from functools import lru_cache
from typing import Literal, TypeAlias

from kivy.graphics.texture import Texture
from PIL import Image, ImageDraw

# line and fill: x, y, x, y... dot and hole: x, y, radius. arc: x, y, radius, from, to (degrees).
Stroke: TypeAlias = tuple[Literal["line", "fill", "dot", "hole", "arc", "tile"], *tuple[float, ...]]

_PEN = 2.1
_OVERSAMPLING = 4  # a Pi is too slow for multisampling, so edges are smoothed here


def _ring(x: float, y: float, radius: float) -> Stroke:
    return ("arc", x, y, radius, 0, 360)


def _star(points: int, outer: float, inner: float) -> Stroke:
    corners = [(math.pi * n / points, inner if n % 2 else outer) for n in range(2 * points)]
    return (
        "fill",
        *(c for a, r in corners for c in (12 + r * math.sin(a), 12.6 - r * math.cos(a))),
    )


def _die(face: int) -> list[Stroke]:
    pairs = [(1, 1)] * (face >= 2) + [(1, -1)] * (face >= 4) + [(1, 0)] * (face == 6)
    pips = [(s * x, s * y) for x, y in pairs for s in (1, -1)] + [(0, 0)] * (face % 2)
    return [("tile",), *(("hole", 12 + 5.6 * x, 12 - 5.6 * y, 2.15) for x, y in pips)]


ICONS: dict[str, list[Stroke]] = {
    "disc": [("dot", 12, 12, 11.8)],
    "tile": [("tile",)],
    "comet": [("dot", 8.5, 15.5, 4.6), ("fill", 5.4, 12.1, 21, 3, 11.9, 18.6)],
    "constellation": [
        ("dot", x, y, 2.3) for x, y in ((5, 16), (9, 7), (14, 13), (20, 7), (16, 20))
    ],
    "eclipse": [("dot", 12, 12, 8.5), ("hole", 13.2, 11.2, 5.4)],
    "gate": [*(("arc", 12, 12, 9, a, a + 85) for a in (0, 120, 240)), _ring(12, 12, 3.8)],
    "monster": [
        ("dot", 12, 10, 8),
        ("fill", 4, 10, 20, 10, 21, 22, 16.5, 17.5, 12, 23, 7.5, 17.5, 3, 22),
        ("hole", 8.7, 10.5, 2),
        ("hole", 15.3, 10.5, 2),
    ],
    "clue": [_ring(10, 10, 6), ("line", 14.7, 14.7, 20.5, 20.5)],
    "mystery": [
        ("arc", 12, 8, 4.8, 180, 420),
        ("line", 14.4, 12.2, 12, 13.8, 12, 15.6),
        ("dot", 12, 20.3, 1.7),
    ],
    "rumor": [
        ("line", 4, 4.5, 20, 4.5, 20, 16, 12, 16, 7, 20.5, 7, 16, 4, 16, 4, 4.5),
        ("dot", 9, 10.3, 1.4),
        ("dot", 15, 10.3, 1.4),
    ],
    "doom": [
        ("line", 6, 3, 18, 3, 18, 6, 6, 18, 6, 21, 18, 21, 18, 18, 6, 6, 6, 3),
        ("fill", 12, 13, 18, 20, 6, 20),
    ],
    "investigator": [("dot", 12, 7, 4.2), ("arc", 12, 21, 7.5, 180, 360)],
    "eldritch": [_star(5, 10.5, 4.3)],
    "card": [("line", 6, 3, 18, 3, 18, 21, 6, 21, 6, 3), ("line", 9.5, 9, 14.5, 9)],
    "move": [("line", 4, 12, 20, 12), ("line", 14, 6, 20, 12, 14, 18)],
    "discard": [("line", 6, 6, 18, 18), ("line", 18, 6, 6, 18)],
    "plus": [("line", 5, 12, 19, 12), ("line", 12, 5, 12, 19)],
    "minus": [("line", 5, 12, 19, 12)],
    "check": [("line", 4.5, 13, 9.5, 18, 19.5, 6.5)],
    "more": [("dot", x, 12, 2) for x in (5, 12, 19)],
    "menu": [("line", 4, y, 20, y) for y in (6, 12, 18)],
    "fix": [("line", 4, 20, 5, 15, 16, 4, 20, 8, 9, 19, 4, 20)],
    "undo": [
        ("line", 9, 4, 4, 9, 9, 14),
        ("line", 4, 9, 14.5, 9),
        ("arc", 14.5, 14.5, 5.5, 270, 450),
        ("line", 14.5, 20, 10, 20),
    ],
    "redo": [
        ("line", 15, 4, 20, 9, 15, 14),
        ("line", 20, 9, 9.5, 9),
        ("arc", 9.5, 14.5, 5.5, 90, 270),
        ("line", 9.5, 20, 14, 20),
    ],
    "left": [("line", 15, 5, 8, 12, 15, 19)],
    "right": [("line", 9, 5, 16, 12, 9, 19)],
    "down": [("line", 5, 9, 12, 16, 19, 9)],
    "history": [_ring(12, 12, 9), ("line", 12, 7, 12, 12, 16, 14)],
    "language": [
        _ring(12, 12, 9),
        ("line", 3, 12, 21, 12),
        ("arc", 19, 12, 11.4, 128, 232),
        ("arc", 5, 12, 11.4, -52, 52),
    ],
    "camera": [
        ("line", 3, 7, 8, 7, 9.5, 4.5, 14.5, 4.5, 16, 7, 21, 7, 21, 19, 3, 19, 3, 7),
        _ring(12, 13, 3),
    ],
    "lights": [_ring(12, 9.5, 6.5), ("line", 9.5, 16, 9.5, 21, 14.5, 21, 14.5, 16)],
    "power": [("arc", 12, 13, 8, -50, 230), ("line", 12, 3, 12, 12)],
    "dice": _die(5),
    **{f"die-{face}": _die(face) for face in range(1, 7)},
}


@lru_cache(maxsize=256)
def icon_texture(name: str, pixels: int) -> Texture:
    """White, to be tinted."""
    side = pixels * _OVERSAMPLING
    mask = Image.new("L", (side, side))
    for stroke in ICONS[name]:
        _draw(ImageDraw.Draw(mask), stroke, side / 24)
    picture = Image.new("RGBA", (pixels, pixels), "white")
    picture.putalpha(mask.reduce(_OVERSAMPLING))
    return texture_of(picture)


def _draw(pen: ImageDraw.ImageDraw, stroke: Stroke, unit: float) -> None:
    kind, *numbers = stroke
    if kind == "arc":
        x, y, radius, start, end = numbers
        angles = [math.radians(start + (end - start) * step / 32) for step in range(33)]
        numbers = [c for a in angles for c in (x + radius * math.cos(a), y + radius * math.sin(a))]
    at = [number * unit for number in numbers]
    if kind == "tile":
        pen.rounded_rectangle((unit, unit, 23 * unit, 23 * unit), 4.5 * unit, fill=255)
    elif kind == "fill":
        pen.polygon(at, fill=255)
    elif kind in ("dot", "hole"):
        pen.circle(at[:2], at[2], fill=255 if kind == "dot" else 0)
    else:
        pen.line(at, fill=255, width=round(_PEN * unit))
        for joint in zip(at[::2], at[1::2], strict=True):
            pen.circle(joint, _PEN * unit / 2, fill=255)


def texture_of(picture: Image.Image) -> Texture:
    texture = Texture.create(size=picture.size, colorfmt="rgba")
    texture.blit_buffer(picture.convert("RGBA").tobytes(), colorfmt="rgba")
    texture.flip_vertical()
    return texture
