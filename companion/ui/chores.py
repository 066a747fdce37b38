"""What would stall a touch, such as collecting garbage, and so waits for a quiet screen."""

import gc
from collections import deque
from collections.abc import Callable

from companion.ui.thrift import give_memory_back

YOUNG = 2_000  # objects, which take a few milliseconds to look through
PATIENCE = 10  # Python steps in by itself only when we are this many times late
DUE, OVERDUE = 10, 300  # young collections since the last full one, which is far longer
QUIET_SECONDS = 2
MOST_WAITING = 8

_waiting = deque[Callable[[], None]](maxlen=MOST_WAITING)


def calm_the_collector() -> None:
    """Once the code and the content are loaded, which live on."""
    gc.freeze()
    gc.set_threshold(PATIENCE * YOUNG, PATIENCE * OVERDUE)
    gc.enable()


def collect_the_young() -> None:
    """For just after a frame, when the next touch is furthest off."""
    young, collections, _old = gc.get_count()
    if young > YOUNG:
        gc.collect(1 if collections > OVERDUE else 0)


def when_quiet(chore: Callable[[], None]) -> None:
    """For one that may also never be done."""
    _waiting.append(chore)


def do_chores() -> None:
    """For when the screen has not changed for `QUIET_SECONDS`."""
    while _waiting:
        _waiting.popleft()()
    if gc.get_count()[1] >= DUE:
        gc.collect()
        give_memory_back()
