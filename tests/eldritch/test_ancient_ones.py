"""Both sides of each Ancient One's sheet, with its Cultists and its Final Mystery."""

import pytest

from companion.errors import IllegalInput
from companion.text import english
from tests.eldritch.table import LAST_CONSTELLATION, POSSESSIONS, table

AFRICA = "the-heart-of-africa"


@pytest.mark.rule("EH-49")
@pytest.mark.parametrize(
    ("ancient_one", "awake", "toughness"),
    [
        ("azathoth", False, 1),
        ("cthulhu", False, 1),
        ("cthulhu", True, 2),
        ("shub-niggurath", False, 1),
        ("shub-niggurath", True, 2),
        ("yog-sothoth", False, 1),
        ("yog-sothoth", True, 1),
    ],
)
def test_a_cultists_toughness_is_on_the_face_up_side(ancient_one, awake, toughness):
    t = table(ancient_one).awaken() if awake else table(ancient_one)
    t.put("cultist", on="rome").play("blood-flows").answer("cultist rome")
    assert t.text[-1] == f"The Lead Investigator: lose {toughness} Health"


@pytest.mark.rule("EH-74")
def test_doom_cannot_retreat_after_the_awakening():
    t = table("cthulhu").awaken()
    assert "Doom retreats by 1" not in t.buttons("Doom")
    with pytest.raises(IllegalInput, match="Doom cannot retreat after the awakening"):
        t.do("retreat-doom")


# Azathoth


@pytest.mark.parametrize(("tokens", "doom"), [(1, 13), (3, 11)])
def test_azathoths_tokens_advance_doom_when_the_omen_reaches_the_comet(tokens, doom):
    t = table().open_gates("istanbul").do("move-omen", to=LAST_CONSTELLATION)
    for _token in range(tokens - 1):
        t.touch("Doom", "Add a token to the comet")
    assert t.answer("green").doom == doom


@pytest.mark.rule("EH-1", "EH-102")
def test_azathoths_awakening_ends_the_game_in_mid_card():
    t = table().open_gates("london").do("set-doom", to=1).answer("green")
    assert (t.ending, t.monsters, t.question) == (("lost", "awakening"), [], None)


# Cthulhu


def test_cthulhu_asleep():
    t = table("cthulhu").put("cultist", on="rome").reckon()
    assert t.reckoning == [
        "Reckoning: Cthulhu",
        "Each investigator on a Sea space: put an Eldritch token there, if it has none",
    ]
    assert t.check("Doom and the Omen")[-1].endswith("become Delayed and lose 1 Sanity")
    assert t.check("Eldritch tokens") == [
        "Those that the players place themselves are known only if reported"
    ]


@pytest.mark.rule("EH-72", "EH-73")
def test_cthulhu_awakens_in_mid_card_and_takes_the_remainder_as_sanity():
    t = table("cthulhu").open_gates("london", "tokyo", "buenos-aires").do("set-doom", to=1).reckon()
    assert t.page[2:7] == [
        "Doom 1 to 0: 3 Gates match",
        "Cthulhu awakens",
        "Flip the Ancient One sheet",
        "Entering a space with an Eldritch token: become Delayed, lose 1 Sanity and add 1 Sanity "
        "token to the sheet",
        "Instead of 2 Doom: 3 Gates match",
    ]
    assert t.reckoning == ["Reckoning: Cthulhu", "Each investigator: lose 2 Sanity"]
    assert (t.doom, t.ending, t.go_on().round) == (0, None, 2)


def test_an_awakening_in_mid_reckoning_uses_the_back_of_the_sheet():
    t = table("cthulhu").put("star-spawn", "dark-young", on="rome").do("set-doom", to=1)
    t.reckon().answer("1", "1")
    assert t.reckoning[-2:] == ["Reckoning: Cthulhu", "Each investigator: lose 1 Sanity"]


@pytest.mark.rule("EH-74")
def test_cthulhu_awake_gathers_sanity():
    t = table("cthulhu").awaken().do("advance-doom", by=2)
    t.touch("Doom", "Tokens on the sheet", "Add 1 token")
    assert (t.doom, t.sheet["tokens"]) == (0, 3)


