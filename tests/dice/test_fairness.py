import random
from collections import Counter

import pytest

from companion.dice.fairness import Fairness, Verdict, chi_square_tail
from companion.dice.kinds import D6, SANITY

# The standard table of upper-tail critical values, by degrees of freedom.
LEVELS = (0.10, 0.05, 0.025, 0.01, 0.001)
CRITICAL = {
    1: (2.706, 3.841, 5.024, 6.635, 10.828),
    2: (4.605, 5.991, 7.378, 9.210, 13.816),
    3: (6.251, 7.815, 9.348, 11.345, 16.266),
    4: (7.779, 9.488, 11.143, 13.277, 18.467),
    5: (9.236, 11.070, 12.833, 15.086, 20.515),
    10: (15.987, 18.307, 20.483, 23.209, 29.588),
    19: (27.204, 30.144, 32.852, 36.191, 43.820),
}


def d6(*counts):
    return Fairness(D6.sides, dict(zip(D6.sides, counts, strict=True)))


@pytest.mark.parametrize("freedom", CRITICAL)
def test_p_values_match_the_published_table(freedom):
    tails = [chi_square_tail(value, freedom) for value in CRITICAL[freedom]]
    assert tails == pytest.approx(LEVELS, rel=1e-3)
    assert (chi_square_tail(0, freedom), chi_square_tail(1e7, freedom)) == (1, 0)


def test_a_face_on_two_sides_is_expected_twice_as_often():
    even = Fairness(SANITY.sides, dict.fromkeys(SANITY.faces, 60))
    assert even.expected == {"blank": 80, "delusional": 80, "psychotic": 40, "paranoid": 40}
    assert (even.chi_square, even.freedom, even.verdict) == (30, 3, Verdict.LOADED)
    assert Fairness(SANITY.sides, Counter(SANITY.sides * 9)).p_value == 1


def test_there_is_no_verdict_on_too_few_rolls_or_faces():
    assert d6(29, 0, 0, 0, 0, 0).verdict == Verdict.TOO_FEW
    assert d6(30, 0, 0, 0, 0, 0).verdict == Verdict.LOADED
    assert d6(0, 0, 0, 0, 0, 0).p_value == 1
    assert Fairness(["plus"], {"plus": 99, "forgotten": 5}).verdict == Verdict.TOO_FEW
    assert Fairness([], {}).verdict == Verdict.TOO_FEW


def test_the_verdict_hardens_as_the_rolls_stray():
    verdicts = [d6(20 + n, 20 - n, 20, 20, 20, 20).verdict for n in (12, 13, 15)]
    assert verdicts == [Verdict.FAIR, Verdict.ODD, Verdict.LOADED]


def test_a_fair_die_is_doubted_about_once_in_a_hundred():
    chance = random.Random(3)
    evenings = (Counter(chance.choices(SANITY.sides, k=60)) for _evening in range(3000))
    doubted = sum(Fairness(SANITY.sides, counts).verdict != Verdict.FAIR for counts in evenings)
    assert 15 <= doubted <= 45
