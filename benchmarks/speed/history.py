"""Resuming and undoing in a very long game among many, beside a usual game that is alone."""

import operator
import statistics
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from benchmarks.speed.tables import saved_in, tables, under_way, unsynced
from benchmarks.tally import Figure, Stopwatch
from companion.devices.camera import StagedCamera
from companion.games import find_game
from companion.store.games import Games, copy_game
from companion.ui.chores import calm_the_collector
from companion.ui.evening import Evening
from companion.ui.scanner import Scanner

TIMES_USUAL = 1.5
LONGER, SAVED_GAMES = 10, 1000
TRIES = 16


def figures(folder: Path, seed: int) -> Iterator[Figure]:
    usual = {table: table.usual(seed) for table in tables()}
    db = unsynced(folder / "crowded")
    originals = [Games(db, find_game).add(record) for record in usual.values()]
    with closing(unsynced(folder / "crowded")) as source, db.atomic():
        for number in range(len(originals), SAVED_GAMES):
            copy_game(source, originals[number % len(originals)], db)
    calm_the_collector()  # as the app does
    with closing(Evening(db, Scanner(StagedCamera()))) as crowded:
        for table, record in usual.items():
            crowded.games.add(under_way(record, LONGER))
            home = saved_in(folder / str(table), under_way(record))
            with closing(Evening(unsynced(home), Scanner(StagedCamera()))) as alone:
                pairs = {work.__name__: _times(work, crowded, alone) for work in (resume, undo)}
            measured = "; ".join(
                f"{name} {ratio:.2f} times the usual {short:.1f} ms"
                for name, (ratio, short) in pairs.items()
            )
            met = all(ratio <= TIMES_USUAL for ratio, _short in pairs.values())
            yield Figure(f"Long game ({TIMES_USUAL} times), {table}", measured, met)


def resume(evening: Evening) -> None:
    evening.resume_last()


def undo(evening: Evening) -> None:
    evening.play.undo()
    evening.session.view()
    evening.session.page()


def _times(work: Callable[[Evening], None], long: Evening, usual: Evening) -> tuple[float, float]:
    """Their mean ratio, and the usual time. The first warms the caches, so they take turns."""
    watches = {long: Stopwatch(), usual: Stopwatch()}
    for evening in watches:
        resume(evening)
    for number in range(min(TRIES, usual.session.log.position)):
        for evening in (long, usual) if number % 2 else (usual, long):
            watches[evening].time(work, evening)
    ratios = map(operator.truediv, watches[long].cpu, watches[usual].cpu)
    return statistics.geometric_mean(ratios), watches[usual].median