@pytest.mark.rule("EH-72", "EH-74")
def test_cthulhu_awake_takes_a_whole_advance_in_one_line():
    t = table("cthulhu").awaken().do("advance-doom", by=1).do("advance-doom", by=3)
    assert [line for line in t.last if "Sanity" in line] == ["Add 3 Sanity to Cthulhu, making 4"]


def test_the_doom_menu_shows_what_lies_on_the_sheet():
    t = table("cthulhu").awaken().do("advance-doom", by=2)
    details = {english(offer.label): offer.detail for offer in t.menu("Doom").offers}
    assert english(details["Tokens on the sheet"]) == "2 Sanity"


@pytest.mark.rule("EH-101")
def test_cthulhu_rises_at_the_third_mystery_and_must_be_defeated():
    t = table("cthulhu").with_solved(2).awaken()
    assert t.monsters == []
    t.do("solve-mystery")
    assert (t.ending, t.mystery, t.monsters) == (None, None, [("cthulhu", "space-3")])
    assert t.touch("Mystery", "Cthulhu").ending == ("won", "final-mystery")


@pytest.mark.rule("EH-76", "EH-101")
def test_a_mystery_shuffled_back_must_be_solved_again_after_the_final_one():
    t = table("cthulhu").with_solved(2).awaken().do("solve-mystery")
    t.play("all-for-nothing").answer("no", "the-stars-are-right", "rlyeh-risen")
    assert t.do("defeat-monster", monster="cthulhu", space=3).ending is None
    assert t.do("solve-mystery").ending == ("won", "final-mystery")


# Shub-Niggurath


@pytest.mark.parametrize(("monsters", "doom"), [(8, 13), (9, 11)])
def test_shub_niggurath_spawns_a_monster_and_advances_doom_from_the_tenth(monsters, doom):
    quiet = ["byakhee", "ghost", "maniac", "riot", "skeleton", "vampire", "mummy", "wraith"]
    t = table("shub-niggurath").put(*[*quiet, "cthonian"][:monsters], on="rome")
    t.reckon().answer("tokyo", "gug")
    assert (t.on("tokyo"), t.doom) == (["gug"], doom)


@pytest.mark.rule("EH-49", "EH-57", "EH-96")
def test_shub_nigguraths_cultist_gives_way_to_her_young():
    t = table("shub-niggurath").put("cultist", on="rome").reckon()
    assert t.options == ["goat-spawn", "dark-young"]
    t.answer("dark-young")
    assert (t.on("rome"), t.page[-1]) == (["dark-young"], "Reckoning: Shub-Niggurath")


@pytest.mark.rule("EH-96")
def test_shub_nigguraths_cultist_stays_once_her_young_are_all_out():
    t = table("shub-niggurath").put("cultist", "cultist", on="rome")
    t.put("goat-spawn", "dark-young", on="tokyo").reckon()
    assert t.on("rome") == ["cultist", "goat-spawn"]


@pytest.mark.rule("EH-72")
def test_shub_niggurath_awakens_and_gathers_her_young():
    t = table("shub-niggurath").put("ghoul", "goat-spawn", "dark-young", "gug", on="rome").awaken()
    assert t.on(AFRICA) == ["dark-young", "ghoul", "goat-spawn", "shub-niggurath"]
    assert t.on("rome") == ["gug"]


@pytest.mark.rule("EH-73", "EH-102")
def test_shub_niggurath_spawns_instead_of_doom_until_six_stand_with_her():
    t = table("shub-niggurath").do("set-doom", to=1).do("advance-doom", by=5).go_on()
    assert (len(t.on(AFRICA)), t.ending) == (5, None)
    assert t.do("advance-doom").answer("mummy").ending is None  # it leaves for the Pyramids
    assert t.do("advance-doom").answer("riot").ending == ("lost", "ancient-one")


@pytest.mark.rule("EH-49")
def test_shub_niggurath_awake_draws_her_cultists_and_fights():
    t = table("shub-niggurath").awaken().put("cultist", on="rome").put("cultist", on=AFRICA)
    assert t.reckon().reckoning[1::2] == [
        "Cultist: move from Rome to The Pyramids",
        "Cultist: stays on The Heart of Africa",
        "Each investigator on its space: fight it",
    ]


