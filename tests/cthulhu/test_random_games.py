"""A small sample of what `companion simulate` plays."""

import pytest

from companion.engine.simulation import simulate
from tests.cthulhu.table import GAME, whole


@pytest.mark.parametrize("depth", ["upkeep", "whole"])
def test_random_games_end_with_nothing_astray(depth):
    summary = simulate(GAME, 12, seed=1, depth=depth)
    assert (summary.violations, summary.endings.total()) == ([], 12)


@pytest.mark.parametrize(
    ("lose", "cause"),
    [
        (lambda s: s.investigators[0].hand.pop(), "Arkham Clue: 9, where there should be 10"),
        (lambda s: s.played.append("silver-key"), "Silver Key: 2, where there should be 1"),
        (lambda s: s.summoning_deck.lift("cafe"), "Cafe: 0, where there should be 1"),
        (lambda s: setattr(s, "evil_stirs", 1), "Evil Stirs: 5, where there should be 4"),
        (lambda s: setattr(s.cultists, "total", 25), "Cultists: 25, where there should be 26"),
    ],
)
def test_the_check_notices_what_appears_or_vanishes(lose, cause):
    t = whole().give("occultist", "arkham")
    lose(t.session.state)
    assert t.astray == [cause]
