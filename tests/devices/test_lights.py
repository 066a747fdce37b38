import pytest

from companion.devices.lights import COLOURS, DARK, frame_for
from companion.engine.tracks import Dial, Gauge, Symbol

RING = (
    Symbol("comet", "green"),
    Symbol("stars", "blue"),
    Symbol("eclipse", "red"),
    Symbol("stars", "blue"),
)
# A capital is a bright LED, a small letter a faint one.
LETTERS = {DARK: ".", (0, 63, 17): "g", (0, 27, 63): "b", (63, 0, 0): "r"}
LETTERS |= {rgb: colour[0].upper() for colour, rgb in COLOURS.items()}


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
