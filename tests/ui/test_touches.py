"""What a finger can do, and what a hasty one cannot."""

import random

import pytest

from tests.ui.finger import Finger, Window

# isort: split
from companion.cli.app import demo_evening
from companion.devices.camera import StagedCamera
from companion.engine.inputs import act
from companion.engine.session import Session
from companion.games import find_game
from companion.ui.board import BoardMap
from companion.ui.demo import DemoGuide
from companion.ui.drawn_strip import DrawnStrip
from companion.ui.faces import Die
from companion.ui.kit.lines import Lines


def arrange(finger, name, **arguments):
    finger.shell.sends(act(name, **arguments))()


def test_a_double_tap_is_one_tap(home):
    with Finger(home) as finger:
        finger.tap("Start")
        finger.tap("The table is ready", times=2)
        assert finger.buttons("The deck is ready")


def test_a_double_tap_does_not_reach_through_a_menu(finger):
    finger.tap("Doom")
    finger.tap("Doom advances by 1", times=2)
    assert finger.board["doom"] == 14
    finger.tap("Undo", times=2)
    assert (finger.board["doom"], finger.board["mystery"]["card"]) == (15, "occult-research")


def test_undo_and_redo_say_what_they_will_do(finger):
    finger.tap("Monsters", "Cultist")
    assert finger.buttons("Undo")[0].detail == "Monster defeated: Cultist"
    finger.tap("Undo")
    assert finger.buttons("Redo")[0].detail == "Monster defeated: Cultist"
    assert finger.buttons("Undo")[0].detail == "Occult Research drawn"


@pytest.mark.parametrize("language", ["English", "Français"])
def test_any_of_a_dozen_monsters_is_two_touches_away_in_mid_card(finger, language):
    kinds = "byakhee ghost gug maniac mummy riot skeleton vampire wraith colour-out-of-space ghoul"
    for kind in kinds.split():
        arrange(finger, "put-monster", monster=kind, space="the-heart-of-africa")
    if language != "English":
        finger.tap("Menu", language)
    finger.tap("Pick it", "Yellow", "Rally the People")
    finger.tap("Monsters", "Ghoul")
    assert len(finger.board["monsters"]) == 11
    assert finger.buttons("Reckonings done")


def test_a_piece_moves_anywhere_in_three_touches(finger):
    finger.tap("Monsters", "Move", "Antarctica")
    assert finger.board["monsters"] == [{"monster": "cultist", "space": "antarctica"}]


def test_a_tap_on_the_map_offers_what_is_there(finger):
    arrange(finger, "spawn-clue", space="antarctica")
    finger.tap_place("antarctica")
    finger.tap("Antarctica", detail="Gain the Clue")
    assert "antarctica" not in finger.board["clues"]


def test_one_tap_says_where_a_monster_ends_unless_it_falls_between_places(finger):
    arrange(finger, "put-monster", monster="hound-of-tindalos", space="sydney")
    finger.tap("Pick it", "Yellow", "Rally the People")
    finger.tap_place("london")
    assert {"monster": "hound-of-tindalos", "space": "london"} in finger.board["monsters"]

    finger.tap("Undo")
    points = finger.widgets(BoardMap)[0].points
    finger.tap_place(
        "rome", [(to - at) / 2 for at, to in zip(points["rome"], points["london"], strict=True)]
    )
    assert finger.buttons("London")
    finger.tap("Rome")
    assert {"monster": "hound-of-tindalos", "space": "rome"} in finger.board["monsters"]


def test_a_draw_of_this_phase_is_corrected_and_the_rest_kept(finger):
    finger.tap("Pick it", "Yellow", "Desperate Times", "Reckonings done", "Pick it", "Ghost")
    finger.tap("Fix table", "Correct a draw", "Desperate Times", "Yellow", "Rally the People")
    assert finger.shows("Corrected: Rally the People, not Desperate Times")
    assert (finger.board["round"], finger.board["monsters"][-1]["monster"]) == (2, "ghost")


def test_fix_table_stays_open_and_points_out_what_does_not_add_up(finger):
    finger.tap("Fix table", "Doom", "Turn the sheet over")
    assert finger.shows("Azathoth is awake, but Doom is not at 0")


def test_fix_table_takes_back_an_ending(finger):
    arrange(finger, "advance-doom", by=15)
    assert finger.shows("Defeat")
    finger.tap("Fix table", "Undo the ending", "Doom", "Doom", "20")
    assert (finger.board["doom"], finger.session.state.outcome) == (20, None)


