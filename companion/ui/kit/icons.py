"""Turns an icon's strokes into a texture."""

import math
from functools import cache, lru_cache

from kivy.graphics.texture import Texture
from PIL import Image, ImageDraw

from companion.ui.kit.drawings import ICONS
from companion.ui.kit.drawings.strokes import Stroke

_PEN = 2.1
_OVERSAMPLING = 4  # a Pi is too slow for multisampling, so edges are smoothed here


@lru_cache(maxsize=256)
def icon_texture(name: str, pixels: int) -> Texture:
    """White, to be tinted."""
    return _white(icon_mask(name, pixels))


@lru_cache(maxsize=512)
def icon_mask(name: str, pixels: int) -> Image.Image:
    side = pixels * _OVERSAMPLING
    mask = Image.new("L", (side, side))
    for stroke in ICONS.get(name, ICONS["disc"]):
        _draw(ImageDraw.Draw(mask), stroke, side / 24)
    return mask.reduce(_OVERSAMPLING)


@cache
def rounded_texture(radius: int) -> Texture:
    """The four corners of a panel, and two pixels between them to be stretched."""
    side = (2 * radius + 2) * _OVERSAMPLING
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, side - 1, side - 1), radius * _OVERSAMPLING, 255)
    return _white(mask.reduce(_OVERSAMPLING))


def _white(mask: Image.Image) -> Texture:
    picture = Image.new("RGBA", mask.size, "white")
    picture.putalpha(mask)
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
    elif kind in ("fill", "cut"):
        pen.polygon(at, fill=255 if kind == "fill" else 0)
    elif kind in ("dot", "hole"):
        pen.circle(at[:2], at[2], fill=255 if kind == "dot" else 0)
    else:
        pen.line(at, fill=255, width=round(_PEN * unit))
        for joint in zip(at[::2], at[1::2], strict=True):
            pen.circle(joint, _PEN * unit / 2, fill=255)


def texture_of(picture: Image.Image) -> Texture:
    texture = Texture.create(size=picture.size, colorfmt="rgba")
    rgba = picture if picture.mode == "RGBA" else picture.convert("RGBA")  # which always copies
    texture.blit_buffer(rgba.tobytes(), colorfmt="rgba")
    texture.flip_vertical()
    return unfiltered(texture)


def unfiltered(texture: Texture) -> Texture:
    """It is drawn pixel for pixel, so blending its neighbours in would only cost time."""
    texture.min_filter = texture.mag_filter = "nearest"
    return texture
