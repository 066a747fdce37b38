"""Where places fall on the screen, and the picture of the world or the diagram behind them."""

from __future__ import annotations

import itertools
import json
import math
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeAlias

from companion.arrays import Doubles, Indices, NDArray, Singles, cv2, np
from companion.engine.view import Place, Region, Spot
from companion.ui.kit import theme

Point: TypeAlias = tuple[float, float]
Size: TypeAlias = tuple[float, float]
Plane: TypeAlias = "NDArray[np.complex128]"  # points, as x + iy
Places: TypeAlias = tuple[Place, ...] | tuple[Spot, ...]

APART = 38  # the least distance between two places, so that a finger can tell them apart
WORLD_MARGIN = (22, 18)
DIAGRAM_MARGIN = (40, 27)  # which has a name under every place
CROWDED = 40  # places, past which the oceans shrink to make room for them
EVENNESS = 0.6
PULL = 30  # how far around it a place that was eased aside drags the coast
PATCH = 25  # how far a region's colour reaches past its places
TINT = 0.13
_FINE = 4  # bits after the point, in the pixels that OpenCV draws at


def _is_world(places: Places) -> bool:
    return isinstance(places[0], Place)


def _true_positions(places: Places) -> Plane:
    return np.array(
        [
            complex(p.longitude, p.latitude) if isinstance(p, Place) else complex(p.x, -p.y)
            for p in places
        ]
    )


def _projected(points: Plane, places: Places, size: Size) -> Plane:
    """Stretched so that the places fill the room."""
    true = _true_positions(places)
    evenness = EVENNESS if len(places) > CROWDED else 0
    x, y = WORLD_MARGIN if _is_world(places) else DIAGRAM_MARGIN
    across = x + _along(points.real, true.real, evenness) * (size[0] - 2 * x)
    up = y + _along(points.imag, true.imag, evenness) * (size[1] - 2 * y)
    return across + 1j * up


def _along(given: Doubles, places: Doubles, evenness: float) -> Doubles:
    """From 0 at the first place to 1 at the last. Evenness gives more room where they crowd."""
    span = np.ptp(places) or 1
    ranks = np.linspace(0, 1, 7)
    stops = np.interp(ranks, np.linspace(0, 1, len(places)), np.sort(places))  # their quantiles
    plain = (given - places.min()) / span
    even = np.interp(given, stops, ranks) + plain - plain.clip(0, 1)
    return np.asarray(plain + evenness * (even - plain))


def spread(places: Places, size: Size) -> list[Point]:
    """From the map's bottom left. Crowded places are eased apart."""
    points = _projected(_true_positions(places), places, size)
    (width, height), margin = size, min(WORLD_MARGIN)
    pairs = np.stack(np.triu_indices(len(points), 1), axis=1)
    for _pass in range(40):
        points = _eased(points, pairs)
        across, up = (
            points.real.clip(margin, width - margin),
            points.imag.clip(margin, height - margin),
        )
        points = across + 1j * up
    return [(z.real, z.imag) for z in points.tolist()]


def _eased(points: Plane, pairs: Indices) -> Plane:
    neighbours = pairs[abs(points[pairs[:, 0]] - points[pairs[:, 1]]) < 1.3 * APART]
    moved = points.tolist()
    for one, other in neighbours.tolist():
        between = (moved[other] - moved[one]) or 1
        if (gap := abs(between)) < APART:
            push = between / gap * (APART - gap) / 2
            moved[one] -= push
            moved[other] += push
    return np.array(moved)


def legs(start: Point, end: Point, width: float | None) -> list[tuple[Point, Point]]:
    """A straight way or, on a map that wraps at this width, the two halves of a shorter one."""
    if width is None or not (turns := round((start[0] - end[0]) / width)):
        return [(start, end)]
    shift = turns * width
    return [(start, (end[0] + shift, end[1])), ((start[0] - shift, start[1]), end)]


def in_pixels(size: Size, scale: float) -> tuple[int, int]:
    return math.ceil(size[0] * scale), math.ceil(size[1] * scale)


