"""What a procedure stops for: a choice, a draw or a roll."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from companion.engine.tracks import Colour
from companion.errors import IllegalInput
from companion.files import unknown
from companion.text import Text, goes_by

Source: TypeAlias = Literal["camera", "touch", "companion"]


@dataclass(frozen=True)
class Option:
    id: str
    label: Text
    detail: Text | None = None
    place: str | None = None  # a tap there on the map picks it
    colour: Colour | None = None
    icon: str | None = None
    deck: str | None = None  # of a printed card, if that is not the stream of its draw


@dataclass(frozen=True, kw_only=True)
class Question:
    key: str  # says what is asked, so that a corrected procedure can reuse the answer
    prompt: Text
    options: tuple[Option, ...]
    checklist: tuple[Text, ...] = ()  # to go through before answering

    @property
    def accepted(self) -> tuple[Option, ...]:
        return self.options

    def option(self, name: str) -> Option:
        """The option with that id or, failing that, with that label in any language."""
        for option in self.accepted:
            if option.id == name:
                return option
        for option in self.accepted:
            if goes_by(name, option.id, option.label):
                return option
        raise IllegalInput(self._refusal(name))

    def _refusal(self, name: str) -> Text:
        return unknown(name, [option.id for option in self.accepted])


@dataclass(frozen=True, kw_only=True)
class Choose(Question):
    """A decision, or a fact that only the players know."""


@dataclass(frozen=True, kw_only=True)
class Chance(Question):
    stream: str  # the deck, bag or die
    source: Source
    weights: Mapping[str, float]  # how likely each option is, when the companion answers


@dataclass(frozen=True, kw_only=True)
class Roll(Chance):
    die: str  # which kind, for the camera and the fairness page


@dataclass(frozen=True)
class Row:
    """Where a card comes among several, which may be laid one by one or all at once."""

    number: int  # from 1
    of: int
    any_order: bool = False  # or else they count in reading order


@dataclass(frozen=True, kw_only=True)
class Draw(Chance):
    row: Row | None = None
    # What may happen in place of this draw, such as an Epidemic. Each has a button in view.
    instead: tuple[Option, ...] = ()
    # The table is right: what should not have come up is taken too, but never unasked.
    surprises: tuple[Option, ...] = ()
    queried: bool = False  # the rule asks about a surprise itself, so the screen need not
    # What cannot have been drawn, with the reason as its detail.
    refused: tuple[Option, ...] = field(default=(), repr=False)

    @property
    def accepted(self) -> tuple[Option, ...]:
        return self.options + self.instead + self.surprises

    def _refusal(self, name: str) -> Text:
        for card in self.refused:
            if card.detail and (card.id == name or goes_by(name, card.id, card.label)):
                return card.detail
        return super()._refusal(name)
