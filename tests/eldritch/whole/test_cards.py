"""Gaining, flipping and discarding possessions and Conditions."""

import pytest

from companion.errors import IllegalInput
from companion.text import english
from tests.eldritch.table import GAME
from tests.eldritch.whole.table import expanded, whole

LILY, SILAS = "lily-chen", "silas-marsh"


@pytest.mark.rule("EH-88")
def test_nobody_holds_a_condition_or_a_spell_twice():
    t = whole().holding("debt", "wither").do("gain", what="debt").do("gain", what="wither")
    assert (t.held(), t.last[-1]) == (["debt", "wither"], "Lily: already has Wither")


@pytest.mark.rule("EH-89")
def test_a_random_spell_already_held_is_drawn_again():
    t = whole().holding("wither").do("gain", what="spell")
    assert t.prompt == "Lily · draw from the bottom of the deck: Spell"
    assert "wither" not in t.question.weights
    with pytest.raises(IllegalInput, match="Already held: discard it and draw another"):
        t.answer("wither")
    assert t.answer("Shriveling").held() == ["shriveling", "wither"]


@pytest.mark.rule("EH-90", "EH-109")
def test_a_search_finds_a_card_of_that_trait_in_the_deck_and_then_in_the_discards():
    t = whole().holding("amnesia").do("gain", what="madness")
    assert t.options == ["hallucinations", "paranoia"]
    t.answer("paranoia").holding("arcane-manuscripts", "king-james-bible", "arcane-tome")
    assert t.do("test", skill="will").dice == 3  # no trait does anything by itself
    t.roll().do("discard", card="arcane-tome").do("gain", what="tome")
    assert t.options == ["arcane-tome"]
    assert t.answer("arcane-tome").discards == []


@pytest.mark.rule("EH-91", "EH-92")
def test_a_named_card_comes_from_the_reserve_if_it_is_there_and_from_no_sheet():
    t = whole().do("gain", what="Dynamite").answer("axe")
    assert (t.held(), "dynamite" in t.reserve) == (["dynamite"], False)
    t.do("gain", what="Dynamite", investigator=SILAS)
    assert (t.held(SILAS), t.last[-1]) == ([], "Silas: nothing to gain: no Dynamite is left")


@pytest.mark.rule("EH-91")
def test_from_the_reserve_any_card_that_matches_is_chosen():
    t = whole().holding("cat-burglar").press("Cat Burglar").answer("6")
    assert t.options == ["lucky-cigarette-case", "dynamite", "bull-whip", "none"]


@pytest.mark.rule("EH-93")
def test_double_sided_cards_go_back_in_their_deck_and_the_others_when_it_runs_out():
    t = whole().holding("wither", "necronomicon").do("discard", card="wither")
    assert t.last == ["Lily: shuffle Wither back into its deck"]
    t.do("discard", card="necronomicon").do("gain", what="artifact")
    others = t.options
    assert (t.discards, len(others)) == (["necronomicon"], 13)
    t.answer(others[-1])
    for card in others[:-1]:
        t.do("move-holding", card=card, start="deck", to="box")
    t.do("gain", what="artifact")
    assert t.last[-1] == "Artifact: shuffle the discards into a new deck"
    assert (t.discards, t.options) == ([], ["necronomicon"])


@pytest.mark.rule("EH-94")
def test_a_back_is_resolved_at_once_and_turning_it_up_again_does_nothing():
    t = whole().holding("debt", who=SILAS).mythos().reckon()
    assert t.prompt == "Silas: enter what the back of Debt does"
    t.press("Lose", "1 Health").answer("keep")
    assert t.last[0] == "Silas: turn Debt face up again"
    assert (t.vitals(SILAS), t.held(SILAS)) == ((7, 4), ["debt"])


@pytest.mark.rule("EH-95")
def test_one_discards_only_ones_own_and_no_more_than_there_is():
    t = whole().holding("axe", who=SILAS).having(clue=1)
    assert t.refusal("discard", card="axe") == "Lily does not have Axe"
    assert t.do("adjust", token="clue", by=-3).has("clue") == 0


@pytest.mark.rule("EH-99")
def test_discards_sheets_and_monster_backs_are_open_to_all():
    t = whole().holding("axe").do("discard", card="axe").holding("wither", who=SILAS)
    assert "Axe (2)" in [
        english(offer.label) for offer in t.menu("Reserve").offers[-1].then().offers
    ]
    assert "Strength in combat: test Lore; on a pass, bonus of +3" in t.card_text("wither", SILAS)
    assert "Will 0, horror 2 · Strength −1, damage 1 · 2 Health left" in [
        english(option.detail) for option in t.facing("deep-one").question.options
    ]


