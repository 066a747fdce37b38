"""Every screen, at both sizes and in both languages, can be read and touched."""

import itertools

import pytest

from tests.ui.finger import resize
from tests.ui.tour import SIZES, tour

# isort: split
from companion.text import LANGUAGES
from companion.ui.kit.boxes import Box, scale
from companion.ui.kit.buttons import PushButton
from companion.ui.kit.words import Words


def faults(screen, finger, size):
    buttons = finger.buttons()
    for button in buttons:
        if min(button.size) < 48 * scale() - 1:
            yield f"{screen}: {button.label} is {button.size}"
        if button.x < 0 or button.y < 0 or button.right > size[0] or button.top > size[1]:
            yield f"{screen}: {button.label} is off the screen"
    for one, other in itertools.combinations(buttons, 2):
        if Box(*one.pos, *one.size).inset(1).overlaps(Box(*other.pos, *other.size)):
            yield f"{screen}: {one.label} overlaps {other.label}"
    # Undo and redo quote a line of any length, so theirs alone may end in an ellipsis.
    quotes = {button.detail for button in finger.buttons("Undo") + finger.buttons("Redo")}
    for words in finger.widgets(Words):
        quoted = words.quotes or (words.text in quotes and isinstance(words.parent, PushButton))
        if words.clipped and not quoted:
            yield f"{screen}: {words.text!r} is cut short"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_nothing_is_clipped_too_small_or_hidden(home, size, language):
    resize(size)
    found = [
        fault for screen, finger in tour(home, language) for fault in faults(screen, finger, size)
    ]
    assert found == []


def test_text_that_does_not_fit_is_marked_and_markup_stays_text():
    assert Words(Box(0, 0, 60, 20), "far too long for this box").clipped
    plain, marked = (Words(Box(0, 0, 40, 20), text) for text in ("x", "[b][/b][b]x[/b]"))
    assert (plain.clipped, marked.clipped) == (False, True)
