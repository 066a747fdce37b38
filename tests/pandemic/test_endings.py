"""The win and the three losses."""

import pytest

from tests.pandemic.table import CITIES, both_depths, table, whole

SEVEN_FULL = ("tehran", "delhi", "karachi", "mumbai", "chennai", "kolkata", "moscow")  # 21 black


@pytest.mark.rule("PA-46")
def test_the_fourth_cure_wins_at_once_whatever_is_on_the_board():
    t = whole("medic").put(3, "paris", "lima", "cairo", "tokyo").cured("yellow", "black", "red")
    t.holding("medic", *CITIES["blue"][:5]).do("discover-cure", disease="blue")
    assert (t.ending, t.question, len(t.cubes)) == (("won", "cures"), None, 4)
    assert t.refusal("drive", to="miami") == "The game is over"


@pytest.mark.rule("PA-46")
def test_the_fourth_cure_reported_wins():
    t = table()
    for colour in ("Blue", "Yellow", "Black", "Red"):
        assert t.ending is None
        t.touch(t.view.reports, "Cure", colour)
    assert (t.ending, t.last[-1]) == (("won", "cures"), "All four diseases are cured")


@pytest.mark.rule("PA-47")
@both_depths
def test_the_eighth_outbreak_loses_even_in_mid_chain(depth):
    t = table(depth=depth).do("set-outbreaks", to=6).put(3, "algiers", "cairo", "riyadh")
    t.infect("algiers")
    assert (t.ending, t.outbreaks) == (("lost", "outbreaks"), 8)
    assert t.last[-3] == "Cairo: chain outbreak. Marker to 8"
    assert "baghdad" not in t.cubes


@pytest.mark.rule("PA-48")
@both_depths
def test_the_last_cube_is_no_loss_but_the_next_one_is(depth):
    t = table(depth=depth).put(3, *SEVEN_FULL).put(2, "riyadh").infect("cairo")
    assert (t.supply["black"], t.ending) == (0, None)
    t.infect("algiers")
    assert (t.ending, t.last[-1]) == (("lost", "cubes"), "No cube is left for the black disease")


@pytest.mark.rule("PA-48")
@both_depths
def test_an_epidemic_loses_with_two_cubes_left(depth):
    t = table(depth=depth).put(3, *SEVEN_FULL).put(1, "riyadh").epidemic("cairo")
    assert (t.ending, t.supply["black"]) == (("lost", "cubes"), 0)


@pytest.mark.rule("PA-48")
@both_depths
def test_the_cubes_can_run_out_in_mid_chain(depth):
    t = table(depth=depth).put(3, *SEVEN_FULL).infect("moscow")
    assert (t.ending, t.outbreaks) == (("lost", "cubes"), 4)  # Moscow, Tehran, Delhi, Karachi
    assert t.last[-3] == "Baghdad and Riyadh: a cube is missing"


@pytest.mark.rule("PA-48")
@both_depths
def test_an_empty_supply_is_no_loss_when_no_cube_is_due(depth):
    t = table("quarantine-specialist", depth=depth).at("quarantine-specialist", "cairo")
    t.put(3, *SEVEN_FULL, "riyadh").infect("algiers", "riyadh")
    assert (t.supply["black"], t.ending) == (0, None)


@pytest.mark.rule("PA-49")
@both_depths
@pytest.mark.parametrize("cards", [2, 3])
def test_the_loss_comes_only_when_two_cards_cannot_be_drawn(depth, cards):
    t = table(depth=depth).do("set-player-deck", cards=cards, epidemics=0).infect("paris", "lima")
    assert (t.player_cards_left, t.ending) == (cards - 2, None)
    assert t.prompt == "The Player deck has run out"
    assert t.answer("done").ending == ("lost", "player-deck")


@pytest.mark.rule("PA-46", "PA-49")
def test_the_last_turns_actions_can_still_win():
    t = table().cured("blue", "yellow", "black").do("set-player-deck", cards=1, epidemics=0)
    assert t.do("cure", disease="red").ending == ("won", "cures")


def test_a_loss_can_be_undone():
    t = table().do("set-outbreaks", to=7).put(3, "santiago").infect("santiago")
    t.session.undo()
    assert (t.ending, t.outbreaks, t.key) == (None, 7, "infection")
