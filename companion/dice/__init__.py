"""The dice that the table owns: how each looks to the reader, and how each has rolled."""

from companion.dice.box import DiceBox
from companion.dice.kinds import BLANK, DieKind

__all__ = ["BLANK", "DiceBox", "DieKind"]
