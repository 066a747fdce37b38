"""Buttons ask the rules whether their act would be taken, so the two cannot disagree."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Generic, TypeVar

from companion.engine.inputs import Act
from companion.engine.procedures import Procedure
from companion.engine.view import Offer
from companion.errors import IllegalInput
from companion.frozen import frozen
from companion.games.family.menus import unless_alone
from companion.text import Text

T = TypeVar("T")


def objection(rule: Callable[[], object]) -> Text | None:
    """Why a check refuses, if it does."""
    try:
        rule()
    except IllegalInput as error:
        return error.text
    return None


@frozen
class Referee(Generic[T]):
    start: Callable[[T, Act], Procedure[None]]  # an act changes nothing before its first line

    def refusal(self, table: T, act: Act) -> Text | None:
        """The rule that forbids it now."""
        return objection(lambda: next(self.start(table, act)))

    def vetted(self, table: T, offer: Offer, example: Act | None = None) -> Offer:
        """With the rule that forbids its act, or the example of those in its menu."""
        tried = offer.then if isinstance(offer.then, Act) else example
        refusal = self.refusal(table, tried) if tried else offer.refusal
        return offer if refusal is offer.refusal else replace(offer, refusal=refusal)

    def legal(self, table: T, offers: Iterable[Offer]) -> Iterator[Offer]:
        return (offer for offer in offers if self.vetted(table, offer).refusal is None)

    def any_of(self, table: T, label: Text, icon: str, each: list[Offer], none: Text) -> Offer:
        """A button for the legal ones, or else the reason why there is none."""
        allowed = list(self.legal(table, each))
        offer = Offer(label, unless_alone(label, allowed), icon=icon)
        if allowed:
            return offer
        reasons = [self.vetted(table, one).refusal for one in each]
        shared = reasons and all(reason == reasons[0] for reason in reasons)
        return replace(offer, refusal=reasons[0] if shared else none)
