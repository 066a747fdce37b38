"""What Mythos cards do to the sheets, in the whole game.

Lily Chen leads from Shanghai with 6 Health and 6 Sanity; Silas Marsh has 8 and 4, in Sydney. Their
hands are empty. A green card's surge opens the Gate of Sydney, with a Byakhee.
"""

import pytest

from companion.text import english
from tests.eldritch.whole.table import EVERY_BOX, whole

LILY, SILAS, NORMAN = "lily-chen", "silas-marsh", "norman-withers"
LOST = "lost-in-time-and-space"


def pair(*investigators):
    t = whole(*investigators, boxes=EVERY_BOX).mythos()
    return t.do("set-reference", figure="gates", to=0)


def trio():
    return pair(LILY, SILAS, NORMAN)


def changed(t, who):
    return {skill: by for skill, by in t.session.state.party.sheet(who).modifiers.items() if by}


# Who is concerned


def test_each_investigator_suffers_from_the_lead_clockwise():
    t = pair().do("set-lead", investigator=SILAS).play("cold-snap")
    assert (t.vitals(LILY), t.vitals(SILAS)) == ((5, 5), (7, 3))
    assert t.held(LILY) == t.held(SILAS) == ["hypothermia"]
    assert [line.split(":")[0] for line in t.text[1:] if "lose 1 Health" in line] == [
        "Silas",
        "Lily",
    ]


@pytest.mark.rule("EH-33")
def test_nobody_is_offered_to_get_lost_for_a_gate_that_another_has_just_closed():
    t = pair().open_gates("rome").at("rome", LILY, SILAS).play("down-the-rabbit-hole")
    assert (t.answer("yes").gates, t.held(LILY)) == ([], [LOST])
    assert "yes" not in t.options


@pytest.mark.parametrize(
    ("card", "hurt"),
    [("hunter-becomes-the-hunted", ["hunted"]), ("the-ones-left-behind", [])],
)
def test_only_those_on_such_a_space_or_with_such_a_card(card, hurt):
    t = pair().put("gug", on="shanghai").play(card)
    assert (t.held(LILY), t.held(SILAS)) == (hurt, [])
    assert (t.text[0] == "No investigator holding an Ally") == (not hurt)


def test_those_on_or_next_to_the_expedition_are_shaken():
    t = trio().do("move-marker", marker="expedition", to="the-himalayas")
    t.at("the-himalayas", SILAS).play("the-world-shakes")
    assert [t.has("health", who) for who in (LILY, SILAS, NORMAN)] == [4, 6, 5]
    assert [t.sheet(who)["delayed"] for who in (LILY, SILAS, NORMAN)] == [True, True, False]
    assert t.prompt == "Where is the Active Expedition?"


def test_company_protects_from_distrust():
    t = trio().with_card("trust-no-one").at("rome", LILY, SILAS).reckon()
    assert [t.has("sanity", who) for who in (LILY, SILAS, NORMAN)] == [6, 4, 5]


@pytest.mark.rule("EH-2")
def test_the_lead_settles_a_tie_for_the_most_and_nobody_is_asked_otherwise():
    t = trio().having(LILY, clue=2).having(SILAS, clue=2).having(NORMAN, clue=1)
    t.holding("axe", who=NORMAN).play("reversal-of-fortune")
    assert (t.held(NORMAN), t.options) == ([], [LILY, SILAS])
    t.answer(SILAS)
    assert [t.has("clue", who) for who in (LILY, SILAS, NORMAN)] == [2, 0, 1]


def test_the_only_one_without_the_condition_gains_it_unasked():
    t = pair().with_card("cold-white-silence").holding("hypothermia", who=LILY).reckon()
    assert t.held(SILAS) == ["hypothermia"]


@pytest.mark.rule("EHX-19")
def test_the_lost_are_spared_and_pay_nothing():
    t = pair().having(SILAS, clue=2).at("rome", SILAS).open_gates("rome")
    t.play("dreamcatcher").go_on()
    assert (t.space(SILAS), t.space(LILY)) == (None, "shanghai")
    t.mythos().play("cold-snap")
    assert (t.vitals(SILAS), t.vitals(LILY)) == ((8, 4), (5, 5))
    assert "The price cannot be paid" in t.mythos().play("augur-of-destruction").text


