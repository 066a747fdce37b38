"""Which of the things that look like dice are dice, all things considered."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from companion.vision.dice.faces import Faces, Verdict
from companion.vision.dice.finder import Find
from companion.vision.dice.networks import BLANK, SYMBOL
from companion.vision.dice.prints import Print, prints_of
from companion.vision.dice.readings import FACE_SIZE, FACE_SPAN
from companion.vision.dice.tops import Top, tops_of
from companion.vision.readings import Picture

_WORTH_A_LOOK = 0.2  # chances, as the finder and the poser give them
_WORTH_ASKING = 0.6  # standings
_CERTAIN = 0.85
_LIKE_SIZES = 1.9  # dice of 12 and of 22 mm may be rolled together


@dataclass(frozen=True, eq=False)
class Suspect:
    top: Top
    face: Picture  # flattened
    printed: Print
    verdict: Verdict

    @property
    def standing(self) -> float:
        """A known face speaks for it. A lone pip says less, and a blank says nothing."""
        kinds = self.top.kinds
        evidence = 0.25 * kinds[0] + 0.4 * kinds[1:SYMBOL].sum() + 0.3 * kinds[SYMBOL]
        if self.verdict.doubt is None:
            return self.top.chance + float(evidence)
        blank = float(self.printed.kinds[BLANK])  # as most things are that are no die
        return self.top.chance + 0.4 * float(evidence) * (1 - blank) - 0.2 * blank

    @property
    def certain(self) -> bool:
        return self.standing > _CERTAIN

    @property
    def side(self) -> float:
        return self.top.pose.side

    def named_by(self, faces: Faces) -> "Suspect":
        return replace(self, verdict=faces.name(self.printed, self.top.kinds))


def dice_among(
    picture: Picture, finds: list[Find], faces: Faces, least: float = _WORTH_ASKING
) -> list[Suspect]:
    """Those of some standing, the surest first."""
    tops = [top for top in tops_of(picture, finds) if top.chance > _WORTH_A_LOOK]
    flat = [top.pose.cut(picture, FACE_SPAN, FACE_SIZE) for top in tops]
    suspects = [
        Suspect(top, face, seen, faces.name(seen, top.kinds))
        for top, face, seen in zip(tops, flat, prints_of(flat), strict=True)
    ]
    suspects = [suspect for suspect in suspects if suspect.standing > least]
    suspects.sort(key=lambda suspect: -suspect.standing)
    return _of_like_sizes(_apart(_unnested(suspects)))


def _unnested(suspects: list[Suspect]) -> list[Suspect]:
    """One within another is either a mark on a die, or a die in a tray."""
    for large in sorted(suspects, key=lambda suspect: -suspect.side):
        within = [
            small
            for small in suspects
            if small.side < 0.65 * large.side
            and small.top.pose.away(large.top.pose) < large.side / 2
        ]
        if within and large in suspects:
            losers = within if large.standing + 0.15 > within[0].standing else [large]
            suspects = [suspect for suspect in suspects if suspect not in losers]
    return suspects


def _apart(suspects: Sequence[Suspect]) -> list[Suspect]:
    kept: list[Suspect] = []
    for suspect in suspects:
        if not any(_is_part_of(suspect.top, die.top) for die in kept):
            kept.append(suspect)
    return kept


def _is_part_of(top: Top, die: Top) -> bool:
    """The same face again, or one of the die's sides."""
    corners = die.pose.corners()
    outline = cv2.convexHull(np.vstack([corners, corners - die.lean * die.pose.side], dtype="f"))
    depth = cv2.pointPolygonTest(outline, top.pose.centre.tolist(), True)
    return depth > -0.1 * die.pose.side


def _of_like_sizes(suspects: Sequence[Suspect]) -> list[Suspect]:
    """A crumb or a box beside the dice is not worth a question."""
    sides = [suspect.side for suspect in suspects if suspect.standing > 1] or [0.0]
    least, most = min(sides) / _LIKE_SIZES, (max(sides) * _LIKE_SIZES) or np.inf
    return [suspect for suspect in suspects if least < suspect.side < most]
