"""The six legal layouts of pips, as a check on the networks that owes nothing to training."""

import itertools
import math

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.vision.dice.networks import CROP, Tensor
from companion.vision.dice.readings import FACE_SPAN

_SIDE = CROP / FACE_SPAN  # pixels
_SLACK = 0.085  # in sides of the die


def count_pips(ink: Tensor) -> int | None:
    """The number that the ink shows, if it is dots in one of the layouts."""
    dots = _dots(ink)
    if not 1 <= len(dots) <= 6 or np.linalg.norm(middle := dots.mean(axis=0)) > 0.15:
        return None
    dots = dots - middle
    away = np.sort(np.linalg.norm(dots, axis=1))
    # Every layout looks the same upside down, so only the odd ones have a pip in the middle.
    if np.linalg.norm(dots[:, None] + dots[None], axis=2).min(axis=1).max() > 1.5 * _SLACK:
        return None
    ring = away[len(dots) % 2 :]
    if len(dots) == 6:
        legal = _in_two_rows(dots)
    else:
        legal = len(ring) == 0 or (ring[0] > 0.13 and ring[-1] - ring[0] < 1.3 * _SLACK)
    if len(dots) in (4, 5):  # a square, where the four corners of a six would be oblong
        corners = dots[np.linalg.norm(dots, axis=1) >= ring[0]]
        gaps = sorted(math.dist(*pair) for pair in itertools.combinations(corners, 2))
        legal = legal and gaps[3] < 1.35 * gaps[0]
    return len(dots) if legal else None


def _in_two_rows(dots: NDArray[np.float64]) -> bool:
    inner, _, *corners = sorted(dots, key=np.linalg.norm)
    across = inner / (np.linalg.norm(inner) + 1e-6)
    return bool(np.ptp(np.abs(np.array([inner, *corners]) @ across)) < 1.5 * _SLACK)


def _dots(ink: Tensor) -> NDArray[np.float64]:
    """The middles of the blots. Those of a six often touch, so each is a peak of the depth."""
    fine = 2
    blots = (cv2.resize(ink, None, fx=fine, fy=fine) > 0.5).astype(np.uint8)
    outlines, _ = cv2.findContours(blots, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    cv2.drawContours(blots, outlines, -1, 1, cv2.FILLED)  # some pips are rings
    depth = cv2.GaussianBlur(cv2.distanceTransform(blots, cv2.DIST_L2, 5), (0, 0), 1)
    least = max(0.55 * float(depth.max()), 0.025 * _SIDE * fine)
    dots = []
    while len(dots) <= 6 and (radius := float(depth.max())) > least:
        y, x = divmod(int(depth.argmax()), depth.shape[1])
        dots.append((x, y))
        cv2.circle(depth, (x, y), round(1.6 * radius + 1), 0, cv2.FILLED)
    return (np.array(dots, np.float64).reshape(-1, 2) - (CROP * fine - 1) / 2) / (_SIDE * fine)
