"""Cards of a few kinds with many copies, counted by finger or under the camera."""

from collections.abc import Callable

from companion.engine.questions import Option
from companion.engine.view import Menu, Offer
from companion.frozen import frozen


@frozen(kw_only=True)
class Piles(Menu):
    """A pile for each kind. What the cards may be reported as follows from those counted."""

    deck: str
    kinds: tuple[Option, ...]
    then: Callable[[list[str]], tuple[Offer, ...]]  # given one id a card; four offers at most
    counted: tuple[str, ...] = ()  # to begin with

    @property
    def every_offer(self) -> tuple[Offer, ...]:
        return (*self.offers, *self.then(list(self.counted)))
