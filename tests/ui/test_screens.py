"""Every screen, at both sizes and in both languages, can be read and touched."""

import pytest

from tests.ui.finger import resize
from tests.ui.tour import SIZES, faults, tour

# isort: split
from companion.games import all_games
from companion.text import LANGUAGES
from companion.ui.kit.boxes import Box
from companion.ui.kit.words import Words

# The first game's tour has the screens that all share. The others take each size and language once.
FIRST, *OTHERS = all_games()
TOURS = [
    *((FIRST, size, language) for size in SIZES for language in LANGUAGES),
    *((game, *pair) for game in OTHERS for pair in zip(SIZES, ("fr", "en"), strict=True)),
]


@pytest.mark.parametrize(("game", "size", "language"), TOURS, ids=str)
def test_nothing_is_clipped_too_small_or_hidden(home, game, size, language):
    resize(size)
    found = [
        fault
        for screen, finger in tour(home, language, game)
        for fault in faults(screen, finger, size)
    ]
    assert found == []


def test_text_that_does_not_fit_is_marked_and_markup_stays_text():
    assert Words(Box(0, 0, 60, 20), "far too long for this box").clipped
    plain, marked = (Words(Box(0, 0, 40, 20), text) for text in ("x", "[b][/b][b]x[/b]"))
    assert (plain.clipped, marked.clipped) == (False, True)
