"""Cards that stand out from the table as a closed shape, with or without print."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from companion.arrays import cv2
from companion.vision.geometry import (
    SURVEY_SIZE,
    Quad,
    area,
    as_quad,
    box,
    cut_out,
    grey,
    mapped,
    overlap,
    portrait,
    share_inside,
    shrunk,
    size,
)
from companion.vision.readings import Picture

_SMALLEST = 1800  # square pixels, of a survey


def find_contours(small: Picture, *, thorough: bool) -> list[Quad]:
    """Unless thorough, it tries two thresholds only, on a copy of half the size."""
    searched, scale = (small, 1.0) if thorough else shrunk(small, SURVEY_SIZE // 2)
    fitted = []
    for mask in islice(_masks(searched), None if thorough else 2):
        shapes, _ = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
        for shape in shapes:
            if len(shape) >= 4 and (covered := cv2.contourArea(shape)) > _SMALLEST * scale**2:
                quad = _card_shaped(shape)
                if quad is not None and not _runs_off(quad, searched):
                    fitted.append((covered / area(quad), quad / scale))
    quads: list[Quad] = []
    for _, quad in sorted(fitted, key=lambda pair: -pair[0]):  # of each card, the snuggest
        if all(overlap(quad, other) < 0.85 for other in quads) and not is_blank(small, quad):
            quads.append(quad)
    cards = [quad for quad in quads if not _is_mat(quad, quads)]
    return _outermost(cards)


def dark_shapes_on(small: Picture, card: Quad) -> list[Quad]:
    """Where tokens may lie on a pale card. They need no contour: they may touch its edge."""
    width, height = (round(side * 100 / max(size(card))) + 1 for side in size(card))
    face = grey(cut_out(small, card, width, height))
    dark = (face < 0.6 * np.percentile(face, 80)).astype(np.uint8)
    if dark.mean() > 0.5:  # it is dark itself, as a token is
        return []
    for step, reach in ((cv2.MORPH_OPEN, 5), (cv2.MORPH_CLOSE, 3), (cv2.MORPH_OPEN, 13)):
        pen = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (reach, reach))
        cv2.morphologyEx(dark, step, pen, dark, borderValue=0)
    shapes, _ = cv2.findContours(dark, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    boxes = [cv2.minAreaRect(shape) for shape in shapes if cv2.contourArea(shape) > 300]
    grown = [
        cv2.boxPoints((centre, (w + 3, h + 3), angle)) + 0.5 for centre, (w, h), angle in boxes
    ]
    return [portrait(mapped(corners, box(width, height), card)) for corners in grown]


def is_blank(picture: Picture, quad: Quad) -> bool:
    """Nothing is printed here: it is a coaster, a square of the cloth or a plank."""
    middle = grey(cut_out(picture, quad, 48, 64))[7:-7, 6:-6]
    for pen in ((1, 3), (3, 1)):
        relief = cv2.morphologyEx(middle, cv2.MORPH_GRADIENT, np.ones(pen, np.uint8))
        usual, boldest = np.percentile(relief, (20, 98))
        if boldest < 2.5 * usual + 4:
            return True
    return False


def _masks(small: Picture) -> Iterator[cv2.typing.MatLike]:
    """No one threshold suits every table, so try edges and several levels."""
    smooth = cv2.GaussianBlur(small, (3, 3), 0)
    yield cv2.dilate(cv2.Canny(smooth, 30, 80), np.ones((2, 2), np.uint8))
    levels = cv2.cvtColor(smooth, cv2.COLOR_BGR2GRAY)
    darkest, palest = np.percentile(levels[::4, ::4], (2, 98))
    for share in (0.2, 0.5, 0.12, 0.33, 0.7):
        yield (levels > darkest + share * max(palest - darkest, 60)).astype(np.uint8)
    # Pale cards that touch are parted by the thin shadow between them.
    pale = cv2.adaptiveThreshold(levels, 1, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY, 15, 3)
    pale[levels < darkest + 0.2 * (palest - darkest)] = 0
    yield cv2.morphologyEx(pale, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))


def _card_shaped(shape: cv2.typing.MatLike) -> Quad | None:
    hull = cv2.convexHull(shape)
    covered = cv2.contourArea(hull)
    if len(hull) < 4 or cv2.contourArea(shape) < 0.88 * covered:
        return None
    corners = cv2.approxPolyN(hull.astype(np.float32), 4)  # extends the sides past round corners
    if corners.size != 8:
        return None
    quad = portrait(as_quad(corners) + np.float32(0.5))
    sides = quad - np.roll(quad, -1, axis=0)
    lengths = np.linalg.norm(sides, axis=1)
    if covered < 0.955 * area(quad) or lengths.min() < 0.4 * lengths.max():
        return None
    ways = sides / lengths[:, None]
    skew = np.abs((ways * np.roll(ways, 1, axis=0)).sum(axis=1)).max()
    width, height = size(quad)
    return quad if skew < 0.45 and 1.12 < height / width < 1.9 else None


def _runs_off(quad: Quad, small: Picture) -> bool:
    """One of its sides is only the edge of the picture."""
    height, width = small.shape[:2]
    touching = np.hstack([quad < 2, quad > (width - 2, height - 2)])
    return bool((touching.sum(axis=0) >= 2).any())


def _is_mat(quad: Quad, quads: list[Quad]) -> bool:
    """A card may frame a picture and a text box. What frames more is a mat, or touching cards."""
    inside = [x for x in quads if area(x) < 0.55 * area(quad) and share_inside(x, quad) > 0.9]
    halves = [x for x in _outermost(inside) if area(x) > 0.4 * area(quad)]
    return len(_outermost(inside)) >= 3 or len(halves) == 2


def _outermost(quads: list[Quad]) -> list[Quad]:
    kept: list[Quad] = []
    for quad in sorted(quads, key=area, reverse=True):
        if all(share_inside(quad, other) < 0.5 for other in kept):
            kept.append(quad)
    return kept
