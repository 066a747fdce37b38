"""Which of the things that look like dice are dice, all things considered."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from companion.arrays import cv2
from companion.frozen import frozen
from companion.vision.dice.faces import Faces, Verdict
from companion.vision.dice.finder import Find
from companion.vision.dice.lie import is_cut_off
from companion.vision.dice.networks import BLANK, SYMBOL
from companion.vision.dice.prints import Print, print_of
from companion.vision.dice.pyramid import Pyramid
from companion.vision.dice.readings import FACE_SIZE, FACE_SPAN
from companion.vision.dice.tops import Top, from_all_sides, tops_of
from companion.vision.readings import Picture

_WORTH_A_LOOK = 0.15  # chances, as the finder and the poser give them
_PLAINLY_FOUND = 0.85
_WORTH_ASKING = 0.6  # standings
_LIKELY = 0.75
_CERTAIN = 0.85
_BEYOND_DOUBT = 1.0
_LONGER_LOOKS = 4  # in one picture, to bound the time
_CLEAR_OUTLINE, _CLEAR_LEAN = 0.7, 0.8  # chances, under which these are guesses
_DRIFT = 0.15  # in sides, between two looks at one face
_SAME_SIZE = 1.33
LIKE_SIZES = 1.9  # dice of 12 and of 22 mm may be rolled together
_LARGEST_MARK = 0.65  # beside the face that it is on
_HEAD_START = 0.15  # of a die over the marks on it


@frozen(eq=False)
class Suspect:
    top: Top
    face: Picture  # flattened
    printed: Print
    verdict: Verdict
    cut_off: bool
    in_company: bool = False  # it is the size of a certain die beside it

    @cached_property
    def standing(self) -> float:
        """A known face speaks for it, and so does its size. A blank says nothing."""
        kinds = self.printed.kinds
        if self.verdict.doubt is None:
            evidence = 0.35 * kinds[0] + 0.45 * kinds[1:SYMBOL].sum() + 0.3 * kinds[SYMBOL]
        else:
            evidence = 0.2 * kinds[:SYMBOL].sum() + 0.05 * kinds[SYMBOL] - 0.2 * kinds[BLANK]
        if self.cut_off:  # half a die cannot be expected to look like one
            evidence = max(evidence, 0.25)
        standing = self.top.chance + float(evidence) + 0.12 * self.in_company
        plainly_found = self.in_company and self.top.found > _PLAINLY_FOUND
        return max(standing, _LIKELY) if plainly_found else standing  # ask rather than drop it

    @property
    def certain(self) -> bool:
        """A row of icons on a card passes for pips, so pips alone do not make a die."""
        several_pips = self.printed.kinds[1:SYMBOL].sum() > 0.5
        vouched_for = self.in_company or self.top.chance > _CLEAR_OUTLINE
        return self.standing > _CERTAIN and bool(vouched_for or not several_pips)

    @property
    def side(self) -> float:
        return self.top.pose.side

    def named_by(self, faces: Faces) -> "Suspect":
        return replace(self, verdict=faces.name(self.printed, self.top.kinds))


def dice_among(
    picture: Pyramid, finds: list[Find], faces: Faces, least: float = _WORTH_ASKING
) -> list[Suspect]:
    """Those of some standing, the surest first."""
    tops = [top for top in tops_of(picture, finds) if top.chance > _WORTH_A_LOOK]
    suspects = _in_company([_examined(picture, top, faces, 1 if top.plain else 2) for top in tops])
    suspects = sorted((x for x in suspects if x.standing > least), key=lambda x: -x.standing)
    suspects = _of_like_sizes(_apart(_unnested(suspects)))
    doubtful = [x for x in suspects if x.verdict.doubt or x.cut_off or not x.certain][
        :_LONGER_LOOKS
    ]
    return _of_like_sizes(
        [_reexamined(picture, x, faces) if x in doubtful else x for x in suspects]
    )


def _examined(picture: Pyramid, top: Top, faces: Faces, looks: int) -> Suspect:
    face = picture.cut(top.pose, FACE_SPAN, FACE_SIZE)
    printed, cut_off = print_of(face, looks), is_cut_off(top, picture.width, picture.height)
    return Suspect(top, face, printed, faces.name(printed, top.kinds), cut_off)


def _reexamined(picture: Pyramid, suspect: Suspect, faces: Faces) -> Suspect:
    top = from_all_sides(picture, suspect.top)
    if top.pose.away(suspect.top.pose) > _DRIFT * suspect.side or top.chance < _CLEAR_OUTLINE:
        return suspect  # not even its outline is clear
    return replace(_examined(picture, top, faces, looks=8), in_company=suspect.in_company)


def _in_company(suspects: list[Suspect]) -> list[Suspect]:
    dice = [suspect.top.pose for suspect in suspects if suspect.standing > _BEYOND_DOUBT]
    return [
        replace(
            suspect,
            in_company=any(
                1 / _SAME_SIZE < suspect.side / die.side < _SAME_SIZE
                and die.away(suspect.top.pose) > 0.7 * die.side
                for die in dice
            ),
        )
        for suspect in suspects
    ]


def _unnested(suspects: list[Suspect]) -> list[Suspect]:
    """One within another is either a mark on a die, or a die in a tray."""
    for large in sorted(suspects, key=lambda suspect: -suspect.side):
        within = [
            small
            for small in suspects
            if small.side < _LARGEST_MARK * large.side
            and small.top.pose.away(large.top.pose) < large.side / 2
        ]
        if within and large in suspects:
            losers = within if large.standing + _HEAD_START > within[0].standing else [large]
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
    foot = corners - die.lean * die.pose.side * (die.chance > _CLEAR_LEAN)
    outline = cv2.convexHull(np.vstack([corners, foot], dtype=np.float32))
    depth = cv2.pointPolygonTest(outline, top.pose.centre.tolist(), True)
    return depth > -0.1 * die.pose.side


def _of_like_sizes(suspects: Sequence[Suspect]) -> list[Suspect]:
    """A crumb or a box beside the dice is not worth a question."""
    sides = [x.side for x in suspects if x.standing > _BEYOND_DOUBT and not x.cut_off]

    def belongs(suspect: Suspect) -> bool:
        likely = suspect.standing > (_BEYOND_DOUBT if suspect.cut_off else _LIKELY)
        most = LIKE_SIZES if likely else _SAME_SIZE
        return not sides or min(sides) / most < suspect.side < max(sides) * most

    return list(filter(belongs, suspects))