def test_the_dreamcatcher_devours_those_already_lost():
    t = pair().at("rome", SILAS).open_gates("rome").play("down-the-rabbit-hole").answer("yes")
    assert (t.gates, t.held(SILAS)) == ([], [LOST])
    assert SILAS not in t.mythos().play("dreamcatcher").investigators


def test_bad_karma_falls_on_the_neighbour_to_the_right():
    t = trio().holding("axe", "hypothermia", who=NORMAN).having(NORMAN, clue=1).play("bad-karma")
    t.answer("2")
    assert (t.vitals(NORMAN), t.held(NORMAN), t.has("clue", NORMAN)) == ((3, 5), ["hypothermia"], 0)


# Prices and choices


@pytest.mark.rule("EH-108")
def test_only_whoever_can_pay_is_asked():
    t = pair().having(SILAS, resource=1).play("voice-of-mammon")
    assert (t.vitals(LILY), t.prompt) == ((4, 4), "Silas: which?")
    assert t.labels == ["Lose 2 Health and 2 Sanity", "Spend 1 Resource"]
    t.answer("yes")
    assert (t.vitals(SILAS), t.has("resource", SILAS)) == ((8, 4), 0)


@pytest.mark.rule("EH-88")
def test_a_condition_already_held_is_no_price():
    t = pair().holding("corruption", who=LILY).play("death-of-innocence")
    assert (t.text[1], t.doom) == ("The price cannot be paid", 13)


def test_an_offer_taken_is_paid_from_the_sheet():
    t = pair().play("desperate-times").answer("yes")
    assert (t.held(LILY), t.doom) == (["dark-pact"], 15)


def test_the_table_says_which_volunteer_pays():
    t = trio().holding("elusive", who=SILAS).holding("rugged", who=NORMAN)
    assert t.play("best-man-for-the-job").options == ["no", SILAS, NORMAN]
    assert (t.answer(NORMAN).held(NORMAN), t.vitals(LILY)) == (["cursed", "rugged"], (6, 6))


@pytest.mark.rule("EH-78")
def test_nobody_spends_their_last_point_or_what_they_lack():
    t = pair().having(LILY, health=1, clue=2).play("terrible-truth").answer("yes").answer("no")
    assert (t.vitals(LILY), t.has("clue", LILY)) == ((1, 5), 1)
    t = pair().having(LILY, health=1, sanity=1, clue=1).play("terrible-truth")
    assert (t.vitals(LILY), t.has("clue", LILY)) == ((1, 1), 0)


def test_a_list_offers_only_what_can_be_done():
    t = pair().having(LILY, focus=1).play("prepared-for-anything")
    assert t.labels == ["Nothing", "Gain 1 Focus", "Spend 1 Focus to gain 1 Clue"]
    t.answer("2")
    assert (t.has("focus", LILY), t.has("clue", LILY)) == (0, 1)
    assert t.labels == ["Nothing", "Gain 1 Focus"]


def test_an_effect_on_the_board_follows_each_choice():
    t = pair().holding("for-the-greater-good", "courier-run", who=LILY).play("abandoned-goals")
    t.answer("yes", "courier-run", "no")
    assert (t.held(LILY), t.doom) == (["for-the-greater-good"], 14)


@pytest.mark.rule("EH-42")
def test_a_plain_die_picks_the_result_and_no_clue_rerolls_it():
    t = trio().having(LILY, clue=1).play("did-we-make-it").answer("2", "haunted", "3", "6")
    t.answer("blessed")
    assert (t.held(LILY), t.has("clue", SILAS), t.held(NORMAN)) == (["haunted"], 1, ["blessed"])


# Groups


def test_a_group_pays_without_a_question_when_only_one_way_is_open():
    t = pair().having(SILAS, clue=3).play("the-yellow-sign").answer("yes")
    assert (t.has("clue", SILAS), t.vitals(LILY)) == (1, (6, 6))


