"""The Action phase."""

import pytest

from companion.text import english
from tests.eldritch.whole.table import expanded, whole

LILY, SILAS = "lily-chen", "silas-marsh"


@pytest.mark.rule("EH-15")
def test_two_actions_at_most_and_none_twice():
    t = whole().do("travel", to="tokyo")
    assert t.refusal("travel", to="shanghai") == "Each action can be taken only once a round"
    assert t.do("rest").active == SILAS
    assert t.answer("end").step == "encounters"  # he takes none
    assert t.refusal("rest") == "Actions are taken in the Action phase"


@pytest.mark.rule("EH-15")
def test_an_action_is_finished_before_the_next():
    t = whole().at("shanghai", SILAS).do("acquire-assets")
    assert t.refusal("trade", partner=SILAS) == "What is under way must be finished first"


@pytest.mark.rule("EH-17")
def test_tickets_add_spaces_after_the_free_one_along_their_own_paths():
    t = whole().at("space-4").having(train_ticket=1, ship_ticket=1)
    steps = t.session.view().turn.steps
    assert {"space-5", "arkham", "london"} <= steps.keys()  # Uncharted, Train, Ship
    assert "space-21" not in steps
    t.submit(steps["london"])
    assert (t.space(), t.has("train-ticket"), t.has("ship-ticket")) == ("london", 0, 0)


@pytest.mark.rule("EH-17")
def test_a_ticket_cannot_come_first_nor_go_along_another_type_of_path():
    t = whole().at("san-francisco").having(train_ticket=1)
    assert t.refusal("travel", to=4) == "Space 4 is not adjacent, and no ticket goes on to it"
    t.having(train_ticket=0, ship_ticket=1)
    assert t.refusal("travel", to="arkham").startswith("Arkham is not adjacent")


@pytest.mark.rule("EH-E2")
def test_silas_takes_the_train_to_arkham_and_rests():
    t = whole(SILAS, LILY).at("san-francisco").having(train_ticket=1, health=6)
    t.do("travel", to="arkham").do("rest")
    assert (t.space(SILAS), t.has("train-ticket", SILAS)) == ("arkham", 0)
    assert (t.vitals(SILAS), t.active) == ((7, 4), LILY)


@pytest.mark.rule("EH-18")
def test_a_rest_recovers_one_of_each_but_not_beside_a_monster():
    t = whole().having(health=3, sanity=3).put("zombie", on="shanghai")
    (rest,) = [o for o in t.session.view().turn.offers if english(o.label) == "Rest"]
    assert english(rest.refusal) == t.refusal("rest") == "Not on a space with a Monster"
    assert t.at("tokyo").press("Rest").vitals() == (4, 4)


@pytest.mark.rule("EH-19", "EH-86")
def test_possessions_change_hands_both_ways_and_nothing_else_does():
    t = whole()
    assert t.refusal("trade", partner=SILAS) == "Nobody else is on this space"
    t.at("shanghai", SILAS).holding("axe", "wither", "necronomicon", "debt")
    t.having(clue=1).having(SILAS, ship_ticket=1).do("improve", skill="will").press("Trade")
    assert t.options == [
        "done", "give clue", "give axe", "give wither", "give necronomicon", "take ship-ticket",
    ]  # fmt: skip
    t.answer("give axe", "give clue", "take ship-ticket", "done")
    assert (t.held(SILAS), t.has("clue", SILAS), t.has("ship-ticket")) == (["axe"], 1, 1)
    assert t.actions_left == 1


@pytest.mark.rule("EH-19")
def test_nobody_trades_with_a_defeated_investigator():
    t = whole().at("shanghai", SILAS).do("lose", health=8, investigator=SILAS)
    assert t.refusal("trade", partner=SILAS) == "Nobody else is on this space"


@pytest.mark.rule("EH-20")
def test_a_ticket_needs_a_city_and_a_path_of_its_kind():
    t = whole().at("tunguska")
    assert t.refusal("prepare", ticket="train") == "It needs a City space"
    assert t.at("london").refusal("prepare", ticket="train") == "No Train path touches this space"
    t.having(train_ticket=2).press("Ship")
    assert (t.has("train-ticket"), t.has("ship-ticket")) == (1, 1)


@pytest.mark.rule("EH-21", "EH-23")
def test_successes_buy_assets_and_the_reserve_is_refilled_afterwards():
    t = whole(SILAS, LILY).holding("debt").press("Acquire")
    assert t.reasons == [("Influence", 3)]
    t.roll(5, 6, 6).answer("bull-whip")
    assert t.prompt == "2 successes to spend"
    assert t.options == ["lucky-cigarette-case", "arcane-scholar", "done"]
    assert len(t.reserve) == 3
    t.answer("arcane-scholar")
    assert t.prompt == "Draw an Asset for the reserve"
    t.answer("axe", "whiskey")
    assert t.held() == ["arcane-scholar", "bull-whip", "debt"]
    assert t.reserve == ["axe", "dynamite", "lucky-cigarette-case", "whiskey"]


