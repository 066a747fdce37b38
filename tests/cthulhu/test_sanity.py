"""The sanity die, insanity and recovery."""

import pytest

from tests.cthulhu.table import upkeep, whole


@pytest.mark.rule("RC-33")
@pytest.mark.parametrize(
    ("face", "sanity", "cultists"),
    [("blank", 4, {}), ("delusional", 3, {}), ("psychotic", 2, {}), ("paranoid", 4, {"cafe": 2})],
)
def test_each_face(face, sanity, cultists):
    t = whole().lurk("cafe").walk("cafe").answer(face)
    assert (t.sanity("occultist"), t.cultists) == (sanity, cultists)


@pytest.mark.parametrize("before", [2, 3])
def test_paranoid_fills_the_location_and_holds_one_ritual(before):
    t = whole().crowd(cafe=before).lurk("cafe").walk("cafe").answer("paranoid", "yig")
    assert (t.cultists, t.old_ones, t.asks) == ({"cafe": 3}, ["yig"], "player-card")


def test_the_companion_can_roll():
    t = whole(die="companion").lurk("cafe").walk("cafe")
    assert sum(t.session.state.virtual_rolls["sanity"].values()) == 1
    assert t.asks == "player-card"


@pytest.mark.rule("RC-34")
def test_insanity_takes_an_action_now_and_every_turn():
    t = whole().shake(occultist=1).lurk("cafe").walk("cafe").answer("psychotic")
    assert "Occultist goes insane: flip the card" in t.last
    assert (t.sanity("occultist"), t.actions_left) == (0, 2)
    assert "while sane" in t.refuses("move-shoggoth", location="cafe", to="church")
    assert t.end_turn("park", "diner").end_turn("market", "wharf").actions_left == 3


@pytest.mark.rule("RC-34")
def test_going_insane_on_anothers_turn_costs_them_nothing():
    t = whole().shake(doctor=1).play("mi-go-eye", by="doctor").answer("delusional")
    assert (t.sanity("doctor"), t.actions_left) == (0, 4)


@pytest.mark.rule("RC-35")
def test_the_insane_still_roll():
    t = whole().shake(occultist=0).lurk("cafe", "church").walk("cafe").answer("psychotic")
    assert (t.last, t.actions_left) == (["Occultist · Psychotic: already insane"], 2)
    assert t.walk("church").answer("paranoid").cultists == {"church": 2}


@pytest.mark.rule("RC-36")
@pytest.mark.parametrize("refuge", ["church", "hospital"])
def test_sealing_a_gate_cures_insanity(refuge):
    t = whole().shake(occultist=0).put(occultist="park").give("occultist", *["arkham"] * 5)
    assert t.do("seal-gate").options == {"church", "hospital"}
    t.answer(refuge)
    assert (t.place("occultist"), t.sanity("occultist"), t.actions_left) == (refuge, 4, 3)


@pytest.mark.rule("RC-36")
def test_at_upkeep_only_the_cure_asks_where_only_if_a_shoggoth_is_there():
    t = upkeep().shake(doctor=0).do("seal-gate", town="arkham")
    assert (t.sanity("doctor"), t.last[-1]) == (4, "Doctor: move to the Church or Hospital")
    t.shake(doctor=0).lurk("church").do("seal-gate", town="dunwich")
    assert t.answer("church", "delusional").sanity("doctor") == 3


@pytest.mark.rule("RC-37")
def test_a_card_restores_sanity_on_the_spot():
    t = whole().shake(occultist=0, doctor=2).play("song-of-kadath").answer("everyone")
    assert (t.sanity("occultist"), t.place("occultist"), t.actions_left) == (1, "train-station", 4)
