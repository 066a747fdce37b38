"""A small sample of what `companion simulate` plays."""

import random

import pytest

from companion.engine.inputs import Answer, Correction
from companion.engine.session import Session, new_log
from companion.engine.simulation import random_act, random_input, random_setup, simulate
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
        (lambda s: s.cultists.places.update(cafe=1), "Cultists: 27, where there should be 26"),
    ],
)
def test_the_check_notices_what_appears_or_vanishes(lose, cause):
    t = whole().give("occultist", "arkham")
    lose(t.session.state)
    assert t.astray == [cause]


def meddling(session, dice):
    """A fix, a correction, a card that should not be there, or else an ordinary input."""
    luck, draws = dice.random(), session.correctable()
    if luck < 0.2 and (fix := random_act(session.view().fixes().offers, dice)):
        return fix
    if luck < 0.25 and draws:
        asked = dice.choice(draws).question
        return Correction(asked.key, dice.choice(asked.options).id)
    if luck < 0.35:
        return Answer(dice.choice(session.question.accepted).id)
    return random_input(session, dice)


@pytest.mark.parametrize("depth", ["upkeep", "whole"])
@pytest.mark.parametrize("seed", range(3))
def test_fixes_and_corrections_at_any_moment_leave_a_game_that_resumes(depth, seed):
    dice = random.Random(seed)
    session = Session(GAME, new_log(GAME, random_setup(GAME, dice, depth), seed))
    while session.question and session.log.position < 120:
        session.submit(meddling(session, dice), session.token)
        assert session.question or session.state.outcome
        assert not session.resting or session.state.outcome or not session.state.resolving
    resumed = Session(GAME, session.log)
    assert (resumed.notice, resumed.state) == (None, session.state)
