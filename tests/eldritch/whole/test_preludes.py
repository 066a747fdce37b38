"""What Preludes do to the sheets and to the reserve."""

import pytest

from companion.games.eldritch.rules.sites import MARKERS
from tests.eldritch.expansions import ALL, QUIET
from tests.eldritch.whole.table import EVERY_BOX, RESERVE, new_whole

LILY, SILAS, JIM = "lily-chen", "silas-marsh", "jim-culver"


def begun(prelude, *investigators, ancient_one="azathoth", **setup):
    """As far as the first question that the Prelude asks, or else round 1."""
    team = investigators or (LILY, SILAS)
    t = new_whole(len(team), boxes=EVERY_BOX, ancient_one=ancient_one, prelude="touch", **setup)
    t.answer(prelude).go_on().answer(*team, "done")
    heading = f"Prelude: {ALL.preludes[prelude].name.en}"
    while heading not in t.page:
        usual = [*RESERVE, QUIET[ancient_one], "gug", "ghost", "riot", "tunguska", "no"]
        wanted = (o for o in usual if o in t.options and o not in t.reserve)
        t.answer(next(wanted, next(iter(t.options), None)))
    return with_markers(t)


def with_markers(t):
    """Setup ends by asking where the Active Expedition and its like are."""
    while t.session.question.key.partition("#")[0] in MARKERS:
        t.answer(t.options[0])
    return t


def test_a_prelude_reaches_the_investigator_who_starts_on_a_gate():
    t = begun("you-know-what-you-must-do", LILY, "luke-robinson")
    assert "for-the-greater-good" in t.held(LILY)
    assert any(line.startswith("Luke: gain 1 Clue") for line in t.page)
    assert (t.doom, t.has("clue", LILY)) == (15 - 3, 0)


@pytest.mark.rule("EHX-75")
def test_luke_may_start_on_a_gate_that_the_prelude_opens():
    t = begun("the-coming-storm", LILY, "luke-robinson")
    while t.space("luke-robinson") is None and not t.question.key.startswith("start"):
        t.answer(None)
    assert len(t.gates) > 1
    assert sorted(t.options) == sorted(t.gates)


def test_key_to_salvation_sells_one_of_two_tasks():
    t = begun("key-to-salvation").answer("yes", "courier-run", "sacrifices-to-make")
    t.answer("courier-run", "no")
    assert (t.vitals(LILY), t.vitals(SILAS)) == ((6, 4), (8, 4))
    assert {"courier-run", "sacrifices-to-make"} & set(t.held(LILY)) == {"sacrifices-to-make"}


def test_dark_blessings_offers_each_bargain_to_someone_new_until_one_is_refused():
    t = begun("dark-blessings", LILY, SILAS, JIM)
    assert t.options == ["no", LILY]
    assert t.answer(LILY, "blessed").options == ["no", SILAS, JIM]
    assert t.answer(JIM, "righteous").options == ["no", SILAS]
    t.answer(SILAS, "blessed")
    assert ({"debt", "blessed"} <= set(t.held(SILAS)), t.has("sanity", SILAS)) == (True, 2)
    assert with_markers(begun("dark-blessings").answer("no")).phase == "investigators"


def test_drastic_measures_improves_two_skills_and_impairs_three():
    t = begun("drastic-measures", JIM).answer("lore")
    assert "lore" not in t.options
    before = t.sheet(JIM)["skills"]
    after = t.answer("will").sheet(JIM)["skills"]
    assert {skill: after[skill] - before[skill] for skill in after} == {
        "lore": 1, "will": 1, "influence": -1, "observation": -1, "strength": -1,
    }  # fmt: skip


def test_the_coming_storm_gives_two_different_things():
    t = begun("the-coming-storm", JIM)
    while not t.prompt.startswith("Jim"):
        t.answer(next((o for o in ("ghost", "riot", "gug") if o in t.options), t.options[0]))
    assert "Gain 1 Clue and gain 1 Focus" in t.labels
    assert "Gain 1 Clue and gain 1 Focus" not in t.answer("2").labels
    assert t.answer("3", "dynamite").has("focus", JIM) == 1  # worth his Influence of 3
    assert "dynamite" in t.held(JIM)


def test_the_call_of_cthulhu_draws_everyone_to_the_sea():
    t = begun("call-of-cthulhu", ancient_one="cthulhu").answer("yes")
    assert sorted(t.options) == ["antarctica", "space-18", "space-3"]  # next to Sydney
    t.answer("space-3", "no")
    assert (t.space(LILY), t.vitals(LILY), t.has("clue", LILY)) == ("space-2", (6, 4), 1)
    assert sorted(t.session.state.eldritch) == ["space-2", "space-3"]


def test_the_lurker_stands_over_a_defeated_investigator_whose_face_down_card_is_inherited():
    t = begun("lurker-among-us").answer("akachi-onyele")
    assert (t.on("space-15"), t.doom) == (["doppelganger"], 14)
    t.do("inherit", fallen="akachi-onyele", investigator=LILY)
    assert t.prompt == "Lily · draw a card: Asset"
    assert {"mists-of-releh", "axe"} <= set(t.answer("axe").held(LILY))
    assert t.has("clue", LILY) == 2


def test_a_starting_possession_of_the_sacrificed_comes_out_of_the_reserve():
    t = begun("ultimate-sacrifice")
    t.do("move-holding", card="dynamite", start="reserve", to="deck")
    t.do("move-holding", card="personal-assistant", start="deck", to="reserve")
    assert t.answer("charlie-kane").prompt == "Draw an Asset for the reserve"
    assert "charlie-kane" not in t.answer("axe").options


def test_the_ghost_leaves_possessions_and_no_conditions():
    t = begun("ghost-from-the-past", JIM).answer("rex-murphy")
    assert {"lucky-talisman", "haunted"} <= set(t.held(JIM))
    assert "cursed" not in t.held(JIM)


def stocked(prelude, *answers):
    """Jim, on a City, has just rolled 2 successes to acquire Assets."""
    t = begun(prelude, JIM).do("discard-asset", card="dynamite").answer("stock", *answers)
    return t.at("rome").do("acquire-assets").roll(5, 5).answer("accept")


def test_a_task_in_the_reserve_is_worth_two():
    t = stocked("the-price-of-prestige", "sacrifices-to-make")
    assert "sacrifices-to-make" in t.answer("sacrifices-to-make").held(JIM)
    assert "bull-whip" not in t.options


@pytest.mark.parametrize("focus", [0, 1])
def test_a_talent_in_the_reserve_also_costs_a_focus(focus):
    t = stocked("focused-training", "rugged").having(focus=focus)
    assert ("rugged" in t.options) == bool(focus)
    if focus:
        assert (t.answer("rugged").has("focus"), "rugged" in t.held(JIM)) == (0, True)


def test_a_value_that_is_not_known_is_asked_once():
    t = begun("the-archives", JIM).do("discard-asset", card="dynamite").answer("stock")
    assert t.prompt == "Spell in the reserve: what value does the Prelude give?"
    assert t.answer("3", "wither").last[-1] == "Reserve: Wither (3)"
    t.do("discard-asset", card="wither").answer("stock")
    assert t.prompt == "Draw for the reserve: Spell"