def test_check_table_leads_to_the_fix_and_back(finger):
    finger.tap("Menu", "Check table", "It differs", "Doom", "9")
    assert finger.shows("Doom: 9")


@pytest.mark.rule("EH-39")
def test_a_typed_roll_counts_fives_and_sixes(finger):
    finger.tap("Dice", "Type it in", "3", "4", "5")
    finger.tap("6", times=2)  # here, two quick taps are two dice
    finger.tap("That is the roll")
    assert finger.shows("3 successes")
    finger.tap("Blessed")
    assert finger.shows("4 successes")
    finger.tap("Cursed")
    assert finger.shows("2 successes")


@pytest.mark.rule("EH-40")
def test_a_reroll_stands_even_if_it_is_worse(finger):
    finger.tap("Dice", "Type it in", "6", "2", "That is the roll")
    finger.touch(*finger.widgets(Die)[0].center)
    finger.tap("1")
    assert [die.face for die in finger.widgets(Die)] == ["1", "2"]
    assert finger.shows("0 successes")


def test_virtual_dice_tumble_and_undo_cannot_fish_for_a_better_roll(finger):
    finger.tap("Dice", "Roll for me", "8")
    dice = finger.widgets(Die)
    assert len(dice) == 8
    assert all(die.tumble for die in dice)
    finger.wait_until(lambda: not any(die.tumble for die in dice))
    finger.tap("Undo", "8")
    assert [die.face for die in finger.widgets(Die)] == [die.face for die in dice]


def test_the_language_changes_in_mid_game_with_its_history(finger):
    finger.tap("Pick it", "Yellow", "Rally the People", "Menu", "Français")
    assert finger.shows("Présage")
    assert finger.shows("Rallier le Peuple*")
    finger.tap("Menu", "History", "Previous")
    assert finger.shows("Cultiste")


def test_more_lines_than_fit_are_announced_and_can_be_read_to_the_end(finger):
    arrange(finger, "set-reference", figure="clues", to=6)
    finger.tap("Pick it", "Blue", "Return of the Ancient Ones")
    (page,) = finger.widgets(Lines)
    assert page.scroller.scrolled == 0
    finger.tap("Read on")
    assert page.scroller.scrolled == page.scroller.hidden > 0
    assert finger.buttons("Back to the top")


def test_each_line_of_a_page_is_drawn_as_it_comes_into_view(finger):
    arrange(finger, "set-reference", figure="clues", to=6)
    finger.tap("Pick it", "Blue", "Return of the Ancient Ones")
    (page,) = finger.widgets(Lines)
    last = page.scroller.children[0]
    assert not last.canvas.children
    finger.tap("Read on")
    top = Window.height - last.top - page.scroller.scrolled
    line = finger.photograph().crop((last.x, top, last.right, top + last.height))
    assert line.convert("L").getextrema()[1] > 150


def test_saved_games_are_kept_apart(finger):
    finger.tap("Doom", "Doom advances by 3", "Menu", "New game", "Cthulhu", "Start")
    finger.tap("Menu", "Saved games", "Azathoth · Round 1")
    assert finger.board["doom"] == 12
    finger.tap("Menu", "Saved games", "Delete", "Delete it for good")
    assert [game.id for game in finger.evening.games.saved()] == [1]


def test_the_demo_plays_a_round_from_its_own_pictures(home):
    camera = StagedCamera()
    evening, draws = demo_evening(home, camera, find_game("eldritch-horror"))
    guide = DemoGuide(camera, draws)
    with Finger(home, evening=evening, guide=guide) as finger:
        finger.wait_until(lambda: evening.scanner.stills_taken)
        finger.settle()
        for _draw in ("Mythos card", "Monster"):
            token = finger.session.token
            finger.tap("Lay it")
            finger.wait_until(lambda token=token: finger.session.token != token)
        finger.tap("Star Spawn")
        assert (finger.board["round"], finger.board["doom"]) == (2, 14)
        finger.wait_until(lambda: sum(map(any, finger.widgets(DrawnStrip)[0].leds[:20])) == 14)


def test_random_touches_raise_nothing_and_every_input_is_kept(finger, home, caplog):
    dice = random.Random(1)
    for _touch in range(150):
        finger.touch(*dice.choice(finger.buttons()).center)
        finger.touch(dice.uniform(0, 800), dice.uniform(0, 480))
    assert not [record for record in caplog.records if record.name.startswith("companion")]
    stored = finger.evening.games.open(finger.evening.play.saved_game)
    assert Session(stored.game, stored.log).state == finger.session.state
