"""What a game shows. The screen and the lights get this, and never the state."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from companion.engine.inputs import Act
from companion.engine.questions import Source
from companion.engine.tracks import Colour, Track
from companion.text import Text


@dataclass(frozen=True)
class Offer:
    """A button: it makes a report, or opens a menu that narrows one down."""

    label: Text
    then: Act | Opens
    detail: Text | None = None
    icon: str | None = None
    colour: Colour | None = None
    place: str | None = None  # also offered by a tap there on the map
    extras: tuple[Offer, ...] = ()  # small buttons beside it, for its rarer uses


@dataclass(frozen=True)
class Menu:
    title: Text
    offers: tuple[Offer, ...]
    notes: tuple[Text, ...] = ()


Opens: TypeAlias = Callable[[], Menu]


@dataclass(frozen=True)
class Place:
    id: str
    name: Text
    short: Text  # what fits beside its dot
    latitude: float
    longitude: float


@dataclass(frozen=True)
class Piece:
    """Something on the map. The first piece on a place takes its centre."""

    place: str
    icon: str
    colour: Colour
    count: int | None = None  # shown instead of the icon
    hollow: bool = False  # a lesser piece, which must not be mistaken for a threat


@dataclass(frozen=True)
class Board:
    places: tuple[Place, ...]
    paths: tuple[tuple[str, str], ...]
    pieces: tuple[Piece, ...]


@dataclass(frozen=True)
class Figure:
    label: Text
    value: Text


@dataclass(frozen=True)
class Check:
    """One stop of Check table: what should be there, and how to say otherwise."""

    title: Text
    lines: tuple[Text, ...]
    fix: Opens
    places: tuple[str, ...] = ()


@dataclass(frozen=True)
class Threshold:
    """The lowest face that is a success, for a player in some state."""

    label: Text
    face: int


@dataclass(frozen=True)
class View:
    title: Text
    subtitle: Text
    tracks: tuple[Track, ...]
    figures: tuple[Figure, ...]
    board: Board
    reports: tuple[Offer, ...]  # always in view
    fixes: Opens
    checks: Callable[[], tuple[Check, ...]]
    thresholds: tuple[Threshold, ...]  # the usual one first
    dice_source: Source  # which the free tray follows too
