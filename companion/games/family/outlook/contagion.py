"""Outbreaks of one disease, which spill along the links. The order of the cards matters here."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

from companion.frozen import frozen
from companion.games.family.outlook.deals import Deals, Where
from companion.games.family.outlook.draws import Upkeep
from companion.games.family.outlook.strikes import FULL


@frozen
class Contagion:
    cubes: Mapping[str, int]  # in every city that the disease can enter
    links: Callable[[str], Iterable[str]]
    cards: Mapping[str, str]  # the city of each
    chains: bool = True
    from_bottom: int = FULL  # the cubes that such a card adds

    def outbreaks(self, upkeep: Upkeep) -> dict[str, float]:
        """The chance of at least one in each city."""
        chances = defaultdict[str, float](float)
        near = {city: [n for n in self.links(city) if n in self.cubes] for city in self.cubes}
        for course in upkeep.courses:
            deals = Deals(course, self.cards)
            layers, earlier = [deals.track() for _cube in range(FULL)], deals.track()
            room = {city: layers[cubes:] for city, cubes in self.cubes.items()}
            for card, end in deals.cards():
                cubes = 1 if end == "top" else self.from_bottom
                for city, struck in self._infect(card, cubes, room, near).items():
                    if first := struck ^ struck & earlier[city]:
                        chances[city] += deals.chance(first)
                        earlier[city] |= first
        return {city: chances[city] for city in self.cubes if city in chances}

    def _infect(
        self, card: Where, cubes: int, room: dict[str, list[Where]], near: dict[str, list[str]]
    ) -> Where:
        """Gives the outbreaks. `room` has, for each cube that a city lacks, where it has come."""
        due: Where = {}  # each city that has yet to spill, with the outbreaks that already have
        struck: Where = {}

        def add_a_cube(cities: Iterable[str], deals: int, *, may_break_out: bool) -> None:
            for city in cities:
                spare = deals
                for layer in room[city]:
                    taken = layer[city]
                    layer[city] = taken | spare if taken else spare
                    if not (spare := spare & taken):
                        break
                else:
                    before = struck.get(city, 0)
                    if may_break_out and (after := before | spare) != before:
                        struck[city] = after
                        due.setdefault(city, before)

        for city, deals in card.items():
            add_a_cube([city] * cubes, deals, may_break_out=True)
        while due:  # the order of a chain changes nothing
            city = next(iter(due))
            add_a_cube(near[city], struck[city] ^ due.pop(city), may_break_out=self.chains)
        return struck
