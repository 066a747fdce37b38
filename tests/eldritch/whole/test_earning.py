"""How a Mystery's token is earned and paid for, and the pool that held Clues are missing from."""

import pytest

from tests.eldritch.expansions import ALL
from tests.eldritch.table import COMET, table
from tests.eldritch.whole.table import expanded, whole

LILY, SILAS = "lily-chen", "silas-marsh"


def solving(mystery):
    card = ALL.mysteries[mystery]
    t = whole(ancient_one=card.ancient_one, boxes="" if card.box == "base" else card.box)
    t.do("put-mystery", mystery=mystery, where="active")
    return t.having(LILY, clue=2).having(SILAS, clue=1)


def progress(t):
    return t.session.state.mystery.tokens


def test_whoever_can_pay_for_a_token_is_offered_and_pays():
    t = solving("seed-of-the-daemon-sultan").do("advance-mystery")
    assert (t.prompt, t.labels) == ("Who is to spend 2 Clues?", ["Lily", "Nobody"])
    assert (t.answer(LILY).has("clue", LILY), progress(t)) == (0, 1)


def test_a_price_that_was_taken_off_by_hand_is_not_taken_twice():
    t = solving("occult-research").do("advance-mystery").answer("nobody")
    assert (t.has("clue", LILY), t.has("clue", SILAS), progress(t)) == (2, 1, 1)


def test_a_token_that_nobody_can_pay_for_still_counts():
    t = whole().do("advance-mystery")
    assert ("Nobody can spend 1 Clue, so no sheet changes" in t.last, progress(t)) == (True, 1)


def test_a_price_may_be_a_card():
    t = solving("arcane-understanding").holding("wither", who=SILAS)
    assert t.do("advance-mystery").options == [SILAS, "nobody"]
    assert (t.answer(SILAS).held(SILAS), t.has("clue", SILAS)) == ([], 0)


def test_upkeep_only_asks_for_no_payer():
    t = table()
    assert t.prompt == t.do("advance-mystery").prompt


def test_a_monster_defeated_in_combat_can_go_on_the_mystery_that_gathers_them():
    t = solving("hunting-the-thousand").facing("deep-one")
    t.answer("fight deep-one").roll(5, 5).roll(5, 5)
    assert t.prompt == "Lily: put Deep One on Hunting the Thousand?"
    assert (t.answer("yes").has("clue", LILY), progress(t), t.monsters) == (0, 2, [])
    assert (t.complaints, [line for line in t.page if "cup" in line]) == ([], [])
    t.session.undo()
    assert (t.answer("no").has("clue", LILY), progress(t), t.complaints) == (2, 0, [])


def test_a_mysterys_encounter_is_its_test_and_then_its_price():
    t = solving("seed-of-the-daemon-sultan").at("tunguska").encounters().answer("mystery")
    t.roll(5).answer(t.options[0])  # no Clue is spent on a reroll
    assert t.prompt == "Lily: spend 2 Clues to place 1 Eldritch token on the card?"
    assert (t.answer("yes").has("clue", LILY), progress(t), t.active) == (0, 1, SILAS)


def test_a_failed_trial_earns_nothing_and_brings_its_ambush():
    t = solving("rise-of-the-serpent-people").having(clue=0).do("set-eldritch", space=2, to=1)
    t.at("space-2").encounters().answer("mystery").roll()
    assert ("Cultist ambushes Lily" in t.page, progress(t)) == (True, 0)


def test_a_token_is_fetched_from_the_space_of_the_encounter():
    t = solving("the-true-name").do("set-eldritch", space="shanghai", to=1).encounters()
    assert (t.answer("mystery", "yes").eldritch_tokens, progress(t)) == ([], 1)


def test_whoever_cannot_pay_is_told_so_and_the_token_stays():
    t = solving("the-true-name").having(clue=1).do("set-eldritch", space="shanghai", to=1)
    t.encounters().answer("mystery")
    assert "Lily: cannot spend 2 Clues to place that token on the card" in t.page
    assert (t.eldritch_tokens, progress(t)) == (["shanghai"], 0)


