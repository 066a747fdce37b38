"""What to do about the cards in the picture: the camera proposes, and the rules narrow."""

import math
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, TypeAlias

from companion.engine.inputs import Answer
from companion.engine.log import backwards
from companion.engine.questions import Draw, Option, Question
from companion.engine.session import Session
from companion.engine.view import Opens
from companion.errors import IllegalInput
from companion.frozen import frozen
from companion.recognition import Catalogue, card_key
from companion.text import Text, _
from companion.ui.scanner import Scanner, Scene
from companion.vision.readings import Reading

LATE_SECONDS = 3  # a card just picked by hand may still be on its way through the reader
LONGEST_ROW = 40  # inputs, with all that may come between its cards
CARD_TO_TOKEN = 1.4  # the least ratio of their lengths at which size tells them apart


@frozen
class Sure:
    reading: Reading
    option: Option


@frozen
class Unsure:
    reading: Reading
    why: Text
    guesses: tuple[Option, ...]


@frozen
class Refused:
    why: Text


@frozen
class Laid:
    """Cards that no draw asks for, in a game that has a use for them."""

    opens: Opens


Proposal: TypeAlias = Sure | Unsure | Refused | Laid


def key_of(draw: Draw, option: Option) -> str:
    return card_key(option.deck or draw.stream, option.id)


def goes_on_with_a_row(question: Question | None) -> bool:
    return isinstance(question, Draw) and question.row is not None and question.row.number > 1


