import pytest

from companion.devices.lights import COLOURS, DARK, frame_for
from companion.engine.tracks import Dial, Gauge, Goal, Goals, Scale, Stock, Supply, Symbol

RING = (
    Symbol("comet", "green"),
    Symbol("stars", "blue"),
    Symbol("eclipse", "red"),
    Symbol("stars", "blue"),
)
# A capital is a bright LED, a small letter a faint one.
LETTERS = {DARK: ".", (0, 63, 17): "g", (0, 27, 63): "b", (63, 0, 0): "r"}
LETTERS |= {COLOURS[c]: c[0].upper() for c in ("green", "yellow", "blue", "red", "purple", "white")}


def doom(value):
    return Gauge("Doom", value, 20, "purple")


def omen(position):
    return Dial("Omen", RING, position)


def drawn(tracks, length):
    return "".join(LETTERS[rgb] for rgb in frame_for(tracks, length))


@pytest.mark.parametrize(
    ("value", "position", "strip"),
    [
        (15, 0, "PPPPPPPPPPPPPPP......Gbrb....."),
        (20, 2, "PPPPPPPPPPPPPPPPPPPP.gbRb"),
        (0, 3, ".....................gbrB"),
        (25, 1, "PPPPPPPPPPPPPPPPPPPP.gBrb"),
        (-1, 1, ".....................gBrb"),
        (15, 2, "PPPPPPPPPPPPPPP......R.."),
        (10, 1, "PPPPP......B"),
        (1, 0, "P......G"),
        (20, 0, "P.G"),
        (20, 0, "PP"),
        (20, 0, ""),
    ],
)
def test_doom_and_omen(value, position, strip):
    assert drawn([doom(value), omen(position)], len(strip)) == strip


def test_no_tracks_are_dark():
    assert drawn([], 3) == "..."


def test_gauges_share_a_short_strip_in_proportion():
    assert drawn([doom(20), Gauge("Outbreaks", 10, 10, "red")], 10) == "PPPPPP.RRR"


def test_on_any_strip_more_doom_never_lights_fewer_and_only_zero_lights_none():
    for length in range(1, 40):
        strips = [drawn([doom(value), omen(0)], length) for value in range(21)]
        counts = [strip.count("P") for strip in strips]
        assert {len(strip) for strip in strips} == {length}
        assert counts == sorted(counts)
        assert counts[:2] == [0, 1]


def outbreaks_rate_cubes_and_cures(blue_left=24):
    colours = ("blue", "yellow", "purple", "red")
    stocks = [Stock("cube", c, blue_left if c == "blue" else 24, 24) for c in colours]
    cures = [Goal("cure", c, c in ("blue", "red"), surpassed=c == "red") for c in colours]
    return [
        Gauge("Outbreaks", 3, 8, "red"),
        Scale("Rate", (2, 2, 2, 3, 3, 4, 4), 3, "green"),
        Supply("Cubes", tuple(stocks)),
        Goals("Cures", tuple(cures)),
    ]


@pytest.mark.parametrize(
    ("blue_left", "length", "strip"),
    [
        (24, 30, "RRR......GGG..BBYYPPRR.B..W..."),
        (12, 30, "RRR......GGG..B.YYPPRR.B..W..."),
        (3, 30, "RRR......GGG..b.YYPPRR.B..W..."),
        (0, 30, "RRR......GGG....YYPPRR.B..W..."),
        (24, 17, "RR...GG.BYPR.B..W"),
        (24, 8, "R.G.BYPR"),
    ],
)
def test_supplies_share_what_the_other_tracks_leave(blue_left, length, strip):
    assert drawn(outbreaks_rate_cubes_and_cures(blue_left), length) == strip


def test_a_small_stock_has_one_led_a_piece_and_leaves_the_rest_to_a_large_one():
    stocks = (Stock("cultist", "white", 13, 26), Stock("shoggoth", "green", 2, 3))
    assert drawn([Supply("Supply", stocks)], 11) == "WWWW....GG."
