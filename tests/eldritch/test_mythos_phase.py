"""The icons of a Mythos card, and the piles that they draw from."""

import pytest

from companion.errors import IllegalInput
from tests.eldritch.table import (
    ECLIPSE,
    GAME,
    GATES,
    LAST_CONSTELLATION,
    POSSESSIONS,
    new_table,
    table,
)


@pytest.mark.rule("EH-54", "EH-71")
def test_the_omen_advances_doom_for_each_gate_that_matches_it():
    t = table().open_gates("london", "tokyo", "rome", "istanbul").answer("green")
    assert t.page[1:3] == ["Omen: constellation", "Doom 15 to 13: 2 Gates match"]


@pytest.mark.rule("EH-55", "EH-E9")
def test_the_omen_advanced_a_full_circuit_checks_doom_at_every_space():
    t = table("cthulhu").open_gates("london", "rome", "istanbul").do("move-omen", to=ECLIPSE)
    t.do("advance-omen", by=4)
    assert t.last[::2] == [
        f"Omen: {omen}" for omen in ("constellation", "comet", "constellation", "eclipse")
    ]
    assert (t.omen, t.doom) == ("eclipse", 8)


@pytest.mark.rule("EH-56")
def test_the_order_of_a_reckoning():
    t = table("cthulhu").with_card("fractured-reality").put("shoggoth", "gug", on="rome").reckon()
    assert [line for line in t.page if line.startswith("Reckoning")] == [
        "Reckoning: Shoggoth on Rome",
        "Reckoning: Cthulhu",
        "Reckoning: Fractured Reality",
        POSSESSIONS,
    ]


@pytest.mark.rule("EH-56")
def test_every_reckoning_stops_at_possessions_before_gates_spawn():
    t = table(gates="companion", monsters="companion").reckon()
    assert (t.page[-1], t.options, t.gates) == (POSSESSIONS, ["done"], [])
    assert len(t.answer("done").gates) == 1


@pytest.mark.rule("EH-57")
def test_a_monster_spawned_in_a_reckoning_waits_for_the_next():
    t = table().put("dunwich-horror", on="arkham").reckon().answer("1", "rome", "star-spawn")
    assert t.page[-1] == POSSESSIONS
    assert t.go_on().reckon().answer("6").prompt == "Roll a die for Star Spawn"


@pytest.mark.rule("EH-58")
def test_only_the_icon_starts_a_reckoning():
    t = table().with_card("fractured-reality").play("strange-sightings").play("stars-aligned")
    assert t.cards == {"fractured-reality": 4, "strange-sightings": 0, "stars-aligned": 0}


@pytest.mark.rule("EH-59")
def test_each_gate_spawns_on_its_own_space_with_a_monster():
    t = table(players=5).reckon().answer("done", "rome", "gug", "tokyo", "riot")
    assert t.page[t.page.index("Gates") + 1 :][:4] == [
        "Rome: add its Gate (eclipse)",
        "Rome: add Gug",
        "Tokyo: add its Gate (constellation)",
        "Tokyo: add Riot",
    ]


@pytest.mark.rule("EH-60")
def test_a_closed_gate_comes_back_only_once_the_stack_is_empty():
    t = table(gates="companion", monsters="companion").open_gates(*list(GATES)[:-1])
    t.do("close-gate", space="rome").do("spawn-gate")
    assert "rome" not in t.gates
    assert "rome" in t.do("spawn-gate").gates


@pytest.mark.rule("EH-60")
def test_players_who_draw_the_gates_are_told_to_reshuffle_them():
    t = table().open_gates(*GATES).do("close-gate", space="rome").do("spawn-gate")
    assert t.last[-1] == "Shuffle the discarded Gates into a new stack"
    assert t.options == ["rome"]


@pytest.mark.rule("EH-61", "EH-97")
def test_doom_advances_when_no_gate_is_left():
    t = table().open_gates(*GATES).do("spawn-gate")
    assert (t.last[-1], t.monsters) == ("Doom 15 to 14: no Gate is left to spawn", [])


@pytest.mark.rule("EH-62")
@pytest.mark.parametrize(
    ("players", "surge"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 2), (6, 2), (7, 3), (8, 3)]
)
def test_a_surge_spawns_on_every_matching_gate(players, surge):
    t = table(players=players).open_gates("london", "tokyo", "rome").play("green")
    assert [len(t.on(space)) for space in ("london", "tokyo", "rome")] == [surge, surge, 0]
    assert len(t.gates) == 3


@pytest.mark.rule("EH-63")
def test_a_surge_with_no_matching_gate_spawns_exactly_one():
    t = table(players=8).answer("green", "london", "gug").go_on()
    assert (t.gates, t.monsters) == (["london"], [("gug", "london")])


@pytest.mark.rule("EH-64", "EH-97")
def test_an_empty_cup_spawns_nothing():
    t = table(monsters="companion", players=2).open_gates("london")
    for _monster in range(34):
        t.do("spawn-monster", space="rome")
    assert len(t.monsters) == 34
    assert "London: no Monster, as the cup is empty" in t.play("green").page


@pytest.mark.rule("EH-65")
def test_a_clue_goes_where_it_says_unless_the_effect_names_a_space():
    t = table().answer("stars-aligned", "rome", "tokyo")
    assert t.page[1:4] == ["Clues", "Rome: add a Clue", "Tokyo: add a Clue"]
    assert t.do("spawn-clue", space="rome").answer("london").clues == ["rome", "rome", "tokyo"]


