"""Reading a roll: every die in a picture, and every reason not to trust the result."""

from companion.errors import IllegalInput
from companion.text import _
from companion.vision.dice import lie
from companion.vision.dice.faces import Faces
from companion.vision.dice.finder import Survey, survey
from companion.vision.dice.prints import prints_of
from companion.vision.dice.readings import (
    FACE_SIZE,
    FACE_SPAN,
    MOST_DICE,
    Design,
    DieReading,
    Doubt,
    RollReading,
)
from companion.vision.dice.tops import Top, tops_of
from companion.vision.readings import Picture

_PERHAPS = 0.8  # the chance from which a find is worth asking about
_HAND = 0.015  # of the picture
_BLURRED = 0.075  # in sides of the die: a pip's radius is about 0.09


class DiceReader:
    def __init__(self, design: Design = Design()) -> None:  # noqa: B008  (it is frozen)
        self._faces = Faces(design)

    def read(self, picture: Picture, count: int | None = None) -> RollReading:
        """`count` is a check only: it never makes a die appear, vanish or become sure."""
        seen = survey(picture)
        dice = self._read(picture, _dice_among(picture, seen))
        found = {die.doubt for die in dice}
        overall = {
            Doubt.HAND: seen.hand > _HAND,
            Doubt.TOO_MANY: len(dice) > MOST_DICE,
            Doubt.COUNT: count not in (None, len(dice)),
        }
        return RollReading(
            tuple(sorted(dice, key=lambda die: die.centre)),
            tuple(doubt for doubt in Doubt if doubt in found or overall.get(doubt)),
        )

    def only_die(self, picture: Picture) -> DieReading:
        """The die of a teaching picture."""
        tops = _dice_among(picture, survey(picture))
        dice = self._read(picture, [top for top in tops if top.chance > lie.CERTAIN] or tops[:1])
        if not dice:
            raise IllegalInput(_("no die was found in the picture"))
        if len(dice) > 1:
            raise IllegalInput(_("the picture shows {count} dice, not one", count=len(dice)))
        if dice[0].doubt is Doubt.CUT_OFF:
            raise IllegalInput(_("the die is cut off by the edge of the picture"))
        return dice[0]

    def _read(self, picture: Picture, tops: list[Top]) -> list[DieReading]:
        height, width = picture.shape[:2]
        flat = [top.pose.cut(picture, FACE_SPAN, FACE_SIZE) for top in tops]
        dice = []
        for top, face, printed in zip(tops, flat, prints_of(flat), strict=True):
            verdict = self._faces.name(printed, top.kinds)
            doubts = {
                Doubt.BLUR: printed.blur > _BLURRED,
                Doubt.CUT_OFF: lie.is_cut_off(top, width, height),
                Doubt.COCKED: lie.is_cocked(top, tops, max(width, height)),
                Doubt.UNCLEAR: top.chance < lie.CERTAIN,
            }
            doubt = next((doubt for doubt, holds in doubts.items() if holds), verdict.doubt)
            a, b, c, d = ((float(x), float(y)) for x, y in top.pose.corners())
            dice.append(DieReading(verdict.guesses, doubt, (a, b, c, d), face))
        return dice


def _dice_among(picture: Picture, seen: Survey) -> list[Top]:
    return lie.possible([top for top in tops_of(picture, seen.finds) if top.chance > _PERHAPS])
