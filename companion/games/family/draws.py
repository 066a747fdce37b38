"""Drawing a card, and querying one that cannot be there."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Protocol, TypeVar

from companion.engine.lines import Line, warning
from companion.engine.procedures import Procedure, agree, ask
from companion.engine.questions import Draw, Option, Row, Source
from companion.frozen import frozen
from companion.games.family.stacked import End, StackedDeck
from companion.text import Text, _, labelled

T = TypeVar("T")


def insist(card: str, doubt: Text) -> Procedure[bool]:
    """Whether the players stand by a card that should not have come up."""
    prompt = _("{doubt}. Was it really drawn?", doubt=doubt)
    return (yield from agree(f"insist:{card}", prompt, _("Yes, it was"), _("No, go back")))


def mended(doubt: Text) -> Line:
    return warning(_("{doubt}, we thought. The deck is mended", doubt=doubt))


def stands_late(name: Text) -> Procedure[bool]:
    """Whether to resolve a seed that was forgotten until the cards that follow it had begun."""
    prompt = _("{card} comes late. Resolve it now?", card=name)
    if now := (yield from agree("insist:late", prompt, _("Yes, now"), _("No, go back"))):
        yield comes_late(name)
    return now


def comes_late(name: Text) -> Line:
    return warning(_("{card} comes late: the cards already drawn stand", card=name))


def setup_discards(n: int) -> Text:
    return _("The {n} cards that setup reveals will go to their discard pile", n=n)


def doubt_about(card: str, question: Draw | None) -> Text | None:
    """A surprise's name, with the reason that it has as its detail."""
    surprises = question.surprises if question else ()
    return next((labelled(o.label, o.detail or "") for o in surprises if o.id == card), None)


class Resolves(Protocol):
    resolving: bool  # a card is drawn and not resolved, so no Event can be played


def first_card(question: Draw | None) -> Procedure[tuple[str, Text | None]]:
    """The card that starts a procedure, with the reason to doubt it if there is one."""
    card = (yield from ask(lambda: question)) or ""
    return card, doubt_about(card, question)


def resolving(state: Resolves, procedure: Procedure[T]) -> Procedure[T]:
    """Bars Events for as long as it runs."""
    before, state.resolving = state.resolving, True
    result = yield from procedure
    state.resolving = before
    return result


def stands(state: Resolves, card: str, doubt: Text | None) -> Procedure[bool]:
    """While a card is queried it is drawn and not resolved."""
    return doubt is None or (yield from resolving(state, insist(card, doubt)))


def opening(first: Line, doubt: Text | None) -> Procedure[None]:
    yield first
    if doubt:
        yield mended(doubt)


def draw_or_insist(question: Callable[[], Draw | None]) -> Procedure[str | None]:
    """The card drawn. A surprise is queried, and stands if the players insist."""

    def queried() -> Draw | None:
        return replace(asked, queried=True) if (asked := question()) else None

    while (card := (yield from ask(queried))) is not None:
        if (doubt := doubt_about(card, question())) is None:
            return card
        if (yield from insist(card, doubt)):
            yield mended(doubt)
            return card
    return None


@frozen
class Dealer:
    """Asks for the cards of a stacked deck."""

    deck: StackedDeck
    stream: str
    source: Source
    option: Callable[[str], Option]  # how a card is shown

    def question(
        self, key: str, prompt: Text, end: End = "top", row: Row | None = None
    ) -> Draw | None:
        """None if the deck is empty."""
        return self.among(self.deck.at(end), key, prompt, end, row)

    def among(
        self, cards: Iterable[str], key: str, prompt: Text, end: End, row: Row | None
    ) -> Draw | None:
        """One of these cards. Any other is a surprise."""
        odds = dict.fromkeys(cards, 1.0)
        if not odds:
            return None
        others = [self.option(card) for card in sorted(self.deck.cards()) if card not in odds]
        return Draw(
            key=key,
            prompt=prompt,
            stream=self.stream,
            source=self.source,
            weights=odds,
            options=tuple(map(self.option, odds)),
            row=row,
            surprises=tuple(
                replace(card, detail=self.deck.why_not(card.id, end)) for card in others
            ),
            queried=True,
        )

    def draw(
        self, key: str, prompt: Text, end: End = "top", row: Row | None = None
    ) -> Procedure[str | None]:
        """The card, which is then in the discard pile."""
        card = yield from draw_or_insist(lambda: self.question(key, prompt, end, row))
        if card is not None:
            self.deck.draw(card, end)
        return card
