"""The win and the losses. Cthulhu's is among the Old Ones."""

import pytest

from tests.cthulhu.table import upkeep, whole


@pytest.mark.rule("RC-60")
def test_the_fourth_seal_wins_at_once():
    t = whole().seal("dunwich", "innsmouth", "kingsport").put(occultist="park").shake(occultist=0)
    t.give("occultist", *["arkham"] * 5).do("seal-gate")
    assert (t.ending, t.question) == (("won", "gates-sealed"), None)
    t = upkeep().seal("dunwich", "innsmouth", "kingsport").touch("Seal", "Arkham")
    assert t.ending == ("won", "gates-sealed")


@pytest.mark.rule("RC-62")
def test_an_empty_supply_loses_only_when_a_cultist_is_needed():
    t = upkeep().leave_in_supply(1).answer("park")
    assert (t.cultists_left, t.ending) == (0, None)
    assert t.answer("cafe", "yig").ending is None  # a full location needs none
    assert t.answer("diner").ending == ("lost", "cultists")


@pytest.mark.rule("RC-62")
def test_paranoid_with_one_cultist_left_loses():
    t = whole().leave_in_supply(1).lurk("university").walk("university").answer("paranoid")
    assert t.ending == ("lost", "cultists")


@pytest.mark.rule("RC-62")
def test_a_fourth_shoggoth_loses():
    t = upkeep().lurk("cafe", "docks", "wharf").answer("evil-stirs", "blank", "yig")
    assert t.ending is None
    assert t.answer("park").ending == ("lost", "shoggoths")


@pytest.mark.rule("RC-63", "RC-19")
@pytest.mark.parametrize("table", [upkeep, whole])
@pytest.mark.parametrize("cards", [2, 3])
def test_the_last_player_cards_leave_one_more_turn_of_actions(table, cards):
    t = table()
    t.adds_up = False
    t.do("set-player-deck", cards=cards, evil_stirs=0).end_turn("cafe", "park")
    assert (t.player_cards_left, t.ending, t.phase) == (cards - 2, None, "actions")
    assert t.answer("done").ending == ("lost", "player-deck")


@pytest.mark.rule("RC-63", "RC-60")
def test_the_last_actions_can_still_win():
    t = (
        upkeep()
        .seal("dunwich", "innsmouth", "kingsport")
        .do("set-player-deck", cards=0, evil_stirs=0)
    )
    assert t.touch("Seal", "Arkham").ending == ("won", "gates-sealed")


@pytest.mark.rule("RC-64")
def test_the_last_sane_investigator_going_insane_loses():
    t = upkeep().shake(driver=0, doctor=2).answer("evil-stirs", "psychotic")
    assert (t.ending, t.old_ones) == (("lost", "insanity"), [])
