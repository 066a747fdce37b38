"""A campaign as a file of its own: a database with nothing else in it. Exports and backups."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError, with_config
from sqlite_utils import Database

from companion.errors import CompanionError, UnreadableFile
from companion.frozen import frozen
from companion.store.copies import (
    BACKUPS,
    blank,
    copy_of,
    next_in,
    numbered,
    prune,
    read_only,
    write,
)
from companion.store.database import folder_of, insert
from companion.store.games import copy_game, remove_game
from companion.text import Text, _

MOST_MEGABYTES = 200
BACKUPS_KEPT = 30  # of each campaign


@with_config({"defer_build": True})
@frozen
class Cover:
    name: str
    reason: Text
    made: datetime


@frozen
class Backup:
    path: Path
    uid: str  # of its campaign
    cover: Cover


_COVER = TypeAdapter(Cover)


def copy_campaign(source: Database, campaign_id: int | None, target: Database, **new: Any) -> int:
    """That campaign or else the only one, with its games. Gives its number in the target."""
    (row,) = source.query("select * from campaigns where id = coalesce(?, id)", [campaign_id])
    copy = insert(target, "campaigns", {**row, "id": None, **new})
    for step in source.query("select * from steps where campaign = ? order by number", [row["id"]]):
        game = step["saved_game"] and copy_game(source, step["saved_game"], target)
        target.execute(
            "insert into steps (campaign, number, label, carried, saved_game)"
            " values (:campaign, :number, :label, :carried, :saved_game)",
            {**step, "campaign": copy, "saved_game": game},
        )
    return copy


def remove(db: Database, campaign_id: int) -> None:
    games = "select saved_game from steps where campaign = ? and saved_game is not null"
    for (game_id,) in db.execute(games, [campaign_id]).fetchall():
        remove_game(db, game_id)
    db.execute("delete from steps where campaign = ?", [campaign_id])
    db.execute("delete from campaigns where id = ?", [campaign_id])


def write_campaign(db: Database, campaign_id: int, path: Path, reason: Text = "") -> None:
    with closing(blank()) as alone:
        with alone.atomic():
            copy = alone.table("campaigns").get(copy_campaign(db, campaign_id, alone))
            cover = _COVER.dump_json(Cover(copy["name"], reason, datetime.now()))
            insert(alone, "settings", {"name": "cover", "value": cover.decode()})
        write(alone, path)


@contextmanager
def opened_campaign(path: Path) -> Iterator[Database]:
    """A copy in memory. Whatever goes wrong while it is read is put down to the file."""
    with copy_of(path, MOST_MEGABYTES) as source:
        try:
            if not _cover(source):
                raise UnreadableFile(_("it is a backup of everything: use companion restore"))
            yield source
        except (sqlite3.Error, ValueError, LookupError, TypeError) as error:
            raise UnreadableFile(_("it is damaged: {cause}", cause=str(error))) from error


def is_campaign(db: Database) -> bool:
    return bool(db.table("settings").count_where("name = 'cover'"))


def _cover(db: Database) -> Cover | None:
    rows = db.execute("select value from settings where name = 'cover'")
    return next((_COVER.validate_json(cover) for (cover,) in rows), None)


class Shelf:
    """The backups that are made unasked, in a folder for each campaign."""

    def __init__(self, db: Database) -> None:
        self._db = db

    @property
    def _folder(self) -> Path:
        return folder_of(self._db) / BACKUPS / "campaigns"

    def _folder_of(self, campaign_id: int) -> Path:
        uid = self._db.table("campaigns").get(campaign_id)["uid"]
        return self._folder / re.sub(r"\W", "_", str(uid))[:64]  # a restored file may say anything

    def put(self, campaign_id: int, reason: Text) -> None:
        folder = self._folder_of(campaign_id)
        write_campaign(self._db, campaign_id, next_in(folder), reason)
        prune(folder, BACKUPS_KEPT)

    def backups(self, campaign_id: int) -> list[Backup]:
        """The newest first."""
        return list(self._in(self._folder_of(campaign_id)))

    def deleted(self) -> list[Backup]:
        """The last backup of each campaign that is no longer there."""
        there = {uid for (uid,) in self._db.execute("select uid from campaigns")}
        gone = [folder for folder in sorted(self._folder.glob("*/")) if folder.name not in there]
        return [last for folder in gone if (last := next(self._in(folder), None))]

    def _in(self, folder: Path) -> Iterator[Backup]:
        for path in numbered(folder):
            cover = None
            with suppress(CompanionError, sqlite3.Error, ValidationError), read_only(path) as db:
                cover = _cover(db)
            if cover:
                yield Backup(path, folder.name, cover)
