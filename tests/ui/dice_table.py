"""A hand at the dice tray, for the screens that take over the camera."""

import time

from tests.ui.finger import Clock, UnitTestTouch

# isort: split
from companion.ui.sheets.area_picker import AreaPicker


def first_look(finger):
    """Wait until a sheet that has just opened has seen what the tray already holds."""
    lookout = finger.evening.scanner.lookout
    finger.wait_until(lambda: lookout.watch is finger.shell.sheets[-1].watch)
    seen = lookout.stills_seen
    finger.wait_until(lambda: lookout.stills_seen > seen)


def put(finger, picture):
    lookout = finger.evening.scanner.lookout
    seen = lookout.stills_seen
    finger.camera.show(picture)
    finger.wait_until(lambda: lookout.stills_seen > seen)


def on_picture(finger, across, down):
    (picker,) = finger.widgets(AreaPicker)
    return picker.x + across * picker.width, picker.top - down * picker.height


def drag(finger, start, end):
    """Between fractions of the camera's picture."""
    touch = UnitTestTouch(*on_picture(finger, *start))
    touch.time_start = time.time() - 60  # no part of a double tap
    touch.touch_down()
    touch.touch_move(*on_picture(finger, *end))
    touch.touch_up()
    Clock.tick()
