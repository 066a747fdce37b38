"""Pandemic and Reign of Cthulhu, from the first screen to the last, by touch alone."""

import random

import pytest

from tests.ui.finger import Finger, resize

# isort: split
from companion.engine.inputs import act
from companion.engine.session import Session, new_log
from companion.engine.simulation import random_input
from companion.games import find_game
from companion.ui.hand import Hand
from tests.ui.group import Group
from tests.ui.seated import pandemic
from tests.ui.tour import faults

DEPTHS = {"upkeep": "Upkeep only", "whole": "Whole game"}
SIZE = (800, 480)


def play(home, game_id, depth, seed, language="en"):
    """Every input of a random game is made on the screen, and in a session with no screen."""
    resize(SIZE)
    game, dice, found = find_game(game_id), random.Random(seed), set()
    unseen = Session(game, new_log(game, {"players": "2", "depth": depth}, seed))
    with Finger(home, seed=seed) as finger:
        finger.evening.set("language", language)
        finger.tap(game.name.en, "2", DEPTHS[depth], "Start")
        while unseen.question:
            given = random_input(unseen, dice)
            unseen.submit(given, unseen.token)
            Group(finger).make(given)
            found.update(faults("", finger, SIZE))
        assert finger.session.state == unseen.state
        won = unseen.state.outcome.won
        assert finger.buttons("New game")
        assert language != "en" or finger.shows("Victory" if won else "Defeat")
    assert found == set()
    return unseen


@pytest.mark.parametrize("depth", DEPTHS)
@pytest.mark.parametrize("game", ["pandemic", "reign-of-cthulhu"])
def test_a_whole_game_is_played_by_touch(home, game, depth):
    assert play(home, game, depth, seed=1).log.position > 30


def test_effects_are_offered_only_on_a_tab_that_has_some(home):
    with Finger(home) as finger:
        pandemic(finger, depth="whole")
        while not finger.buttons("Pick it"):
            finger.tap("End turn")
        finger.tap("Pick it", "Blue")
        assert not finger.buttons("Effects")
        finger.tap("Other")
        assert finger.buttons("Effects")


def test_a_full_hand_of_the_longest_names_is_shown_whole(home):
    resize(SIZE)
    with Finger(home) as finger:
        pandemic(finger, depth="whole")
        finger.evening.set("language", "fr")
        session, say = finger.session, finger.evening.say
        cards = sorted(session.game.components.cards.values(), key=lambda c: -len(say(c.name)))[:7]
        (player,) = (player for player in session.view().players if player.active)
        for card in player.hand:
            finger.shell.sends(act("put-card", card=card.id, where="discards"))()
        for card in cards:
            finger.shell.sends(act("put-card", card=card.id, where=say(player.name)))()
        (hand,) = finger.widgets(Hand)
        assert {words.text for words in hand.children} == {say(card.name) for card in cards}
        assert faults("", finger, SIZE) == []
