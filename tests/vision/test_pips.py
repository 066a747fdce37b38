import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.vision.dice.networks import CROP
from companion.vision.dice.pips import count_pips
from companion.vision.dice.poses import Pose, rotation

CORNERS = [(-1, -1), (1, 1), (1, -1), (-1, 1)]
LAYOUTS = [
    [(0, 0)],
    CORNERS[:2],
    [(-1, 0), (1, 0)],
    [(0, 0), *CORNERS[:2]],
    CORNERS,
    [(0, 0), *CORNERS],
    [(-1, 0), (1, 0), *CORNERS],
]


def inked(places, angle=0.0, step=0.25, radius=0.09):
    side, ink = 8 * CROP / 1.25, np.zeros((8 * CROP, 8 * CROP), np.float32)
    for place in places:
        centre = 4 * CROP + side * step * rotation(angle) @ place
        cv2.circle(ink, centre.astype(int).tolist(), int(radius * side), 1, -1)
    return cv2.resize(ink, (CROP, CROP), interpolation=cv2.INTER_AREA)


@pytest.mark.parametrize("places", LAYOUTS)
@pytest.mark.parametrize("angle", [0, 0.3, 0.8, 1.57])
@pytest.mark.parametrize(("step", "radius"), [(0.3, 0.06), (0.25, 0.09), (0.21, 0.11)])
def test_each_layout_is_counted_even_when_pips_touch(places, angle, step, radius):
    assert count_pips(inked(places, angle, step, radius)) == len(places)


@pytest.mark.parametrize("places", [LAYOUTS[1], LAYOUTS[3], LAYOUTS[4], LAYOUTS[5], LAYOUTS[6]])
def test_a_corner_pip_lost_to_glare_makes_no_layout(places):
    assert count_pips(inked(places[:-1])) is None


@pytest.mark.parametrize("places", [[], [(np.cos(a), np.sin(a)) for a in np.arange(3) * 2.1]])
def test_other_ink_makes_no_layout(places):
    assert count_pips(inked(places)) is None


@given(st.floats(0, 6.3), st.floats(0, 6.3), st.floats(0.6, 1))
def test_a_pose_survives_the_networks_code_up_to_a_quarter_turn(spin, slant, squash):
    face = Pose(np.array([52.0, 31]), rotation(slant) @ np.diag([40, 40 * squash]) @ rotation(spin))
    window = Pose.square(np.array([48.0, 35]), 45)
    corners = window.decode(window.encode(face)).corners()
    turns = (np.roll(corners, quarters, axis=0) for quarters in range(4))
    assert any(np.allclose(turned, face.corners(), atol=0.01) for turned in turns)
