"""Reading a roll: every die in a picture, and every reason not to trust the result."""

from companion.errors import IllegalInput
from companion.text import _
from companion.vision.dice.faces import Faces
from companion.vision.dice.finder import survey
from companion.vision.dice.lie import is_cocked
from companion.vision.dice.readings import MOST_DICE, PIPS, Design, DieReading, Doubt, RollReading
from companion.vision.dice.suspects import Suspect, dice_among
from companion.vision.readings import Picture

_HAND = 0.01  # of the picture
_DARK = 16  # levels: a covered lens is not an empty tray
_BLURRED = 0.075  # in sides of the die: a pip's radius is about 0.09
_EXPECTED = 0.4  # the standing that is enough for a die that is said to be there
_ANY_DIE = Design((*PIPS, "blank", "symbol"), blank="blank", symbol="symbol")


class DiceReader:
    """Reads pipped dice, unless it is given another design."""

    def __init__(self, design: Design | None = None) -> None:
        self._faces = Faces(design or Design())

    def read(self, picture: Picture, count: int | None = None) -> RollReading:
        """`count` is a check only: it never makes a die appear, vanish or become sure."""
        seen = survey(picture)
        suspects = dice_among(picture, seen.finds, self._faces)
        dice = [_reading(suspect, suspects, picture) for suspect in suspects]
        found = {die.doubt for die in dice}
        overall = {
            Doubt.HAND: seen.hand > _HAND,
            Doubt.TOO_MANY: len(dice) > MOST_DICE,
            Doubt.COUNT: count not in (None, len(dice)),
            Doubt.UNCLEAR: not dice and picture[::8, ::8].max() < _DARK,
        }
        return RollReading(
            tuple(sorted(dice, key=lambda die: die.centre)),
            tuple(doubt for doubt in Doubt if doubt in found or overall.get(doubt)),
        )

    def only_die(self, picture: Picture) -> DieReading:
        """The die of a teaching picture, whatever its face."""
        suspects = dice_among(picture, survey(picture).finds, Faces(_ANY_DIE), least=_EXPECTED)
        dice = [suspect for suspect in suspects if suspect.certain] or suspects[:1]
        if not dice:
            raise IllegalInput(_("no die was found in the picture"))
        if len(dice) > 1:
            raise IllegalInput(_("the picture shows {count} dice, not one", count=len(dice)))
        die = _reading(dice[0].named_by(self._faces), dice, picture)
        if die.doubt is Doubt.CUT_OFF:
            raise IllegalInput(_("the die is cut off by the edge of the picture"))
        return die


def _reading(die: Suspect, dice: list[Suspect], picture: Picture) -> DieReading:
    witnesses = [other.top for other in dice if other.certain]
    doubts = {
        Doubt.BLUR: die.printed.blur > _BLURRED,
        Doubt.CUT_OFF: die.cut_off,
        Doubt.COCKED: is_cocked(die.top, witnesses, max(picture.shape)),
        Doubt.UNKNOWN_FACE: not die.verdict.guesses,
        Doubt.UNCLEAR: not die.certain,
    }
    doubt = next((doubt for doubt, holds in doubts.items() if holds), die.verdict.doubt)
    a, b, c, d = ((float(x), float(y)) for x, y in die.top.pose.corners())
    return DieReading(die.verdict.guesses, doubt, (a, b, c, d), die.face)
