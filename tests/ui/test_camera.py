"""The camera proposes, and the rules narrow."""

import pytest

from tests.ui.finger import Finger

# isort: split
from companion.devices.camera import FolderCamera, StagedCamera, open_camera
from companion.engine.inputs import act
from companion.ui.kit.theme import SERIF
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


def test_what_lies_there_at_a_restart_is_not_counted_twice(home):
    camera = StagedCamera()
    with Finger(home, camera) as finger:
        finger.tap("6", "Start", "The table is ready", "The deck is ready")  # two Gates
        show(finger, draw_token("Cultist", SERIF))
        assert len(finger.board["monsters"]) == 1
    camera = StagedCamera()
    camera.show(on_table([draw_token("Cultist", SERIF)], 1))
    with Finger(home, camera) as finger:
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


def test_a_wrongly_taught_card_can_be_forgotten(taught):
    taught.tap("Menu", "Taught cards", "Le Soutien de l'Église", "Back", "Close")
    assert taught.shows("Le Soutien de l'Église*")
    assert not taught.evening.scans.catalogue.lessons


def test_an_unknown_card_can_be_played_by_its_colour(finger):
    show(finger, card("Ein ganz anderer Titel", "yellow", "Ereignis\nNichts geschieht hier."))
    finger.tap("See them all", "Another yellow card")
    assert finger.buttons("Reckonings done")
    assert not finger.evening.scans.catalogue.lessons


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
