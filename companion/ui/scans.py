"""What to do about the cards in the picture: the camera proposes, and the rules narrow."""

import time
from dataclasses import dataclass, replace
from typing import Any

from companion.engine.questions import Draw, Option
from companion.engine.session import Session
from companion.errors import IllegalInput
from companion.recognition import Catalogue, card_key, likeness
from companion.store.taught import Lesson
from companion.text import Text, _
from companion.ui.scanner import Scanner
from companion.vision.readings import Reading

PICTURES_A_CARD = 3
LATE_SECONDS = 3  # a card just picked by hand may still be on its way through the reader


@dataclass(frozen=True)
class Sure:
    reading: Reading
    option: Option


@dataclass(frozen=True)
class Unsure:
    reading: Reading
    why: Text
    guesses: tuple[Option, ...]


@dataclass(frozen=True)
class Refused:
    why: Text


class Scans:
    def __init__(self, scanner: Scanner, catalogue: Catalogue, session: Session[Any]) -> None:
        self._scanner, self.catalogue, self._session = scanner, catalogue, session
        self._sought: frozenset[str] | None = None
        self._early: set[str] = set()  # laid before they were asked for, so not taken on trust
        self._by_hand: tuple[str, float] = ("", 0)
        self._learnt: list[tuple[int, str, Lesson]] = []  # log position and question key
        scanner.know_only([likeness(lesson) for lesson in catalogue.lessons])

    def proposal(self) -> Sure | Unsure | Refused | None:
        draw = self._draw()
        self._seek(draw)
        scene = self._scanner.scene
        if scene is None:
            return None
        named = {reading.card: reading for reading in scene.fresh if reading.card}
        if draw and self._session.resting:  # one card starts a phase, and several are a question
            laid = [o for o in draw.options if card_key(draw.stream, o.id) in named]
            if len(laid) > 1:
                first = named[card_key(draw.stream, laid[0].id)]
                return Unsure(first, _("Which one was drawn?"), tuple(laid))
        self._early &= named.keys()
        for key, reading in named.items():
            card = self.catalogue.cards[key]
            asked_for = draw is not None and card.deck == draw.stream
            if scene.first or (self._session.resting and not asked_for):
                self._early.add(key)
            if self._by_hand[0] == key and time.monotonic() < self._by_hand[1]:
                self._by_hand = ("", 0)
                self._scanner.count(reading)
                return None
            if draw and asked_for:
                return self._judge(draw, reading, card.id, early=key in self._early)
        unsure = next((reading for reading in scene.fresh if not reading.card), None)
        if draw and unsure:
            return Unsure(unsure, _("Which one is this?"), self._guesses(draw, unsure))
        return None

    def is_waiting(self) -> bool:
        """A card is asked for, and all that the camera has shown has been dealt with."""
        return self._draw() is not None and self._scanner.scene is not None

    def _draw(self) -> Draw | None:
        """The pending question, if it is one that the camera can answer."""
        question = self._session.question
        decks = {card.deck for card in self.catalogue.cards.values()}
        return question if isinstance(question, Draw) and question.stream in decks else None

    def _seek(self, draw: Draw | None) -> None:
        sought = (
            frozenset(card_key(draw.stream, o.id) for o in draw.options) if draw else frozenset()
        )
        if sought != self._sought:
            self._sought = sought
            known = self.catalogue.candidates()
            self._scanner.look_for([replace(card, expected=card.id in sought) for card in known])

    def _judge(
        self, draw: Draw, reading: Reading, card: str, *, early: bool
    ) -> Sure | Unsure | Refused | None:
        try:
            option = draw.option(card)
        except IllegalInput as refusal:
            self._scanner.count(reading)
            return None if early else Refused(refusal.text)
        if option not in draw.options:
            return Unsure(reading, _("This should not have come up. Was it drawn?"), (option,))
        if early or draw.source != "camera":
            return Unsure(reading, _("Was this one drawn?"), (option,))
        return Sure(reading, option)

    def _guesses(self, draw: Draw, reading: Reading) -> tuple[Option, ...]:
        rank = {key: place for place, key in enumerate(reading.guesses)}

        def likeliest_first(option: Option) -> tuple[bool, int]:
            other_colour = reading.colour is not None and option.colour not in (
                None,
                reading.colour,
            )
            return other_colour, rank.get(card_key(draw.stream, option.id), len(rank))

        return tuple(sorted(draw.options, key=likeliest_first))

    def ignore(self, reading: Reading) -> None:
        self._scanner.count(reading)

    def answered(self, draw: Draw, option: str, reading: Reading | None) -> None:
        """Count the card that answered a draw, and learn its picture and its printed title."""
        key = card_key(draw.stream, option)
        if reading is None:
            self._by_hand = (key, time.monotonic() + LATE_SECONDS)
            return
        self._scanner.count(reading)
        known = reading.card == key
        enough = reading.remembered or len(self.catalogue.lessons_of(key)) >= PICTURES_A_CARD
        # A card surely read as another is not taught: two names for one picture help nobody.
        if key in self.catalogue.cards and (reading.card is None or (known and not enough)):
            lesson = self.catalogue.teach(self.catalogue.cards[key], reading)
            self._learnt.append((self._session.log.position, draw.key, lesson))
            self._scanner.remember(likeness(lesson))
            self._sought = None

    def taken_back(self, corrected: str | None = None) -> None:
        """An answer that is undone or corrected was probably wrong, and so was its lesson."""
        position = self._session.log.position
        wrong = [lesson for at, _key, lesson in self._learnt if at > position]
        wrong += [lesson for _at, key, lesson in self._learnt if key == corrected][-1:]
        self.forget(wrong)

    def forget(self, lessons: list[Lesson]) -> None:
        if lessons:
            self.catalogue.forget(lessons)
            self._learnt = [learnt for learnt in self._learnt if learnt[2] not in lessons]
            for lesson in lessons:
                self._scanner.forget(likeness(lesson))
            self._sought = None
