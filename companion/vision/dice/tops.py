"""A closer look at each find: is it a die, and exactly where is its top face?"""

import math
from dataclasses import replace
from statistics import fmean

import numpy as np

from companion.frozen import frozen
from companion.vision.dice.finder import Find
from companion.vision.dice.networks import (
    CROP,
    KINDS,
    POSER_SPAN,
    SYMBOL,
    chance_of,
    crop_levels,
    run,
    shares_of,
)
from companion.vision.dice.poses import Pose, rotation
from companion.vision.dice.pyramid import Pyramid
from companion.vision.geometry import Vector
from companion.vision.networks import Tensor

_MIRROR = np.diag([-1.0, 1.0])
_FLIPS = np.eye(2), _MIRROR
_PLAIN = 0.97
_LEVEL = 0.18  # one look understates the lean of a cocked die
_STRONG = 0.3
_HOPELESS = 0.01


@frozen(eq=False)
class Top:
    pose: Pose
    chance: float  # that it is a die's top face
    kinds: Tensor  # the chance of each kind of face
    lean: Vector  # the die's upward axis as the camera sees it: nothing from straight above
    found: float = 1  # the finder's part in its chance

    @property
    def plain(self) -> bool:
        """A pipped die beyond doubt, which needs no second look."""
        level = math.hypot(*self.lean) < _LEVEL
        return level and min(self.chance, float(self.kinds[:SYMBOL].max())) > _PLAIN


def tops_of(picture: Pyramid, finds: list[Find]) -> list[Top]:
    """Each is looked at as it was found then, unless it is plain, centred and in a mirror."""
    tops: list[Top] = []
    for find in finds:
        if any(top.plain and _lies_on(find.pose, top.pose) for top in tops):
            continue
        (first,) = _look(picture, [find.pose])
        if find.chance > _STRONG > first.chance:  # perhaps one of several marks on a larger face
            (wider,) = _look(picture, [Pose.square(first.pose.centre, 1.6 * first.pose.side)])
            first = max(first, wider, key=lambda look: look.chance)
        if (top := _together(find.chance, [first])).plain:
            tops.append(top)
        elif find.chance * first.chance > _HOPELESS:
            (second,) = _look(picture, [Pose(first.pose.centre, first.pose.side * _MIRROR)])
            tops.append(_together(find.chance, [second, first]))
    return tops


def is_plainly_a_die(picture: Pyramid, find: Find) -> bool:
    return _look(picture, [find.pose])[0].chance > _PLAIN


def _lies_on(mark: Pose, face: Pose) -> bool:
    return mark.side < 1.5 * face.side and mark.away(face) < 0.5 * face.side


def from_all_sides(picture: Pyramid, top: Top) -> Top:
    """A longer look, for a die that is in doubt."""
    views = [rotation(angle) @ flip for angle in (-0.5, 0.2, 2.4, 3.5) for flip in _FLIPS]
    looks = _look(picture, [Pose(top.pose.centre, top.pose.side * view) for view in views])
    together = _together(top.found, looks)
    window = Pose.square(top.pose.centre, top.pose.side)
    code = np.mean([window.encode(look.pose) for look in looks], axis=0)
    return replace(together, pose=window.decode(code))


def _together(found: float, looks: list[Top]) -> Top:
    chance = found**0.6 * fmean(look.chance for look in looks) ** 0.4
    kinds = np.add.reduce([look.kinds for look in looks]) / len(looks)
    lean = np.add.reduce([look.lean for look in looks]) / len(looks)
    return Top(looks[0].pose, chance, kinds, lean, found)


def _look(picture: Pyramid, windows: list[Pose]) -> list[Top]:
    crops = [crop_levels(picture.cut(window, POSER_SPAN, CROP)) for window in windows]
    tops = []
    for window, answer in zip(windows, run("poser", crops), strict=True):
        die, kinds, pose, lean = answer[:1], answer[1 : 1 + KINDS], answer[-9:-2], answer[-2:]
        face = window.decode(pose)
        if np.linalg.det(face.edges) < 0:  # or its symbol would be cut out mirrored
            face = Pose(face.centre, face.edges @ _MIRROR)
        seen = window.edges @ lean / window.side
        tops.append(Top(face, float(chance_of(die)[0]), shares_of(kinds), seen))
    return tops
