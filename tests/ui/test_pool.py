"""What a throw in the free tray means. Nothing here needs a window."""

import pytest

from companion.ui.pool import Meaning, Pool
from companion.vision.dice.rolls import Rolls
from tests.dice_pictures import Die
from tests.eldritch.table import table
from tests.vision.test_rolls import see

A, B, C, D = (Die(face, 150 * face, 150) for face in (1, 2, 3, 4))
FIVE, SIX = Die(5, 300, 500), Die(6, 700, 500)


class Tray:
    def __init__(self):
        self.table, self.rolls = table(), Rolls()
        self.pool = Pool(self.table.session, self.rolls)
        see(self.rolls)

    def shows(self, *dice):
        """The pool, once any throw has been taken for what it most likely is."""
        see(self.rolls, *dice)
        if throw := self.pool.throw:
            self.table.submit(self.pool.act_for(throw, throw.meanings[0]))
            self.pool.took(throw, throw.meanings[0])
        return "".join(self.table.session.state.tray.faces)

    def by_hand(self, name, **arguments):
        self.table.do(name, **arguments)
        self.pool.took_by_hand(self.table.session.log.entries[-1].input)


@pytest.fixture
def tray():
    tray = Tray()
    assert tray.shows(A, B, C, D) == "1234"
    return tray


@pytest.mark.parametrize(
    ("now", "pool", "meanings"),
    [
        ((A, C, D, SIX), "1634", "REROLL NEW MORE"),
        ((FIVE, SIX), "56", "NEW MORE"),
        ((A, B, FIVE, SIX), "56", "NEW MORE REROLL"),
        ((A, B, SIX), "6", "NEW MORE"),
        ((A, B, C, D, SIX), "12346", "MORE NEW"),
    ],
    ids=["one rerolled", "all taken", "two rolled again", "two taken, one rolled", "a late die"],
)
def test_the_likeliest_meaning_is_taken_and_the_others_are_kept(tray, now, pool, meanings):
    assert tray.shows(*now) == pool
    assert [meaning.name for meaning in tray.pool.entered[0].meanings] == meanings.split()


def test_a_die_may_be_held_a_while_before_it_is_rerolled_and_then_rerolled_again(tray):
    assert tray.shows(A, C, D) == "1234"
    assert tray.shows(A, C, D, FIVE) == "1534"
    assert tray.shows(A, C, D, SIX) == "1634"


def test_a_pool_of_nine_is_rolled_with_four_dice(tray):
    tray.pool.expect(9)
    assert tray.pool.members == []
    tray.shows()
    assert tray.shows(*(Die(n, 150 * n, 330) for n in (1, 2, 3, 4))) == "1234"
    last = [Die(n, 150 * n, 620) for n in (3, 4, 5, 6)]
    assert (tray.shows(*last), tray.pool.lacking) == ("12343456", 1)
    assert tray.shows(*last[1:], FIVE) == "123434565"  # with one of the four, but no reroll
    assert tray.shows(*last[2:], FIVE, SIX) == "123436565"  # this one is


def test_more_dice_than_were_lacking_are_unsure(tray):
    tray.pool.expect(1)
    see(tray.rolls, FIVE, SIX)
    assert (tray.pool.surplus, tray.pool.is_sure) == (1, False)


def test_a_die_of_an_earlier_batch_is_rerolled_by_choosing_it(tray):
    tray.shows()
    tray.pool.rerolling = 3
    assert tray.shows(SIX) == "1264"


def test_once_the_game_has_gone_on_one_die_is_a_new_roll(tray):
    tray.table.do("advance-doom")
    tray.pool.close()
    assert tray.shows(A, C, D, SIX) == "6"
    assert Meaning.REROLL in tray.pool.entered[0].meanings


def test_dice_keep_their_places_through_a_removal_and_its_undo(tray):
    tray.by_hand("remove-die", die=1)
    assert [(m.face, m.die.face) for m in tray.pool.members] == [(f, f) for f in "234"]
    tray.table.session.undo()
    tray.pool.rewound()
    assert tray.shows(A, B, D, SIX) == "1264"
