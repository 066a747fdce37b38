"""The colour of the band across the top of a card."""

import numpy as np

from companion.arrays import cv2
from companion.vision.geometry import Quad, cut_out, size
from companion.vision.readings import Picture

# Each colour's range of hue, out of 180, and its least saturation: parchment is a pale yellow.
_HUES = {"yellow": (10, 34, 95), "green": (40, 92, 45), "blue": (100, 140, 35)}


def band_colour(picture: Picture, card: Quad) -> str | None:
    """None when there is no band or the light leaves a doubt: a wrong colour misleads more."""
    small = cut_out(picture, card, 100, 160).astype(np.float32)
    panel = small[80:150, 12:88].reshape(-1, 3)
    paper = np.percentile(panel, 85, axis=0)  # taken as white, to cancel the lamp's colour
    width, height = size(card)
    if height < 1.33 * width or paper.mean() < 0.6 * np.percentile(small, 97):  # a token
        return None
    band = np.clip(small[5:13, 6:94] / np.maximum(paper, 1) * 230, 0, 255).astype(np.uint8)
    hue, saturation, value = cv2.split(cv2.cvtColor(band, cv2.COLOR_BGR2HSV))
    shares = {
        name: float(((low <= hue) & (hue <= high) & (saturation > vivid) & (value > 35)).mean())
        for name, (low, high, vivid) in _HUES.items()
    }
    shares["yellow"] /= 3  # wood is yellowish too
    runner_up, best = sorted(shares, key=shares.__getitem__)[-2:]
    return best if shares[best] > max(0.04, 1.5 * shares[runner_up]) else None
