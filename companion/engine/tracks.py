"""Threat tracks, which a game declares once for the screen and the lights."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from companion.text import Text

Colour: TypeAlias = Literal["green", "yellow", "blue", "red", "purple", "white"]


@dataclass(frozen=True)
class Gauge:
    """A track that fills or empties, such as Doom."""

    label: Text
    value: int
    steps: int
    colour: Colour


@dataclass(frozen=True)
class Symbol:
    icon: str
    colour: Colour


@dataclass(frozen=True)
class Dial:
    """A token that goes round a ring of symbols, such as the Omen."""

    label: Text
    symbols: tuple[Symbol, ...]
    position: int


Track: TypeAlias = Gauge | Dial
