"""The Player deck, against real shuffles of it."""

import random

import pytest

from companion.games.family.seeded import SeededDeck
from companion.text import english


def shuffled(deck, dice):
    """A real deck: True is a seed."""
    piles = [[True] + [False] * (size - 1) for size in deck.sizes]
    return [card for pile in piles for card in dice.sample(pile, len(pile))]


def test_the_smaller_piles_are_at_the_bottom():
    deck = SeededDeck.build(cards=44, seeds=6)
    assert (deck.sizes, deck.size, deck.seeds) == ([9, 9, 8, 8, 8, 8], 50, 6)
    assert english(deck.recipe()) == "2 piles of 8 and 4 piles of 7"


@pytest.mark.parametrize(("cards", "seeds"), [(45, 4), (44, 5), (45, 6), (32, 4)])
def test_counting_a_real_deck_two_by_two_never_doubts_it_and_knows_the_piles(cards, seeds):
    for shuffle in range(30):
        counted, seen = SeededDeck.build(cards, seeds), SeededDeck.build(cards, seeds)
        real = shuffled(counted, random.Random(shuffle))
        while len(real) >= 2:
            drawn, real, within = real[:2], real[2:], 2
            for _seed in range(sum(drawn)):
                assert counted.seed_chance(within) > 0
                counted.take_seed(within)
                within -= 1
            assert counted.seed_chance(within) < 1
            counted.take_others(within)
            for is_seed in drawn:
                seen.take_seed() if is_seed else seen.take_others(1)
            recounted = SeededDeck.build(cards, seeds)
            recounted.recount(len(real), sum(real))
            assert counted.piles == seen.piles == recounted.piles


def test_a_draw_across_two_piles_can_find_the_seed_of_either():
    deck = SeededDeck.build(cards=8, seeds=2)
    deck.take_seed()
    deck.take_others(3)
    assert (deck.seed_chance(1), deck.seed_chance(2)) == (0, pytest.approx(1 / 5))


def test_the_odds_count_copies():
    deck = SeededDeck.build(cards=3, seeds=1, unseen=["arkham", "arkham", "dunwich"])
    assert deck.odds("seed") == pytest.approx({"seed": 0.25, "arkham": 0.5, "dunwich": 0.25})
    deck.unseen.remove("dunwich")
    deck.take_others(1)
    assert deck.odds("seed") == pytest.approx({"seed": 1 / 3, "arkham": 2 / 3})


def test_a_seed_that_comes_early_or_late_merges_the_piles():
    early, late = SeededDeck.build(cards=12, seeds=3), SeededDeck.build(cards=12, seeds=3)
    early.take_seed()
    early.take_seed()
    late.take_others(5)
    assert [(pile.size, pile.seeds) for pile in early.piles] == [(8, 0), (5, 1)]
    assert [(pile.size, pile.seeds) for pile in late.piles] == [(5, 2), (5, 1)]


def test_any_count_can_be_entered():
    for size in range(16):
        for seeds in range(min(size, 3) + 1):
            deck = SeededDeck.build(cards=12, seeds=3)
            deck.recount(size, seeds)
            assert (deck.size, deck.seeds) == (size, seeds)
            assert 0 <= deck.seed_chance() <= 1
