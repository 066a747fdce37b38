import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from companion.dice import DiceBox
from companion.dice.box import MOST_LESSONS
from companion.errors import IllegalInput, StoreError
from companion.store.database import FILE_NAME, open_database
from companion.vision.dice.readings import FACE_SIZE, PIPS, Design, DieReading


def seen(shade):
    picture = np.full((FACE_SIZE, FACE_SIZE, 3), shade, np.uint8)
    return DieReading((), None, ((0, 0), (9, 0), (9, 9), (0, 9)), picture)


def shades(design):
    return [(it.face, int(it.picture[0, 0, 0])) for it in design.likenesses]


def reopened():
    return DiceBox(open_database())


@pytest.fixture
def box():
    return reopened()


@pytest.mark.parametrize(
    ("name", "die"),
    [
        ("SANITY", "sanity"),
        ("the sanity die", "sanity"),
        ("de de sante mentale", "sanity"),
        ("Santé mentale", "sanity"),
        ("omen-die", "omen"),
        ("présage", "omen"),
        ("pips", "d6"),
        ("D6 symbol 5", "d6-symbol-5"),
    ],
)
def test_a_die_is_found_by_any_of_its_names(box, name, die):
    assert box.find(name).id == die


def test_unknown_names_are_refused_with_the_known_ones(box):
    with pytest.raises(IllegalInput, match=r'"fate"\. Choose from: d6, sanity, omen'):
        box.find("fate")
    with pytest.raises(IllegalInput, match="Choose from: blank, comet, eclipse, constellation"):
        box.teach("omen", "moon", seen(1))
    with pytest.raises(IllegalInput, match="already a die called Omen die"):
        box.make("Dé de présage")


def test_built_in_dice_need_no_teaching(box):
    assert box.design("d6") == Design()
    assert box.design("d6-symbol-5") == Design(symbol="5")
    omen = box.design("omen")
    assert (omen.pipped, omen.blank) == (False, "blank")
    assert tuple(it.face for it in omen.likenesses) == omen.faces == box.kind("omen").faces
    assert box.untaught("omen") == box.untaught("d6-symbol-1") == ()


def test_the_real_sanity_die_is_learnt_beside_our_drawings(box):
    assert box.untaught("sanity") == ("delusional", "psychotic", "paranoid")
    before = box.design("sanity")
    assert box.design("sanity") is before
    box.teach("sanity", "PARANOIAQUE", seen(7))
    assert shades(box.design("sanity")) == [*shades(before), ("paranoid", 7)]
    assert reopened().untaught("sanity") == ("delusional", "psychotic")
    assert box.symbol("sanity", "paranoid").max() == 7
    assert box.symbol("sanity", "psychotic").max() > 200
    box.forget_die("sanity")
    assert shades(box.design("sanity")) == shades(before)


def test_teaching_makes_a_die_whose_numerals_are_not_pips(box):
    for shade, face in enumerate(["+1", "-1", "1", "Été", "ete", "Vierge"]):
        box.teach("My  Fate die" if shade == 0 else "my fate", face, seen(shade))
    design = reopened().design("My Fate die")
    assert design.faces == ("+1", "-1", "1", "Été", "Vierge")
    assert (design.pipped, design.blank, len(design.likenesses)) == (False, "Vierge", 6)


def test_a_die_made_beforehand_offers_only_the_faces_that_can_be_read(box):
    box.make("Skull", [*PIPS[:4], "skull", "skull"], pipped=True)
    assert (box.design("Skull").faces, box.untaught("Skull")) == (PIPS[:4], ("skull",))
    assert box.symbol("Skull", "skull") is None
    box.teach("Skull", "skull", seen(1))
    box.teach("Skull", "2", seen(2))
    assert (box.kind("Skull").sides.count("skull"), box.untaught("Skull")) == (2, ())
    assert box.symbol("Skull", "2") is None


def test_a_lesson_that_fails_leaves_no_die_behind(box):
    with pytest.raises(IllegalInput, match="need a name"):
        box.teach("fate", " ", seen(1))
    with pytest.raises(StoreError):
        box.teach("fate", "\udcff", seen(1))
    assert box.called("fate") is None


def test_a_face_keeps_only_its_latest_pictures(box):
    box.teach("d6", "2", seen(200))
    for shade in range(MOST_LESSONS + 3):
        box.teach("d6", "5", seen(shade))
    assert shades(box.design("d6")) == [("2", 200), *(("5", n + 3) for n in range(MOST_LESSONS))]


def test_a_picture_a_face_or_a_die_can_be_forgotten(box):
    box.teach("fate", "plus", seen(1))
    box.teach("fate", "mnius", seen(2))
    slip = box.teach("fate", "plus", seen(3))
    box.forget([slip])
    box.teach("fate", "plus", seen(4))
    box.forget([slip])
    box.forget_face("fate", "mnius")
    assert shades(box.design("fate")) == [("plus", 1), ("plus", 4)]
    assert box.kind("fate").sides == ("plus",)
    box.count("fate", ["plus"], real=True)
    box.forget_die("fate")
    assert (box.called("fate"), box.counts("fate", real=True)) == (None, {})


def test_real_and_virtual_rolls_are_counted_apart(box):
    box.count("d6", ["5", "5", "2"], real=True)
    box.count("d6", ["6"], real=False)
    box.uncount("d6", ["2", "2", "3"], real=True)
    box.count("d6", ["3"], real=True)
    assert reopened().counts("d6", real=True) == {"5": 2, "3": 1}
    box.reset_counts("d6", real=True)
    assert (box.counts("d6", real=True), box.counts("d6", real=False)) == ({}, {"6": 1})


def test_the_pipped_set_is_kept_and_falls_back_when_it_is_forgotten(box):
    assert box.pipped_set.id == "d6"
    box.use_pipped_set(box.make("Numerals", PIPS).id)
    assert reopened().pipped_set.id == "Numerals"
    box.forget_die("Numerals")
    assert box.pipped_set.id == "d6"


def test_a_database_of_the_first_format_takes_dice(home):
    home.mkdir()
    dump = Path(__file__).parents[1] / "store" / "format-1.sql"
    with closing(sqlite3.connect(home / FILE_NAME)) as old:
        old.executescript(dump.read_text(encoding="utf-8"))
    reopened().teach("fate", "plus", seen(1))
    assert shades(reopened().design("fate")) == [("plus", 1)]
