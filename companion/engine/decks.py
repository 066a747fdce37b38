"""A deck, bag or stack, as what is known of it."""

from collections import Counter
from collections.abc import Iterable

from companion.engine.state import Plain


class Group(Plain):
    """Cards shuffled together, whose order nobody knows."""

    cards: list[str] = []
    unseen: dict[str, int] = {}  # how many of each kind were dealt face down from the box

    @property
    def size(self) -> int:
        return len(self.cards) + sum(self.unseen.values())


class Deck(Plain):
    groups: list[Group] = []  # the top one first
    discards: list[str] = []
    box: dict[str, list[str]] = {}  # by kind; any of them may be among a group's unseen cards

    @classmethod
    def shuffled(cls, cards: Iterable[str]) -> "Deck":
        return cls(groups=[Group(cards=sorted(cards))])

    @property
    def size(self) -> int:
        return sum(group.size for group in self.groups)

    @property
    def top(self) -> Group:
        return next((group for group in self.groups if group.size), Group())

    def odds(self) -> dict[str, float]:
        """Each card that can be on top, with its chance."""
        top = self.top
        odds = {card: copies / top.size for card, copies in Counter(top.cards).items()}
        for kind, dealt in top.unseen.items():
            for card in self.box.get(kind, []) if dealt else []:
                odds[card] = odds.get(card, 0) + dealt / top.size / len(self.box[kind])
        return odds

    def undrawn(self) -> list[str]:
        """Every card that is in the deck or in the box."""
        piles = [*(group.cards for group in self.groups), *self.box.values()]
        return [card for pile in piles for card in pile]

    def remove(self, card: str) -> bool:
        """Take a known card from wherever it is. False if it is nowhere."""
        for pile in (*(group.cards for group in self.groups), *self.box.values(), self.discards):
            if card in pile:
                pile.remove(card)
                return True
        return False

    def deal_unseen(self, kinds: Iterable[str]) -> str:
        """Count off an unseen card of one of these kinds, and return the kind counted.

        It comes from the highest group that has one. If none has, the deck was not built as
        we thought, but it is one card thinner all the same.
        """
        wanted = set(kinds)
        held = [(g, kind) for g in self.groups for kind, dealt in g.unseen.items() if dealt]
        group, kind = next((place for place in held if place[1] in wanted), held[0])
        group.unseen[kind] -= 1
        return kind

    def shuffle_in(self, *cards: str) -> None:
        """Put cards back, and shuffle the whole of a deck that has no unseen cards."""
        self.groups = Deck.shuffled([*cards, *(c for g in self.groups for c in g.cards)]).groups

    def renew_if_empty(self) -> bool:
        """Shuffle the discards into a new deck if the old one has run out."""
        if self.size or not self.discards:
            return False
        self.shuffle_in(*self.discards)
        self.discards = []
        return True