def test_a_group_says_who_spends_each_clue():
    t = trio().having(LILY, clue=1).having(SILAS, clue=2).having(NORMAN, clue=1)
    t.play("the-yellow-sign").answer("yes", NORMAN)
    assert t.options == [LILY, SILAS]
    t.answer(SILAS)
    assert [t.has("clue", who) for who in (LILY, SILAS, NORMAN)] == [1, 1, 0]


def test_a_loss_is_shared_out_and_only_those_who_share_it_go_mad():
    t = trio().put("gug", "riot", "ghost", on="space-1").play("hideous-apparitions")
    t.answer("0", "1", "paranoia", "amnesia")
    assert [t.has("sanity", who) for who in (LILY, SILAS, NORMAN)] == [6, 3, 5]
    assert [t.held(who) for who in (LILY, SILAS, NORMAN)] == [[], ["paranoia"], ["amnesia"]]


def test_the_others_can_bear_the_leads_loss():
    t = pair().play("together-we-stand").answer("yes", "yes")
    assert (t.vitals(LILY), t.vitals(SILAS)) == ((6, 6), (6, 2))


def test_a_group_splits_a_loss_between_health_and_sanity_too():
    t = pair().put_clues("rome", "tokyo").play("unknown-dangers")  # whose icon spawns a third
    t.answer("2", "1", "0")
    assert (t.vitals(LILY), t.vitals(SILAS)) == ((5, 5), (8, 3))


# Health and Sanity


def test_a_loss_is_split_within_what_is_left_and_warns_of_defeat():
    t = pair().play("were-all-going-to-die").answer("1", "0", "5")
    assert t.vitals(LILY) == (6, 5)
    assert (t.labels[0], t.labels[-1]) == ("5 Health", "1 Health and 4 Sanity")
    assert [english(o.detail) for o in t.question.options if o.detail] == ["Defeated"]
    assert t.answer("3").vitals(SILAS) == (5, 2)


@pytest.mark.parametrize(("health", "impaired"), [(6, 0), (5, 3)])
def test_what_follows_a_fall_to_1_depends_on_its_height(health, impaired):
    t = pair().having(LILY, health=health).play("milk-of-the-all-mother")
    assert (t.has("health", LILY), sum(changed(t, LILY).values())) == (1, -impaired)


@pytest.mark.rule("EH-80")
def test_a_defeated_investigator_is_spared_the_rest_and_the_others_are_not():
    t = pair().having(LILY, health=1).play("cold-snap")
    assert (list(t.investigators), t.held(SILAS), t.doom) == ([SILAS], ["hypothermia"], 14)
    assert "Lily: gain Hypothermia" not in t.text


@pytest.mark.rule("EHX-64")
@pytest.mark.parametrize("card", ["cold-snap", "gaze-of-ghatanothoa", "the-yellow-sign"])
def test_the_crystal_stops_every_loss_to_a_cards_text(card):
    t = pair().holding("crystal-of-the-elder-things", who=LILY).play(card)
    assert t.vitals(LILY) == (6, 6)


@pytest.mark.rule("EHX-64")
def test_the_crystal_does_not_stop_a_monsters_reckoning():
    t = pair().holding("crystal-of-the-elder-things", who=LILY)
    assert t.put("gnoph-keh", on="shanghai").reckon().vitals(LILY) == (5, 6)


def test_without_it_the_gaze_defeats_the_lead():
    assert LILY not in pair().play("gaze-of-ghatanothoa").investigators


def test_the_world_fights_back_on_the_sheets_and_the_board():
    t = pair().having(LILY, health=3).put("gug", on="sydney").put("riot", on="rome")
    t.play("the-world-fights-back")
    assert "Discard 1 Monster on their space" not in t.labels
    t.answer("1", "3")
    assert (t.has("health", LILY), t.monsters) == (5, [("riot", "rome")])
    assert t.round == 2


# Cards and tokens


def test_a_loss_counts_what_is_kept():
    t = pair().holding("axe", "bull-whip", "dynamite", who=LILY).play("burden-of-greed")
    assert t.labels[0] == "No more"
    t.answer("axe", "none")
    assert (t.held(LILY), t.vitals(LILY)) == (["bull-whip", "dynamite"], (4, 6))


