"""The buttons that answer each shape of question: the options themselves, where they fit."""

from functools import partial

from companion.engine.inputs import Answer
from companion.engine.questions import Draw, Question, Roll
from companion.text import _
from companion.ui.faces import face_keys
from companion.ui.kit.buttons import Item, Tone, fits
from companion.ui.layout import MAIN_BUTTONS, MAIN_GAP
from companion.ui.sheets.pickers import Picker
from companion.ui.stage import Stage


def answers(stage: Stage, question: Question) -> list[Item]:
    options = question.options
    by_hand = partial(stage.open, Picker(stage, question))
    if isinstance(question, Draw):
        for_me = Item(_("Draw for me"), stage.sends(Answer(None)))
        if question.source == "companion":
            return [Item(_("Pick it"), by_hand), Item(for_me.label, for_me.press, tone="main")]
        return [for_me, Item(_("Pick it"), by_hand, tone="main")]
    if isinstance(question, Roll):
        sends = {face.id: stage.sends(Answer(face.id)) for face in options}
        return face_keys(stage, question.die, lambda face: sends[face](), MAIN_BUTTONS)
    tone: Tone = "main" if len(options) == 1 else "plain"
    items = [
        Item(o.label, stage.sends(Answer(o.id)), o.detail, colour=o.colour, tone=tone)
        for o in options
    ]
    cell = MAIN_BUTTONS.columns(len(items), MAIN_GAP)[0]
    if len(items) == 1 or all(fits(cell, item, stage.say) for item in items):
        return items
    on_map = _("or tap the map") if any(option.place for option in options) else None
    return [Item(_("Choose"), by_hand, on_map, tone="main")]


def beside_prompt(stage: Stage, question: Question) -> Item | None:
    """A die's faces fill the bar, so the other way to roll stands above them."""
    if isinstance(question, Roll):
        return Item(_("Roll for me"), stage.sends(Answer(None)))
    return None
