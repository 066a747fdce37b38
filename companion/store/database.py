"""The one SQLite file: opened even where nothing can be written, and changed all or nothing."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, cast

import platformdirs
from sqlite_utils import Database

from companion.errors import StoreError
from companion.store import checksums, receipts
from companion.store.mishaps import cause_of, is_damage, is_hindrance, unsaved
from companion.store.schema import FORMAT, migrations
from companion.text import Joined, Text, _

FILE_NAME = "companion.db"


class DataFile(Database):
    """On a disk that is full or read-only it is only read, and each change tries again."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.hindrance: Text | None = None  # why nothing can be saved
        try:
            connection = _writer(path)
        except (OSError, sqlite3.Error) as error:
            if not (is_hindrance(error) and path.is_file() and _is_current(path)):
                raise
            connection, self.hindrance = reader(path).conn, cause_of(error, path.parent)
        super().__init__(connection, execute_plugins=False)

    def try_again(self) -> None:
        """If it still cannot be written, for whatever cause, it goes on being read."""
        if self.hindrance:
            self.close()  # first: closing any handle on a file lets go of all our locks on it
            try:
                super().__init__(_writer(self.path))
            except Exception:
                super().__init__(reader(self.path).conn)
                raise
            self.hindrance = None


def hindrance_to(db: Database) -> Text | None:
    return db.hindrance if isinstance(db, DataFile) else None


def has_lost_inputs(db: Database) -> bool:
    """Until the next change is saved."""
    return isinstance(db, DataFile) and not receipts.are_honoured(db, db.path.parent)


def data_folder() -> Path:
    home = os.environ.get("COMPANION_HOME")
    if not home:
        return platformdirs.user_data_path("tabletop-companion")
    try:
        return Path(home).expanduser()
    except RuntimeError as error:  # a ~ before the name of no user
        raise unopenable(home, error) from error


def folder_of(db: Database) -> Path:
    _number, _name, file = db.execute("pragma database_list").fetchone()
    return Path(file).parent


def unopenable(path: Path | str, error: Exception) -> StoreError:
    text: Text = _("{path} cannot be opened: {cause}", path=str(path), cause=cause_of(error))
    if is_damage(error):
        text = Joined((text, _("Start the app, which sets it aside and offers a backup")), ". ")
    return StoreError(text)


def open_database(folder: Path | None = None) -> DataFile:
    path = (folder or data_folder()) / FILE_NAME
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        return DataFile(path.resolve())
    except (OSError, sqlite3.Error) as error:
        raise unopenable(path, error) from error


def _writer(path: Path) -> sqlite3.Connection:
    with ExitStack() as on_failure:
        db = on_failure.enter_context(Database(path, execute_plugins=False))
        _refuse_newer(db, path)
        db.enable_wal()
        db.execute("pragma synchronous = full")  # a commit must outlast a pulled plug
        migrations.apply(db)
        checksums.unseal(db)  # being a write, it also shows up a file that is read-only
        on_failure.pop_all()
    return cast(sqlite3.Connection, db.conn)


def _refuse_newer(db: Database, path: Path) -> None:
    (version,) = db.execute("pragma user_version").fetchone()
    if version > FORMAT:
        newer = _("{path} was written by a newer release", path=str(path))
        formats = _(
            "(format {version}; this one reads up to {known})", version=version, known=FORMAT
        )
        raise StoreError(Joined((newer, formats)))


def _is_current(path: Path) -> bool:
    with reader(path) as db:
        _refuse_newer(db, path)
        return not migrations.pending(db)


def reader(path: Path) -> Database:
    """It changes nothing, and does without the log's index where there is no place for one."""
    db = _read_only(path)
    try:
        db.execute("pragma schema_version")
    except sqlite3.Error as error:
        db.close()
        if not is_hindrance(error):
            raise
        # Nobody else can be writing there either, so no lock is needed.
        db = _read_only(path, "&vfs=unix-none") if log_of(path).exists() else reader_alone(path)
        db.execute("pragma locking_mode = exclusive")  # the index is then kept in memory
    return db


def reader_alone(path: Path) -> Database:
    """Of the file without its log."""
    return _read_only(path, "&immutable=1")


def _read_only(path: Path, options: str = "") -> Database:
    connection = sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro{options}", uri=True)
    return Database(connection, execute_plugins=False)  # it would search every package for them


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


@contextmanager
def transaction(db: Database) -> Iterator[None]:
    ours = db if isinstance(db, DataFile) and not db.conn.in_transaction else None
    folder = db.path.parent if isinstance(db, DataFile) else None
    try:
        if ours:
            ours.try_again()
        with db.atomic():
            # A write waits its turn for the lock, but not once its transaction has read.
            db.execute("delete from settings where 0")
            yield
    except (OSError, sqlite3.Error, UnicodeError) as error:
        raise unsaved(cause_of(error, folder)) from error
    if ours:
        with suppress(OSError, sqlite3.Error):  # it is saved, with a receipt or without
            receipts.write(ours, ours.path.parent)


def insert(db: Database, table: str, row: dict[str, Any]) -> int:
    """The new row's id."""
    return cast(int, db.table(table).insert(row).last_pk)
