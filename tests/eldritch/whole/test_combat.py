"""Combat Encounters and ambushes."""

import pytest

from companion.text import english
from tests.eldritch.whole.table import expanded, whole

LILY, SILAS = "lily-chen", "silas-marsh"


def fighting(monster, *cards, at=whole):
    return at().holding(*cards).facing(monster).answer(f"fight {monster}")


@pytest.mark.rule("EH-E6", "EH-44", "EH-47")
def test_lily_wounds_a_monster_and_has_no_other_encounter():
    t = fighting("deep-one", "38-revolver")
    assert (t.prompt, t.dice) == ("Lily: Will", 3)
    assert (t.roll(5).prompt, t.dice) == ("Lily: Strength", 5)
    t.roll(6)
    assert (t.vitals(LILY), t.active) == ((6, 5), SILAS)
    assert t.wounds == [{"monster": "deep-one", "space": "shanghai", "wounds": 1}]
    t.next_round().encounters().answer("fight deep-one 1").roll(5, 5).roll(5)
    assert t.monsters == []


@pytest.mark.rule("EH-44")
def test_a_test_that_the_monster_lacks_is_skipped_and_its_text_comes_first():
    t = fighting("ghost").roll()
    assert (t.active, t.vitals(LILY)) == (SILAS, (6, 4))
    t = fighting("maniac")
    assert t.last[-1].startswith("Maniac · ")


@pytest.mark.rule("EH-45")
@pytest.mark.parametrize(("faces", "sanity"), [((), 4), ((5,), 5), ((5, 6, 6), 6)])
def test_horror_less_the_successes_is_lost(faces, sanity):
    assert fighting("deep-one").roll(*faces).has("sanity") == sanity


@pytest.mark.rule("EH-46")
def test_both_blows_land_even_if_both_are_fatal():
    t = whole().having(health=1).facing("serpent-people").answer("fight serpent-people")
    t.roll(5, 5).roll(5, 5)  # damage 3, toughness 2
    assert (t.monsters, list(t.defeated)) == ([], [LILY])


@pytest.mark.rule("EH-48", "EH-E8")
def test_the_lesser_weapon_adds_no_dice_but_still_rerolls():
    t = fighting("deep-one", "bull-whip", "45-automatic").roll(5, 5)
    assert t.dice == 4 - 1 + 3
    assert t.roll().labels == ["Accept", "Bull Whip"]
    t.answer("bull-whip").roll(5)
    assert (t.vitals(LILY), t.wounds[0]["wounds"]) == ((6, 6), 1)


def test_the_chances_that_matter_in_a_combat_are_given():
    t = fighting("deep-one")
    # 2 successes on 3 dice are 7 in 27, and a Clue makes that 33 in 81.
    assert t.odds == ["To pass 70% 80%", "No loss 26% 41%", "Average loss 1.0 0.8"]
    assert "Defeat it 26% 41%" in t.roll().odds


def test_no_reroll_is_offered_once_more_successes_would_change_nothing():
    t = whole().having(clue=2).facing("deep-one").answer("fight deep-one").roll(5, 5)
    assert t.prompt == "Lily: Strength"


@pytest.mark.rule("EH-49")
def test_a_cultist_fights_as_the_sheet_says():
    t = whole(ancient_one="cthulhu").facing("cultist").answer("fight cultist")
    assert (t.prompt, t.vitals()) == ("Lily: Strength", (6, 5))


@pytest.mark.rule("EH-50")
def test_an_epic_monster_falls_only_to_its_wounds():
    t = whole().holding("flute-of-the-outer-gods").put("nug", on="shanghai")
    assert (
        t.refusal("component-action", card="flute-of-the-outer-gods") == "It would do nothing now"
    )
    t.encounters().answer("fight nug").roll(5, 5).roll(5, 5)
    assert t.wounds[0]["wounds"] == 2  # of 2 + 2 investigators
    t.next_round().encounters().answer("fight nug 2").roll(5, 5).roll(5, 5)
    assert "Nug on Shanghai: back in the box" in t.last