def test_the_rival_counts_beyond_two():
    t = pair().holding("axe", "bull-whip", "dynamite", who=LILY).play("the-rival")
    assert t.answer("none").vitals(LILY) == (5, 6)


@pytest.mark.rule("EH-105")
def test_half_is_rounded_up():
    t = pair().having(LILY, clue=3).having(SILAS, clue=2).play("curse-of-knowledge")
    assert (t.has("clue", LILY), t.has("clue", SILAS), t.held(LILY)) == (1, 1, ["cursed"])


@pytest.mark.parametrize(("lost", "doom"), [("glass-of-mortlan", 14), ("holy-water", 15)])
def test_a_shattered_artifact_advances_doom(lost, doom):
    t = pair().holding("glass-of-mortlan", "holy-water", who=LILY).play("shattered-magic")
    assert t.answer(lost).doom == doom


@pytest.mark.rule("EH-95")
def test_they_discard_all_there_is_of_what_they_have_too_little_of():
    t = (
        pair()
        .holding("axe", who=LILY)
        .having(LILY, focus=2)
        .do("set-skill", investigator=LILY, skill="lore", to=1)
    )
    t.play("the-end-is-nigh")
    assert (t.held(LILY), t.has("focus", LILY), changed(t, LILY)) == ([], 1, {})
    assert (t.vitals(LILY), t.round) == ((5, 5), 2)


def test_overabundance_leaves_one_of_each():
    t = pair().holding("axe", "bull-whip", "dynamite", "wither", who=LILY).play("overabundance")
    assert t.answer("axe", "dynamite").held(LILY) == ["bull-whip", "wither"]


def test_two_tasks_are_drawn_and_one_is_kept():
    t = pair().holding("axe", who=LILY).play("call-to-duty")
    first, second = "for-the-greater-good", "sealing-the-old-ones"
    assert t.answer(first, second).options == [first, second]
    assert t.answer(first).held(LILY) == ["axe", second]


def test_tickets_decide_who_is_delayed():
    t = pair().having(SILAS, ship_ticket=2).play("best-laid-plans")
    assert t.has("ship-ticket", SILAS) == 0
    assert ["Delayed" in line for line in t.text if line.startswith("Lily")] == [True]


def test_a_conditions_reckoning_is_resolved_as_if_every_die_were_a_1():
    t = pair().holding("blessed", "cursed", who=SILAS).holding("blessed", who=LILY)
    t.play("tied-to-a-dark-purpose")
    assert (t.held(LILY), t.held(SILAS)) == ([], ["cursed"])


def test_the_madness_that_the_lead_holds_is_counted():
    t = pair().with_card("growing-madness").holding("despair", who=LILY).reckon().answer("amnesia")
    assert t.cards == {"growing-madness": 2}


def test_the_abyss_gives_the_monsters_toughness_in_tokens():
    t = pair().put("cthonian", on="rome").play("gaze-into-the-abyss")
    assert (t.held(LILY), t.has("eldritch", LILY)) == (["corruption"], 4)


def test_a_second_debt_calls_in_the_first():
    assert pair().play("legitimate-banking").held(LILY) == ["debt"]
    t = pair().holding("debt", who=LILY).play("legitimate-banking")
    assert "Reckoning: Debt (Lily)" in t.text


def test_wild_arcana_turn_over_each_spell():
    t = pair().holding("wither", "axe", who=SILAS).play("wild-arcana")
    assert "Wither" in t.prompt


def test_the_fallen_are_cleared_away():
    t = pair().holding("axe", who=SILAS)
    t.do("defeat-investigator", investigator=SILAS)
    while not t.session.resting:
        t.answer(t.options[0])
    assert len(t.session.state.party.fallen) == 1
    t.mythos().play("no-peace-for-the-fallen")
    assert (t.session.state.party.fallen, t.session.state.party.discards) == ([], ["axe"])


# Skills


