"""How each game came out, and the wins across games."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from companion.engine.game import AnyGame
from companion.engine.standing import Standing
from companion.engine.state import Outcome
from companion.frozen import frozen
from companion.text import Text, english, fold, ngettext


@frozen
class Result:
    id: int
    started: date
    game: AnyGame
    campaign: str | None
    standing: Standing
    outcome: Outcome | None  # None while it is under way


@dataclass
class Tally:
    label: Text
    played: int = 0
    won: int = 0


def finished(results: Iterable[Result]) -> list[Result]:
    return [result for result in results if result.outcome]


def by_game(results: Sequence[Result]) -> list[Tally]:
    return _shared_wins(results, lambda result: result.game.name)


def by_foe(results: Sequence[Result]) -> list[Tally]:
    return _shared_wins(results, lambda result: result.standing.foe)


def by_difficulty(results: Sequence[Result]) -> list[Tally]:
    return _shared_wins(results, lambda result: result.standing.difficulty)


def by_players(results: Sequence[Result]) -> list[Tally]:
    def players(result: Result) -> Text | None:
        count = result.standing.players
        return ngettext("{n} player", "{n} players", count) if count else None

    return _shared_wins(results, players)


def by_rival(results: Sequence[Result]) -> list[Tally]:
    standings = (result.standing for result in finished(results))
    return _tallied((name, name in s.winners) for s in standings for name in s.rivals)


def _shared_wins(results: Sequence[Result], label: Callable[[Result], Text | None]) -> list[Tally]:
    """Where the players are rivals, someone always wins, which says nothing."""
    return _tallied(
        (name, result.outcome.won)
        for result in results
        if result.outcome and not result.standing.rivals and (name := label(result))
    )


def _tallied(games: Iterable[tuple[Text, bool]]) -> list[Tally]:
    tallies: dict[str, Tally] = {}
    for label, won in games:
        tally = tallies.setdefault(fold(english(label)) or english(label), Tally(label))
        tally.played += 1
        tally.won += won
    return [tallies[key] for key in sorted(tallies)]
