"""Four-cornered shapes in a picture, and cutting them out of it."""

from __future__ import annotations

import math
from typing import TypeAlias

from companion.arrays import Bytes, Doubles, NDArray, Singles, cv2, np
from companion.vision.readings import Picture

Vector: TypeAlias = Doubles
Quad: TypeAlias = Singles  # 4 x 2, clockwise from the top left of what it holds
Grey: TypeAlias = Bytes

SURVEY_SIZE = 640  # pixels along the small copy of a picture in which cards are first looked for


def as_quad(corners: object) -> Quad:
    return np.array(corners, np.float32).reshape(4, 2)


def box(width: float, height: float) -> Quad:
    return as_quad([(0, 0), (width, 0), (width, height), (0, height)])


def whole(picture: Picture) -> Quad:
    return box(picture.shape[1], picture.shape[0])


def rectangle(centre: Vector, along: Vector, length: float, height: float) -> Quad:
    x, y = along * length / 2, below(along) * height / 2
    return as_quad([centre - x - y, centre + x - y, centre + x + y, centre - x + y])


def below(along: Vector) -> Vector:
    """The way down the page, for text that runs along this direction."""
    return np.array([-along[1], along[0]])


def heading(radians: float) -> Vector:
    return np.array([math.cos(radians), math.sin(radians)])


def size(quad: Quad) -> tuple[float, float]:
    a, b, c, d = quad.tolist()
    return (math.dist(a, b) + math.dist(c, d)) / 2, (math.dist(b, c) + math.dist(d, a)) / 2


def area(quad: Quad) -> float:
    return float(cv2.contourArea(quad))


def grown(quad: Quad, share: float) -> Quad:
    return as_quad(quad + share * (quad - quad.mean(axis=0)))


def turned(quad: Quad, quarters: int) -> Quad:
    return np.roll(quad, -quarters, axis=0)


def portrait(quad: Quad) -> Quad:
    """The same corners, clockwise, with a short side on top."""
    if cv2.contourArea(quad, oriented=True) < 0:
        quad = quad[::-1].copy()
    width, height = size(quad)
    quad = turned(quad, int(width > height))
    return turned(quad, 2) if quad[:2, 1].sum() > quad[2:, 1].sum() else quad


def contains(quad: Quad, point: Vector) -> bool:
    return cv2.pointPolygonTest(quad, (float(point[0]), float(point[1])), False) >= 0


def share_inside(inner: Quad, outer: Quad) -> float:
    common, _ = cv2.intersectConvexConvex(inner, outer)
    return max(common, 0) / max(area(inner), 1)


def overlap(one: Quad, other: Quad) -> float:
    """1 for the same shape, and near 0 for a token on a card."""
    return min(share_inside(one, other), share_inside(other, one))


def same_place(one: Quad, other: Quad) -> bool:
    return max(share_inside(one, other), share_inside(other, one)) > 0.4


def mapped(points: NDArray[np.floating], source: Quad, target: Quad) -> NDArray[np.float32]:
    """Where points go when one quad is stretched onto another."""
    warp = cv2.getPerspectiveTransform(source, target)
    moved = cv2.perspectiveTransform(np.asarray(points, np.float32).reshape(1, -1, 2), warp)
    return np.asarray(moved[0], np.float32)


def cut_out(picture: Picture, quad: Quad, width: int, height: int) -> Picture:
    """Flatten a quad. A large one is sampled finely and then averaged, so print does not alias."""
    fine = min(4, max(1, round(math.sqrt(area(quad) / (width * height)) - 0.1)))
    warp = cv2.getPerspectiveTransform(quad, box(width * fine, height * fine))
    flat = cv2.warpPerspective(
        picture, warp, (width * fine, height * fine), borderMode=cv2.BORDER_REPLICATE
    )
    return np.asarray(cv2.resize(flat, (width, height), interpolation=cv2.INTER_AREA), np.uint8)


def shrunk(picture: Picture, longest: int) -> tuple[Picture, float]:
    """The picture with no side longer than this, and the scale that it took."""
    height, width = picture.shape[:2]
    scale = longest / max(height, width)
    if scale >= 1:
        return picture, 1.0
    wanted = (max(1, round(width * scale)), max(1, round(height * scale)))
    return np.asarray(cv2.resize(picture, wanted, interpolation=cv2.INTER_AREA), np.uint8), scale


def grey(picture: Picture) -> Grey:
    return np.asarray(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), np.uint8)