@pytest.mark.rule("EHX-8")
def test_the_highest_skill_is_judged_anew_and_ties_are_theirs():
    t = pair(LILY).play("the-ravages-of-time")  # Strength 4, Will 3
    assert (changed(t, LILY), t.options) == ({"strength": -1}, ["strength", "will"])
    assert changed(t.answer("will"), LILY) == {"strength": -2, "will": -1}


def test_every_skill_is_impaired_as_far_as_it_goes():
    t = pair().with_card("shadow-beneath-chicago", tokens=1).reckon()
    assert changed(t, LILY) == {
        "lore": -1, "influence": -1, "observation": -1, "strength": -2, "will": -2,
    }  # fmt: skip


def test_each_skill_can_be_bought_off_from_the_vampires():
    t = pair(LILY).play("plague-of-vampires")
    assert t.labels == ["Impair Lore", "Spend 1 Health or Sanity"]
    t.answer("yes", "1", "no", "no", "yes", "0", "no")
    assert changed(t, LILY) == {"influence": -1, "observation": -1, "will": -1}
    assert t.vitals(LILY) == (5, 5)


def test_successes_become_improvements():
    t = pair(SILAS).play("visions-of-past-lives").roll(5, 6).answer("lore", "will")
    assert changed(t, SILAS) == {"lore": 1, "will": 1}


def test_a_test_has_its_modifier_and_its_failure():
    t = pair().open_gates("shanghai").play("wanderlust")
    assert (t.dice, t.roll(4).held(LILY)) == (1, [LOST])


def test_old_wounds_count_the_improvements_kept():
    t = pair().do("set-skill", investigator=LILY, skill="will", to=2).play("old-wounds")
    assert (t.answer("1", "1").vitals(LILY), changed(t, LILY)) == ((5, 6), {"will": 1})


def test_impairments_are_paid_for_and_then_go():
    t = pair().do("set-skill", investigator=LILY, skill="will", to=-2).play("painful-memories")
    assert (t.answer("2").vitals(LILY), changed(t, LILY)) == ((4, 6), {})


@pytest.mark.parametrize(
    ("faces", "held"), [((5, 6), ["axe", "bull-whip"]), ((5,), ["bull-whip", "detained"])]
)
def test_the_elephants_go_for_the_dearest_item(faces, held):
    t = pair().holding("bull-whip", "axe", who=SILAS).play("the-forty-elephants")
    assert t.roll(*faces).held(SILAS) == held


# Moves and fights


def test_the_maze_sends_an_investigator_to_a_random_space():
    t = pair().play("the-invisible-maze").answer("4", "tokyo", "6")
    assert (t.space(LILY), t.space(SILAS)) == ("tokyo", "sydney")


def test_fair_winds_carry_one_space():
    t = pair().play("fair-winds").answer("1")
    assert {"tokyo", "the-himalayas"} <= set(t.options) and "rome" not in t.options
    assert t.answer("tokyo").space(LILY) == "tokyo"


@pytest.mark.rule("EHX-10")
def test_monsters_heal_and_are_all_fought_with_the_epic_one_last():
    t = pair().put("zombie-horde", "gug", "maniac", on="shanghai")
    t.do("set-wounds", monster="gug", space="shanghai", to=1).play("a-dark-power")
    t.answer("6")  # the Horde's own Reckoning
    assert t.labels == ["Gug", "Maniac"]
    assert [monster.wounds for monster in t.session.state.monsters] == [0, 0, 0]


def test_the_curtain_can_rise_on_an_ambush():
    t = pair(LILY).play("the-curtain-rises").answer("3", "gug")
    assert t.question.pool.count == 3  # her Will


def test_a_hound_goes_to_the_nearest_investigator_unasked():
    t = pair().put("hound-of-tindalos", on="tokyo").reckon()
    assert t.monsters == [("hound-of-tindalos", "shanghai")]


def test_the_doppelganger_takes_the_leads_place():
    t = pair().play("replaced-by-another")
    assert (t.on("shanghai"), t.space(LILY), t.lead) == (["doppelganger"], None, SILAS)


def test_a_spawning_gate_takes_whoever_stands_there():
    t = pair().with_card("drawn-through-the-gate").do("spawn-gate").answer("sydney", "gug")
    assert (t.held(SILAS), t.held(LILY)) == ([LOST], [])


