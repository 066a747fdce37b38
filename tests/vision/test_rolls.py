"""Which dice are new. The readings are written out, so that each can be as wrong as need be."""

import math
from dataclasses import replace

import numpy as np
import pytest

from companion.vision.dice.readings import DieReading, Doubt, RollReading
from companion.vision.dice.rolls import Rolls, agreed
from tests.dice_pictures import Die, tray

FIVE, TWO, SIX = Die(5, 300, 200, 10), Die(2, 700, 400, 50), Die(6, 1000, 250, 75)


def read(die, face=None, doubt=None):
    angles = (math.radians(45 - die.angle + 90 * n) for n in range(4))
    reach = die.side / math.sqrt(2)
    corners = tuple((die.x + reach * math.cos(a), die.y + reach * math.sin(a)) for a in angles)
    return DieReading((str(face or die.face),), doubt, corners, np.zeros((96, 96, 3), np.uint8))


def reading(*dice, doubts=()):
    dice = tuple(read(die) if isinstance(die, Die) else die for die in dice)
    doubts = {*doubts, *(die.doubt for die in dice)}
    return RollReading(dice, tuple(doubt for doubt in Doubt if doubt in doubts))


def see(rolls, *dice, read_as=None, doubts=()):
    """The faces that are new after this still."""
    rolls.see(reading(*(dice if read_as is None else read_as), doubts=doubts), tray(dice))
    return [die.face for die in rolls.fresh]


def after(*dice):
    """These were rolled, and have been counted."""
    rolls = Rolls()
    see(rolls)
    assert len(see(rolls, *dice)) == len(dice)
    rolls.count(rolls.lying)
    return rolls


def test_what_lies_there_at_the_first_look_is_old_even_if_a_hand_was_over_it():
    rolls = Rolls()
    rolls.see(reading(), np.zeros((720, 1280, 3), np.uint8))  # the camera is starting
    assert see(rolls, TWO, doubts=[Doubt.HAND]) == []
    assert see(rolls, FIVE, TWO) == []
    assert see(rolls, FIVE, TWO, SIX) == ["6"]


def test_a_hand_that_passes_over_changes_nothing():
    rolls = after(FIVE, TWO)
    before = list(rolls.lying)
    assert see(rolls, FIVE, doubts=[Doubt.HAND]) == []
    assert (rolls.lying, rolls.hidden) == (before, True)
    assert see(rolls, FIVE, TWO) == []
    assert (rolls.lying, rolls.hidden) == (before, False)


def test_a_die_half_under_a_finger_is_not_another_die():
    rolls = after(FIVE)
    assert see(rolls, FIVE, read_as=[read(FIVE, 3)], doubts=[Doubt.HAND]) == []
    assert see(rolls, FIVE) == []


def test_a_die_seen_beside_the_hand_that_threw_it_is_still_new_once_the_hand_has_gone():
    rolls = after()
    see(rolls, FIVE, doubts=[Doubt.HAND])
    assert rolls.doubts == [Doubt.HAND]
    assert (see(rolls, FIVE), rolls.doubts) == (["5"], [])


def test_a_die_that_the_reader_loses_and_finds_again_is_not_new():
    rolls = after(FIVE, TWO)
    see(rolls, FIVE)  # under a hand that went unnoticed
    assert see(rolls, FIVE, TWO) == []


def test_a_die_that_was_overlooked_is_not_new_when_it_is_found():
    rolls = Rolls()
    see(rolls, FIVE, TWO, read_as=[FIVE])
    assert see(rolls, FIVE, TWO, SIX) == ["6"]


def test_a_die_read_differently_is_not_new_if_its_picture_is_the_same():
    assert see(after(FIVE), FIVE, read_as=[read(FIVE, 4)]) == []


@pytest.mark.parametrize(
    ("now", "new"),
    [
        (replace(FIVE, x=325, angle=30), []),
        (replace(FIVE, x=420), ["5"]),
        (replace(FIVE, face=4), ["4"]),
    ],
    ids=["nudged", "the same face elsewhere", "another face on the same spot"],
)
def test_a_die_that_has_been_handled(now, new):
    assert see(after(FIVE, TWO), now, TWO) == new


def test_a_die_that_was_seen_to_leave_is_new_even_close_to_where_it_lay():
    rolls = after(FIVE)
    see(rolls)
    assert see(rolls, replace(FIVE, x=325, angle=30)) == ["5"]


def test_a_knock_to_the_tray_is_no_roll():
    knocked = [replace(die, x=die.x + 90, y=die.y - 40) for die in (FIVE, TWO, SIX)]
    assert see(after(FIVE, TWO, SIX), *knocked) == []


def test_only_a_new_dies_doubts_count():
    rolls = after(FIVE)
    see(rolls, FIVE, TWO, read_as=[read(FIVE, doubt=Doubt.COCKED), TWO])
    assert rolls.doubts == []
    see(rolls, FIVE, SIX, read_as=[FIVE, read(SIX, doubt=Doubt.UNCLEAR)], doubts=[Doubt.CUT_OFF])
    assert rolls.doubts == [Doubt.CUT_OFF, Doubt.UNCLEAR]


def test_what_the_players_call_a_die_lasts_while_it_lies_there():
    rolls, unclear = after(), read(SIX, 4, Doubt.UNCLEAR)
    see(rolls, SIX, read_as=[unclear])
    rolls.fresh[0].named = "6"
    assert (see(rolls, FIVE, SIX, read_as=[FIVE, unclear]), rolls.doubts) == (["5", "6"], [])


def test_a_die_that_has_landed_but_was_not_yet_read_can_be_made_old():
    rolls = after()
    rolls.see_as_old(reading(FIVE), tray([FIVE, TWO]))  # the reader misses one, too
    assert see(rolls, FIVE, TWO, SIX) == ["6"]


def test_nothing_rolled_while_nobody_watched_is_new():
    rolls = after(FIVE)
    rolls.lose_sight()
    assert see(rolls, TWO) == []
    assert see(rolls, SIX) == ["6"]


def test_two_frames_must_agree_but_agreeing_removes_no_doubt():
    both = reading(FIVE, TWO)
    assert agreed(both, both).sure
    assert [die.face for die in agreed(both, reading(FIVE, read(TWO, 3))).dice] == ["5", None]
    assert agreed(reading(FIVE), both).doubts == (Doubt.COUNT,)
    cocked = reading(read(FIVE, doubt=Doubt.COCKED))
    assert agreed(cocked, cocked).doubts == (Doubt.COCKED,)
