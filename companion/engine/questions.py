"""What a procedure stops for: a choice, a draw, a roll, or something typed."""

import re
from collections.abc import Callable, Mapping
from dataclasses import field
from typing import Literal, TypeAlias

from companion.engine.inputs import Act
from companion.engine.tracks import Colour
from companion.errors import IllegalInput
from companion.files import unknown
from companion.frozen import frozen
from companion.text import Text, _, goes_by, ngettext

Source: TypeAlias = Literal["camera", "touch", "companion"]


@frozen
class Option:
    id: str
    label: Text
    detail: Text | None = None
    place: str | None = None  # a tap there on the map picks it
    colour: Colour | None = None
    icon: str | None = None
    deck: str | None = None  # of a printed card, if that is not the stream of its draw
    group: Text | None = None  # its tab in a long list, if that is not its colour


NO, YES = Option("no", _("No")), Option("yes", _("Yes"))


@frozen(kw_only=True)
class Question:
    key: str  # says what is asked, so that a corrected procedure can reuse the answer
    prompt: Text
    options: tuple[Option, ...]
    checklist: tuple[Text, ...] = ()  # to go through before answering
    remembered: bool = False  # the answer is a fact, kept for later games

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

    def takes(self, name: str) -> bool:
        try:
            self.option(name)
        except IllegalInput:
            return False
        return True

    def _refusal(self, name: str) -> Text:
        return unknown(name, [option.id for option in self.accepted])


@frozen(kw_only=True)
class Choose(Question):
    """A decision, or a fact that only the players know."""


@frozen(kw_only=True)
class Typed(Question):
    """Answered on a keyboard: the id of its option is what was typed."""

    options: tuple[Option, ...] = ()  # buttons beside the keyboard, such as Skip

    @property
    def choices(self) -> tuple[Option, ...]:
        """What could be typed, as far as it can be listed."""
        raise NotImplementedError

    def option(self, name: str) -> Option:
        if button := next((option for option in self.options if option.id == name), None):
            return button
        typed = self._tidied(name)
        return Option(typed, typed or "—")

    def _tidied(self, typed: str) -> str:
        raise NotImplementedError


@frozen(kw_only=True)
class Quantity(Typed):
    least: int
    most: int
    start: int | None = None  # on the keypad to begin with
    rule: Text | None = None  # said of a number out of bounds

    @property
    def choices(self) -> tuple[Option, ...]:
        return tuple(Option(str(n), str(n)) for n in range(self.least, self.most + 1))

    def _tidied(self, typed: str) -> str:
        bounds = _("Give a number from {least} to {most}", least=self.least, most=self.most)
        if not re.fullmatch(r"[-+]?[0-9]{1,18}", typed := typed.strip().replace("−", "-")):
            raise IllegalInput(bounds)
        if not self.least <= int(typed) <= self.most:
            raise IllegalInput(self.rule or bounds)
        return str(int(typed))


@frozen(kw_only=True)
class Phrase(Typed):
    longest: int = 40
    start: str = ""  # on the keyboard to begin with
    optional: bool = False
    samples: tuple[str, ...] = ()  # for random games to type. Never shown

    @property
    def choices(self) -> tuple[Option, ...]:
        return tuple(Option(words, words) for words in self.samples or ("Words"[: self.longest],))

    def _tidied(self, typed: str) -> str:
        words = " ".join("".join(c if c.isprintable() else " " for c in typed).split())
        if not words and not self.optional:
            raise IllegalInput(_("Nothing was typed"))
        if len(words) > self.longest:
            raise IllegalInput(ngettext("{n} letter at most", "{n} letters at most", self.longest))
        return words


@frozen
class Typing:
    """In a menu: something to type, and the report that it makes."""

    question: Quantity | Phrase
    then: Callable[[str], Act]


@frozen(kw_only=True)
class Chance(Question):
    stream: str  # the deck, bag or die
    source: Source
    weights: Mapping[str, float]  # how likely each option is, when the companion answers


@frozen(kw_only=True)
class Roll(Chance):
    die: str  # which kind, for the camera and the fairness page


@frozen
class Row:
    """Where a card comes among several, which may be laid one by one or all at once."""

    number: int  # from 1
    of: int
    any_order: bool = False  # or else they count in reading order


@frozen(kw_only=True)
class Draw(Chance):
    row: Row | None = None
    face_down: bool = False  # its options go to a hidden hand, so Undo does not name them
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
