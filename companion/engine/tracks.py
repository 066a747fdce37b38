"""Threat tracks, which a game declares once for the screen and the lights."""

from typing import Literal, TypeAlias

from companion.frozen import frozen
from companion.text import Text

Colour: TypeAlias = Literal[
    "green",
    "yellow",
    "blue",
    "red",
    "purple",
    "white",
    "black",
    "orange",
    "pink",
    "brown",
    "teal",
    "lime",
]


@frozen
class Gauge:
    """A track that fills or empties, such as Doom."""

    label: Text
    value: int
    steps: int
    colour: Colour


@frozen
class Scale:
    """A marker on a row of numbers, such as the infection rate."""

    label: Text
    numbers: tuple[int, ...]
    position: int
    colour: Colour


@frozen
class Symbol:
    icon: str
    colour: Colour


@frozen
class Dial:
    """A token that goes round a ring of symbols, such as the Omen."""

    label: Text
    symbols: tuple[Symbol, ...]
    position: int


@frozen
class Stock:
    icon: str
    colour: Colour
    left: int
    total: int


@frozen
class Supply:
    """Pieces that must not run out, such as the cubes of each colour."""

    label: Text
    stocks: tuple[Stock, ...]


@frozen
class Goal:
    icon: str
    colour: Colour
    reached: bool
    surpassed: bool = False  # its marker is flipped: eradicated, or under an Elder Sign


@frozen
class Goals:
    """What the players work towards, in any order, such as cures."""

    label: Text
    goals: tuple[Goal, ...]


Track: TypeAlias = Gauge | Scale | Dial | Supply | Goals
