"""The maps drawn so far. They are cached, so that a launch needs neither NumPy nor OpenCV."""

import json
from collections.abc import Callable
from functools import lru_cache, partial

from PIL import Image

from companion.cache import cached, this_program
from companion.engine.view import Region
from companion.ui import cartography
from companion.ui.cartography import Places, Point, Size
from companion.ui.chores import when_quiet


@lru_cache(maxsize=32)
def positions(places: Places, size: Size) -> dict[str, Point]:
    """From the map's bottom left."""
    found = _cached((places, size), lambda: json.dumps(cartography.spread(places, size)).encode())
    return {places[number].id: (x, y) for number, (x, y) in enumerate(json.loads(found))}


@lru_cache(maxsize=10)
def backdrop(
    places: Places,
    paths: tuple[tuple[str, str], ...],
    regions: tuple[Region, ...],
    size: Size,
    scale: float,
) -> Image.Image:
    at = positions(places, size)
    paint = partial(cartography.painted, places, at, paths, regions, size, scale)
    picture = _cached((places, paths, regions, size, scale), paint)
    return Image.frombuffer("RGBA", cartography.in_pixels(size, scale), picture)


def _cached(given: object, make: Callable[[], bytes]) -> bytes:
    return cached(this_program() + repr(given).encode(), make, when_quiet)
