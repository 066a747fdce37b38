"""How lucky a game's dice were, exactly, by the binomial distribution."""

from fractions import Fraction
from math import comb

from companion.engine.standing import Hope
from companion.engine.state import GameState
from companion.frozen import frozen


@frozen
class Luck:
    rolls: int
    good: int
    chance: Fraction  # of a good face

    @property
    def expected(self) -> float:
        return float(self.rolls * self.chance)

    @property
    def rank(self) -> float:
        """The share of games with as many rolls that do worse. Those that tie count for half."""
        good, sides = self.chance.as_integer_ratio()
        ways = [
            comb(self.rolls, hits) * good**hits * (sides - good) ** (self.rolls - hits)
            for hits in range(self.good + 1)
        ]
        return float(Fraction(2 * sum(ways) - ways[-1], 2 * sides**self.rolls))


def luck_of(state: GameState, hope: Hope) -> Luck:
    """Real and virtual rolls together. A pool of which only the successes were told has none."""
    rolled = [(face, n) for (die, face, _real), n in state.rolls().items() if die == hope.die.id]
    return Luck(
        rolls=sum(n for _face, n in rolled),
        good=sum(n for face, n in rolled if face in hope.faces),
        chance=Fraction(sum(side in hope.faces for side in hope.die.sides), len(hope.die.sides)),
    )
