"""Each of the seven investigators, sane and insane."""

import pytest

from tests.cthulhu.table import set_up, upkeep, whole

BOTH_SIDES = pytest.mark.parametrize("sanity", [4, 0])


def as_the(role, sanity=4):
    return whole(role, "occultist" if role == "doctor" else "doctor").shake(**{role: sanity})


@pytest.mark.rule("RC-54", "RC-34")
@pytest.mark.parametrize(
    ("role", "sane", "insane"),
    [("doctor", 5, 4)]
    + [(r, 4, 3) for r in ("detective", "driver", "hunter", "magician", "occultist", "reporter")],
)
def test_actions_a_turn(role, sane, insane):
    assert (as_the(role).actions_left, as_the(role, 0).actions_left) == (sane, insane)


@pytest.mark.rule("RC-50")
@BOTH_SIDES
def test_the_hunter_defeats_every_cultist_at_once(sanity):
    t = as_the("hunter", sanity).crowd(train_station=3)
    actions = t.actions_left
    assert (t.do("defeat-cultist").cultists, t.actions_left) == ({}, actions - 1)


@pytest.mark.rule("RC-50")
def test_the_sane_hunter_defeats_one_shoggoth_a_turn_for_one_action():
    t = as_the("hunter").lurk("train-station", "train-station")
    assert t.do("defeat-shoggoth").answer("elder-sign").actions_left == 3
    assert t.do("defeat-shoggoth").answer("silver-key").actions_left == 0
    assert as_the("hunter", 0).lurk("train-station").do("defeat-shoggoth").actions_left == 0


@pytest.mark.rule("RC-51")
@pytest.mark.parametrize(
    ("face", "added"), [("blank", 0), ("delusional", 1), ("psychotic", 1), ("paranoid", 0)]
)
def test_the_insane_hunter_rolls_on_the_first_empty_location(face, added):
    t = as_the("hunter", 0).crowd(cafe=1).walk("cafe")
    assert t.asks == "player-card"
    t.walk("church").answer(face).walk("farmstead")
    assert (t.cultists.get("church", 0), t.asks) == (added, "player-card")


@pytest.mark.rule("RC-51")
def test_the_insane_hunters_roll_at_upkeep_only():
    t = upkeep("hunter", "doctor")
    assert t.refuses("hunter-roll") == "Only the Hunter, while insane, makes that roll"
    t.shake(hunter=0).touch("The Hunter's roll", offers=t.view.rolled("psychotic").offers)
    assert t.answer("docks").cultists == {"docks": 1}
    assert t.refuses("hunter-roll") == "She makes that roll only once a turn"


@pytest.mark.rule("RC-52")
def test_the_sane_driver_walks_one_or_two():
    t = as_the("driver")
    assert set(t.view.turn.steps) == {"cafe", "university", "church", "park", "police-station"}
    assert (t.walk("church", "old-mill").place("driver"), t.actions_left) == ("old-mill", 2)
    assert t.refuses("walk", to="swamp") == "Driver: May walk 2 locations"


@pytest.mark.rule("RC-52")
def test_the_insane_driver_walks_exactly_two():
    t = as_the("driver", 0)
    assert t.refuses("walk", to="cafe") == "Driver: Must walk 2 locations"
    assert t.walk("park", "police-station").place("driver") == "police-station"  # round a corner


@pytest.mark.rule("RC-52")
@BOTH_SIDES
def test_ithaqua_never_holds_the_driver(sanity):
    t = as_the("driver", sanity).wake("ithaqua").crowd(train_station=3, cafe=3)
    assert t.walk("church").place("driver") == "church"


def test_the_driver_goes_round_a_shoggoth_if_he_can_and_otherwise_rolls():
    t = as_the("driver").put(driver="university").lurk("park", "diner")
    assert t.walk("secret-lodge").asks == "player-card"
    t.walk("junkyard").answer("paranoid")
    assert (t.cultists, t.place("driver")) == ({"diner": 2}, "junkyard")


@pytest.mark.rule("RC-53")
@BOTH_SIDES
def test_the_detective_seals_with_four_clues(sanity):
    t = as_the("detective", sanity).put(detective="park").give("detective", *["arkham"] * 5)
    assert (t.do("seal-gate").sealed, t.hand("detective")) == (["arkham"], ["arkham"])


@pytest.mark.rule("RC-53")
def test_clues_pass_slowly_to_and_from_the_insane_detective():
    t = as_the("detective", 0).give("detective", "arkham", "elder-sign")
    assert t.do("give-card", card="arkham", to="doctor").actions_left == 1
    assert t.do("give-card", card="elder-sign", to="doctor").actions_left == 0
    t.end_turn("cafe", "park")
    assert t.do("give-card", card="arkham", to="detective").actions_left == 3


@pytest.mark.rule("RC-55")
def test_the_sane_reporter_rides_anywhere_on_any_clue_and_between_stations_on_none():
    t = as_the("reporter").give("reporter", "dunwich").touch("Bus", "Factory")
    assert (t.place("reporter"), t.hand("reporter"), t.actions_left) == ("factory", ["dunwich"], 3)
    assert (t.do("take-bus", to="wharf").place("reporter"), t.hand("reporter")) == ("wharf", [])


