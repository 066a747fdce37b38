"""When the seeds of the Player deck will come, and when it will run out."""

from collections import defaultdict
from collections.abc import Sequence
from math import comb

from companion.frozen import frozen
from companion.games.family.seeded import CARDS_A_TURN, Pile


def hypergeometric(marked: int, size: int, drawn: int) -> dict[int, float]:
    """The chance of each possible number of marked cards among those drawn from a pile."""
    possible = range(max(0, drawn - size + marked), min(marked, drawn) + 1)
    return {
        n: comb(marked, n) * comb(size - marked, drawn - n) / comb(size, drawn) for n in possible
    }


@frozen
class Clock:
    """The Player deck, at some moment of a turn."""

    piles: Sequence[Pile]
    turn: int
    undrawn: int  # of this turn's cards, which are still in the piles
    waiting: int = 0  # seeds that are drawn and not yet resolved

    @property
    def size(self) -> int:
        return sum(pile.size for pile in self.piles)

    @property
    def last_turn(self) -> int:
        """Its actions are played, and then there are too few cards to draw."""
        return self.turn + (self.size - self.undrawn) // CARDS_A_TURN + 1

    @property
    def next_turn(self) -> int:
        """The first whose cards are not all drawn."""
        return self.turn + (not self.undrawn)

    @property
    def turns_left(self) -> int:
        """Whose actions are not over."""
        return self.last_turn - self.turn + (self.undrawn == CARDS_A_TURN)

    def seeds_within(self, cards: int) -> dict[int, float]:
        """The chance of each number of seeds among the next cards."""
        totals = {0: 1.0}
        for pile in self.piles:
            drawn = min(cards, pile.size)
            cards -= drawn
            before, totals = totals, defaultdict(float)
            for seeds, chance in hypergeometric(pile.seeds, pile.size, drawn).items():
                for total, weight in before.items():
                    totals[total + seeds] += weight * chance
        return dict(totals)

    def seed_by(self) -> dict[int, float]:
        """For each turn in which the next seed can be drawn, the chance that it has been by then.

        It ends short of certainty if that seed may be a last card, which nobody draws.
        """
        chances = {}
        for turn in range(self.next_turn, self.last_turn):
            seeds = self.seeds_within(self.undrawn + CARDS_A_TURN * (turn - self.turn))
            if any(seeds):
                chances[turn] = 1 - seeds.get(0, 0)
            if 0 not in seeds:
                break
        return chances
