"""Why a roll is unsure, and what to do about it, in plain words."""

from companion.text import Text, _
from companion.vision.dice.readings import MOST_DICE, Doubt

DOUBTS: dict[Doubt, Text] = {
    Doubt.HAND: _("A hand is in the picture. Take it away"),
    Doubt.BLUR: _("A die is blurred. Tap its face, and check the focus"),
    Doubt.CUT_OFF: _("A die is partly out of the picture. Tap its face, or roll it again"),
    Doubt.COCKED: _("A die is not lying flat. Roll it again, or tap its face"),
    Doubt.TOO_MANY: _("More than {most} dice. Roll them in batches", most=MOST_DICE),
    Doubt.COUNT: _("A die may have been missed. Count them"),
    Doubt.UNKNOWN_FACE: _("A face is not known yet. Tap which it is, and it is learnt"),
    Doubt.UNCLEAR: _("A die is unclear. Tap the face that it shows"),
}
