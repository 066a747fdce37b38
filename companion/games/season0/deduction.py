"""Which cities can still be an unknown target, and exactly how likely each one is.

The objectives hide their cards one after another, each taking at random among those of its cities
that are left. A card seen elsewhere says only that it is not hidden. Cities that nothing tells
apart are counted together, so few cases remain even when objectives overlap.
"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import comb, prod
from typing import TypeAlias

from companion.frozen import frozen

Picks: TypeAlias = tuple[int, ...]  # how many cards of each group of like cities


@frozen
class Hiding:
    """The cards under one objective."""

    among: frozenset[str]
    face_down: int
    revealed: frozenset[str] = frozenset()
    covered: frozenset[str] = frozenset()  # by enough active teams
    needed: int = 1  # of its cities, to be covered


@frozen
class Deduction:
    chances: dict[str, Fraction]  # of each city that can be face down. Empty if nothing fits
    success: Fraction  # that the teams now placed would acquire it


@lru_cache(maxsize=64)
def deduce(hidings: tuple[Hiding, ...], seen: frozenset[str]) -> tuple[Deduction, ...]:
    """One for each objective, given in the order in which they were set up."""
    groups = _like_cities(hidings, seen)
    worlds = list(_worlds(hidings, groups, ()))
    total = sum(weight for weight, _picks in worlds)
    deductions = []
    for number, hiding in enumerate(hidings):
        chances: dict[str, Fraction] = defaultdict(Fraction)
        success = Fraction()
        for weight, picks in worlds:
            hits = len(hiding.revealed & hiding.covered)
            for cities, count in zip(groups, picks[number], strict=True):
                hits += count * (cities[0] in hiding.covered)
                for city in cities if count else ():
                    chances[city] += weight / total * count / len(cities)
            success += weight / total * (hits >= hiding.needed)
        deductions.append(Deduction(dict(sorted(chances.items())), success))
    return tuple(deductions)


def _like_cities(hidings: tuple[Hiding, ...], seen: frozenset[str]) -> list[list[str]]:
    known = seen.union(*(hiding.revealed for hiding in hidings))
    groups = defaultdict(list)
    for city in sorted({city for hiding in hidings for city in hiding.among} - known):
        groups[*((city in h.among, city in h.among & h.covered) for h in hidings)].append(city)
    return list(groups.values())


def _worlds(
    hidings: tuple[Hiding, ...], groups: list[list[str]], earlier: tuple[Picks, ...]
) -> Iterator[tuple[Fraction, tuple[Picks, ...]]]:
    """Each way that the objectives can have picked, with its chance before any card was seen."""
    if len(earlier) == len(hidings):
        yield Fraction(1), earlier
        return
    hiding = hidings[len(earlier)]
    inside = [cities[0] in hiding.among for cities in groups]
    taken = [sum(picks[n] for picks in earlier) * inside[n] for n in range(len(groups))]
    free = [len(cities) * inside[n] - taken[n] for n, cities in enumerate(groups)]
    gone = sum(taken) + sum(len(h.revealed & hiding.among) for h in hidings[: len(earlier)])
    hands = comb(max(0, len(hiding.among) - gone), hiding.face_down + len(hiding.revealed))
    for picks in product(*(range(min(size, hiding.face_down) + 1) for size in free)):
        if sum(picks) == hiding.face_down:
            chance = Fraction(prod(map(comb, free, picks)), max(1, hands))
            for rest, world in _worlds(hidings, groups, (*earlier, picks)):
                yield chance * rest, world
