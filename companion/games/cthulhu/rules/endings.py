"""The win and the five losses."""

from typing import Literal, TypeAlias

from companion.engine.state import GameOver
from companion.text import Text, _

Ending: TypeAlias = Literal[
    "gates-sealed", "cthulhu", "cultists", "shoggoths", "player-deck", "insanity"
]

ENDINGS: dict[Ending, Text] = {
    "gates-sealed": _("Every gate is sealed"),
    "cthulhu": _("Cthulhu has awakened"),
    "cultists": _("The supply has too few cultists"),
    "shoggoths": _("The supply has no Shoggoth left"),
    "player-deck": _("The Player deck has too few cards to draw 2"),
    "insanity": _("Every investigator is insane"),
}


def ending(reason: Ending) -> GameOver:
    return GameOver(won=reason == "gates-sealed", reason=reason, text=ENDINGS[reason])