def painted(
    places: Places,
    at: dict[str, Point],
    paths: tuple[tuple[str, str], ...],
    regions: tuple[Region, ...],
    size: Size,
    scale: float,
) -> bytes:
    """The picture behind the places, as rows of RGBA from the top."""
    width, height = size
    zoom = scale * 2**_FINE
    picture = np.empty((*in_pixels(size, scale)[::-1], 4), np.uint8)
    smooth = cv2.LINE_AA, _FINE
    cv2.rectangle(picture, (0, 0), picture.shape[1::-1], _opaque(theme.NIGHT), cv2.FILLED)

    def pixels(points: Doubles | Sequence[Point]) -> NDArray[np.int32]:
        return np.asarray(np.rint((points - np.array([0, height])) * (zoom, -zoom)), np.int32)

    if _is_world(places):
        points, coasts = _coasts(places, tuple(at.values()), size)
        outlines = pixels(points)
        cv2.fillPoly(picture, [outlines[coast] for coast in coasts], _opaque(theme.LAND), *smooth)
    for region in regions:
        hull, ink = cv2.convexHull(pixels([at[p] for p in region.places])), _opaque(tint_of(region))
        cv2.fillPoly(picture, [hull], ink, *smooth)
        cv2.polylines(picture, [hull], True, ink, round(2 * PATCH * scale), *smooth)
    grey, thickness = (theme.PATH, 0.8) if _is_world(places) else (theme.DISABLED, 1.2)
    wraps_at = width if _is_world(places) else None
    ways = [leg for one, other in paths for leg in legs(at[one], at[other], wraps_at)]
    lines = [*pixels(np.reshape(ways, (-1, 2, 2)))]
    cv2.polylines(picture, lines, False, _opaque(grey), max(1, int(thickness * scale)), *smooth)
    return picture.tobytes()


def tint_of(region: Region) -> theme.Ink:
    return theme.mixed(theme.NIGHT, theme.COLOURS[region.colour], TINT)


@lru_cache(maxsize=4)  # a close-up has the same
def _coasts(places: Places, at: tuple[Point, ...], size: Size) -> tuple[Doubles, list[slice]]:
    """They follow the places that were eased apart, so that a port stays on its shore."""
    true = _projected(_true_positions(places), places, size)
    moves = np.array([complex(*point) for point in at]) - true
    coastlines, coasts = _coastlines()
    points = _projected(coastlines, places, size)
    seen = (points.real > -2 * PULL) & (points.real < size[0] + 2 * PULL)
    pulls = _pulls(points[seen].real, true.real) * _pulls(points[seen].imag, true.imag)
    sums = pulls @ np.stack([moves.real, moves.imag, np.ones(len(moves))], axis=1, dtype=np.float32)
    points[seen] += (sums[:, 0] + 1j * sums[:, 1]) / (sums[:, 2] + 0.05)
    in_view = np.logical_or.reduceat(seen, [coast.start for coast in coasts])
    return np.stack([points.real, points.imag], axis=1), [*itertools.compress(coasts, in_view)]


def _pulls(points: Doubles, places: Doubles) -> Singles:
    """Of each place on each point, along one axis. It is worked out once for each pixel."""
    pixels = np.rint(points).astype(int)
    gaps = np.subtract.outer(np.arange(pixels.min(), pixels.max() + 1), places, dtype=np.float32)
    pulls = np.exp(-np.minimum((gaps / PULL) ** 2, 36))  # any fainter would be slow
    return np.asarray(pulls[pixels - pixels.min()])


@cache
def _coastlines() -> tuple[Plane, list[slice]]:
    """Three times round the world, end to end, and the stretch that each coast takes."""
    land = json.loads((Path(__file__).parent / "coastlines.json").read_bytes())["land"]
    coasts = [np.array(coast) @ (1, 1j) for coast in land]
    coasts = [coast + turn for coast in coasts for turn in (-360, 0, 360)]
    ends = itertools.accumulate(map(len, coasts), initial=0)
    return np.concatenate(coasts), [slice(*pair) for pair in itertools.pairwise(ends)]


def _opaque(ink: theme.Ink) -> tuple[int, ...]:
    return (*(round(level * 255) for level in ink[:3]), 255)
