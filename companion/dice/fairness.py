"""Pearson's chi-square test of a die's rolls against its sides."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from enum import Enum, auto

from companion.frozen import frozen

FEWEST_A_SIDE = 5  # expected rolls, below which the statistic is not chi-square distributed
# People look at the page often and at several dice, so the usual 5% would cry wolf.
ODD, LOADED = 0.01, 0.001


class Verdict(Enum):
    TOO_FEW = auto()
    FAIR = auto()
    ODD = auto()
    LOADED = auto()


@frozen
class Fairness:
    sides: Sequence[str]
    counts: Mapping[str, int]

    @property
    def rolled(self) -> dict[str, int]:
        """Each face of the die, in its order."""
        return {face: self.counts.get(face, 0) for face in self.sides}

    @property
    def rolls(self) -> int:
        return sum(self.rolled.values())

    @property
    def expected(self) -> dict[str, float]:
        share = self.rolls / max(len(self.sides), 1)
        return {face: sides * share for face, sides in Counter(self.sides).items()}

    @property
    def rolls_needed(self) -> int:
        rarest = min(Counter(self.sides).values(), default=1)
        return math.ceil(FEWEST_A_SIDE * len(self.sides) / rarest)

    @property
    def freedom(self) -> int:
        return len(self.rolled) - 1

    @property
    def chi_square(self) -> float:
        rolled = self.rolled
        return sum((rolled[face] - due) ** 2 / due for face, due in self.expected.items() if due)

    @property
    def p_value(self) -> float:
        """How often a fair die strays this far or further."""
        return chi_square_tail(self.chi_square, self.freedom)

    @property
    def verdict(self) -> Verdict:
        if self.freedom < 1 or self.rolls < self.rolls_needed:
            return Verdict.TOO_FEW
        p = self.p_value
        return Verdict.LOADED if p < LOADED else Verdict.ODD if p < ODD else Verdict.FAIR


def chi_square_tail(statistic: float, freedom: int) -> float:
    """Exact: with whole degrees of freedom, the incomplete gamma function is a finite sum."""
    if statistic <= 0:
        return 1.0
    half = statistic / 2
    powers = (freedom % 2 / 2 + n for n in range(freedom // 2))
    terms = (math.exp(a * math.log(half) - half - math.lgamma(a + 1)) for a in powers)
    return min(1.0, sum(terms) + freedom % 2 * math.erfc(math.sqrt(half)))
