"""Where a die's top face lies in a picture, and cutting it out."""

import math
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from companion.arrays import cv2
from companion.frozen import frozen
from companion.vision.geometry import Quad, Vector, as_quad
from companion.vision.readings import Picture

Matrix = NDArray[np.float64]

_STRIDE = 1.6  # pixels between samples, each of which blends two
_SQUARE = 0.5 * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])


def rotation(radians: float) -> Matrix:
    cos, sin = math.cos(radians), math.sin(radians)
    return np.array([(cos, -sin), (sin, cos)])


@frozen(eq=False)
class Pose:
    """A parallelogram: a face is too small for perspective to show within it."""

    centre: Vector
    edges: Matrix  # its columns run along two edges, clockwise

    @classmethod
    def square(cls, centre: Vector, side: float) -> Self:
        return cls(centre, np.array([(side, 0.0), (0.0, side)]))

    @cached_property
    def side(self) -> float:
        (a, b), (c, d) = self.edges.tolist()
        return math.sqrt(abs(a * d - b * c))

    def corners(self, span: float = 1) -> Quad:
        return as_quad(self.centre + span * _SQUARE @ self.edges.T)

    def away(self, other: "Pose") -> float:
        return math.dist(self.centre.tolist(), other.centre.tolist())

    def placing(self, span: float, size: int) -> Matrix:
        """From the pixels of a cut-out that is `span` faces wide to those of the picture."""
        (a, b), (c, d) = (self.edges * (span / size)).tolist()
        (x, y), half = self.centre.tolist(), (size - 1) / 2
        return np.array([(a, b, x - (a + b) * half), (c, d, y - (c + d) * half)])

    def cut(self, picture: Picture, span: float, size: int) -> Picture:
        """A large face is sampled finely and then averaged, so that its print does not alias."""
        pixels = self.side * span / size  # of the picture, in one of the cut-out
        fine = size * (1 if pixels <= 1.25 else min(6, max(2, math.ceil(pixels / _STRIDE))))
        flat = cv2.warpAffine(
            picture,
            self.placing(span, fine),
            (fine, fine),
            flags=(cv2.INTER_CUBIC if pixels < 0.9 else cv2.INTER_LINEAR) | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_REPLICATE,
        )
        return np.asarray(cv2.resize(flat, (size, size), interpolation=cv2.INTER_AREA), np.uint8)

    def encode(self, face: "Pose") -> Vector:
        """A face as seen from here, in numbers that a quarter turn of the face leaves the same."""
        inverse = np.linalg.inv(self.edges)
        left, stretch, right = np.linalg.svd(inverse @ face.edges)
        (cos, _), (sin, _) = left @ right
        (wide, skew), (_, tall) = left * np.log(stretch) @ left.T
        angle = 4 * math.atan2(sin, cos)
        offset = inverse @ (face.centre - self.centre)
        return np.array([*offset, wide, tall, skew, math.cos(angle), math.sin(angle)])

    def decode(self, code: NDArray[np.floating]) -> "Pose":
        x, y, wide, tall, skew, cos, sin = map(float, code)
        # The exponential of the symmetric matrix that `encode` took as a logarithm.
        uneven = (wide - tall) / 2
        amount = math.hypot(uneven, skew) + 1e-9
        even, odd = math.cosh(amount), math.sinh(amount) / amount
        stretch = np.array([(even + odd * uneven, odd * skew), (odd * skew, even - odd * uneven)])
        edges = math.exp((wide + tall) / 2) * stretch @ rotation(math.atan2(sin, cos) / 4)
        return Pose(self.centre + self.edges @ (x, y), self.edges @ edges)
