"""From a finger's lift to the next frame, at 800x480 in French."""

import itertools
import random
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from tests.ui.finger import Clock, Finger, UnitTestTouch, draw_frame, resize

# isort: split
from benchmarks.speed.tables import percentile_99, spread, tables
from benchmarks.tally import Figure, Stopwatch
from companion.ui.chores import calm_the_collector
from companion.ui.sample_cards import face_of
from companion.ui.thrift import lower_priority
from companion.vision.reader import CardReader
from companion.vision.samples import on_table
from tests.ui.monkey import aims, seated

LIMIT = 33  # milliseconds
TOUCHES = 120  # at each table


def figures(folder: Path, seed: int) -> Iterator[Figure]:
    resize((800, 480))
    all_tables = [*tables()]
    calm_the_collector()
    for what, reading in (("Touch", False), ("Touch while the camera reads", True)):
        times, before = {}, Stopwatch()
        for number, table in enumerate(all_tables):
            home, its_seed = folder / what / str(table), 100 * seed + 50 * reading + number
            with (
                seated(home, *table, its_seed, "fr") as finger,
                _reading(finger) if reading else nullcontext(),
            ):
                times[str(table)] = _touches(finger, random.Random(its_seed), before)
        together = [*itertools.chain(*times.values())]
        worst = max(times, key=lambda table: percentile_99(times[table]))
        measured = (
            f"{spread(together)}; at the slowest table {percentile_99(times[worst]):.0f} "
            f"({worst}); before the renderer {spread(before.cpu)}; "
            f"an empty frame {_empty_frame():.1f}"
        )
        yield Figure(f"{what} ({LIMIT} ms)", measured, percentile_99(together) <= LIMIT)


def _touches(finger: Finger, dice: random.Random, before: Stopwatch) -> list[float]:
    """`before` leaves out the frame, which a Pi's graphics processor draws and ours may not."""

    def lift(touch: UnitTestTouch) -> None:
        before.time(touch.touch_up)
        draw_frame()

    watch = Stopwatch()
    for point in itertools.islice(aims(finger, dice), TOUCHES):
        watch.time(lift, finger.press(*point))
        Clock.tick()
    return watch.cpu


def _empty_frame() -> float:
    watch = Stopwatch()
    for _frame in range(50):
        watch.time(draw_frame)
    return watch.median


@contextmanager
def _reading(finger: Finger) -> Iterator[None]:
    """As the app's own thread does, but without a pause, and with no effect on the game."""
    catalogue, over = finger.shell.play.catalogue, threading.Event()
    frame = on_table([face_of(next(iter(catalogue.cards.values())))], 1)
    reader, candidates = CardReader(), catalogue.candidates()
    reader.read(frame, candidates)  # loads the models

    def read() -> None:
        lower_priority()
        while not over.is_set():
            reader.read(frame, candidates)

    thread = threading.Thread(target=read)
    thread.start()
    try:
        yield
    finally:
        over.set()
        thread.join()