def every_clue_on_the_board():
    t = table(clues="companion")
    for _clue in range(36):
        t.do("spawn-clue")
    return t


@pytest.mark.rule("EH-66", "EH-97")
def test_discarded_clues_make_a_new_pool_and_then_none_is_left():
    t = every_clue_on_the_board()
    assert len(set(t.clues)) == 36
    assert t.do("spawn-clue").last[-1] == "No Clue is left to spawn"
    assert t.do("discard-clue", space="rome").do("spawn-clue").last[-1] == "Rome: add a Clue"


@pytest.mark.rule("EH-70")
def test_a_random_space_is_named_by_a_clue_that_is_discarded():
    t = table().do("spawn-monster")
    assert t.prompt == "Draw and discard a Clue, for a random space"
    t.answer("tokyo", "gug")
    assert (t.monsters, t.clues) == ([("gug", "tokyo")], [])


@pytest.mark.rule("EH-70")
def test_the_lead_chooses_the_random_space_when_no_clue_is_left():
    t = every_clue_on_the_board().do("spawn-monster")
    assert (t.prompt, len(t.options)) == (
        "No Clue is left to name a space, so the Lead chooses",
        36,
    )


@pytest.mark.rule("EH-14")
@pytest.mark.parametrize(("players", "told"), [(1, False), (2, True)])
def test_the_lead_may_be_passed_at_the_end_of_the_phase(players, told):
    t = table(players=players).play("stars-aligned")
    assert (t.page[-1] == "The Lead may pass the Lead token") == told


@pytest.mark.rule("EH-71")
def test_doom_retreats_upward_as_far_as_its_track_goes():
    t = table().do("retreat-doom", by=2)
    assert t.last[-1] == "Doom 15 to 17"
    t.do("set-doom", to=GAME.components.last_doom_space).do("retreat-doom")
    assert t.last[-1] == "Doom is at the end of its track"


@pytest.mark.rule("EH-9")
@pytest.mark.parametrize("difficulty", ["normal", "easier", "harder", "staged"])
def test_the_companions_own_deck_runs_through_its_stages_once(difficulty):
    t = table(mythos="companion", difficulty=difficulty)
    colours, names = [], set()
    while t.mythos_left:
        t.answer(None)
        colours.append(t.session.page()[0][0].colour)
        names.add(t.page[0])
        while not t.session.resting:
            t.go_on()
            if not t.session.resting:
                t.answer("yes" if "yes" in t.options else t.options[0])
        clear(t)
    stages = [sorted(stage) for stage in (colours[:4], colours[4:10], colours[10:])]
    assert stages == [
        ["blue", "green", "yellow", "yellow"],
        ["blue", "green", "green", "yellow", "yellow", "yellow"],
        ["green", "green", "yellow", "yellow", "yellow", "yellow"],
    ]
    assert (len(names), t.prompt) == (16, "The Mythos deck is empty")


def clear(t):
    for monster, space in t.monsters:
        t.do("discard-monster", monster=monster, space=space)
    for space in t.gates:
        t.do("put-gate", gate=space, where="stack")
    for space in t.clues:
        t.do("discard-clue", space=space)
    for card in t.cards:
        t.do("discard-card", card=card)
    t.do("set-doom", to=15)


@pytest.mark.rule("EH-98")
def test_nothing_shown_depends_on_what_is_hidden():
    one, other = (new_table(seed=seed).go_on().answer("occult-research") for seed in (1, 2))
    assert one.question == other.question
    assert len(one.options) == 51 + 3
    assert GAME.summary(one.session.state) == GAME.summary(other.session.state)


def test_a_card_already_drawn_is_refused_and_nothing_changes():
    t = table().play("rally-the-people")
    before = GAME.summary(t.session.state)
    with pytest.raises(IllegalInput, match="Rally the People has already been drawn in this game"):
        t.answer("rally-the-people")
    assert GAME.summary(t.session.state) == before


@pytest.mark.parametrize(
    ("setup", "card"),
    [({"ancient_one": "cthulhu"}, "blood-flows"), ({"difficulty": "easier"}, "desperate-times")],
)
def test_a_card_that_should_not_have_come_up_is_played_with_a_warning(setup, card):
    t = table(**setup)
    assert card not in t.options
    left = t.mythos_left
    assert t.play(card).page[1] == "This card should not have come up now. Check the Mythos deck"
    assert (t.mythos_left, t.omen, t.complaints) == (left - 1, "constellation", [])


def test_only_a_rumor_is_taken_for_the_rumor_from_the_box():
    t = table().play("the-storm")
    with pytest.raises(IllegalInput, match="Blood Flows is not a Rumor"):
        t.answer("blood-flows")


def test_a_gate_or_clue_drawn_while_thought_on_the_board_is_taken_off_with_a_warning():
    t = table().open_gates("rome").put_clues("tokyo").do("move-clue", space="tokyo", to="london")
    t.do("spawn-gate").answer("rome")
    assert t.last[0] == "The Gate on Rome had been taken off"
    t.answer("gug").do("spawn-clue").answer("tokyo")
    assert t.last[0] == "The Clue on London had been taken off"
    assert (t.gates, t.clues, t.complaints) == (["rome"], ["tokyo"], [])


def test_a_move_of_the_omen_says_which_constellation():
    t = table().do("move-omen", to=LAST_CONSTELLATION)
    assert t.last == ["Omen: constellation, after the eclipse"]
