"""A closer look at each find: is it a die, and exactly where is its top face?"""

from dataclasses import dataclass

import numpy as np

from companion.vision.dice.finder import Find
from companion.vision.dice.networks import (
    CROP,
    KINDS,
    POSER_SPAN,
    Tensor,
    chance_of,
    crop_levels,
    run,
    shares_of,
)
from companion.vision.dice.poses import Pose
from companion.vision.geometry import Vector
from companion.vision.readings import Picture

_MIRROR = np.diag([-1.0, 1.0])
_HOPELESS = 0.01


@dataclass(frozen=True, eq=False)
class Top:
    pose: Pose
    chance: float  # that it is a die's top face
    kinds: Tensor  # the chance of each kind of face
    lean: Vector  # the die's upward axis as the camera sees it: nothing from straight above


def tops_of(picture: Picture, finds: list[Find]) -> list[Top]:
    """Each is looked at twice: as it was found, then centred and in a mirror."""
    first = _look(picture, [find.pose for find in finds])
    hopeful = [
        (f, top) for f, top in zip(finds, first, strict=True) if f.chance * top.chance > _HOPELESS
    ]
    second = _look(picture, [Pose(top.pose.centre, top.pose.side * _MIRROR) for _, top in hopeful])
    tops = []
    for (find, one), other in zip(hopeful, second, strict=True):
        pose = Pose(other.pose.centre, other.pose.edges @ _MIRROR)
        chance = find.chance**0.6 * ((one.chance + other.chance) / 2) ** 0.4
        tops.append(Top(pose, chance, (one.kinds + other.kinds) / 2, (one.lean + other.lean) / 2))
    return sorted(tops, key=lambda top: -top.chance)


def _look(picture: Picture, windows: list[Pose]) -> list[Top]:
    if not windows:
        return []
    crops = [crop_levels(window.cut(picture, POSER_SPAN, CROP)) for window in windows]
    tops = []
    for window, answer in zip(windows, run("poser", crops), strict=True):
        die, kinds, pose, lean = np.split(answer, [1, 1 + KINDS, -2])
        seen = window.edges @ lean / window.side
        tops.append(Top(window.decode(pose), float(chance_of(die)[0]), shares_of(kinds), seen))
    return tops
