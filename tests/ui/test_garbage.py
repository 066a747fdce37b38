"""What would make a touch stall for the garbage collector."""

import gc
import weakref

import pytest

from tests.ui.finger import Clock, draw_frame

# isort: split
from companion.ui import chores
from companion.ui.board import BoardMap


@pytest.fixture(autouse=True)
def _no_collections():
    gc.disable()
    yield
    gc.enable()


def test_a_screen_is_freed_once_the_next_is_seen(finger):
    draw_frame()
    canvases = [weakref.ref(button.canvas) for button in finger.buttons()]
    finger.shell.refresh()
    assert canvases and all(canvas() for canvas in canvases)
    Clock.tick()
    assert not any(canvas() for canvas in canvases)


def test_the_map_is_kept_until_it_changes_and_then_freed(finger):
    canvas = weakref.ref(finger.widgets(BoardMap)[0].canvas)
    pieces = [weakref.ref(piece.canvas) for piece in finger.widgets(BoardMap)[0].children]
    finger.tap("Menu", "Menu")
    assert finger.widgets(BoardMap)[0].canvas is canvas()
    assert all(piece() for piece in pieces)
    finger.tap("Undo", "Undo")
    Clock.tick()
    assert finger.widgets(BoardMap)[0].canvas is not canvas()
    assert not any(piece() for piece in pieces)


def test_young_garbage_is_collected_after_the_frame(finger):
    garbage = weakref.ref(type("Cycle", (), {}))
    _crowd = [[] for _object in range(50 * chores.YOUNG)]
    finger.shell.refresh()
    assert garbage()
    Clock.tick()
    assert garbage() is None


def test_garbage_is_collected_once_the_screen_is_quiet(finger):
    cycle = type("Cycle", (), {})  # a class holds itself
    for _young in range(chores.DUE):
        gc.collect(0)
    garbage = weakref.ref(cycle)
    del cycle
    finger.shell.refresh()
    assert garbage()
    finger.wait_until(lambda: garbage() is None)
