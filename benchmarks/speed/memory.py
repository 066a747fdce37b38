"""Twenty games in a row, with touches, and with cards under a 720p camera."""

import itertools
import multiprocessing
import random
import re
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from benchmarks.speed.tables import tables
from benchmarks.tally import Figure
from companion.engine.game import Printed
from companion.ui.chores import calm_the_collector, do_chores
from companion.ui.sample_cards import face_of
from companion.ui.window import open_window
from companion.vision.readings import Picture
from companion.vision.samples import on_table

MOST_MEGABYTES = 450
FLAT = 0.05  # growth over the second half, by when every game has been played
GAMES, TOUCHES = 20, 25


def figures(folder: Path, seed: int) -> Iterator[Figure]:
    open_window()
    import_module("companion.ui.app")
    loaded = _megabytes()
    import_module("tests.ui.monkey")
    ours = _megabytes() - loaded  # pytest and the like, which the app does without
    after = [_megabytes() - ours for _game in _games(folder, seed)]
    most, half = _megabytes("VmHWM") - ours, after[GAMES // 2 - 1]
    measured = (
        f"at most {most:.0f} MB; {after[0]:.0f} after one game, {half:.0f} after {GAMES // 2}, "
        f"{after[-1]:.0f} after {GAMES}; the app with no game {loaded:.0f}"
    )
    met = most <= MOST_MEGABYTES and after[-1] <= half * (1 + FLAT)
    yield Figure(f"Memory ({MOST_MEGABYTES} MB, flat)", measured, met)


def _games(folder: Path, seed: int) -> Iterator[None]:
    from tests.ui import explorer, monkey
    from tests.ui.finger import draw_frame

    dice = random.Random(seed)
    calm_the_collector()
    with (
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as painter,
        monkey.seated(folder, *next(tables()), seed, "fr") as finger,
    ):
        for table in itertools.islice(itertools.cycle(tables()), GAMES):
            explorer.start(finger, *table, dice.getrandbits(32))
            card = dice.choice(table.game.printed())
            card = replace(card, effect=card.wording)  # which can be sent to the painter
            finger.show(painter.submit(_photograph, card, dice.randrange(1000)).result())
            for point in itertools.islice(monkey.aims(finger, dice), TOUCHES):
                finger.touch(*point)
                draw_frame()
            while finger.session and finger.session.question:
                explorer.go_on(finger, dice)
            do_chores()  # as the app does in any pause, and these players make none
            yield


def _photograph(card: Printed, seed: int) -> Picture:
    return on_table([face_of(card)], seed)


def _megabytes(field: str = "VmRSS") -> float:
    status = Path("/proc/self/status").read_text()
    return int(re.findall(rf"{field}:\s*(\d+)", status)[0]) * 1024 / 1e6