@pytest.mark.rule("EH-21")
def test_who_buys_nothing_may_discard_from_the_reserve():
    t = whole().put("zombie", on="shanghai")
    assert t.refusal("acquire-assets") == "Not on a space with a Monster"
    assert t.at("space-2").refusal("acquire-assets") == "It needs a City space"
    t.at("tokyo").do("acquire-assets").roll().answer("discard", "dynamite", "axe")
    assert (t.discards, "axe" in t.reserve) == (["dynamite"], True)


@pytest.mark.rule("EH-22")
def test_a_bank_loan_is_two_successes_for_a_debt_and_only_without_one():
    t = whole().do("acquire-assets").roll(5).answer("loan")
    assert (t.prompt, t.held()) == ("3 successes to spend", ["debt"])
    assert "loan" not in t.options
    assert "loan" not in whole().holding("debt").do("acquire-assets").roll(5).options


@pytest.mark.rule("EH-23")
def test_outside_that_action_the_reserve_is_refilled_at_once():
    t = whole().touch("Reserve", "Dynamite (3)", "Discard")
    assert t.prompt == "Draw an Asset for the reserve"
    assert len(t.answer("axe").reserve) == 4


def test_a_service_is_resolved_and_discarded():
    t = whole().having(health=1, sanity=1).do("gain", what="Private Care")
    assert (t.vitals(), t.held(), t.discards) == ((6, 6), [], ["private-care"])


@pytest.mark.rule("EH-24")
def test_a_cards_action_serves_its_owner_once_a_round_whoever_that_is():
    t = whole().holding("cat-burglar").at("shanghai", SILAS)
    t.do("component-action", card="cat-burglar").answer("3")
    once = "Each action can be taken only once a round"
    assert t.refusal("component-action", card="cat-burglar") == once
    t.answer("end")
    assert t.refusal("component-action", card="cat-burglar", owner=LILY).startswith(
        "Only its owner"
    )
    t.do("trade", partner=LILY).answer("take cat-burglar")
    t.answer("done")
    assert t.refusal("component-action", card="cat-burglar") == once
    assert "Cat Burglar" in t.next_round().answer("end").legal


@pytest.mark.rule("EH-E1")
def test_lily_takes_her_own_action_and_then_her_assets():
    t = whole().holding("cat-burglar").having(sanity=3).press("Ability").answer("2 sanity")
    assert t.vitals() == (4, 5)
    assert t.press("Cat Burglar").answer("3").active == SILAS


@pytest.mark.rule("EH-25")
def test_a_local_action_serves_everyone_on_its_owners_space_once():
    t = whole().holding("debt").press("Debt").roll()
    assert "Debt" not in t.legal
    assert "Debt (Lily)" not in t.answer("end").legal
    t.at("shanghai").press("Debt (Lily)")
    assert t.reasons == [("Influence", 3)]  # his
    assert t.roll(5).held(LILY) == []


@pytest.mark.rule("EH-1")
def test_the_detained_do_nothing_but_try_to_get_out_and_no_effect_moves_them():
    t = whole().holding("detained")
    assert t.legal == ["Detained", "Pass the Lead"]
    assert t.refusal("rest") == "Detained forbids it"
    assert t.do("move-investigator", to="rome").last[-1] == "Lily: cannot move (Detained)"
    assert t.space() == "shanghai"


@pytest.mark.rule("EH-E10", "EH-87")
def test_an_extra_on_resting_applies_once():
    t = whole().holding("witch-doctor").having(health=1, sanity=1)
    assert t.do("rest").vitals() == (3, 2)


@pytest.mark.rule("EH-E4")
def test_lily_fails_to_learn_from_her_tome():
    t = whole().holding("arcane-tome").do("rest")
    assert t.dice == 2
    assert t.roll(1, 3).held() == ["arcane-tome"]
    assert t.prompt.startswith("Lily: take actions")


def test_an_action_that_costs_none_keeps_the_turn_open():
    t = whole().holding("ruby-of-rlyeh").do("rest").do("travel", to="tokyo")
    assert (t.active, t.actions_left) == (LILY, 0)
    t.press("Ruby of R'lyeh")
    assert (t.actions_left, t.vitals()) == (1, (6, 5))
    assert t.press("Ship").active == SILAS