def test_monsters_come_where_an_investigator_fell():
    t = pair().with_card("over-my-dead-body").at("tunguska", SILAS).having(SILAS, health=1)
    t.play("tainted-rations").answer("yes", "no").go_on()
    assert (len(t.on("tunguska")), t.cards) == (2, {})


def test_a_card_is_in_play_for_its_own_text():
    t = pair().having(LILY, health=2).play("over-my-dead-body").go_on()
    assert (len(t.on("shanghai")), t.cards) == (2, {})
    assert "Keep this card in play" not in t.page


# The reserve, which holds Assets worth 2, 3, 1 and 2


def test_an_asset_is_taken_for_its_value_in_sanity():
    t = pair().play("unhealthy-fascination").answer("arcane-scholar", "axe")
    assert (t.held(LILY), t.vitals(LILY), len(t.reserve)) == (["arcane-scholar"], (6, 4), 4)


def test_cheap_assets_are_replaced():
    t = pair().play("corrupted-business")
    assert (t.reserve, t.prompt) == (["dynamite"], "Draw an Asset for the reserve")


def test_the_reserve_stays_empty_until_the_reckoning():
    t = pair().play("driven-to-bankruptcy")
    assert (t.reserve, t.round) == ([], 2)
    assert t.mythos().reckon().prompt == "Draw an Asset for the reserve"


def test_each_reckoning_in_boston_closes_a_place_of_the_reserve():
    t = pair().with_card("moved-to-boston").reckon().answer("dynamite")
    assert (len(t.reserve), t.cards) == (3, {"moved-to-boston": 3})
    assert t.prompt == "Which kind of card is it?"


# Standing rules


@pytest.mark.parametrize(
    ("card", "action"), [("strange-sightings", "rest"), ("hindering-agony", "focus")]
)
def test_a_card_forbids_an_action(card, action):
    t = whole(boxes=EVERY_BOX).with_card(card)
    assert card.replace("-", " ").title() in t.refusal(action)


def test_a_rest_can_put_a_clue_on_the_dreams():
    t = whole(boxes=EVERY_BOX).with_card("nightmarish-dreams").having(clue=1, health=3).do("rest")
    assert (t.answer("yes").cards, t.has("clue", LILY)) == ({}, 0)


def test_a_rest_by_candlelight_can_earn_a_talent():
    t = whole(boxes=EVERY_BOX).with_card("candles-in-the-window").having(health=3).do("rest")
    assert t.labels == ["Nothing", "Test Will −2; on a pass, gain 1 Talent Condition"]
    assert t.answer("2").roll(6).answer("elusive").held(LILY) == ["elusive"]


def test_the_next_shopper_is_cursed_and_finds_prices_gouged():
    t = whole(boxes=EVERY_BOX).with_card("accursed-fortune").with_card("price-gouging")
    t.do("acquire-assets").roll(5, 6)
    assert "bull-whip" not in t.options  # worth 1, so it costs 3
    while not t.session.resting:
        t.answer(t.options[0])
    assert ("cursed" in t.held(LILY), list(t.cards)) == (True, ["price-gouging"])


@pytest.mark.parametrize(("space", "toughness"), [("space-19", 1), ("rome", 0)])
def test_a_monster_defeated_on_its_space_can_go_on_the_return(space, toughness):
    card = "return-of-the-ancient-ones"
    t = pair().with_card(card).at(space, SILAS).having(SILAS, clue=1).put("maniac", on=space)
    t.do("defeat-monster", monster="maniac", space=space)
    if toughness:
        assert "Maniac: back in the cup" not in t.answer("yes").last
    assert (t.cards, t.has("clue", SILAS)) == ({card: toughness}, 1 - toughness)
    assert (t.monsters, t.complaints) == ([], [])


def test_a_breakthrough_doubles_a_single_clue():
    t = whole(boxes=EVERY_BOX).with_card("archaeological-breakthroughs").put_clues("shanghai")
    assert (
        t.encounters().answer("research").press("This Clue").answer("done").has("clue", LILY) == 2
    )


