"""The camera's setup screen."""

from dataclasses import astuple

import cv2
import pytest

from tests.ui.dice_table import drag, on_picture
from tests.ui.finger import Finger, resize

# isort: split
from companion.devices import usb_feed
from companion.devices.camera import open_camera
from companion.store.database import open_database
from companion.store.settings import load_settings
from companion.ui.sheets.area_picker import AreaPicker
from companion.vision.areas import WHOLE_FRAME
from tests.devices.computer import Computer
from tests.dice_pictures import scattered, tray

DICE = tray(scattered("256", within=(700, 0, 1280, 720)))


@pytest.fixture
def finger(home):
    resize((800, 480))
    with Finger(home) as finger:
        finger.camera.show(DICE)
        finger.tap("Menu", "Camera")
        finger.wait_until(lambda: finger.shows("Focus: sharp"))
        yield finger


def stored():
    return load_settings(open_database())


def test_areas_are_dragged_or_tapped_out_and_kept(finger):
    drag(finger, (0.9, 0.8), (0.5, 0.1))
    finger.tap("Card area")
    finger.touch(*on_picture(finger, 0.1, 0.2))
    assert stored().card_area == WHOLE_FRAME
    finger.touch(*on_picture(finger, 0.4, 0.9))
    assert astuple(stored().tray_area) == pytest.approx((0.5, 0.1, 0.9, 0.8), abs=0.01)
    assert astuple(stored().card_area) == pytest.approx((0.1, 0.2, 0.4, 0.9), abs=0.01)
    finger.tap("Whole picture")
    assert (stored().card_area, stored().tray_area != WHOLE_FRAME) == (WHOLE_FRAME, True)


def test_the_meters_follow_the_chosen_area_and_leave_the_picker_alone(finger):
    (picker,) = finger.widgets(AreaPicker)
    glaring = cv2.circle(cv2.GaussianBlur(DICE, (0, 0), 6), (250, 360), 150, (255, 255, 255), -1)
    finger.camera.show(glaring)
    finger.wait_until(lambda: finger.shows("Light: glare") and finger.shows("Move the lamp"))
    assert finger.widgets(AreaPicker) == [picker]
    drag(finger, (0.5, 0.01), (0.99, 0.99))
    finger.wait_until(lambda: finger.shows("Light: good") and finger.shows("Focus: blurred"))


def test_bare_felt_is_not_taken_for_poor_light(finger):
    finger.camera.show(tray())
    finger.wait_until(lambda: finger.shows("Light: nothing to judge by"))
    finger.camera.show(tray() // 4)
    finger.wait_until(lambda: finger.shows("Light: too dark"))
    assert finger.shows("Put a die or a card in the area")


def test_a_recording_says_that_it_cannot_be_locked(finger):
    assert finger.shows("nothing to lock")
    assert finger.buttons("Lock the camera")[0].item.press is None


def test_a_lock_says_what_it_holds_and_outlasts_a_restart(home, tmp_path, monkeypatch):
    monkeypatch.setattr(usb_feed, "FRAME_SECONDS", 0)
    computer = Computer(tmp_path, monkeypatch)
    computer.plug_in("video0", grey=120)
    computer.settings[cv2.CAP_PROP_EXPOSURE] = 156
    computer.lacks = {cv2.CAP_PROP_AUTOFOCUS}
    locked = "Locked: exposure and white balance. This camera cannot lock: focus"
    with Finger(home, open_camera(None)) as finger:
        finger.tap("Menu", "Camera")
        finger.wait_until(lambda: finger.buttons("Lock the camera"))
        finger.tap("Lock the camera")
        finger.wait_until(lambda: finger.shows(locked) and stored().camera_lock)
    computer.settings[cv2.CAP_PROP_EXPOSURE] = 20
    with Finger(home, open_camera(None)) as finger:
        finger.wait_until(lambda: computer.settings[cv2.CAP_PROP_EXPOSURE] == 156)
        finger.tap("Menu", "Camera")
        finger.wait_until(lambda: finger.shows(locked))
        finger.tap("Unlock")
        finger.wait_until(lambda: computer.settings[cv2.CAP_PROP_AUTO_EXPOSURE] == 3)
        assert stored().camera_lock is None
