"""Drawing a card, and querying one that cannot be there."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from companion.engine.lines import warning
from companion.engine.procedures import Procedure, agree, ask
from companion.engine.questions import Draw, Option, Source
from companion.games.family.stacked import End, StackedDeck
from companion.text import Text, _


def draw_or_insist(question: Callable[[], Draw | None]) -> Procedure[str | None]:
    """The card drawn. A surprise is queried with its detail, and stands if the players insist."""
    while (card := (yield from ask(question))) is not None:
        asked = question()
        surprise = next((o for o in asked.surprises if o.id == card), None) if asked else None
        if surprise is None:
            return card
        doubt = surprise.detail or surprise.label
        prompt = _("{doubt}. Was it really drawn?", doubt=doubt)
        if (yield from agree(f"insist:{card}", prompt, _("Yes, it was drawn"), _("No, go back"))):
            yield warning(_("{doubt}, we thought. The deck is mended", doubt=doubt))
            return card
    return None


@dataclass(frozen=True)
class Dealer:
    """Asks for the cards of a stacked deck."""

    deck: StackedDeck
    stream: str
    source: Source
    option: Callable[[str], Option]  # how a card is shown

    def question(self, key: str, prompt: Text, end: End = "top") -> Draw | None:
        """None if the deck is empty."""
        possible = self.deck.at(end)
        if not possible:
            return None
        others = [self.option(card) for card in sorted(set(self.deck.cards()) - set(possible))]
        return Draw(
            key=key,
            prompt=prompt,
            stream=self.stream,
            source=self.source,
            weights=dict.fromkeys(possible, 1.0),
            options=tuple(map(self.option, possible)),
            surprises=tuple(
                replace(card, detail=self.deck.why_not(card.id, card.label, end)) for card in others
            ),
        )

    def draw(self, key: str, prompt: Text, end: End = "top") -> Procedure[str | None]:
        """The card, which is then in the discard pile."""
        card = yield from draw_or_insist(lambda: self.question(key, prompt, end))
        if card is not None:
            self.deck.draw(card, end)
        return card
