"""Saved games. Each input is one durable transaction."""

import hashlib
import json
from collections.abc import Callable
from datetime import date
from functools import lru_cache, partial
from typing import Any

from pydantic import ValidationError
from sqlite_utils import Database

from companion.engine.game import AnyGame
from companion.engine.inputs import Input
from companion.engine.lines import Line
from companion.engine.log import Entry
from companion.engine.records import TOLD, FindGame, Record, WrittenInput, told_by, written
from companion.engine.snapshots import pack
from companion.errors import StoreError
from companion.files import mistakes
from companion.frozen import frozen
from companion.store import editions
from companion.store.database import insert, transaction
from companion.text import Text, _

_NEXT_PLAYED = "(select coalesce(max(played), 0) + 1 from games)"

# Called before a game changes, with whether by an undo. It may refuse.
Guard = Callable[[bool], None]


@frozen
class SavedGame:
    id: int
    game: str
    started: date


class StoredLog:
    """The engine's `Log`, in SQLite."""

    def __init__(self, db: Database, row: dict[str, Any], guard: Guard | None = None) -> None:
        self._db, self._guard = db, guard or (lambda _undoing: None)
        self.id: int = row["id"]
        self.origin: bytes = row["origin"]
        self.position: int = row["position"]
        self._length = db.table("entries").count_where("game = ?", [self.id])

    def __len__(self) -> int:
        return self._length

    def entry(self, number: int) -> Entry:
        given, told, snapshot = self._db.execute(
            "select input, told, snapshot from entries where game = ? and number = ?",
            [self.id, number],
        ).fetchone()
        try:
            return Entry(*_parsed(given, told), snapshot)
        except ValidationError as error:
            text = _("input {number}: {cause}", number=number, cause=mistakes(error))
            raise StoreError(text) from error

    def append(self, entry: Entry) -> None:
        number = self.position + 1
        self._guard(False)
        with transaction(self._db):
            self._save_position(number)
            self._db.execute(
                "delete from entries where game = ? and number >= ?", [self.id, number]
            )
            _add_entry(self._db, self.id, number, entry)
        self.position = self._length = number

    def move_to(self, position: int) -> None:
        self._guard(position < self.position)
        with transaction(self._db):
            self._save_position(position)
        self.position = position

    def _save_position(self, position: int) -> None:
        moved = self._db.execute(
            f"update games set position = ?, played = {_NEXT_PLAYED} where id = ? and position = ?",
            [position, self.id, self.position],
        )
        if not moved.rowcount:
            raise StoreError(
                _("Another program has changed this game. Open it again from the menu")
            )


@lru_cache(64)  # each drawing of the screen reads the last few again
def _parsed(given: str, told: str) -> tuple[Input, Text, tuple[Line, ...]]:
    return WrittenInput.model_validate_json(given).read(), *TOLD.validate_json(told)


def _add_entry(db: Database, game: int, number: int, entry: Entry) -> None:
    db.execute(
        "insert into entries (game, number, input, told, snapshot) values (?, ?, ?, ?, ?)",
        [game, number, json.dumps(written(entry.input)), told_by(entry), entry.snapshot],
    )


class Games:
    def __init__(self, db: Database, find_game: FindGame, *, use_cache: bool = False) -> None:
        self._db = db
        self.find_game = find_game
        self._bind = partial(editions.bound_once if use_cache else editions.bound, find_game)
        self._editions: dict[str, AnyGame] = {}

    def add(self, record: Record) -> int:
        content = json.dumps(record.game.content, sort_keys=True).encode()
        edition, log = hashlib.sha256(content).hexdigest(), record.log
        row = {
            "game": record.game.id,
            "setup": json.dumps(record.setup),
            "seed": record.seed,
            "content": edition,
            "origin": log.origin,
            "position": log.position,
            "started": date.today().isoformat(),
        }
        with transaction(self._db):
            packed = {"hash": edition, "content": pack(record.game.content)}
            self._db.table("contents").insert(packed, ignore=True)
            game_id = insert(self._db, "games", row)
            self.mark_played(game_id)
            for number in range(1, len(log) + 1):
                _add_entry(self._db, game_id, number, log.entry(number))
        self._editions.setdefault(edition, record.game)
        return game_id

    def open(self, game_id: int, guard: Guard | None = None) -> Record:
        row = next(self._db.query("select * from games where id = ?", [game_id]), None)
        if row is None:
            raise StoreError(_("There is no saved game number {number}", number=game_id))
        if (edition := row["content"]) not in self._editions:
            content = self._db.table("contents").get(edition)["content"]
            self._editions[edition] = self._bind(row["game"], content)
        setup = json.loads(row["setup"])
        return Record(self._editions[edition], setup, row["seed"], StoredLog(self._db, row, guard))

    def saved(self) -> list[SavedGame]:
        """The last one played first."""
        rows = self._db.execute("select id, game, started from games order by played desc")
        return [SavedGame(id_, game, date.fromisoformat(started)) for id_, game, started in rows]

    def last_played(self) -> int | None:
        row = self._db.execute("select id from games order by played desc limit 1").fetchone()
        return int(row[0]) if row else None

    def mark_played(self, game_id: int) -> None:
        with transaction(self._db):
            self._db.execute(f"update games set played = {_NEXT_PLAYED} where id = ?", [game_id])

    def delete(self, game_id: int) -> None:
        if self._db.table("steps").count_where("saved_game = ?", [game_id]):
            raise StoreError(_("This game belongs to a campaign"))
        with transaction(self._db):
            remove_game(self._db, game_id)


def remove_game(db: Database, game_id: int) -> None:
    db.execute("delete from entries where game = ?", [game_id])
    db.execute("delete from games where id = ?", [game_id])
    # Its lessons stay, but its number may be given to another game.
    db.execute("update taught set saved_game = null where saved_game = ?", [game_id])


def copy_game(source: Database, game_id: int, target: Database) -> int:
    """Row for row, as the last one played there. Gives its new number."""
    (row,) = source.query("select * from games where id = ?", [game_id])
    target.table("contents").insert(source.table("contents").get(row["content"]), ignore=True)
    (played,) = target.execute(f"select {_NEXT_PLAYED}").fetchone()
    copy = insert(target, "games", {**row, "id": None, "played": played})
    target.conn.executemany(
        "insert into entries (game, number, input, told, snapshot) values (?, ?, ?, ?, ?)",
        source.execute(
            "select ?, number, input, told, snapshot from entries where game = ?", [copy, game_id]
        ),
    )
    return copy
