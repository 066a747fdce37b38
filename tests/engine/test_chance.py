from collections import Counter

import pytest

from companion.engine.decks import Deck, Group
from companion.engine.maps import Map
from companion.engine.state import Randomness, pick
from tests.eldritch.table import table


def stacked():
    return Deck(
        groups=[Group(unseen={"green": 1, "blue": 2}), Group(unseen={"green": 1, "yellow": 1})],
        box={"green": ["g1", "g2"], "blue": ["b1", "b2", "b3", "b4"], "yellow": ["y1"]},
    )


def test_the_odds_come_from_the_top_group_alone():
    sixth = pytest.approx(1 / 6)
    assert stacked().odds() == dict.fromkeys(["g1", "g2", "b1", "b2", "b3", "b4"], sixth)


def test_a_kind_is_counted_off_the_highest_group_that_has_one():
    deck = stacked()
    deck.deal_unseen(["green"])
    assert set(deck.odds()) == {"b1", "b2", "b3", "b4"}
    deck.deal_unseen(["yellow"])
    assert [group.size for group in deck.groups] == [2, 1]


def test_discards_are_shuffled_back_only_into_an_empty_deck():
    deck = Deck(groups=[Group(cards=["a"])], discards=["b", "b", "c"])
    assert not deck.renew_if_empty()
    deck.remove("a")
    assert deck.renew_if_empty()
    assert deck.odds() == {"b": pytest.approx(2 / 3), "c": pytest.approx(1 / 3)}


def test_virtual_draws_follow_their_weights():
    randomness = Randomness(seed=1)
    drawn = Counter(pick({"a": 1, "b": 3}, randomness.next("deck")) for _ in range(8000))
    assert drawn["a"] == pytest.approx(2000, abs=120)  # three standard deviations


def test_the_tray_rolls_fair_dice():
    t, faces = table(), Counter()
    for _roll in range(150):
        faces.update(t.do("roll-dice", count=40).session.state.tray.faces)
    assert sorted(faces) == list("123456")
    assert sum((seen - 1000) ** 2 / 1000 for seen in faces.values()) < 20.5  # chi-square, p = 0.001


def test_streams_do_not_disturb_each_other():
    alone, mixed = Randomness(seed=9), Randomness(seed=9)
    mixed.next("tray")
    assert alone.next("gates") == mixed.next("gates")
    assert alone.next("gates") != alone.next("clues")


@pytest.mark.rule("EH-106")
def test_nearest_counts_paths_and_keeps_ties():
    square = Map([("a", "b"), ("a", "c"), ("b", "d"), ("c", "d")])
    assert square.nearest("a", ["d", "c", "b"]) == ["b", "c"]
    assert square.nearest("a", ["a", "b"]) == ["a"]
    assert square.steps_toward("a", "d") == ["b", "c"]
