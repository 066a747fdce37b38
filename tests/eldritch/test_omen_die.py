"""The Omen die's house rule."""

from collections import Counter

import pytest

from tests.eldritch.table import COMET, CONSTELLATION, ECLIPSE, LAST_CONSTELLATION, table

pytestmark = pytest.mark.rule("EH-H1")


def asked(start, **setup):
    """One Gate of the comet, two of the constellation and three of the eclipse."""
    t = table("cthulhu", omen_die="touch", **setup).do("move-omen", to=start)
    return t.open_gates("istanbul", "tokyo", "london", "rome", "arkham", "sydney").answer("yellow")


def test_it_is_off_unless_chosen():
    t = table().answer("yellow")
    assert t.omen_space == CONSTELLATION
    assert not t.session.state.rolls()


@pytest.mark.parametrize(
    ("start", "face", "end", "doom"),
    [
        (COMET, "blank", CONSTELLATION, 2),
        (LAST_CONSTELLATION, "blank", COMET, 1),
        (COMET, "eclipse", ECLIPSE, 3),
        (CONSTELLATION, "comet", COMET, 1),
        (CONSTELLATION, "constellation", LAST_CONSTELLATION, 2),
        (LAST_CONSTELLATION, "constellation", CONSTELLATION, 2),
        (ECLIPSE, "eclipse", ECLIPSE, 3),
    ],
)
def test_only_the_gates_of_the_space_where_it_stops_advance_doom(start, face, end, doom):
    t = asked(start)
    assert (t.prompt, t.omen_space) == ("Roll the Omen die", start)
    t.answer(face)
    assert (t.omen_space, t.doom) == (end, 12 - doom)


def test_azathoths_token_counts_when_it_stops_on_the_comet_but_not_when_it_passes():
    for face, doom in (("comet", 14), ("eclipse", 15)):
        t = table(omen_die="touch").do("move-omen", to=LAST_CONSTELLATION)
        assert t.answer("yellow", face).doom == doom


def test_an_advance_that_is_no_icon_takes_no_roll():
    t = table(omen_die="touch").do("advance-omen")
    assert (t.omen_space, t.session.resting) == (CONSTELLATION, True)


def test_it_starts_from_where_a_report_has_since_put_the_omen():
    t = asked(COMET).do("move-omen", to=ECLIPSE).answer("constellation")
    assert t.omen_space == LAST_CONSTELLATION


def test_a_correction_moves_the_omen_and_doom_afresh():
    t = asked(COMET).answer("eclipse").correct("eclipse", "blank")
    assert (t.omen_space, t.doom) == (CONSTELLATION, 10)


def test_the_companions_die_has_two_blanks_and_two_constellations():
    seen = Counter()
    for seed in range(300):
        t = table(omen_die="companion")
        t.session.state.randomness.seed = seed
        seen[t.answer("yellow").page[1]] += 1
    sixths = {"Blank": 2, "Constellation": 2, "Comet": 1, "Eclipse": 1}
    assert seen == {
        f"Omen die: {face}": pytest.approx(50 * n, abs=24) for face, n in sixths.items()
    }


def test_it_shifts_no_roll_of_the_ordinary_dice():
    def rolled(**setup):
        t = table(die="companion", **setup).put("star-spawn", on="rome").reckon()
        return [line for line in t.page if line.startswith("Rolled")]

    assert rolled(omen_die="companion") == rolled() != []
