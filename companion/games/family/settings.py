"""The choices that every game of the family offers at setup."""

from typing import Literal, TypeAlias

from companion.engine.game import Setting
from companion.engine.questions import Option
from companion.games.family.hands import STARTING_HAND
from companion.text import Text, _

Depth: TypeAlias = Literal["upkeep", "whole"]

DEPTH = Setting(
    "depth",
    _("What the companion tracks"),
    (
        Option("upkeep", _("Upkeep only"), _("The game's own side")),
        Option("whole", _("Whole game"), _("Pawns and hands too")),
    ),
)
SOURCES = (
    Option("camera", _("Camera")),
    Option("touch", _("Touch")),
    Option("companion", _("Companion")),
)


def players(label: Text) -> Setting:
    return Setting("players", label, tuple(Option(str(n), str(n)) for n in STARTING_HAND), "4")


def source(stream: str, label: Text) -> Setting:
    """Who draws a deck, or rolls a die."""
    return Setting(stream, label, SOURCES, advanced=True)
