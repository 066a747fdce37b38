"""Players, their hands and the hand limit."""

from collections.abc import Callable, Sequence

from companion.engine.lines import detail
from companion.engine.procedures import Procedure, choose
from companion.engine.questions import Option
from companion.engine.state import Plain
from companion.errors import IllegalInput
from companion.text import Text, _, labelled

HAND_LIMIT = 7
STARTING_HAND = {2: 4, 3: 3, 4: 2}  # by the number of players


class Player(Plain):
    role: str
    place: str  # at upkeep only, the last that we were told of
    hand: list[str] = []  # empty at upkeep only

    def must_hold(self, card: str, who: Text, name: Text) -> None:
        if card not in self.hand:
            raise IllegalInput(labelled(who, _("{card} is not in this hand", card=name)))

    def give(self, card: str, pile: list[str]) -> None:
        """To another hand, or to a discard pile."""
        self.hand.remove(card)
        pile.append(card)


def pawn_icon(players: Sequence[Player], player: Player) -> str:
    """Each seat has its own shape, so that colour is never alone."""
    return f"pawn-{players.index(player) + 1}"


def keep_to_limit(
    player: Player,
    who: Text,
    option: Callable[[str], Option],
    discards: list[str],
    limit: Callable[[], int] = lambda: HAND_LIMIT,
) -> Procedure[None]:
    """The question goes away if a card is played instead."""

    def options() -> list[Option]:
        over = len(player.hand) > limit()
        return [option(card) for card in dict.fromkeys(player.hand)] if over else []

    prompt = labelled(who, _("over the hand limit of {limit}. Discard a card", limit=limit()))
    while card := (yield from choose(f"hand-limit:{player.role}", prompt, options)):
        player.give(card, discards)
        yield detail(labelled(who, _("discard {card}", card=option(card).label)))