def test_a_monsters_own_text_is_applied():
    t = fighting("ghoul").roll(5).roll()
    assert (t.vitals(LILY), t.held(LILY)) == ((4, 6), ["paranoia"])
    t = whole().having(clue=1).facing("tick-tock-men").answer("fight tick-tock-men").roll()
    assert (t.active, t.has("clue", LILY)) == (SILAS, 1)


def test_what_lowers_damage_stops_at_one_and_a_loss_can_be_prevented():
    t = fighting("zombie", "fishing-net", "bandages").roll(5).roll().answer("accept")
    assert t.labels == ["Lose 1 Health", "Bandages"]
    assert (t.answer("bandages").vitals(LILY), t.discards) == ((6, 6), ["bandages"])


@pytest.mark.rule("EH-51")
def test_an_ambusher_is_not_spawned_and_goes_back_whatever_happens():
    t = whole().encounters().answer("general").press("Lose", "Ambush").answer("cthonian")
    t.roll(5, 5).roll(5, 5)
    assert (t.monsters, t.vitals(), t.last[-1]) == ([], (5, 6), "Cthonian: back in the cup")
    t.press("Lose", "Ambush").answer("deep-one").roll(5, 5).roll(5, 5)
    assert "Monster defeated: Deep One" in t.last
    assert t.prompt == "Lily: read a General encounter (City), and enter its test and its result"
    assert (t.answer("done").active, t.complaints) == (SILAS, [])


@pytest.mark.rule("EH-52")
def test_a_named_ambusher_needs_no_token():
    t = whole().put("deep-one", on="rome").do("ambush", monster="Deep One")
    assert t.prompt == "Lily: Will"
    t.roll(5, 5).roll(5, 5)
    assert (t.monsters, t.wounds) == ([("deep-one", "rome")], [])
    assert t.do("ambush", monster="cultist").prompt == "Lily: Will"  # Azathoth's


def test_a_monster_reported_gone_in_mid_combat_is_fought_no_more():
    t = fighting("deep-one").do("discard-monster", monster="deep-one", space="shanghai").roll(5, 5)
    assert t.prompt == "Lily: which encounter?"


def test_unknown_figures_are_asked_once():
    t = fighting("leng-spider", at=expanded)
    assert t.prompt == "Leng Spider: its first test"
    t.answer("will", "-1", "2", "strength", "0", "3", "none", "4")
    assert t.dice == 2
    t.roll(5, 5).roll(5)
    assert t.vitals(LILY) == (4, 6)
    assert t.next_round().encounters().answer("fight leng-spider 1").prompt == "Lily: Will"


@pytest.mark.rule("EHX-10")
def test_with_an_expansion_epic_monsters_are_fought_last():
    assert whole().facing("nug", "zombie").options == ["fight nug", "fight zombie"]
    t = expanded().facing("nug", "zombie")
    assert t.options == ["fight zombie"]
    assert t.answer("fight zombie").roll(5).roll(5).options == ["fight nug"]


@pytest.mark.rule("EHX-11")
def test_a_monster_may_show_another_skill():
    t = fighting("sand-dweller", at=expanded)
    assert t.reasons == [("Observation", 2), ("Test modifier", -2), ("Never fewer than 1", 1)]


@pytest.mark.rule("EHX-12")
def test_resistance_bars_one_kind_of_bonus_and_no_reroll():
    weapons = ("45-automatic", "enchanted-dagger", "bull-whip")
    t = fighting("werewolf", *weapons, at=expanded).roll(5)
    assert t.dice == 4 + 2
    assert (".45 Automatic (+3): Physical Resistance", None) in t.reasons
    assert t.roll().options == ["accept", "bull-whip"]
    assert fighting("child-of-the-goat", "holy-spear", "bull-whip", at=expanded).dice == 4 + 1


@pytest.mark.rule("EHX-56")
def test_the_blunderbuss_and_the_shotgun_count_their_own_way():
    def strength(weapon, *choice):
        return fighting("dhole", weapon, at=expanded).roll(5, 5).answer(*choice)

    assert (
        "Lily: Strength (6 6 1 2), 3 successes"
        in strength("blunderbuss", "blunderbuss").roll(6, 6, 1).last
    )
    assert (
        "Lily: Strength (5 1 1 2), 0 successes"
        in strength("blunderbuss", "blunderbuss").roll(5, 1, 1).last
    )
    assert "Lily: Strength (6 1), 1 success" in strength("blunderbuss", "roll").roll(6, 1).last
    assert (
        "Lily: Strength (6 1 2 2 2 2), 2 successes"
        in strength("double-barreled-shotgun").roll(6, 1).last
    )


