"""Where places fall on the screen, and the picture of the world behind them."""

import itertools
import json
import math
from functools import lru_cache
from pathlib import Path
from typing import TypeAlias

from kivy.graphics.texture import Texture
from PIL import Image, ImageDraw

from companion.engine.view import Place
from companion.ui.kit import theme
from companion.ui.kit.icons import texture_of

Point: TypeAlias = tuple[float, float]

WEST, NORTH, SOUTH = -170, 88, -84
APART = 36  # the least distance between two places, so that a finger can tell them apart
MARGIN = 18
_OVERSAMPLING = 2


def _project(longitude: float, latitude: float, width: float, height: float) -> Point:
    return (longitude - WEST) / 360 * width, (latitude - SOUTH) / (NORTH - SOUTH) * height


@lru_cache(maxsize=8)
def positions(places: tuple[Place, ...], width: float, height: float) -> dict[str, Point]:
    """From the map's bottom left. Crowded places are eased apart."""
    points = {p.id: complex(*_project(p.longitude, p.latitude, width, height)) for p in places}
    for _pass in range(40):
        for one, other in itertools.combinations(points, 2):
            between = (points[other] - points[one]) or 1
            if abs(between) < APART:
                push = between / abs(between) * (APART - abs(between)) / 2
                points[one] -= push
                points[other] += push
        for place, point in points.items():
            x = min(max(point.real, MARGIN), width - MARGIN)
            points[place] = complex(x, min(max(point.imag, MARGIN), height - MARGIN))
    return {place: (point.real, point.imag) for place, point in points.items()}


@lru_cache(maxsize=4)
def backdrop(
    places: tuple[Place, ...],
    paths: tuple[tuple[str, str], ...],
    size: tuple[float, float],
    scale: float,
) -> Texture:
    width, height = size
    zoom = scale * _OVERSAMPLING
    picture = Image.new(
        "RGB", (math.ceil(width * zoom), math.ceil(height * zoom)), _rgb(theme.NIGHT)
    )
    pen = ImageDraw.Draw(picture)

    def pixel(point: Point, turns: int = 0) -> Point:
        return (point[0] + turns * width) * zoom, (height - point[1]) * zoom

    coastlines = json.loads((Path(__file__).parent / "coastlines.json").read_bytes())["land"]
    for coast in coastlines:
        outline = [_project(longitude, latitude, width, height) for longitude, latitude in coast]
        for turns in (-1, 0, 1):
            pen.polygon([pixel(point, turns) for point in outline], fill=_rgb(theme.LAND))
    at = positions(places, width, height)
    for one, other in paths:
        turns = round((at[one][0] - at[other][0]) / width)  # the short way may cross the Pacific
        pen.line([pixel(at[one]), pixel(at[other], turns)], _rgb(theme.PATH), round(zoom))
        pen.line([pixel(at[one], -turns), pixel(at[other])], _rgb(theme.PATH), round(zoom))
    return texture_of(picture.reduce(_OVERSAMPLING))


def _rgb(ink: theme.Ink) -> tuple[int, ...]:
    return tuple(round(level * 255) for level in ink[:3])