def test_forgotten_clues_leave_the_sheet_for_the_card():
    t = pair().having(SILAS, clue=2).play("forgotten-knowledge")
    assert (t.held(SILAS), t.has("clue", SILAS)) == (["amnesia"], 0)
    assert "2 Clues" in english(t.mythos().menu("Rumors").offers[0].detail)


# A Rumor's encounter


def meeting(card, space, clues):
    t = whole(boxes=EVERY_BOX).with_card(card).at(space, LILY).having(LILY, clue=clues)
    return t.encounters().answer(english(t.session.game.components.cards[card].name))


@pytest.mark.rule("EH-35")
@pytest.mark.parametrize(("paid", "left"), [("yes", {}), ("no", {"the-white-ship": 3})])
def test_a_passed_test_lets_clues_be_spent_to_solve_it(paid, left):
    t = meeting("the-white-ship", "space-18", clues=1).roll(5)
    t.answer(t.options[0])  # the Clue rerolls nothing
    assert t.prompt == "Lily: spend 1 Clue?"
    assert (t.answer(paid).cards, t.has("clue", LILY)) == (left, len(left))


def test_without_the_clues_it_stays():
    t = meeting("time-is-running-out", "space-20", clues=1)
    assert {"Lily: cannot spend 2 Clues", "The Rumor stays in play"} <= set(t.last)


def test_a_failed_test_has_its_own_result():
    t = meeting("drawn-to-our-world", "space-10", clues=0).roll(1).answer("gug")
    assert (t.on("space-10"), list(t.cards)) == (["gug"], ["drawn-to-our-world"])


def test_a_beaten_cultist_puts_the_clue_on_the_rumor():
    t = whole(boxes=EVERY_BOX).with_card("awakening-the-old-ones").put_clues("shanghai")
    t.encounters().answer("Awakening the Old Ones")
    while t.cards and t.question.key != "mythos":
        t.roll(6, 6)
    assert (t.cards, t.clues) == ({}, [])


# The Reckoning


def listed(t):
    return [(english(fact.label), fact.status) for fact in t.session.view().pinned.facts]


@pytest.mark.rule("EH-56")
def test_the_reckoning_is_one_list_in_the_rulebooks_order():
    t = whole(ancient_one="cthulhu", boxes=EVERY_BOX).mythos().do("set-lead", investigator=SILAS)
    t.holding("blessed", "axe", who=LILY).holding("poisoned", who=SILAS)
    t.with_card("fractured-reality").put("gug", "star-spawn", on="rome").reckon()
    assert listed(t) == [
        ("Star Spawn on Rome", "now"),
        ("Cthulhu", "open"),
        ("Fractured Reality", "open"),
        ("Silas: Poisoned", "open"),
        ("Lily: Blessed", "open"),
    ]
    t.answer("6")
    assert t.session.view().pinned is None  # only the last is left
    t.answer("1")
    assert (t.has("health", SILAS), t.held(LILY)) == (7, ["axe"])


@pytest.mark.rule("EH-56", "EH-2")
@pytest.mark.parametrize(("first", "sanity"), [("despair", 5), ("all", 6)])
def test_each_investigator_orders_their_own(first, sanity):
    t = pair().holding("blessed", "despair", who=LILY).reckon()
    assert t.labels == ["All, in this order", "Blessed", "Despair"]
    assert listed(t) == [("Lily: Blessed", "now"), ("Lily: Despair", "open")]
    assert t.answer(first).has("sanity", LILY) == sanity
    assert t.answer("6").has("sanity", LILY) == 5


def test_what_has_left_play_stays_ticked_on_the_list():
    t = pair().with_card("price-gouging").holding("blessed", "despair", who=LILY).reckon()
    assert (t.cards, listed(t)[0]) == ({}, ("Price Gouging", "done"))


@pytest.mark.rule("EH-57")
def test_a_condition_gained_in_a_reckoning_waits_for_the_next():
    t = pair().with_card("the-contagion").reckon().answer("poisoned")
    assert (t.held(LILY), t.vitals(LILY)) == (["poisoned"], (6, 6))
