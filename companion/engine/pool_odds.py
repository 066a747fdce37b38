"""The exact odds of a pool of dice, before it is rolled or as it lies."""

from collections import defaultdict
from dataclasses import replace
from typing import TypeAlias

from companion.engine.forecast import decimal, percent
from companion.engine.pools import FAILURE, Aim, DicePool
from companion.frozen import frozen
from companion.text import Text, _, ngettext

# The worth of all the dice together, and that of each miss that a reroll would take.
Roll: TypeAlias = tuple[int, tuple[int, ...]]
Odds: TypeAlias = list[tuple[Text, ...]]  # rows of a label and its figures, the headings first


@frozen
class Prospect:
    chance: float  # of the successes needed
    loss: float  # on average


def prospect(pool: DicePool, rerolls: int = 0) -> Prospect:
    """With so many of the worst misses rolled again, once, if the roll falls short."""
    chance = loss = 0.0
    for (total, misses), weight in _rolls(pool, rerolls).items():
        again = _with_dice(pool, {(total - sum(misses), ()): weight}, len(misses), 0)
        stands = _successes(pool, total)
        for (new, _none), share in again.items():
            successes = _successes(pool, new)
            chance += share * (max(stands, successes) >= pool.needed)
            loss += share * max(0, pool.threat - successes) * (stands < pool.threat)
    return Prospect(chance, loss)


def _successes(pool: DicePool, total: int) -> int:
    return max(0, total) + pool.extra


def _rolls(pool: DicePool, rerolls: int) -> dict[Roll, float]:
    lying: Roll = (0, ())
    for face in pool.faces:
        lying = _joined(lying, pool.worth_of(face), rerolls)
    return _with_dice(pool, {lying: 1.0}, pool.count - len(pool.faces), rerolls)


def _with_dice(
    pool: DicePool, rolls: dict[Roll, float], dice: int, rerolls: int
) -> dict[Roll, float]:
    if not dice:
        return rolls
    sides = {worth: pool.worth.count(worth) / len(pool.worth) for worth in pool.worth}
    for _die in range(dice):
        before, rolls = rolls, defaultdict(float)
        for roll, weight in before.items():
            for worth, chance in sides.items():
                rolls[_joined(roll, worth, rerolls)] += weight * chance
    return rolls


def _joined(roll: Roll, worth: int, rerolls: int) -> Roll:
    total, misses = roll
    return total + worth, misses if worth > 0 else tuple(sorted((*misses, worth))[:rerolls])


def table_of_odds(pool: DicePool) -> Odds:
    """Once the dice lie there, only what a reroll could still change is left."""
    columns: dict[int, Text] = {} if pool.faces else {0: ""}
    if pool.reroll and not all(pool.worth_of(face) > 0 for face in pool.faces or [FAILURE]):
        columns[pool.reroll.dice or 0] = pool.reroll.label
    rows: Odds = [
        (aim.label, *(percent(prospect(aimed, n).chance) for n in columns))
        for aim in (Aim(_("To pass"), pool.needed), *pool.aims)
        if not (aimed := replace(pool, needed=aim.successes)).passed or not pool.faces
    ]
    if pool.threat > pool.successes:
        rows.append((_("Average loss"), *(decimal(prospect(pool, n).loss) for n in columns)))
    dice = ngettext("{n} die", "{n} dice", pool.count)
    return [(dice, *columns.values()), *rows] if rows and columns else []
