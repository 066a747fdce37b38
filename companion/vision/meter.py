"""How sharp a picture is and how well it is lit, whatever it shows."""

import math

from companion.arrays import cv2, np
from companion.frozen import frozen
from companion.vision.readings import Picture

SHARP, BLURRED = 2.2, 3.5  # pixels of blur
UNLIT, DIM = 0.12, 0.35  # of `light`
GLARING = 0.03
_BURNT_OUT = 250
_REACH = (21, 21)  # wider than any edge worth measuring
_LEAST_CONTRAST = 40  # grey levels across an edge
_LEAST_EDGE = 150  # pixels of it: about one die's outline
_LONGEST_SIDE = 1280  # blur is counted in pixels of a 720p frame


@frozen
class Metering:
    blur: float | None  # in pixels, as a Gaussian's sigma; None with no edge to judge by
    light: float  # of the brightest things in view, from 0 to 1
    glare: float  # the share of the picture that is burnt out


def meter(picture: Picture) -> Metering:
    grey = np.asarray(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), np.uint8)
    if (shrink := _LONGEST_SIDE / max(grey.shape)) < 1:
        size = [max(1, round(side * shrink)) for side in grey.shape[::-1]]
        grey = np.asarray(cv2.resize(grey, size, interpolation=cv2.INTER_AREA), np.uint8)
    sample = grey[::2, ::2]
    # Not the mean: dice on black felt are well lit in a picture that is nearly all dark.
    light = float(np.quantile(sample, 0.999)) / 255
    return Metering(_blur(grey), light, float(np.mean(sample >= _BURNT_OUT)))


def _blur(grey: Picture) -> float | None:
    """An edge's height over its steepest slope is its width, in any light and on any subject."""
    smooth = cv2.blur(grey, (3, 3))  # or noise would pass for sharp edges
    height = cv2.morphologyEx(smooth, cv2.MORPH_GRADIENT, np.ones(_REACH, np.uint8))
    across, down = cv2.spatialGradient(smooth)
    bold = height >= max(_LEAST_CONTRAST, height.max() / 2)
    edges = bold & (cv2.Canny(across, down, 12, 12, L2gradient=True) > 0)
    if edges.sum() < _LEAST_EDGE:
        return None
    slope = np.hypot(across[edges], down[edges]) / 8 / height[edges]
    width = 1 / (float(np.quantile(slope, 0.8)) * math.sqrt(2 * math.pi))
    return math.sqrt(max(width**2 - 1.4, 0))  # less what our own smoothing added
