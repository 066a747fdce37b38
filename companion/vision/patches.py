"""Where a picture may hold print, so that the slow text detector can skip the bare table."""

import math

import numpy as np
from numpy.typing import NDArray

from companion.arrays import cv2
from companion.frozen import frozen
from companion.vision.geometry import Grey, Quad, Vector, below, grey, heading, rectangle
from companion.vision.readings import Picture

# In pixels of a survey.
_SHORTEST_WORD = 13
_WIDEST_GAP = 23  # between the paragraphs of one patch
_MARGIN = 7


@frozen
class Patch:
    quad: Quad  # turned so that its print runs level, either way up
    hull: NDArray[np.float32]  # the part of the quad that is its own


def find_patches(small: Picture, scale: float) -> list[Patch]:
    """`small` is the picture's survey, at this scale. The patches are in the picture's pixels."""
    strokes = _strokes(grey(small))
    words = _words(strokes)
    reach = np.ones((_WIDEST_GAP, _WIDEST_GAP), np.uint8)
    groups, _ = cv2.findContours(
        cv2.dilate(words, reach), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
    )
    patches = []
    for group in groups:
        x, y, width, height = cv2.boundingRect(group)
        window = np.s_[y : y + height, x : x + width]
        own = np.zeros((height, width), np.uint8)
        cv2.drawContours(own, [group], 0, 1, cv2.FILLED, offset=(-x, -y))
        own &= words[window]
        points = np.argwhere(own)[:, ::-1] + (x + 0.5, y + 0.5)
        along = _direction(np.abs(strokes[window]), own)
        axes = np.array([along, below(along)])
        low, high = (points @ axes.T).min(axis=0), (points @ axes.T).max(axis=0)
        length, depth = high - low + 2 * _MARGIN
        quad = rectangle((low + high) / 2 @ axes, along, length, depth)
        hull = group.reshape(-1, 2).astype(np.float32)
        patches.append(Patch(quad / scale, hull / scale))
    return patches


def _strokes(small: Grey) -> NDArray[np.float32]:
    """Thin marks, dark or pale, with no answer to the broad shapes of a patterned cloth."""
    pen = np.ones((5, 5), np.uint8)
    dark, pale = (cv2.morphologyEx(small, op, pen) for op in (cv2.MORPH_BLACKHAT, cv2.MORPH_TOPHAT))
    exposure = 200 / max(float(np.percentile(small[::4, ::4], 99)), 60)
    return np.asarray((dark.astype(np.float32) - pale) * max(exposure, 1), np.float32)


def _words(strokes: NDArray[np.float32]) -> Grey:
    """Letters have strokes in every direction, which wood grain and edges have not."""
    busy = cv2.blur(np.sqrt(np.maximum(cv2.cornerMinEigenVal(strokes, 7), 0)), (3, 3))
    table, boldest = np.percentile(busy[::3, ::3], (30, 99.7))
    marks = (busy > np.clip(1.5 * table + 4, 7, 18)).astype(np.uint8)
    blobs, _ = cv2.findContours(marks, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    words = np.zeros(marks.shape, np.uint8)
    for blob in blobs:
        thickness, length = sorted(cv2.minAreaRect(blob)[1])
        if length >= _SHORTEST_WORD and thickness >= 4 and length > min(1.4 * thickness, 30):
            x, y, width, height = cv2.boundingRect(blob)
            bold = busy[y : y + height, x : x + width] > min(0.35 * boldest, 20)
            if bold.sum() >= 30:
                cv2.drawContours(words, [blob], 0, 1, cv2.FILLED)
    return words


def _direction(ink: NDArray[np.float32], own: Grey) -> Vector:
    """Blurred, lines of print are stripes: find the way that they run."""
    stripes = cv2.GaussianBlur(ink, (0, 0), 1.6)
    near = cv2.dilate(own, np.ones((5, 5), np.uint8))
    dx, dy = (cv2.Sobel(stripes, cv2.CV_32F, *order) * near for order in ((1, 0), (0, 1)))
    across = math.atan2(2 * float((dx * dy).sum()), float((dx * dx - dy * dy).sum())) / 2
    return heading(across - math.pi / 2)
