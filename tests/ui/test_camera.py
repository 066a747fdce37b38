"""The camera proposes, and the rules narrow."""

import cv2
import numpy as np
import pytest

from tests.ui.finger import Finger

# isort: split
from companion.devices.camera import FolderCamera, StagedCamera, open_camera
from companion.engine.inputs import act
from companion.ui.kit.theme import SERIF, TEXT
from companion.ui.kit.words import Words
from companion.vision.samples import draw_card, draw_token, on_table

ENGLISH = "Event\nThe one who leads is favoured, for now, by powers best left unnamed."
FRENCH = "Événement\nL'Investigateur Principal gagne une Condition Béni."


def card(title, colour="green", text=ENGLISH):
    return draw_card(title, text, colour, SERIF)


def show(finger, *faces):
    finger.show(on_table(faces, 1))


def test_a_card_counts_again_only_after_it_has_left_the_picture(finger):
    show(finger, card("Stars Aligned", "blue"))
    assert finger.board["round"] == 2

    finger.tap("Undo")
    finger.settle()
    assert finger.board["round"] == 1

    show(finger)
    show(finger, card("Stars Aligned", "blue"))
    assert finger.board["round"] == 2


def test_a_hand_resting_on_a_card_is_not_the_card_leaving(finger):
    laid = on_table([card("Stars Aligned", "blue")], 1)
    finger.show(laid)
    finger.tap("Undo")
    hand = cv2.line(laid.copy(), (640, 360), (0, 720), (130, 160, 215), 220)
    finger.show(cv2.circle(hand, (640, 360), 360, (130, 160, 215), -1))
    finger.show(laid)
    assert finger.board["round"] == 1


def test_opening_a_saved_game_does_not_play_what_lies_there(finger):
    finger.tap("Menu", "New game", "Start", "Menu", "Saved games")
    show(finger, card("Stars Aligned", "blue"))
    finger.tap("Azathoth · Round 1")
    finger.settle()
    assert finger.shows("Was this one drawn?")
    assert finger.board["round"] == 1


def test_two_tokens_read_at_once_leave_all_their_lines_new(finger):
    finger.shell.sends(act("set-reference", figure="gates", to=2))()
    finger.tap("Pick it", "Yellow", "Rally the People", "Reckonings done")
    show(finger, draw_token("Ghoul", SERIF), draw_token("Ghost", SERIF))
    assert finger.board["round"] == 2
    added = [words for words in finger.widgets(Words) if ": add Gho" in words.text]
    assert [words.ink for words in added] == [TEXT, TEXT]


def test_an_unread_token_is_not_offered_as_a_mythos_card(finger):
    show(finger, card("Support of the Church"))
    while not finger.session.resting:
        show(finger)
        show(finger, draw_token("Ghoul", SERIF))
    show(finger, draw_token("Revenant", SERIF))
    assert finger.shows("Draw the Mythos card")
    assert not finger.buttons("Ignore it")
    finger.tap("Gates", "Spawn a Gate")
    finger.settle()
    assert finger.shows("Which one is this?")


def test_an_unknown_card_closes_the_tray_once(finger):
    finger.tap("Dice")
    show(finger, card("L'Appui du Clergé", text=FRENCH))
    assert finger.buttons("Ignore it")
    finger.tap("Dice")
    finger.settle()
    assert finger.buttons("Type it in")


def test_a_card_already_drawn_is_refused_by_name(finger):
    show(finger, card("Stars Aligned", "blue"))
    show(finger)
    show(finger, card("Stars Aligned", "blue"))
    assert finger.shell.notice.text == "Stars Aligned has already been drawn in this game"
    assert (finger.board["round"], finger.board["mythos_left"]) == (2, 15)


def test_a_card_that_should_not_have_come_up_waits_for_a_tap(finger):
    show(finger, card("Stars Aligned", "blue"))
    show(finger, card("Mysterious Lights", "blue"))  # stage I has a single blue card
    assert finger.shows("This should not have come up")
    assert finger.board["round"] == 2
    finger.tap("Mysterious Lights")
    assert finger.board["round"] == 3


def test_two_mythos_cards_at_once_are_a_question_and_play_one_round(finger):
    show(finger, card("Stars Aligned", "blue"), card("Mysterious Lights", "blue"))
    assert finger.board["round"] == 1
    finger.tap("Stars Aligned")
    finger.settle()
    assert [played["card"] for played in finger.board["in_play"]] == ["stars-aligned"]
    assert finger.shows("Draw the Mythos card")


def test_an_expansion_card_is_named_and_not_played(finger):
    show(finger, card("Eye of the Storm"))
    assert "Eye of the Storm is from an expansion" in finger.shell.notice.text
    assert finger.board["round"] == 1


def test_tokens_laid_beside_the_card_count_one_by_one(finger):
    finger.shell.sends(act("set-reference", figure="surge", to=3))()
    finger.shell.sends(act("put-gate", gate="tokyo"))()
    for gate in set(finger.board["gates"]) - {"tokyo"}:
        finger.shell.sends(act("close-gate", space=gate))()
    mythos, ghoul = card("Support of the Church"), draw_token("Ghoul", SERIF)

    def ghouls():
        return finger.board["monsters"].count({"monster": "ghoul", "space": "tokyo"})

    show(finger, mythos)
    show(finger, mythos, ghoul)
    assert ghouls() == 1
    show(finger, mythos, ghoul, ghoul)
    assert ghouls() == 2
    assert finger.shows("Draw a Monster for Tokyo")


def test_a_token_left_lying_there_is_not_taken_for_a_draw(finger):
    ghoul = draw_token("Ghoul", SERIF)
    show(finger, ghoul)
    finger.tap("Gates", "Spawn a Gate")
    finger.settle()
    assert finger.shows("Was this one drawn?")
    assert len(finger.board["monsters"]) == 1


