"""The three small networks that read dice, and what they take and give.

`scripts/training` makes them from rendered dice, and shares these definitions.
"""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from companion.vision.networks import Engine, Network, engine, load
from companion.vision.readings import Picture

Tensor = NDArray[np.float32]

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
    levels = np.ascontiguousarray(crop.transpose(2, 0, 1), np.float32)
    levels -= levels.mean(axis=(1, 2), keepdims=True) / 2 + levels.mean() / 2
    return np.asarray(levels / (levels.std() + 6))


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