@pytest.mark.rule("EHX-3")
def test_focus_is_gained_anywhere_up_to_two_and_rerolls_a_die():
    assert whole().refusal("focus") == "None of this game's boxes has that action"
    t = expanded().at("space-2").having(focus=1).press("Focus")
    assert t.next_round().refusal("focus") == "Nobody holds more than 2"
    t.do("test", skill="will").roll().answer("focus")
    assert (t.question.count, t.has("focus")) == (1, 1)
    assert t.roll(5).answer("accept").last == ["Lily: Will (5 2 2), 1 success"]


@pytest.mark.rule("EHX-4")
def test_resources_are_gathered_anywhere_up_to_two_and_traded_unlike_focus():
    t = expanded().at("space-2", LILY, SILAS).having(resource=1, focus=1).press("Resource")
    assert t.do("trade", partner=SILAS).options == ["done", "give resource"]
    assert t.answer("done").next_round().refusal("gather-resources") == "Nobody holds more than 2"


@pytest.mark.rule("EHX-5")
def test_a_resource_adds_to_a_rest_or_to_a_purchase():
    t = expanded().having(resource=2, health=2).do("rest").answer("health", "no")
    assert (t.vitals(), t.has("resource")) == ((4, 6), 1)
    t.do("acquire-assets").roll(5).answer("resource")
    assert (t.prompt, t.has("resource")) == ("2 successes to spend", 0)


@pytest.mark.rule("EHX-51")
@pytest.mark.parametrize(
    ("condition", "vitals"),
    [("poisoned", (2, 2)), ("hypothermia", (2, 4)), ("infection", (2, 4)), ("despair", (4, 2))],
)
def test_some_conditions_spoil_a_rest_extras_included(condition, vitals):
    t = expanded().having(health=2, sanity=2).holding("provisions", condition).do("rest")
    t.answer("yes").answer("keep" if "keep" in t.options else "6")
    assert t.vitals() == vitals
    assert t.do("gain", what="health").has("health") == vitals[0] + 1


def antarctica():
    return expanded(ancient_one="rise-of-the-elder-things")


@pytest.mark.rule("EHX-29", "EHX-33")
def test_local_paths_are_free_once_a_round_however_many_are_joined():
    t = expanded(ancient_one="nephren-ka").at("alexandria")
    t.submit(t.session.view().turn.steps["tel-el-amarna"])  # by way of the Pyramids
    assert (t.space(), t.actions_left) == ("tel-el-amarna", 2)
    assert t.refusal("take-local-path", to="cairo") == "Local paths can be taken only once a round"
    assert t.do("travel", to="the-pyramids").space() == "the-pyramids"  # they are adjacent


@pytest.mark.rule("EHX-33")
@pytest.mark.parametrize(
    ("start", "end", "how"),
    [
        ("the-pyramids", "the-bent-pyramid", "take-local-path"),
        ("the-pyramids", "cairo", "take-local-path"),
        ("the-heart-of-africa", "the-nile-river", "take-local-path"),
        ("space-10", "the-sahara-desert", "take-local-path"),
        ("shanghai", "cairo", "travel"),  # to space 17, and on by Ship
    ],
)
def test_the_ways_into_egypt(start, end, how):
    t = expanded(ancient_one="nephren-ka").at(start).having(ship_ticket=1)
    assert t.session.view().turn.steps[end].name == how


@pytest.mark.rule("EHX-29", "EHX-30")
def test_the_outpost_is_a_local_path_from_antarctica_even_after_both_actions():
    t = antarctica().at("sydney").do("rest").do("travel", to="antarctica")
    t.do("take-local-path", to="miskatonic-outpost")
    assert (t.space(LILY), t.active) == ("miskatonic-outpost", SILAS)


@pytest.mark.rule("EHX-30")
def test_two_successes_of_a_purchase_lead_to_the_outpost():
    t = antarctica().do("acquire-assets").roll(5, 5).answer("miskatonic-outpost")
    assert (t.space(), t.prompt) == ("miskatonic-outpost", "0 successes to spend")


@pytest.mark.rule("EHX-38")
def test_a_rest_leads_to_the_enchanted_wood_for_a_clue_or_a_test():
    assert expanded().refusal("rest", dream="test").startswith("It needs the Dreamlands board")
    t = expanded(ancient_one="hypnos").having(clue=1).do("rest", dream="clue")
    assert (t.space(), t.has("clue")) == ("the-enchanted-wood", 0)
    t.answer("end").do("rest", dream="test")
    assert t.reasons == [("Will", 3), ("Test modifier", -1)]
    assert t.roll(5).space() == "the-enchanted-wood"
