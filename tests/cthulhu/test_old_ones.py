"""Each of the twelve Old Ones."""

import pytest

from tests.cthulhu.table import QUIET, upkeep, whole

TEAM = ("occultist", "doctor", "driver", "hunter")


@pytest.mark.rule("RC-43", "RC-26")
def test_atlach_nacha():
    t = whole(*TEAM).shake(driver=1, hunter=0).put(doctor="park", driver="cafe", hunter="cafe")
    t.ritual("atlach-nacha").answer("sanity", "cultist")
    assert [t.sanity(role) for role in TEAM] == [3, 4, 1, 0]
    assert (t.cultists, t.asks) == ({"cafe": 2, "park": 1}, "player-card")


@pytest.mark.rule("RC-43")
def test_atlach_nacha_at_upkeep_only_asks_where_the_cultist_goes():
    t = upkeep().ritual("atlach-nacha").answer("cultist")
    assert t.prompt == "Where is the Doctor?"
    assert t.answer("docks", "cultist").cultists == {"docks": 1, "train-station": 1}


@pytest.mark.rule("RC-44", "RC-26")
def test_azathoth():
    t = upkeep().leave_in_supply(3).ritual("azathoth")
    assert (sum(t.cultists.values()), t.cultists_left, t.ending) == (23, 0, None)
    assert upkeep().leave_in_supply(2).ritual("azathoth").ending == ("lost", "cultists")


def test_dagon_spares_no_gate_and_can_hold_another_ritual():
    t = upkeep().seal("arkham").crowd(hospital=3).ritual("dagon").answer("yig")
    assert t.cultists == {"park": 1, "old-mill": 1, "hospital": 3, "graveyard": 1}
    assert t.old_ones == ["dagon", "yig"]


@pytest.mark.rule("RC-49")
def test_hastur():
    t = whole().lurk("wharf").ritual("hastur").answer("farmstead")
    assert (t.shoggoths, t.summoning_discards) == ({"church": 1, "graveyard": 1}, ["farmstead"])
    t = whole().lurk("wharf", "cafe", "docks").ritual("hastur").answer("farmstead")
    assert t.ending == ("lost", "shoggoths")


@pytest.mark.rule("RC-45", "RC-E5")
def test_ithaqua_asks_for_one_cultist_before_a_walk():
    t = whole().ritual("ithaqua").crowd(train_station=3, cafe=2)
    cause = "Ithaqua: To walk away from 2 or more cultists, first defeat one"
    assert t.refuses("walk", to="cafe") == cause
    t.do("defeat-cultist").walk("cafe")
    assert (t.place("occultist"), t.cultists["train-station"]) == ("cafe", 2)
    assert t.refuses("walk", to="church") == cause
    assert t.do("move-cultist", location="cafe", to="church").walk("church").actions_left == 0


@pytest.mark.rule("RC-45")
def test_ithaqua_does_not_stop_the_bus():
    t = whole().wake("ithaqua").crowd(train_station=3).give("occultist", "arkham")
    assert t.do("take-bus", to="woods").place("occultist") == "woods"


def test_nyarlathotep():
    t = whole().ritual("nyarlathotep").put(occultist="park")
    assert t.refuses("use-gate", to="hospital") == "Nyarlathotep: Nobody can travel through gates"


def test_shub_niggurath_ignores_shoggoth_icons():
    cards = ["woods", "docks", "cafe", "park"]
    t = upkeep().lurk("wharf").ritual("shub-niggurath").answer(*cards)
    assert (t.cultists, t.summoning_discards) == (dict.fromkeys(cards, 1), cards)
    assert (t.shoggoths, t.turn) == ({"wharf": 1}, 1)


@pytest.mark.rule("RC-46")
@pytest.mark.parametrize(("players", "lost"), [(2, 3), (3, 4), (4, 5)])
def test_shudde_mell(players, lost):
    t = upkeep(*TEAM[:players]).ritual("shudde-mell").answer(*["doctor"] * 2)
    t.answer(*["occultist"] * (lost - 2))
    assert (t.sanity("doctor"), t.sanity("occultist"), t.asks) == (2, 6 - lost, "summoning")


def test_shudde_mell_takes_the_last_sanity_without_asking():
    assert upkeep().shake(doctor=2, driver=1).ritual("shudde-mell").ending == ("lost", "insanity")


@pytest.mark.rule("RC-47")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_tsathoggua(players):
    t = (
        whole(*TEAM[:players])
        .give("doctor", *["arkham"] * 4)
        .give("occultist", "elder-sign", "dunwich")
    )
    t.ritual("tsathoggua").answer("occultist:elder-sign", *["doctor:arkham"] * (players - 1))
    assert (len(t.player_discards), t.hand("occultist"), t.asks) == (
        players,
        ["dunwich"],
        "player-card",
    )
    told = upkeep(*TEAM[:players]).ritual("tsathoggua").last
    assert f"The investigators discard {players} cards between them" in told


@pytest.mark.rule("RC-47")
def test_tsathoggua_takes_everything_from_too_few_cards():
    t = whole(*TEAM).give("doctor", "arkham", "dunwich").ritual("tsathoggua")
    assert (t.hand("doctor"), t.asks) == ([], "player-card")


@pytest.mark.rule("RC-48")
@pytest.mark.parametrize(("role", "clues"), [("occultist", 5), ("detective", 4)])
def test_yig(role, clues):
    t = whole(role, "doctor").ritual("yig").put(**{role: "park"})
    t.give(role, *["arkham"] * clues, "kingsport")
    price = f"{clues} Arkham Clues and 1 of Dunwich or Innsmouth"
    assert t.refuses("seal-gate") == f"Sealing this gate takes {price}"
    t.give(role, "innsmouth").do("seal-gate")
    assert (t.sealed, t.hand(role)) == (["arkham"], ["kingsport"])


@pytest.mark.rule("RC-48")
@pytest.mark.parametrize(("paid", "kept"), [("arkham", "dunwich"), ("dunwich", "arkham")])
def test_the_mi_go_eye_can_cover_yigs_clue_or_another(paid, kept):
    t = whole().wake("yig").put(occultist="park").give("occultist", *["arkham"] * 5, "dunwich")
    t.play("mi-go-eye").answer("blank").do("seal-gate").answer(paid)
    assert (t.sealed, t.hand("occultist")) == (["arkham"], [kept])


@pytest.mark.rule("RC-49")
def test_yog_sothoth():
    t = upkeep().ritual("yog-sothoth")
    cause = t.refuses("play-relic", relic="warded-box", investigator="driver")
    assert cause == "Yog-Sothoth: Only the active player can play Relics"
    assert t.play("warded-box").relics_played == ["warded-box"]


@pytest.mark.rule("RC-61", "RC-2")
def test_cthulhu_is_the_seventh():
    t = upkeep().wake(*QUIET).crowd(cafe=3).answer("cafe")
    assert (t.old_ones[6:], t.ending) == (["cthulhu"], ("lost", "cthulhu"))
