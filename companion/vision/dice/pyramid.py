"""A picture and its halvings, so that what is large is not handled pixel by pixel."""

import math
from collections.abc import Sequence

import numpy as np

from companion.arrays import cv2
from companion.vision.dice.poses import Pose
from companion.vision.readings import Picture


class Pyramid:
    def __init__(self, picture: Picture) -> None:
        self.height, self.width = picture.shape[:2]
        self._levels = [picture]

    def resized(self, size: Sequence[int]) -> Picture:
        level, _factor = self._coarsest(min(self.width / size[0], self.height / size[1]))
        return np.asarray(cv2.resize(level, size), np.uint8)

    def cut(self, pose: Pose, span: float, size: int) -> Picture:
        level, factor = self._coarsest(pose.side * span / size)
        return Pose((pose.centre + 0.5) * factor - 0.5, pose.edges * factor).cut(level, span, size)

    def _coarsest(self, shrinking: float) -> tuple[Picture, float]:
        """The level that is shrunk no more than that, and its scale."""
        depth = max(0, int(math.log2(min(shrinking, self.width, self.height))))
        while len(self._levels) <= depth:
            last = self._levels[-1]
            even = last[: last.shape[0] // 2 * 2, : last.shape[1] // 2 * 2]  # several times quicker
            half = cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
            self._levels.append(np.asarray(half, np.uint8))
        return self._levels[depth], 0.5**depth