def test_only_a_clue_gained_in_research_is_offered_to_the_mystery():
    t = solving("occult-research").put_clues("shanghai").encounters().answer("research")
    assert t.answer("done").active == SILAS
    t.session.undo()
    t.press("This Clue").answer("done")
    assert t.prompt == "Lily: spend 1 Clue to place it on the card?"
    assert (t.answer("yes").has("clue", LILY), progress(t)) == (2, 1)


def test_omen_of_devastation_takes_only_a_gate_that_matches():
    t = solving("omen-of-devastation").do("move-omen", to=COMET).open_gates("rome", "istanbul")
    matching, other = sorted(t.gates, key=lambda gate: ALL.gates[gate] != "comet")
    assert t.do("close-gate", space=other).question.key.startswith("actions")
    assert t.do("close-gate", space=matching).answer("yes").has("clue", LILY) == 1
    assert progress(t) == 1


def test_a_closed_gate_goes_on_the_mystery_for_two_spells():
    t = solving("where-the-old-ones-broke-through").holding("wither", "flesh-ward")
    t.open_gates("rome").do("close-gate", space="rome").answer("yes")
    assert (t.held(LILY), t.session.state.mystery.gates, t.complaints) == ([], ["rome"], [])


def test_the_mountains_give_their_token_after_another_encounter_there():
    t = solving("at-the-mountains-of-madness").do("set-eldritch", space="lake-camp", to=1)
    assert t.at("lake-camp").encounters().options == ["outpost"]
    assert (t.answer("outpost", "done", "yes").eldritch_tokens, progress(t)) == ([], 1)


@pytest.mark.rule("EH-35")
def test_a_rumors_encounter_is_an_encounter_for_the_mountains_too():
    t = solving("at-the-mountains-of-madness").do("put-card-in-play", card="secrets-of-the-past")
    t.do("set-eldritch", space="tunguska", to=1).at("tunguska").encounters()
    t.answer(next(option for option in t.options if option.startswith("rumor")))
    assert (
        t.roll().answer("accept").prompt == "Lily: spend 2 Clues to place that token on the card?"
    )


def test_the_compromised_expedition_takes_its_clue_before_its_ambush():
    t = solving("an-expedition-compromised").having(clue=1).at("lake-camp").encounters()
    assert "Cultist ambushes Lily" in t.answer("outpost", "done", "yes").page
    assert t.has("clue", LILY) == 0
    t.roll(5).go_on(until="asset").answer(None)
    assert progress(t) == 1


def test_each_investigator_brings_a_cultist_to_the_nearest_wilderness_and_its_defeat_pays():
    t = solving("child-of-abhoth").at("space-4", LILY).at("tunguska", SILAS)
    t.do("put-mystery", mystery="child-of-abhoth", where="deck")
    assert (
        t.answer("yes", "spawn-of-uncleanliness").on("space-4") == t.on("tunguska") == ["cultist"]
    )
    t.do("defeat-monster", monster="cultist", space=4).answer("yes")
    assert (t.has("clue", LILY), progress(t)) == (1, 1)


def test_the_plea_turns_a_research_clue_into_a_token_in_the_wilderness():
    t = solving("plea-to-the-court-of-azathoth").at("tunguska").put_clues("tunguska")
    t.encounters().answer("research").press("This Clue").answer("done", "yes")
    assert (t.eldritch_tokens, t.has("clue", LILY), progress(t)) == (["tunguska"], 2, 0)


def test_the_last_clue_of_finding_the_way_gives_the_lead_the_key():
    t = solving("finding-the-way").do("advance-mystery").answer("nobody")
    assert t.held(LILY) == []
    assert t.do("advance-mystery").held(LILY) == ["key-to-carcosa"]


def test_a_mysterys_artifact_may_be_gained_in_place_of_any():
    t = solving("queen-of-the-deep-ones").do("gain", what="artifact")
    assert t.labels == ["Artifact", "Sword of Y'ha-Talla"]
    assert t.answer("sword-of-yha-talla").held(LILY) == ["sword-of-yha-talla"]
    assert t.do("gain", what="artifact").prompt == "Lily · draw a card: Artifact"


