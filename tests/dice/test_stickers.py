"""Our own faces: on paper, and as the reader's likenesses."""

import itertools
import re
from pathlib import Path
from xml.etree import ElementTree

import cv2
import numpy as np
import pytest

from companion.dice.kinds import OMEN, SANITY
from companion.dice.stickers import STICKER, sheets
from companion.vision.dice.drawings import DRAWINGS, ink, likeness
from companion.vision.dice.readings import FACE_SIZE, FACE_SPAN

HARDWARE = Path(__file__).parents[2] / "hardware"


def test_the_sheets_are_in_step_with_the_drawings():
    printed = {path.name: path.read_text("utf-8") for path in HARDWARE.glob("*-die.svg")}
    assert printed == sheets(), "run: python -m companion.dice.stickers hardware"


@pytest.mark.parametrize("die", [SANITY, OMEN], ids=lambda die: die.id)
def test_a_sheet_has_every_side_true_to_size(die):
    sheet = ElementTree.parse(HARDWARE / f"{die.id}-die.svg").getroot()
    assert sheet.get("viewBox").split()[2] + "mm" == sheet.get("width")
    stickers = [
        (2 * float(re.search(r"scale\((.*)\)", use.get("transform"))[1]), use.items()[0][1][1:])
        for use in sheet.findall("{*}use")
    ]
    assert stickers == [(size, face) for size in (16, 16, 19, 19) for face in die.sides]


@pytest.mark.parametrize("face", DRAWINGS)
def test_a_drawing_fits_its_sticker_and_its_likeness_is_framed_as_a_reading_is(face):
    inked = np.argwhere(ink(face, 200)) / 100 - 1
    assert np.abs(inked).max(initial=0) < STICKER - 0.03
    picture = likeness(face).picture
    paper = np.flatnonzero((picture[:, :, 0] > 160).any(axis=0))
    assert picture.shape == (FACE_SIZE, FACE_SIZE, 3)
    assert len(paper) == pytest.approx(FACE_SIZE / FACE_SPAN, abs=1.5)


@pytest.mark.parametrize("die", [SANITY, OMEN], ids=lambda die: die.id)
def test_no_face_passes_for_another_at_35_pixels_however_it_is_turned(die):
    small = {face: cv2.GaussianBlur(ink(face, 35), (0, 0), 0.8) > 127 for face in die.faces}
    for one, other in itertools.combinations(small.values(), 2):
        for degrees in range(0, 360, 10):
            turn = cv2.getRotationMatrix2D((17, 17), degrees, 1)
            turned = cv2.warpAffine(other.astype(np.uint8), turn, (35, 35)) > 0
            assert (one & turned).sum() / (one | turned).sum() < 0.6


def test_two_swirls_are_two_marks_and_every_other_face_is_one():
    marks = {
        face: cv2.connectedComponents((ink(face, 35) > 100).astype(np.uint8))[0] - 1
        for face in DRAWINGS
    }
    assert marks == dict.fromkeys(DRAWINGS, 1) | {"blank": 0, "psychotic": 2}
