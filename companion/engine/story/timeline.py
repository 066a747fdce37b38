"""A game as the moments at which it came to rest, gathered into rounds."""

from bisect import bisect_left
from functools import cached_property

from companion.engine.game import AnyGame
from companion.engine.inputs import Correction
from companion.engine.lines import Line
from companion.engine.log import Log
from companion.engine.snapshots import state_from
from companion.engine.standing import Standing
from companion.engine.state import GameState
from companion.engine.view import View
from companion.frozen import frozen
from companion.text import Text


@frozen
class Moment:
    snapshot: bytes
    lines: tuple[Line, ...]  # told since the moment before
    label: Text | None = None  # of the input that led to it


@frozen
class Round:
    number: int  # 0 for the setup
    last: int  # the moment that ends it
    standing: Standing  # at that moment


class Timeline:
    """Up to the undo position. It only reads the log, and opens as few snapshots as it can."""

    def __init__(self, game: AnyGame, log: Log) -> None:
        self.game = game
        self.moments = [Moment(log.origin, ())]
        self._standings: dict[int, Standing] = {}
        told: list[Line] = []
        for number in range(1, log.position + 1):
            entry = log.entry(number)
            if isinstance(entry.input, Correction) and any(x.kind == "title" for x in entry.lines):
                told.clear()  # it tells the whole page again
            told += entry.lines
            if entry.snapshot is not None:
                self.moments.append(Moment(entry.snapshot, tuple(told), entry.label))
                told.clear()

    @property
    def end(self) -> int:
        return len(self.moments) - 1

    def state_at(self, moment: int) -> GameState:
        state: GameState = state_from(self.game, self.moments[moment].snapshot)
        return state

    def view_at(self, moment: int) -> View:
        return self.game.view(self.state_at(moment))

    def standing_at(self, moment: int) -> Standing:
        if moment not in self._standings:
            self._standings[moment] = self.game.standing(self.state_at(moment))
        return self._standings[moment]

    @cached_property
    def rounds(self) -> list[Round]:
        """The setup comes first. An upkeep belongs to the round that it closes."""
        last = self._end_of(0, 0)
        rounds = [Round(0, last, self.standing_at(last))]
        while last < self.end:
            number = self.standing_at(last).round
            last = self._end_of(number, last + 1)
            rounds.append(Round(number, last, self.standing_at(last)))
        return rounds

    def round_of(self, moment: int) -> int:
        """Its place among the rounds."""
        return bisect_left(self.rounds, moment, key=lambda round_: round_.last)

    def position_of(self, moment: int) -> float:
        """In rounds, from the end of the setup."""
        if not (place := self.round_of(moment)):
            return 0
        before, last = self.rounds[place - 1].last, self.rounds[place].last
        return place - (last - moment) / (last - before)

    def moment_at(self, position: float) -> int:
        moments = range(self.rounds[0].last, self.end + 1)
        return min(moments, key=lambda moment: abs(self.position_of(moment) - position))

    def _end_of(self, round_: int, since: int) -> int:
        """The first moment in another round, or else the last of all."""

        def is_past(moment: int) -> bool:
            return self.standing_at(moment).round != round_

        reach = 4
        while since + reach < self.end and not is_past(since + reach):
            since, reach = since + reach, reach * 2
        return bisect_left(range(self.end), True, since, min(since + reach, self.end), key=is_past)