class Scans:
    def __init__(self, scanner: Scanner, catalogue: Catalogue, session: Session[Any]) -> None:
        self._scanner, self._catalogue, self._session = scanner, catalogue, session
        self._is_token = {card.deck: card.token for card in catalogue.cards.values()}
        # These are never drawn, but may be laid at any time.
        self._numbered = {key for key, card in catalogue.cards.items() if card.layout == "numbered"}
        self._lengths: dict[bool, float] = {}  # in pixels, of the last token and the last card
        self._sought: object = None
        self._by_hand: tuple[str, float] = ("", 0)
        # The rest of a row, laid with its first cards. A draw that cuts in must leave them for it.
        self._queued: set[tuple[str, str | None]] = set()
        # Not taken on trust: what lay there before it was asked for, or before we first looked,
        self._early: set[str] = set()
        self._has_looked = False
        # and what this procedure drew before a restart, which a camera may be slow to show again.
        self._drawn = {
            self._key(draw.question, draw.option)
            for draw in session.correctable()
            if isinstance(draw.question, Draw)
        } | self._row_so_far()

    def _row_so_far(self) -> set[str]:
        """Its cards may each have been a procedure, so they are looked up in the log."""
        draw, log = self._draw(), self._session.log
        if draw is None or draw.row is None:
            return set()
        inputs = (entry.input for entry in islice(backwards(log, log.position), LONGEST_ROW))
        answers = (given.option for given in inputs if isinstance(given, Answer))
        gone = {card.id: self._key(draw, card) for card in draw.surprises}
        return set(islice((gone[card] for card in answers if card in gone), draw.row.number - 1))

    def proposal(self) -> Proposal | None:
        draw = self._draw()
        self._seek(draw)
        if (scene := self._scanner.scene) is None:
            return None
        named = {key: reading for reading in scene.fresh if (key := self._card(reading))}
        self._note_early(scene, draw, set(named))
        if (late := named.get(self._by_hand[0])) and time.monotonic() < self._by_hand[1]:
            self._by_hand = ("", 0)
            self._scanner.count(late)
            return None
        return self._among(scene.fresh, draw) if draw else self._unasked(scene)

    def _unasked(self, scene: Scene) -> Laid | None:
        if not (self._numbered and scene.fresh):
            return None
        if opens := self._session.view().laid:
            return Laid(opens)
        self._scanner.count_all()  # they mean nothing now, and must not mean something later
        return None

    def _among(self, fresh: Sequence[Reading], draw: Draw) -> Sure | Unsure | Refused | None:
        if not draw.row:
            fresh = [it for it in fresh if (draw.stream, self._card(it)) not in self._queued]
        for option in draw.instead:  # an Epidemic comes before what was laid with it
            if laid := [it for it in fresh if self._card(it) == self._key(draw, option)]:
                return self._judge(draw, laid[0], self._key(draw, option))
        known = [it for it in fresh if it.card and self._is_asked_for(it.card, draw)]
        unknown = [it for it in fresh if it.card is None and self._has_the_size(it, draw)]
        rivals = tuple(o for o in draw.options if self._key(draw, o) in map(self._card, known))
        if len(rivals) > 1 and self._session.resting and not draw.row:  # one card starts a phase
            return Unsure(known[0], _("Which one was drawn?"), rivals)
        waiting = known + unknown
        if draw.row and not draw.row.any_order:
            waiting.sort(key=fresh.index)
        for reading in waiting:
            if key := self._card(reading):
                return self._judge(draw, reading, key)
            return Unsure(reading, _("Which one is this?"), self._guesses(draw, reading))
        return None

    def laid_out(self, deck: str) -> list[str]:
        """This deck's cards that have been laid since the last call, in reading order."""
        laid = []
        for reading in self.lying(deck):
            self._scanner.count(reading)  # none of them is the game's next draw
            if reading.card and (card := self._catalogue.in_deck(reading.card, deck)):
                laid.append(card.id)
        return laid

    def lying(self, deck: str) -> tuple[Reading, ...]:
        """All that is in the picture and has not been counted, when this deck is expected."""
        self._look_for({key for key, card in self._catalogue.cards.items() if card.deck == deck})
        return scene.fresh if (scene := self._scanner.scene) else ()

    def phase_over(self, last: Question | None) -> None:
        """Nothing left lying there starts the next phase, unless it can only be meant for that.

        Such are the second of two Epidemics, and a row laid behind another deck's cards.
        """
        meant: tuple[Option, ...] = ()
        if draw := self._draw():
            follows = draw.row and not (isinstance(last, Draw) and last.stream == draw.stream)
            meant = draw.instead + (draw.options if follows else ())
        self._scanner.count_all({self._key(draw, option) for option in meant if draw})

    def is_waiting(self) -> bool:
        """A card is asked for, and all that the camera has shown has been dealt with."""
        return self._draw() is not None and self._scanner.scene is not None

    def answered(self, draw: Draw, option: str, reading: Reading | None) -> None:
        if draw.row:
            scene = self._scanner.scene
            goes_on = draw.row.number < draw.row.of and draw.option(option) not in draw.instead
            lying = scene.fresh if scene and goes_on else ()
            self._queued = {(draw.stream, self._card(it)) for it in lying if it.card}
        if reading is None:
            self._by_hand = (self._key(draw, draw.option(option)), time.monotonic() + LATE_SECONDS)
            return
        self._scanner.count(reading)
        self._lengths[self._is_token.get(draw.stream, False)] = _length(reading)
        if draw.row:  # one card confirmed vouches for those laid beside it
            self._early -= {self._key(draw, other) for other in draw.options}

    def _key(self, draw: Draw, option: Option) -> str:
        return self._catalogue.known_as(key_of(draw, option))

    def _card(self, reading: Reading) -> str | None:
        return reading.card and self._catalogue.known_as(reading.card)

    def _draw(self) -> Draw | None:
        """The pending question, if it is one that the camera can answer."""
        question = self._session.question
        if not isinstance(question, Draw):
            return None
        decks = {question.stream, *(option.deck for option in question.instead)}
        return question if decks & self._is_token.keys() else None

    def _is_asked_for(self, key: str, draw: Draw | None) -> bool:
        if draw is None:
            return False
        of_its_deck = self._catalogue.in_deck(key, draw.stream) is not None
        return of_its_deck or any(self._key(draw, option) == key for option in draw.accepted)

    def _seek(self, draw: Draw | None) -> None:
        drawn = {key_of(draw, o) for o in draw.options + draw.instead} if draw else set()
        self._look_for(drawn | self._numbered)

    def _look_for(self, expected: set[str]) -> None:
        sought = expected, [lesson.title for lesson in self._catalogue.lessons]
        if sought != self._sought:
            self._sought = sought
            known = self._catalogue.candidates()
            expected = expected | set(map(self._catalogue.known_as, expected))
            self._scanner.look_for([replace(card, expected=card.id in expected) for card in known])

    def _note_early(self, scene: Scene, draw: Draw | None, named: set[str]) -> None:
        resting = self._session.resting
        if resting:
            if not goes_on_with_a_row(draw):
                self._drawn.clear()
            self._early |= {key for key in named if not self._is_asked_for(key, draw)}
        self._early = (self._early | self._drawn) & named if self._has_looked else named
        self._drawn -= named
        self._has_looked |= scene.stills > 0

    def _judge(self, draw: Draw, reading: Reading, key: str) -> Sure | Unsure | Refused | None:
        try:
            option = draw.option(self._catalogue.cards[key].id)
        except IllegalInput as refusal:
            self._scanner.count(reading)
            return None if key in self._early else Refused(refusal.text)
        if option in draw.surprises and draw.queried and key in self._early:
            self._scanner.count(reading)  # the top of the discard pile, seen after a restart
            return None
        if option in draw.surprises and not draw.queried:
            return Unsure(reading, _("This should not have come up. Was it drawn?"), (option,))
        if key in self._early or draw.source != "camera":
            return Unsure(reading, _("Was this one drawn?"), (option,))
        return Sure(reading, option)

    def _has_the_size(self, reading: Reading, draw: Draw) -> bool:
        """Once both have been seen, a token is not offered as a card, nor a card as a token."""
        token, card = self._lengths.get(True, math.inf), self._lengths.get(False, 0)
        if card < CARD_TO_TOKEN * token:
            return True
        return (_length(reading) < math.sqrt(token * card)) == self._is_token.get(
            draw.stream, False
        )

    def _guesses(self, draw: Draw, reading: Reading) -> tuple[Option, ...]:
        rank = {key: place for place, key in enumerate(reading.guesses)}

        def likeliest_first(option: Option) -> tuple[bool, int]:
            same_colour = not (reading.colour and option.colour) or reading.colour == option.colour
            return not same_colour, rank.get(self._key(draw, option), len(rank))

        return tuple(
            sorted([*draw.options, *(o for o in draw.instead if o.deck)], key=likeliest_first)
        )


def _length(reading: Reading) -> float:
    first, second, third, _fourth = reading.corners
    return max(math.dist(first, second), math.dist(second, third))
