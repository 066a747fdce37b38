"""Whole games played at random, and the tally that watches them."""

import random
import re
from collections import Counter

import pytest

from companion.engine.inputs import Answer
from companion.engine.session import Session, new_log
from companion.engine.simulation import random_act, random_input, random_setup, simulate
from companion.games.family.hands import Player
from companion.games.family.pieces import Pieces
from companion.games.family.stacked import StackedDeck
from companion.text import Translator, english
from tests.pandemic.table import GAME, both_depths

french = Translator("fr")


def start(seed, depth):
    dice = random.Random(seed)
    return Session(GAME, new_log(GAME, random_setup(GAME, dice, depth), seed)), dice


def walk(seed, depth, inputs=120):
    """A game with fixes and surprising draws mixed in. A fault or a refusal is raised."""
    session, dice = start(seed, depth)
    for _input in range(inputs):
        if (question := session.question) is None:
            break
        ids = [option.id for option in question.accepted]
        assert len(set(ids)) == len(ids) > 0
        chance, given, view = dice.random(), None, session.view()
        if chance < 0.2:
            given = random_act(view.fixes().offers, dice)
        elif chance < 0.25:
            given = random_act(dice.choice(view.checks()).fix().offers, dice)
        elif chance < 0.35:
            given = random_act(view.reports, dice)
        elif chance < 0.5 or question.key.startswith("insist"):
            given = Answer(dice.choice(ids))
        entry = session.submit(given or random_input(session, dice), session.token)
        assert not any("{" in english(line.text) + french(line.text) for line in entry.lines)
    return session


@both_depths
@pytest.mark.parametrize("seed", range(8))
def test_no_rule_faults_and_no_card_is_lost_whatever_is_fixed(seed, depth):
    session = walk(seed, depth)
    reopened = Session(GAME, session.log)
    assert (reopened.notice, reopened.state) == (None, session.state)
    complaints = [english(text) for text in GAME.inconsistencies(session.state)]
    assert not [text for text in complaints if text.endswith("the box has 1")]


@both_depths
def test_random_games_finish_with_every_piece_accounted_for(depth):
    summary = simulate(GAME, games=10, seed=1, depth=depth)
    assert (summary.violations, summary.endings.total()) == ([], 10)
    assert len(summary.endings) > 1


@both_depths
@pytest.mark.parametrize("seed", range(4))
def test_players_who_do_only_what_the_lines_say_end_with_the_same_cubes(seed, depth):
    session, dice = start(seed, depth)
    board = Counter()
    while session.question:
        for line in session.submit(random_input(session, dice), session.token).lines:
            if told := re.search(r": (add|remove) (\d) (\w+) cube", english(line.text)):
                for city in line.places:
                    board[city, told[3]] += int(told[2]) * (1 if told[1] == "add" else -1)
    cubes = GAME.summary(session.state)["cubes"]
    assert {key: n for key, n in board.items() if n} == {
        (city, colour): n for city, there in cubes.items() for colour, n in there.items()
    }


@pytest.mark.parametrize(
    ("owner", "method", "faulty", "depth"),
    [
        (StackedDeck, "discard", StackedDeck.lift, "upkeep"),
        (Player, "give", lambda _player, card, pile: pile.append(card), "whole"),
    ],
)
def test_the_simulation_reports_a_card_lost_or_copied(monkeypatch, owner, method, faulty, depth):
    monkeypatch.setattr(owner, method, faulty)
    (violation, *_others) = simulate(GAME, games=2, seed=1, depth=depth).violations
    assert "in the game, but the box has 1" in violation


@both_depths
def test_the_simulation_reports_a_treated_cube_that_misses_the_supply(monkeypatch, depth):
    monkeypatch.setattr(Pieces, "remove", lambda pieces, place, _count=1: pieces.places.pop(place))
    (violation,) = simulate(GAME, games=1, seed=1, depth=depth).violations
    assert "in the game, but the box has 24" in violation
