"""An input checked, applied and stored, and its view worked out."""

import random
from collections.abc import Iterator
from pathlib import Path

from sqlite_utils import Database

from benchmarks.speed.tables import percentile_99, spread, tables, unsynced
from benchmarks.tally import Figure, Stopwatch
from companion.engine.inputs import Input
from companion.engine.records import new_record
from companion.engine.session import Session
from companion.engine.simulation import random_input, random_setup
from companion.games import find_game
from companion.store.games import Games
from companion.ui.chores import calm_the_collector

LIMIT = 5  # milliseconds
INPUTS = 1000  # or more, at each table


def figures(folder: Path, seed: int) -> Iterator[Figure]:
    db, all_tables = unsynced(folder), [*tables()]
    games = Games(db, find_game)
    calm_the_collector()
    for table in all_tables:
        watch, dice = Stopwatch(), random.Random(seed)
        while len(watch.cpu) < INPUTS:
            setup = random_setup(table.game, dice, table.depth)
            record = new_record(table.game, setup, dice.getrandbits(32))
            session = Session(table.game, games.open(games.add(record)).log)
            while session.question:
                watch.time(_apply, session, random_input(session, dice))
        measured = f"{spread(watch.cpu)}; a bare commit {_bare_commit(db):.2f}"
        yield Figure(f"Input ({LIMIT} ms), {table}", measured, percentile_99(watch.cpu) <= LIMIT)


def _apply(session: Session, given: Input) -> None:
    session.submit(given, session.token)
    session.view()


def _bare_commit(db: Database) -> float:
    def commit() -> None:
        with db.conn:
            db.conn.execute("insert into bare values (randomblob(2000))")

    db.execute("create table if not exists bare (data)")
    watch = Stopwatch()
    for _commit in range(200):
        watch.time(commit)
    return watch.median
