"""The three small networks that read dice, and what they take and give.

`scripts/training` makes them from rendered dice, and shares these definitions.
"""

import math
from functools import cache
from pathlib import Path

import numpy as np

from companion.arrays import cv2
from companion.vision.networks import Engine, Network, Tensor, engine, load
from companion.vision.readings import Picture

# The kinds of face: 0 to 5 are one to six pips.
SYMBOL, BLANK = 6, 7
KINDS = 8

CELL = 8  # pixels that the finder answers for at once
CROP = 48  # the width of what the poser and the inker see
POSER_SPAN = 2.0  # in sides of a die
WEIGHTS = Path(__file__).parent / "weights"


def scene_levels(picture: Picture) -> Tensor:
    levels = np.ascontiguousarray(picture.transpose(2, 0, 1), np.float32)
    levels /= 64
    levels -= 2
    return levels


def crop_levels(crop: Picture) -> Tensor:
    """A dark die in a dark tray comes out like a bright one."""
    means, spreads = (x.ravel().tolist() for x in cv2.meanStdDev(crop))
    grey = sum(means) / 3
    tints = [(mean - grey) / 2 for mean in means]  # half of each is kept
    spread = math.hypot(*spreads, *tints) / math.sqrt(3)
    levels = np.ascontiguousarray(crop.transpose(2, 0, 1), np.float32)
    levels -= np.array([[[grey + tint]] for tint in tints], np.float32)
    levels /= spread + 6
    return levels


def run(name: str, batch: list[Tensor]) -> Tensor:
    return _network(name, engine())(np.ascontiguousarray(batch))


def chance_of(logits: Tensor) -> Tensor:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))


def shares_of(logits: Tensor) -> Tensor:
    powers = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=-1, keepdims=True))


@cache
def _network(name: str, runner: Engine) -> Network:
    return load(WEIGHTS / f"{name}.onnx", runner)
