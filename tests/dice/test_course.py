"""The order of a lesson, and which lies count. The reader's opinion of each is given here."""

import pytest

from companion.dice import DiceBox
from companion.dice.course import Course, Lie
from companion.store.database import open_database
from companion.vision.dice.drawings import likeness
from companion.vision.dice.readings import DieReading, Doubt
from tests.dice.stickers import printed
from tests.dice_pictures import SIDE, Die, tray


def lie(face, x, *, angle=0, read=None, noise=0):
    picture = tray([Die(printed(face), x, 300, angle)], seed=noise)
    half, x = SIDE / 2, x + noise  # no two readings agree to the pixel
    corners = tuple((x + a * half, 300 + b * half) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
    doubt = None if read else Doubt.UNKNOWN_FACE
    return Lie(DieReading((read,) if read else (), doubt, corners, likeness(face).picture), picture)


@pytest.fixture
def box():
    return DiceBox(open_database())


@pytest.fixture
def course(box):
    course = Course(box, box.make("Stars", ["comet", "eclipse", "Comet"]).id)
    course.see(None)
    return course


def taught(box):
    return [lesson.face for lesson in box.lessons("Stars")]


def test_each_face_is_asked_for_three_times_and_then_comes_the_trial(course, box):
    asked = []
    for x in range(100, 700, 100):
        asked.append(course.face)
        course.see(lie(course.face, x))
    assert asked == taught(box) == ["comet"] * 3 + ["eclipse"] * 3
    assert (course.face, course.trials) == (None, [])
    course.take_back(course.lessons[0])
    assert (course.face, len(taught(box))) == ("comet", 5)


def test_a_die_counts_again_only_once_it_has_moved_or_turned(course):
    assert course.see(lie("comet", 100))
    course.see(None)  # a hand
    assert not course.see(lie("comet", 100, noise=2))
    assert course.see(lie("comet", 100, angle=90))
    assert course.see(lie("comet", 300))
    assert not course.see(lie("comet", 300, noise=1))
    assert course.see(lie("eclipse", 300))


def test_a_die_that_lay_there_before_is_not_taken_for_the_first_face(box):
    course = Course(box, "sanity")
    assert not course.see(lie("paranoid", 100))
    assert not course.see(lie("paranoid", 100, noise=1))
    assert box.lessons("sanity") == []


def test_what_looks_like_another_face_waits_for_the_players_word(course, box):
    course.skip("comet")
    course.see(lie("comet", 100, read="comet"))
    assert taught(box) == []
    course.take()
    course.take()
    assert taught(box) == ["eclipse"]


def test_the_trial_learns_only_the_last_word_on_a_miss(course, box):
    course.skip(*course.faces)
    course.see(lie("comet", 100, read="comet"))
    course.correct("eclipse")
    course.correct("comet")
    assert (course.trials, taught(box)) == ([True], [])
    course.see(lie("eclipse", 300))
    course.correct("comet")
    course.correct("eclipse")
    assert (course.trials, taught(box)) == ([True, False], ["eclipse"])


def test_pips_are_not_asked_for(box):
    assert (Course(box, "d6").face, Course(box, "d6-symbol-5").faces) == (None, ("5",))