@pytest.mark.rule("EHX-57")
def test_a_swapped_skill_takes_its_own_bonuses_and_not_the_weapons():
    t = fighting("deep-one", "storm-of-spirits", "45-automatic", "arcane-scholar", at=expanded)
    t.roll(5, 5).answer("storm-of-spirits")
    assert t.reasons == [("Lore", 2), ("Test modifier", -1), ("Arcane Scholar", 1)]
    assert t.roll(5, 5).prompt == "Lily: enter what the back of Storm of Spirits does"
    assert "also serves a test that replaces Strength" in t.holding("binding").card_text("binding")


@pytest.mark.rule("EHX-62")
def test_the_khopesh_leads_to_the_next_monster_but_not_to_a_fight():
    t = expanded().holding("khopesh-of-the-abyss").put("zombie", on="tokyo").put("gug", on="rome")
    t.facing("deep-one").answer("fight deep-one").roll(5, 5).roll(5, 5).answer("yes")
    assert t.options == ["stay", "tokyo"]
    assert (t.answer("tokyo").space(LILY), t.active) == ("tokyo", SILAS)


def test_what_lessens_a_monsters_damage_is_named():
    t = whole().holding("fishing-net").facing("riot").answer("fight riot", "no")
    assert t.last[-1] == "Lily: damage 2, not 3 (Fishing Net)"


@pytest.mark.rule("EH-101")
def test_an_immune_monster_shows_no_chance_of_being_defeated():
    def aims(solved):
        t = whole(ancient_one="shub-niggurath").awaken().with_solved(solved)
        if solved:
            t.answer("yes")  # go on to the Final Mystery
        t.at(t.monsters[0][1]).encounters().answer("fight shub-niggurath").roll(5, 5)
        assert t.prompt == "Lily: Strength"
        return [english(aim.label) for aim in t.question.pool.aims]

    assert (aims(0), aims(3)) == (["No loss"], ["No loss", "Defeat it"])


def test_the_haunter_takes_a_die_from_the_second_test_for_each_sanity_lost():
    def dice_after(*faces):
        t = expanded("silas-marsh").facing("haunter-of-the-dark")
        t.do("set-skill", investigator="silas", skill="strength", to=2)
        t.do("set-skill", investigator="silas", skill="will", to=2)
        return t.answer("fight haunter-of-the-dark").roll(*faces).dice

    assert (dice_after(5, 5, 5), dice_after(5)) == (3 + 2 - 1, 3 + 2 - 1 - 2)


def test_the_crawling_ones_damage_is_the_investigators_strength():
    t = expanded("lily-chen").facing("crawling-one").answer("fight crawling-one")
    assert t.roll(5, 5).roll(5).has("health") == 6 - (4 - 1)


def test_the_spawn_of_sebak_gives_an_injury_for_each_health_lost():
    t = expanded("lily-chen").facing("spawn-of-sebak").answer("fight spawn-of-sebak")
    t.roll(5, 5).roll(5, 5).answer("leg-injury", "back-injury")
    assert (t.has("health"), t.held()) == (4, ["back-injury", "leg-injury"])


def test_a_vampire_that_draws_blood_and_survives_recovers():
    t = whole("lily-chen").facing("vampire").answer("fight vampire").roll(5).roll(5)
    assert "Vampire: it recovers 1 Health" in t.page
    assert t.wounds == []


def test_whoever_defeats_a_goat_spawn_chooses_the_monster_that_their_pact_discards():
    t = fighting("goat-spawn", "38-revolver").put("gug", "mummy", on="rome").roll(5).roll(5, 5)
    assert t.prompt == "Lily: gain a Dark Pact Condition to discard any Monster?"
    assert t.answer("yes").prompt == "Lily: which Monster is discarded?"


def test_a_lone_monster_is_not_offered_as_a_choice():
    assert whole().facing("deep-one").prompt == "Lily: a Monster must be fought"
