from dataclasses import astuple

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.store.database import open_database
from companion.store.settings import Settings, load_settings, save_setting
from companion.vision.areas import WHOLE_FRAME, Area

anywhere = st.tuples(st.floats(-2, 3), st.floats(-2, 3))


def test_an_area_is_kept_and_a_senseless_one_is_the_whole_frame():
    db = open_database()
    save_setting(db, Settings(), "tray_area", Area(0.5, 0, 1, 0.75))
    db.table("settings").insert({"name": "card_area", "value": '{"left": 0.9, "right": 0.2}'})
    kept = load_settings(open_database())
    assert (kept.tray_area, kept.card_area) == (Area(0.5, 0, 1, 0.75), WHOLE_FRAME)


def test_a_crop_is_that_part_of_the_frame():
    frame = np.zeros((720, 1280, 3), np.uint8)
    frame[180, 640] = 9
    area = Area.between((1.2, 0.75), (0.5, 0.25))
    assert astuple(area) == pytest.approx((0.5, 0.25, 1, 0.75))
    assert (area.crop(frame).shape, area.crop(frame)[0, 0, 0]) == ((360, 640, 3), 9)
    assert WHOLE_FRAME.crop(frame) is frame


@settings(derandomize=True, deadline=None, database=None)
@given(anywhere, anywhere)
def test_any_two_corners_leave_something_of_any_frame(one, other):
    assert Area.between(one, other).crop(np.zeros((2, 3, 3), np.uint8)).size
