"""The part of the state that every game has."""

import hashlib
from collections.abc import Mapping

from pydantic import BaseModel, ConfigDict

from companion.text import Text


class Plain(BaseModel):
    """State is plain, typed data."""

    model_config = ConfigDict(extra="forbid")


class Randomness(Plain):
    """A hash of seed, stream and counter, so that no deck or die disturbs another."""

    seed: int
    counters: dict[str, int] = {}

    def next(self, stream: str) -> float:
        """The stream's next number, from 0 up to but not including 1."""
        counter = self.counters.get(stream, 0)
        self.counters[stream] = counter + 1
        digest = hashlib.sha256(f"{self.seed}/{stream}/{counter}".encode()).digest()
        return int.from_bytes(digest[:6]) / 2**48


def pick(weights: Mapping[str, float], chance: float) -> str:
    """The option on which a number from `Randomness.next` falls."""
    left = chance * sum(weights.values())
    for option in sorted(weights):
        left -= weights[option]
        if left < 0:
            return option
    return max(weights)  # rounding can leave a crumb


class Outcome(Plain):
    won: bool
    reason: str
    text: Text


class GameOver(Exception):
    """Raised by a rule, wherever it is, and caught by the session."""

    def __init__(self, *, won: bool, reason: str, text: Text) -> None:
        super().__init__(reason)
        self.outcome = Outcome(won=won, reason=reason, text=text)


class GameState(Plain):
    randomness: Randomness
    tray: list[int] = []  # the faces in the free dice tray
    outcome: Outcome | None = None