@pytest.mark.rule("EHX-13")
def test_the_requiem_ends_the_voice_of_azathoth_with_the_clue_that_lies_on_it():
    t = solving("voice-of-azathoth").holding("massa-di-requiem-per-shuggay", who=SILAS)
    t.do("advance-active-mystery").next_round()
    assert t.prompt == (
        "Silas: discard Massa di Requiem per Shuggay and spend 1 Clue to solve this Mystery?"
    )
    assert t.answer("yes").mysteries_solved == ["voice-of-azathoth"]
    assert (t.held(SILAS), t.has("clue", SILAS)) == ([], 0)


def test_the_crown_takes_a_test_two_allies_and_a_clue_for_each_investigator():
    t = solving("crown-of-the-serpent").holding("serpent-crown", "hired-muscle", "cat-burglar")
    t.next_round().roll(5).answer("accept", "yes")
    assert (t.mysteries_solved, t.held(LILY)) == (["crown-of-the-serpent"], ["serpent-crown"])
    assert t.has("clue", LILY) == 0


def test_only_the_alien_device_wounds_the_crazed_elder_thing():
    t = solving("invasion-of-the-elder-things")
    crazed = {"monster": "crazed-elder-thing", "space": "rome"}
    t.do("put-monster", **crazed).do(
        "set-fact", key="monster/crazed-elder-thing/toughness", value=9
    )
    assert "no Health to anyone without Alien Device" in t.do("wound-monster", **crazed).last[-1]
    assert "loses 1 Health" in t.holding("alien-device").do("wound-monster", **crazed).last[-1]


@pytest.mark.rule("EH-1")
@pytest.mark.parametrize("held", [(), ("alien-device",)])
def test_only_its_holder_is_given_odds_of_defeating_the_crazed_elder_thing(held):
    t = solving("invasion-of-the-elder-things").holding(*held)
    back = {"toughness": 2, "horror-skill": "none", "damage-skill": "strength"}
    for what, value in (back | {"damage-modifier": 0, "damage": 1, "resistance": "none"}).items():
        t.do("set-fact", key=f"monster/crazed-elder-thing/{what}", value=value)
    t.do("put-monster", monster="crazed-elder-thing", space=t.space()).encounters()
    odds = t.answer("fight crazed-elder-thing").odds
    assert any(row.startswith("Defeat it") for row in odds) == bool(held)


def test_a_special_encounter_is_offered_on_any_gate_and_counted_in_one_touch():
    t = solving("void-between-worlds").encounters()
    assert "mystery" not in t.options
    t.open_gates("shanghai").answer("mystery").press("Mystery advanced")
    assert progress(t) == 1


def test_a_power_answers_a_clue_that_a_card_has_spent():
    t = expanded().holding("camera").having(clue=1).do("advance-mystery").answer(LILY)
    assert t.last[-1] == "Lily: gain 1 Clue (now 1)"


@pytest.mark.rule("EH-66", "EH-97")
def test_held_clues_empty_the_pool_of_36_until_one_is_spent():
    t = whole().put_clues("rome").having(SILAS, clue=33).do("gain", what="clue", count=3)
    assert (t.has("clue", LILY), "Lily: the Clue pool runs out" in t.last) == (2, True)
    assert t.do("spawn-clue").last[-1] == "No Clue is left to spawn"
    assert t.do("take-clue", space="rome").has("clue", LILY) == 3
    assert t.do("spend", token="clue").do("spawn-clue").prompt == "Draw a Clue"


@pytest.mark.rule("EH-66")
def test_a_clue_taken_from_the_board_stays_out_of_the_new_pool_while_it_is_held():
    def pool():
        while t.session.state.clue_pool.size:
            t.do("spawn-clue").answer(None).do("discard-clue", space=t.clues[0])
        return t.do("spawn-clue").question.weights

    t = whole().put_clues("rome").do("take-clue", space="rome")
    assert set(pool()) == set(ALL.within(["base"]).spaces) - {"rome"}
    t.session.undo()
    assert "rome" in t.do("spend", token="clue").do("spawn-clue").question.weights


@pytest.mark.rule("EH-42")
def test_the_face_of_a_die_rolled_for_a_card_is_told():
    t = whole().holding("cursed").mythos().answer("yellow").go_on(until="roll").answer("2")
    assert t.page.index("Lily: rolls a 2") + 1 == t.page.index("Lily: nothing happens")