@pytest.mark.rule("EH-107")
def test_an_investigator_includes_its_user_and_another_does_not():
    t = whole().holding("feed-the-mind").at("shanghai", SILAS).press("Feed the Mind").roll(5)
    assert t.options == [LILY, SILAS]
    t = whole("charlie-kane", LILY, SILAS).press("Ability")
    assert t.options == [LILY, SILAS]


def test_blessed_and_cursed_cancel_and_a_second_one_flips_the_first():
    t = whole().holding("cursed").do("gain", what="blessed")
    assert t.held() == []
    t.do("gain", what="blessed").do("gain", what="blessed")
    assert t.prompt == "Lily: enter what the back of Blessed does"


def test_a_card_that_should_be_elsewhere_is_taken_and_pointed_out():
    t = whole().holding("axe", who=SILAS).do("gain", what="asset").answer("axe")
    assert (t.held(), t.complaints) == (["axe"], ["Axe: 2 in the game, but the box has 1"])
    t.touch(
        "Investigators", "Silas Marsh", "Axe", "In its deck", offers=t.session.view().fixes().offers
    )
    assert t.complaints == []


def test_a_name_that_is_no_card_is_refused_with_a_suggestion():
    assert "blessed" in whole().refusal("gain", what="blesed")


@pytest.mark.rule("EHX-6")
def test_unique_assets_are_held_twice_and_traded_with_their_tokens():
    t = (
        expanded()
        .at("shanghai", SILAS)
        .do("gain", what="prayer")
        .do("mark-card", card="prayer", by=2)
    )
    t.do("gain", what="prayer", investigator=SILAS).do("trade", partner=SILAS).answer(
        "give prayer", "done"
    )
    possessions = t.character(SILAS).shelves[0].chips
    assert [english(chip.label) for chip in possessions] == ["Prayer", "Prayer (2)"]
    assert t.do("discard", card="prayer", investigator=SILAS).discards == []


@pytest.mark.rule("EHX-7")
def test_a_unique_asset_is_an_asset_but_never_a_random_one():
    t = expanded().do("gain", what="ally")
    assert {GAME.components.holdings[card].deck for card in t.options} == {"asset"}
    t.answer("hired-muscle").do("discard", card="hired-muscle").holding("duke")
    assert t.do("gain", what="blight").held() == ["blight"]  # it discards an Ally Asset
    assert GAME.components.holdings["duke"].is_a("asset")


@pytest.mark.rule("EHX-58")
def test_funding_goes_in_place_of_a_debt_or_with_one():
    t = expanded().holding("funding").do("gain", what="debt").answer("yes")
    assert t.held() == []
    assert t.holding("funding", "debt").press("Funding").held() == []


@pytest.mark.rule("EHX-59")
def test_the_clue_of_a_courier_run_or_a_treasure_map_is_explained_when_gained():
    t = expanded().do("gain", what="courier-run")
    assert "if the pool has none, the Clue of the nearest City" in t.last[-1]
    assert (
        "face up; if the pool is empty, the nearest Clue"
        in t.do("gain", what="treasure-map").last[-1]
    )


@pytest.mark.rule("EHX-64")
def test_the_crystal_stops_a_mythos_cards_loss_and_no_other():
    t = expanded().holding("crystal-of-the-elder-things").do("lose", sanity=1)
    t.put("gug", on="rome").mythos().do("set-reference", figure="clues", to=0).play("blood-flows")
    while t.phase == "mythos":
        t.answer(t.options[0])
    assert t.vitals(LILY) == (6, 5)
    assert any(line.startswith("Lily: spared") for line in t.page)


@pytest.mark.rule("EHX-65")
def test_it_is_visions_itself_that_is_flipped():
    assert "flip this card, not that one" in expanded().holding("visions").card_text("visions")


@pytest.mark.rule("EH-56")
def test_each_copy_of_a_unique_asset_has_its_own_reckoning():
    t = expanded("lily-chen").holding("mysterious-idol").do("mark-card", card="mysterious-idol")
    t.holding("mysterious-idol").mythos().reckon().go_on()
    t.answer("keep", "discard")
    assert [held.tokens for held in t.session.state.party.sheets[0].cards] == [1]
