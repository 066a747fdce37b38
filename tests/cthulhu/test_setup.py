"""The guided setup."""

import pytest

from companion.errors import IllegalInput
from tests.cthulhu.table import FIRST_CARDS, QUIET, new_table, set_up, upkeep

TEAM = ("doctor", "driver", "hunter", "reporter")


@pytest.mark.rule("RC-2")
def test_six_unseen_old_ones_lie_before_cthulhu():
    assert any("last slot, and 6 random Old Ones" in step for step in new_table().checklist)
    t = upkeep().do("hold-ritual")
    assert len(t.options) == 11
    with pytest.raises(IllegalInput, match="Cthulhu belongs in the last slot"):
        t.answer("cthulhu")
    t.answer(QUIET[0]).do("hold-ritual")
    with pytest.raises(IllegalInput, match="Nyarlathotep is already awake"):
        t.answer(QUIET[0])


@pytest.mark.rule("RC-3")
def test_each_picks_one_of_two_investigators_and_the_card_taken_is_replaced():
    t = new_table(players=3, investigators="companion")
    assert any("last read a horror story goes first" in step for step in t.checklist)
    taken, left = t.answer("done").options
    assert t.answer(taken).prompt == "Player 2: which investigator?"
    assert len(t.options) == 2
    assert left in t.options
    assert taken not in t.options


def test_an_investigator_cannot_be_taken_twice():
    with pytest.raises(IllegalInput, match="Doctor is already taken"):
        new_table().answer("done", "doctor", "Docteur")


@pytest.mark.rule("RC-4")
def test_everyone_starts_sane_at_the_train_station():
    t = set_up(*TEAM, depth="whole")
    assert [(t.place(role), t.sanity(role)) for role in TEAM] == [("train-station", 4)] * 4
    assert (t.active, t.turn, t.actions_left) == ("doctor", 1, 5)


@pytest.mark.rule("RC-5")
@pytest.mark.parametrize(
    ("difficulty", "clues", "step"),
    [
        ("introductory", 44, "Shuffle 4 random Relics"),
        ("standard", 40, "Box 1 Clue of each town"),
        ("heroic", 36, "Box 2 Clues of each town"),
    ],
)
def test_the_difficulty_removes_clues(difficulty, clues, step):
    t = new_table(players=2, difficulty=difficulty).answer("done", *TEAM[:2])
    assert t.checklist[0].startswith(step)
    assert t.player_cards_left == clues + 4 - 8 + 4


@pytest.mark.rule("RC-6", "RC-28")
def test_seven_summoning_cards_bring_twelve_cultists_and_a_shoggoth_that_stays_put():
    t = set_up(*TEAM)
    assert t.cultists == {"cafe": 3, "church": 3, "docks": 2, "market": 2, "diner": 1, "theater": 1}
    assert (t.cultists_left, t.shoggoths, t.shoggoths_left) == (14, {"swamp": 1}, 2)
    assert t.summoning_discards == list(FIRST_CARDS)
    assert "Swamp: add 1 Shoggoth" in t.page


@pytest.mark.rule("RC-7")
@pytest.mark.parametrize(("players", "relics", "cards"), [(2, 4, 4), (3, 5, 3), (4, 6, 2)])
def test_relics_and_hands_follow_the_number_of_players(players, relics, cards):
    t = set_up(*TEAM[:players], depth="whole")
    assert t.relics_left == 12 - relics
    assert [len(t.hand(role)) for role in TEAM[:players]] == [cards] * players
    steps = new_table(players=players).answer("done", *TEAM[:players]).checklist
    assert f"Deal {cards} cards to each player, best kept face up" in steps


@pytest.mark.rule("RC-8")
def test_the_smaller_piles_go_at_the_bottom_each_with_an_evil_stirs():
    t = new_table(players=4).answer("done", *TEAM)
    assert "Split the remaining cards into 2 piles of 10 and 2 piles of 9" in t.checklist
    piles = t.session.state.player_deck.piles
    assert [(pile.size, pile.seeds) for pile in piles] == [(11, 1), (11, 1), (10, 1), (10, 1)]


def test_the_companion_can_hold_every_deck():
    virtual = dict.fromkeys(("summoning", "old_ones", "player_cards"), "companion")
    t = new_table(players=2, depth="whole", **virtual).answer("done", "magician", "doctor")
    assert (t.phase, t.cultists_left, len(t.hand("magician"))) == ("actions", 14, 5)
    assert t.page[1].startswith("Magician: ")


def test_a_deck_that_a_fix_lets_the_setup_empty_is_rebuilt():
    t = new_table(players=2).answer("done", *TEAM[:2], "done")
    t.do("set-summoning-discards", cards=sorted(t.options - set(FIRST_CARDS)))
    assert len(t.answer(*FIRST_CARDS).options) == 24


def test_nothing_is_reported_before_the_setup_is_over():
    assert new_table().refuses("seal-gate", town="arkham") == "Finish the setup first"