@pytest.mark.parametrize("starts_dark", [False, True])
def test_what_lies_there_at_a_restart_is_not_counted_twice(home, starts_dark):
    camera = StagedCamera()
    with Finger(home, camera) as finger:
        finger.tap("6", "Start", "The table is ready", "The deck is ready")  # two Gates
        show(finger, draw_token("Cultist", SERIF))
        assert len(finger.board["monsters"]) == 1
    camera = StagedCamera()
    lying = on_table([draw_token("Cultist", SERIF)], 1)
    camera.show(np.zeros_like(lying) if starts_dark else lying)
    with Finger(home, camera) as finger:
        if starts_dark:
            finger.show(lying)
        finger.wait_until(lambda: finger.shows("Was this one drawn?"))
        finger.tap("Ignore it")
        finger.settle()
        assert len(finger.board["monsters"]) == 1
        assert finger.shows("Draw a Monster")


@pytest.fixture
def taught(finger):
    """A French card whose printed title is not our translation, named with one tap."""
    finger.tap("Menu", "Français")
    show(finger, card("L'Appui du Clergé", text=FRENCH))
    assert finger.board["round"] == 1
    touches = finger.touches
    finger.tap("Support of the Church")
    assert finger.touches == touches + 1
    return finger


def test_an_unknown_card_takes_one_tap_and_is_known_from_then_on(taught):
    assert taught.shows("L'Appui du Clergé")  # its printed name replaces ours

    taught.tap("Menu", "New game", "Start", "The table is ready", "The deck is ready")
    taught.tap("Pick it", "Ghost", "Pick it", "Occult Research")
    show(taught)
    show(taught, card("L'Appui du Clergé", text=FRENCH))
    assert taught.board["omen"] == "constellation"
    assert "L'Appui du Clergé" in taught.shell.notice.text


def test_undoing_the_tap_forgets_the_lesson(taught):
    taught.tap("Undo")
    show(taught)
    show(taught, card("L'Appui du Clergé", text=FRENCH))
    assert taught.buttons("Ignore it")
    assert taught.board["omen"] == "comet"


def test_redo_learns_it_again(taught):
    taught.tap("Undo", "Redo")
    assert taught.shows("L'Appui du Clergé")


def test_undo_forgets_the_lesson_after_a_restart_too(home):
    with Finger(home) as finger:
        finger.tap("Start", "The table is ready", "The deck is ready", "Pick it", "Ghost")
        finger.tap("Pick it", "Occult Research")
        show(finger, card("L'Appui du Clergé", text=FRENCH))
        finger.tap("Support of the Church")
    with Finger(home) as finger:
        assert len(finger.evening.play.catalogue.lessons) == 1
        finger.tap("Undo")
        assert finger.evening.play.catalogue.lessons == []


def test_a_correction_forgets_the_wrong_card_and_no_other(taught):
    catalogue = taught.evening.play.catalogue
    while not taught.session.resting:
        taught.tap("Draw for me")
    taught.tap("Pick it", "Yellow", "Rally the People")
    taught.tap("Fix table", "Correct a draw", "Rally the People", "Yellow", "Tide of Despair")
    assert catalogue.taught_cards() == ["mythos/support-of-the-church"]

    taught.tap("Fix table", "Mythos deck", "An earlier card was wrong", "Support of the Church")
    taught.tap("Blood Flows")
    assert catalogue.taught_cards() == []


def test_a_wrongly_taught_card_can_be_forgotten(taught):
    taught.tap("Menu", "Taught cards", "Le Soutien de l'Église", "Back", "Close")
    assert taught.shows("Le Soutien de l'Église*")
    assert not taught.evening.play.catalogue.lessons


def test_an_unknown_card_can_be_played_by_its_colour(finger):
    show(finger, card("Ein ganz anderer Titel", "yellow", "Ereignis\nNichts geschieht hier."))
    finger.tap("See them all", "Another yellow card")
    assert finger.buttons("Reckonings done")
    assert not finger.evening.play.catalogue.lessons


def test_a_folder_may_show_the_same_token_twice(home, tmp_path):
    with Finger(home, FolderCamera(tmp_path, hold=0.7, gap=0.7)) as finger:
        finger.tap("6", "Start", "The table is ready", "The deck is ready")  # two Gates
        for name in ("1.png", "2.png"):
            cv2.imwrite(str(tmp_path / name), on_table([draw_token("Cultist", SERIF)], 1))
        finger.wait_until(lambda: finger.shows("Draw a Mystery"))
        assert [monster["monster"] for monster in finger.board["monsters"]] == ["cultist"] * 2


def test_a_recordings_picture_is_read_however_like_the_empty_table_it_is(finger):
    finger.show(np.full((720, 1280, 3), 44, np.uint8))
    assert finger.evening.scanner.stills_taken == 2


def test_an_unreadable_picture_is_named_and_play_goes_on(home, tmp_path):
    (tmp_path / "holiday.jpg").write_text("not a picture")
    with Finger(home, FolderCamera(tmp_path, hold=0.5)) as finger:
        finger.tap("Start", "The table is ready", "The deck is ready")
        finger.wait_until(lambda: "holiday.jpg" in finger.shell.notice.text)
        finger.tap("Pick it", "Ghost")
        assert finger.board["monsters"][0]["monster"] == "ghost"


def test_a_missing_camera_blocks_nothing_and_says_why(home):
    with Finger(home, open_camera("/dev/video-that-is-unplugged")) as finger:
        finger.wait_until(lambda: finger.evening.scanner.problem)
        finger.tap("Start", "Menu", "Camera")
        assert finger.shows("/dev/video-that-is-unplugged")
