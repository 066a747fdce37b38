"""Joins a game's cards, and what has been taught of them, to the card reader."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from companion.engine.game import Printed
from companion.errors import IllegalInput
from companion.files import unknown
from companion.games import find_game
from companion.store.taught import Lesson, Origin, Taught
from companion.text import LANGUAGES, Name, Translator, fold, goes_by
from companion.vision.readings import Candidate, Likeness, Reading

_RESPELT = 65  # rapidfuzz's ratio: "Mailand" may be learnt for Milan, but not "Italien"


def card_key(deck: str, card: str) -> str:
    """What the reader calls a card. The Wind-Walker is both a card and a token."""
    return f"{deck}/{card}"


def likeness(lesson: Lesson) -> Likeness:
    return Likeness(card_key(lesson.deck, lesson.card), lesson.picture)


class Catalogue:
    """The cards that can be named: a game's or, with no game, the user's own."""

    def __init__(self, printed: Iterable[Printed] | None, taught: Taught) -> None:
        self._taught = taught
        self.lessons = taught.lessons()
        if printed is None:
            printed = (_own_card(lesson.deck, lesson.card) for lesson in self.lessons)
        self.cards = {card_key(card.deck, card.id): card for card in printed}
        self._first_twin = _first_twins(self.cards)

    @cached_property
    def _untaught(self) -> dict[str, Candidate]:
        return {key: _candidate(card) for key, card in self.cards.items()}

    def known_as(self, key: str) -> str:
        """Twins, which are two decks' cards of one name and shape, are all read as the first."""
        return self._first_twin.get(key, key)

    def in_deck(self, key: str, deck: str) -> Printed | None:
        """This card or its twin, if that deck has one."""
        twin = card_key(deck, self.cards[key].id)
        return self.cards.get(twin) if self.known_as(twin) == self.known_as(key) else None

    def deck(self, name: str) -> str:
        decks = sorted({card.deck for card in self.cards.values()})
        for deck in decks:
            if fold(name) in (fold(deck), _singular(deck)):
                return deck
        raise IllegalInput(unknown(name, decks))

    def card(self, deck: str, name: str) -> Printed:
        cards = [card for card in self.cards.values() if card.deck == deck]
        for card in cards:
            if goes_by(name, card.id, card.name, *self._titles(card_key(deck, card.id))):
                return card
        raise IllegalInput(unknown(name, [card.name.en for card in cards]))

    def candidates(self, deck: str | None = None) -> list[Candidate]:
        listed = {
            key: replace(candidate, titles=candidate.titles + self._titles(key))
            for key, candidate in self._untaught.items()
            if deck in (None, self.cards[key].deck)
        }
        return _merged(listed, self._first_twin)

    def lessons_of(self, key: str) -> list[Lesson]:
        return [lesson for lesson in self.lessons if card_key(lesson.deck, lesson.card) == key]

    def taught_cards(self) -> list[str]:
        """The latest first."""
        keys = (card_key(lesson.deck, lesson.card) for lesson in reversed(self.lessons))
        return [key for key in dict.fromkeys(keys) if key in self.cards]

    def _titles(self, key: str) -> tuple[str, ...]:
        return tuple(lesson.title for lesson in self.lessons_of(key) if lesson.title)

    def printed_names(self) -> dict[str, str]:
        """The titles read from the owner's cards, by English name."""
        cards = ((self.cards.get(card_key(it.deck, it.card)), it.title) for it in self.lessons)
        return {card.name.en: title for card, title in cards if card and title}

    def teach(self, card: Printed, reading: Reading, origin: Origin | None = None) -> Lesson:
        from companion.vision.reader import likeness_of  # not at launch

        title = reading.title if reading.title and self._is_new(reading.title, card) else None
        picture = likeness_of(card_key(card.deck, card.id), reading).picture
        return self.keep(Lesson(card.deck, card.id, title, picture, origin))

    def _is_new(self, title: str, card: Printed) -> bool:
        """A title that names this card or another already is nothing new, or a contradiction."""
        from rapidfuzz import fuzz  # not at launch

        known = self.candidates(card.deck)
        if card.layout != "column":  # what was read may be a caption, which is another deck's title
            known += (x for x in self.candidates() if self.cards[x.id].name != card.name)
        if any(goes_by(title, *other.titles) for other in known):
            return False
        # Nor need its largest print be its title: every Event says "Event".
        alike = max(fuzz.ratio(fold(title), fold(x)) for x in (card.name.en, card.name.fr))
        return card.layout != "anywhere" or alike >= _RESPELT

    def keep(self, lesson: Lesson) -> Lesson:
        self.lessons.append(self._taught.add(lesson))
        return self.lessons[-1]

    def forget(self, lessons: list[Lesson]) -> None:
        self._taught.forget(lessons)
        self.lessons = [lesson for lesson in self.lessons if lesson not in lessons]

    def own_card(self, deck: str, name: str) -> Printed:
        """A card of the user's own decks: the one already known by that name, or a new one."""
        try:
            deck = self.deck(deck)
            return self.card(deck, name)
        except IllegalInput:
            card = self.cards[card_key(deck, name)] = _own_card(deck, name)
            return card


def _first_twins(cards: Mapping[str, Printed]) -> dict[str, str]:
    firsts: dict[object, str] = {}
    return {
        key: firsts.setdefault((card.id, card.name.en, card.shape, card.layout), key)
        for key, card in cards.items()
    }


def _merged(listed: dict[str, Candidate], first_twins: Mapping[str, str]) -> list[Candidate]:
    """The reader is never sure of a title that two cards have, so the first twin takes them all."""
    for key, twin in listed.items():
        if (first := first_twins.get(key, key)) != key and first in listed:
            titles = tuple(dict.fromkeys(listed[first].titles + twin.titles))
            listed[first] = replace(listed[first], titles=titles)
            listed[key] = replace(twin, titles=())  # its pictures still name it
    return list(listed.values())


def _own_card(deck: str, name: str) -> Printed:
    return Printed(deck, name, Name(name, name))


def _singular(deck: str) -> str:
    return fold(deck[:-3] + "y" if deck.endswith("ies") else deck.removesuffix("s"))


class _Wordings(Collection[str]):
    """A card's effect in each language, put into words only if the reader needs it for a guess."""

    def __init__(self, card: Printed) -> None:
        self._card = card

    @cached_property
    def _texts(self) -> list[str]:
        wording = self._card.wording
        return [Translator(tongue)(wording) for tongue in LANGUAGES]

    def __len__(self) -> int:
        return len(LANGUAGES)

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __contains__(self, text: object) -> bool:
        return text in self._texts


def _candidate(card: Printed) -> Candidate:
    name = card.name
    printed = (name.en,) if name.translated else (name.en, name.fr)
    return Candidate(
        id=card_key(card.deck, card.id),
        titles=tuple(dict.fromkeys(printed + card.spellings)),
        guessed_titles=(name.fr,) if name.translated else (),
        texts=_Wordings(card) if card.effect else (),
        colour=card.colour if card.layout == "column" else None,  # only there is its place known
        layout=card.layout,
        shape=card.shape,
        copies=card.copies,
    )


def candidates(game: str, deck: str | None = None) -> list[Candidate]:
    """A game's cards as they are known out of the box."""
    printed = (card for card in find_game(game).printed() if deck in (None, card.deck))
    cards = {card_key(card.deck, card.id): card for card in printed}
    return _merged({key: _candidate(card) for key, card in cards.items()}, _first_twins(cards))