@pytest.mark.rule("RC-56")
def test_the_insane_reporter_takes_no_bus_but_recovers_a_clue():
    t = as_the("reporter", 0).give("reporter", "arkham").discard("dunwich", "dunwich")
    assert t.refuses("take-bus", to="factory") == "Reporter: Cannot take the bus"
    assert t.refuses("recover-clue") == "The discard pile has no Arkham Clue"
    t.walk("cafe").touch("Recover")
    assert (t.hand("reporter"), t.actions_left) == (["arkham", "dunwich"], 2)
    assert "Once a turn" in t.refuses("recover-clue")
    assert "while insane" in as_the("reporter").refuses("recover-clue")


@pytest.mark.rule("RC-57")
def test_the_sane_magician_starts_with_a_relic_and_holds_eight():
    t = set_up("magician", "doctor", depth="whole")
    assert (len(t.hand("magician")), t.relics_left) == (5, 7)
    t.give("magician", "arkham", "arkham").answer("dunwich", "dunwich")
    assert t.prompt == "Magician: over the hand limit of 8. Discard a card"
    assert (len(t.answer("arkham").hand("magician")), t.asks) == (8, "summoning")


@pytest.mark.rule("RC-57")
def test_the_sane_magician_passes_relics_for_free_on_anyones_turn():
    t = whole("doctor", "magician", "driver").give("driver", "elder-sign")
    t.touch("Elder Sign", offers=t.view.players[1].opens().offers)
    assert (t.hand("magician"), t.actions_left) == (["elder-sign"], 5)
    t.answer("arkham", "arkham", "cafe").do(
        "give-card", card="elder-sign", giver="magician", to="doctor"
    )
    assert "elder-sign" in t.hand("doctor")


@pytest.mark.rule("RC-58")
def test_the_magician_who_goes_insane_discards_to_seven():
    t = as_the("magician", 1).give("magician", *["arkham"] * 7, "dunwich").lurk("cafe")
    t.walk("cafe").answer("delusional")
    assert t.prompt == "Magician: over the hand limit of 7. Discard a card"


@pytest.mark.rule("RC-58")
def test_the_insane_magician_takes_relics_keeps_them_and_does_not_roll():
    t = as_the("magician", 0).give("doctor", "mi-go-eye")
    assert t.do("give-card", card="mi-go-eye", giver="doctor", to="magician").actions_left == 2
    assert t.refuses("give-card", card="mi-go-eye", to="doctor") == "Magician: Cannot give Relics"
    t.give("magician", "silver-key").play("mi-go-eye")
    assert t.end_turn("cafe", "park").hand("magician") == ["arkham", "dunwich", "silver-key"]


@pytest.mark.rule("RC-58")
def test_the_insane_magician_must_play_a_relic_even_to_no_effect():
    t = as_the("magician", 0).give("magician", "elder-sign", "silver-key")
    t.answer("arkham", "arkham", "cafe", "park")
    assert t.options == {"elder-sign", "silver-key"}
    t.answer("elder-sign")
    assert (t.relics_played, t.elder_sign, t.active) == (["elder-sign"], None, "doctor")


@pytest.mark.rule("RC-59", "RC-32")
def test_the_sane_occultist_moves_a_cultist_or_a_shoggoth():
    t = as_the("occultist").crowd(docks=1, market=3).lurk("cafe")
    assert "up to 2 locations" in t.refuses("move-cultist", location="docks", to="wharf")
    assert "no room" in t.refuses("move-cultist", location="docks", to="market")
    t.touch("Move", "Docks", "Docks → Factory")
    assert (t.cultists, t.actions_left) == ({"factory": 1, "market": 3}, 3)
    assert "1 location" in t.refuses("move-shoggoth", location="cafe", to="old-mill")
    t.do("move-shoggoth", location="cafe", to="train-station").answer("blank", "delusional")
    assert (t.shoggoths, t.actions_left, t.sanity("doctor")) == ({"train-station": 1}, 1, 3)


@pytest.mark.rule("RC-59")
def test_the_insane_occultist_moves_two_cultists_one_step_each():
    t = as_the("occultist", 0).crowd(docks=2)
    assert "1 location each" in t.refuses("move-cultist", location="docks", to="factory")
    t.do("move-cultist", location="docks", to="woods").do(
        "move-cultist", location="docks", to="boardwalk"
    )
    assert (t.cultists, t.actions_left) == ({"boardwalk": 1, "woods": 1}, 2)
    t.do("move-cultist", location="woods", to="market").do(
        "move-cultist", location="market", to="wharf"
    )
    assert t.actions_left == 0  # the same cultist twice is two actions


def test_nobody_else_moves_cultists():
    t = whole("doctor", "occultist").crowd(cafe=1)
    assert (
        t.refuses("move-cultist", location="cafe", to="church")
        == "Only the Occultist can move cultists"
    )
