"""Which piles of the stacked deck the coming upkeep draws from.

That depends on the number of seeds and on nothing else: whichever cards come up, the piles shrink
and grow alike.
"""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import NamedTuple, Self

from companion.frozen import frozen
from companion.games.family.outlook.seeds import Clock
from companion.games.family.stacked import StackedDeck


class Course(NamedTuple):
    """The upkeep with some number of seeds. A pile is given by its index in `piles`."""

    chance: float
    piles: list[list[str]]  # as they are now, with the discards and some empty ones
    from_bottom: list[tuple[int, int]]  # a card comes from one pile, and is shuffled into another
    from_top: list[tuple[int, int]]  # then each of these piles gives so many cards


@frozen
class Upkeep:
    """Each seed draws the bottom card and stacks the discards. Then cards come from the top."""

    deck: StackedDeck
    seeds: Mapping[int, float]  # the chance of each number of them
    draws: Callable[[int], int]  # from the top, after so many seeds
    renews: bool = False  # a deck that runs out goes on with the earlier discards

    @classmethod
    def at(
        cls, clock: Clock, deck: StackedDeck, draws: Callable[[int], int], *, renews: bool = False
    ) -> Self:
        """What is left of this turn's. The last turn has none."""
        if clock.turn >= clock.last_turn:
            return cls(deck, {0: 1.0}, lambda _seeds: 0)
        seeds = clock.seeds_within(clock.undrawn)
        due = {clock.waiting + n: chance for n, chance in seeds.items()}
        return cls(deck, due, draws, renews or not deck.size)

    @property
    def runs_out(self) -> bool:
        """Whether it may want more cards than are counted here."""
        deck = self.deck
        return any(
            self.draws(seeds) > deck.size + len(deck.discards) * bool(seeds or self.renews)
            for seeds in self.seeds
        )

    @cached_property
    def courses(self) -> list[Course]:
        return [self._course(seeds, chance) for seeds, chance in self.seeds.items()]

    def _course(self, seeds: int, chance: float) -> Course:
        piles = [*self.deck.groups, self.deck.discards, *([] for _pile in range(2 * seeds))]
        sizes, discards = [*map(len, piles)], len(self.deck.groups)
        stack, from_bottom, from_top = [*range(discards)], [], []
        for _seed in range(seeds):
            if not any(sizes[pile] for pile in stack):
                stack, discards = [discards], discards + 1
            if stack := [pile for pile in stack if sizes[pile]]:
                from_bottom.append((stack[-1], discards))
                sizes[stack[-1]] -= 1
                sizes[discards] += 1
                stack, discards = [discards, *stack], discards + 1
        left = self.draws(seeds)
        for pile in (*stack, discards) if self.renews else stack:
            if cards := min(left, sizes[pile]):
                from_top.append((pile, cards))
                left -= cards
        return Course(chance, piles, from_bottom, from_top)
