"""Real dice under the camera, in the real window."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.ui.finger import Finger

# isort: split
from companion.devices.camera import StagedCamera
from companion.engine.inputs import act
from companion.ui.doubts import DOUBTS
from companion.ui.faces import Die as DrawnDie
from companion.ui.kit.theme import SERIF
from companion.ui.marks import MarkedTray
from companion.vision.areas import Area
from companion.vision.dice.readings import Doubt
from companion.vision.samples import draw_card, on_table
from tests.dice.stickers import printed
from tests.dice_pictures import Die, scattered, tray, worn

FIVE, TWO, SIX = Die(5, 420, 220, 12), Die(2, 860, 200, 50), Die(6, 660, 480, 70)
UNCLEAR = Die(worn(), 300, 520, 40)


def roll(finger, *dice, hand=None):
    finger.roll(tray(dice, hand=hand))


def pool(finger):
    return "".join(finger.session.state.tray.faces)


def counts(finger, die="d6", real=True):
    return "".join(sorted(finger.evening.dice.counts(die, real).elements()))


def lessons(finger, die="d6"):
    return [lesson.face for lesson in finger.evening.dice.lessons(die)]


def answers(finger):
    return [s.option.id for s in finger.session.correctable() if s.question.stream != "mythos"]


def ask_for_rolls(finger, rolls=2):
    for _monster in range(rolls):
        finger.shell.sends(act("put-monster", monster="star-spawn", space="rome"))()
    finger.tap("Pick it", "Yellow", "Rally the People")


def start(finger, **setup):
    game = finger.session.game
    finger.shell.attempt(lambda: finger.evening.start(game, {"players": "2", **setup}))
    finger.tap("The table is ready", "The deck is ready")
    finger.tap("Pick it", "Cultist", "Pick it", "Occult Research")


@pytest.fixture
def finger(finger):
    roll(finger)
    return finger


# The free tray


def test_dice_open_the_tray_and_it_closes_when_they_are_picked_up(finger):
    roll(finger, FIVE, TWO, SIX)
    assert finger.shows("2 successes")
    (picture,) = finger.widgets(MarkedTray)
    assert [(m.label, m.success) for m in picture.marks] == [("5", True), ("6", True), ("2", False)]
    roll(finger)
    assert finger.shell.sheets == []
    assert finger.shell.notice.text == "2 successes"


def test_nothing_is_taken_until_the_hand_has_gone(finger):
    finger.tap("Dice")
    roll(finger, FIVE, hand=(950, 480))
    assert finger.shows("A hand is in the picture")
    assert pool(finger) == ""
    roll(finger, FIVE)
    assert pool(finger) == "5"


def test_an_unclear_die_is_named_in_one_tap_and_learnt_until_that_is_undone(finger):
    roll(finger, FIVE, UNCLEAR)
    assert (pool(finger), finger.shows("?")) == ("", True)
    finger.tap("5")
    assert (pool(finger), lessons(finger)) == ("55", ["5"])
    finger.tap("Undo")
    assert lessons(finger) == []
    finger.tap("Redo")
    assert lessons(finger) == ["5"]


def test_a_die_is_corrected_added_or_removed_in_two_taps(finger):
    roll(finger, FIVE, TWO, SIX)
    before = finger.touches
    finger.tap_die(TWO)
    finger.tap("3")
    assert (pool(finger), lessons(finger)) == ("563", ["3"])
    finger.tap("Add a die", "1")
    finger.tap_die(FIVE)
    finger.tap("Remove it")
    assert (pool(finger), counts(finger), finger.touches - before) == ("631", "136", 6)

    finger.tap_die(TWO)
    finger.tap("2")  # it was right after all
    assert lessons(finger) == []


def test_a_reroll_is_followed_and_one_tap_says_that_it_was_a_new_roll(finger):
    roll(finger, FIVE, TWO, SIX)
    roll(finger, FIVE, SIX, replace(TWO, x=1000, y=500))
    assert (pool(finger), counts(finger)) == ("562", "2256")
    assert finger.shows("Rerolled 2 into 2")
    finger.tap("It is a new roll")
    assert (pool(finger), counts(finger)) == ("2", "2256")


def test_a_second_batch_is_added_with_one_tap_afterwards(finger):
    roll(finger, FIVE, TWO)
    roll(finger)
    roll(finger, SIX)
    finger.tap("Add to the last roll")
    assert (pool(finger), finger.shows("2 successes")) == ("526", True)


def test_the_rest_of_a_pool_can_be_typed_in_or_left_to_the_companion(finger):
    finger.tap("Dice", "7")
    roll(finger, FIVE, TWO)
    assert finger.shows("Roll 5 more dice")
    finger.tap("Type it in", "1", "That is the roll", "Camera")
    finger.tap("Roll for me")
    assert (len(pool(finger)), counts(finger)) == (7, "125")
    assert counts(finger, real=False) == "".join(sorted(pool(finger)[3:]))


def test_more_dice_than_expected_wait_for_the_players(finger):
    finger.tap("Dice", "2")
    roll(finger, FIVE, TWO, SIX)
    assert (pool(finger), finger.shows("1 die too many")) == ("", True)
    finger.tap_die(SIX)
    finger.tap("Remove it")
    assert pool(finger) == "52"


def test_the_last_roll_is_not_new_after_an_undo_a_passing_hand_or_a_restart(finger, home):
    roll(finger, FIVE, TWO)
    finger.tap("Undo")
    roll(finger, FIVE, TWO, hand=(600, 380))
    roll(finger, FIVE, TWO)
    assert (pool(finger), counts(finger)) == ("", "")
    finger.tap("Redo")
    position = finger.session.log.position
    camera = StagedCamera()
    camera.show(tray([FIVE, TWO]))
    with Finger(home, camera) as again:
        roll(again, FIVE, TWO)
        assert (again.session.log.position, counts(again)) == (position, "25")


def test_a_roll_that_was_typed_in_is_not_read_as_well(finger):
    finger.tap("Dice", "Type it in")
    finger.camera.show(landed := tray([FIVE, TWO]))
    finger.wait_until(lambda: finger.evening.scanner.frame is landed)
    finger.tap("5", "2", "That is the roll")
    roll(finger, FIVE, TWO)
    assert counts(finger) == "25"


def test_a_stray_die_does_not_cost_what_could_be_redone(finger):
    finger.tap("Monsters", "Cultist", "Undo")
    roll(finger, FIVE)
    assert finger.buttons("Accept")
    finger.tap("Close")
    finger.settle()
    assert (finger.shell.sheets, finger.session.redoes is None) == ([], False)


def test_dice_rolled_to_teach_a_die_are_no_roll(finger):
    finger.tap("Dice", "Die", "Sanity die", "Teach this die")
    roll(finger, sticker := Die(printed("delusional"), 600, 300))
    finger.shell.back()
    roll(finger, sticker)
    assert (pool(finger), counts(finger, "sanity")) == ("", "")


def test_a_symbol_die_is_learnt_from_the_players_first_answer(finger):
    finger.tap("Dice", "Die", "Sanity die")
    roll(finger, Die(printed("comet"), 600, 300, 20))  # no face that the sanity die is known by
    assert finger.buttons("Teach this die")
    finger.tap("Paranoid")
    roll(finger, Die(printed("comet"), 300, 450, 140))
    assert finger.evening.dice.counts("sanity", real=True) == Counter(paranoid=2)


def test_a_die_of_the_owners_is_rolled_and_typed_in_by_its_names(finger):
    finger.evening.dice.make("[b]Fate", [f"side {n}" for n in range(12)])
    finger.tap("Dice", "Die", "[b]Fate", "Roll for me", "3")
    assert finger.evening.dice.counts("[b]Fate", real=False).total() == 3
    assert len(finger.widgets(DrawnDie)) == 3
    finger.tap("Type it in", "Choose the face", "side 11", "That is the roll")
    assert counts(finger, "[b]Fate") == "side 11"


def test_real_rolls_are_counted_for_the_tables_own_set(finger):
    finger.evening.dice.use_pipped_set("d6-symbol-1")
    finger.tap("Dice", "Type it in", "4", "That is the roll")
    assert (counts(finger, "d6-symbol-1"), counts(finger)) == ("4", "")


# A rule's question


def test_sure_rolls_answer_one_question_each_with_no_touch(finger):
    ask_for_rolls(finger)
    roll(finger, FIVE)
    assert (answers(finger), finger.shell.notice.text) == (["5"], "Rolled 5")
    roll(finger, FIVE, hand=(500, 380))
    roll(finger, FIVE)
    assert answers(finger) == ["5"]
    roll(finger, replace(FIVE, x=900))
    assert (answers(finger), counts(finger)) == (["5", "5"], "55")


def test_a_die_that_landed_before_the_question_does_not_answer_it(finger):
    finger.shell.sends(act("put-monster", monster="star-spawn", space="rome"))()
    finger.tap("Pick it", "Yellow")
    roll(finger, FIVE)
    finger.tap("Rally the People")
    roll(finger, FIVE)
    assert answers(finger) == []
    roll(finger, FIVE, SIX)
    assert answers(finger) == ["6"]


def test_two_dice_for_one_question_are_asked_about(finger):
    ask_for_rolls(finger)
    roll(finger, FIVE, SIX)
    assert (answers(finger), finger.shows("Only one die was asked for")) == ([], True)
    finger.tap_die(SIX)
    finger.tap("Accept")
    roll(finger, FIVE, SIX)
    assert answers(finger) == ["6"]


def test_a_doubt_goes_away_with_its_die(finger):
    ask_for_rolls(finger)
    roll(finger, UNCLEAR)
    assert finger.buttons("Roll for me") and finger.buttons("Ignore it")
    roll(finger)
    assert (finger.shell.sheets, answers(finger)) == ([], [])


def test_a_misread_roll_is_corrected_from_its_picture_in_two_taps(finger):
    ask_for_rolls(finger, 1)
    roll(finger, TWO)
    assert finger.board["doom"] == 14
    finger.touch(*finger.widgets(MarkedTray)[0].center)
    finger.tap("3")
    assert (finger.board["doom"], counts(finger), lessons(finger)) == (15, "3", ["3"])


def test_correcting_a_draw_teaches_and_recounts_too(finger):
    ask_for_rolls(finger)
    roll(finger, TWO)
    finger.tap("Fix table", "Correct a draw", "2", "3")
    assert (answers(finger), counts(finger), lessons(finger)) == (["3"], "3", ["3"])


def test_with_dice_set_to_touch_the_camera_only_suggests(finger):
    start(finger, die="touch")
    assert finger.evening.scanner.lookout.watch is None
    ask_for_rolls(finger)
    roll(finger)
    roll(finger, FIVE)
    assert answers(finger) == []
    finger.tap("Accept")
    assert answers(finger) == ["5"]


def test_the_omen_die_is_read_beside_the_pipped_dice_of_the_last_test(finger):
    start(finger, omen_die="camera")
    roll(finger)
    roll(finger, FIVE, TWO)
    finger.tap("Close", "Pick it", "Yellow", "Rally the People")
    roll(finger, FIVE, TWO, Die(printed("constellation"), 660, 480, 20))
    assert (finger.board["omen"], counts(finger, "omen")) == ("constellation", "constellation")


# Beside the cards


def test_dice_and_cards_share_the_picture_each_in_its_own_area(finger):
    finger.evening.set("tray_area", Area(0.72, 0, 1, 1))
    finger.evening.set("card_area", Area(0.3, 0, 0.72, 1))
    finger.shell.refresh()
    bare, outside = on_table([], 1), Die(1, 150, 300)
    finger.roll(bare)
    dice = [outside, *scattered("56", within=(925, 0, 1280, 720))]
    finger.roll(tray(dice, under=bare))
    assert sorted(pool(finger)) == ["5", "6"]
    card = draw_card("Stars Aligned", "Ongoing\nThe stars are right.", "blue", SERIF)
    finger.roll(tray(dice, under=on_table([card], 1)))
    finger.wait_until(lambda: finger.board["round"] == 2)
    assert (finger.shell.sheets, counts(finger)) == ([], "56")


def test_with_no_areas_set_a_card_is_no_roll_and_dice_are_no_card(finger):
    finger.roll(on_table([], 1))
    card = draw_card("Stars Aligned", "Ongoing\nThe stars are right.", "blue", SERIF)
    finger.roll(laid := on_table([card], 1))
    finger.wait_until(lambda: finger.board["round"] == 2)
    assert (finger.shell.sheets, pool(finger)) == ([], "")
    finger.roll(tray([Die(4, 200, 300, side=100), Die(6, 1050, 400, 30, side=100)], under=laid))
    assert (pool(finger), finger.buttons("Ignore it")) == ("46", [])


def test_every_doubt_has_its_words():
    assert DOUBTS.keys() == set(Doubt)