def test_a_cultist_later_in_the_reckoning_that_wakes_her_follows_the_back():
    t = table("shub-niggurath").put("dark-young", "cultist", on="rome").do("set-doom", to=1)
    t.reckon().answer("1")
    assert (t.on("the-pyramids"), t.page[-1]) == (["cultist"], POSSESSIONS)


@pytest.mark.rule("EH-101")
def test_shub_niggurath_is_immune_until_three_mysteries_are_solved():
    t = table("shub-niggurath").with_solved(2).awaken()
    with pytest.raises(IllegalInput, match="immune until 3 Mysteries are solved"):
        t.do("defeat-monster", monster="shub-niggurath", space=AFRICA)
    assert t.do("solve-mystery").ending is None
    assert t.touch("Monsters", "Shub-Niggurath").ending == ("won", "final-mystery")


# Yog-Sothoth


@pytest.mark.parametrize(("without_a_spell", "doom"), [("0", 14), ("2", 12)])
def test_yog_sothoth_advances_doom_for_each_on_a_gate_who_keeps_their_spells(without_a_spell, doom):
    t = table("yog-sothoth").open_gates("rome").reckon()
    assert t.reckoning[1] == (
        "Each investigator on a Gate: discard 1 Spell, or else advance Doom by 1"
    )
    assert t.answer(without_a_spell).doom == doom


def test_yog_sothoth_asks_nothing_while_there_is_no_gate():
    assert table("yog-sothoth").reckon().page[-1] == POSSESSIONS


@pytest.mark.rule("EH-74")
def test_yog_sothoth_awake_takes_the_gates_that_would_advance_doom():
    t = table("yog-sothoth").awaken().open_gates("london", "tokyo", "rome").do("advance-omen")
    assert (t.gates, t.sheet["gates"], t.session.resting) == (["rome"], 2, True)


@pytest.mark.rule("EH-73")
def test_the_players_choose_which_gates_are_the_remainder():
    t = table("yog-sothoth").open_gates("london", "tokyo").do("set-doom", to=1).do("advance-omen")
    assert t.answer("tokyo").gates == ["london"]
    assert t.sheet["gates"] == 1


@pytest.mark.rule("EH-102")
def test_yog_sothoth_awake_otherwise_takes_the_top_of_the_stack_and_wins_with_three():
    t = table("yog-sothoth").awaken().do("advance-doom", by=2).answer("rome", "tokyo")
    assert t.last[0] == "Put the Gate of Tokyo, from the stack, on the sheet"
    assert (t.gates, t.ending) == ([], None)
    assert t.do("advance-doom").answer("london").ending == ("lost", "ancient-one")


def test_yog_sothoth_awake_takes_the_gates_under_investigators():
    t = table("yog-sothoth").awaken().open_gates("rome", "arkham", "shanghai").reckon()
    t.answer("rome", "none")
    assert (t.gates, t.sheet["gates"]) == (["arkham", "shanghai"], 1)
    assert t.go_on().reckon().answer("arkham", "shanghai").ending == ("lost", "ancient-one")


@pytest.mark.rule("EH-101")
def test_yog_sothoths_final_mystery_needs_half_as_many_tokens_as_investigators():
    t = table("yog-sothoth", players=3).with_solved(2).awaken()
    assert "Final Mystery advanced" not in t.buttons("Mystery")
    assert t.do("solve-mystery").touch("Mystery", "Final Mystery advanced").ending is None
    assert t.touch("Mystery", "Final Mystery advanced").ending == ("won", "final-mystery")


def test_tokens_put_straight_on_the_sheet_count_for_the_final_mystery():
    t = table("yog-sothoth").with_solved(2).awaken().do("solve-mystery")
    t.touch("Doom", "Tokens on the sheet", "Add 2 tokens")
    assert t.prompt == "Is the Final Mystery solved?"
    assert t.answer("yes").ending == ("won", "final-mystery")
