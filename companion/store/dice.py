"""The owner's dice, the faces that the camera has been taught, and how often each has come up."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import field

from sqlite_utils import Database

from companion.errors import if_there_is_room
from companion.frozen import frozen
from companion.store.database import insert, transaction


@frozen
class OwnDie:
    name: str
    sides: tuple[str, ...]
    pipped: bool


@frozen
class FaceLesson:
    id: int
    die: str
    face: str
    picture: bytes = field(repr=False)  # the flattened face, as PNG


class StoredDice:
    def __init__(self, db: Database) -> None:
        self._db = db

    def own_dice(self) -> list[OwnDie]:
        rows = self._db.execute("select name, sides, pipped from dice order by rowid")
        return [OwnDie(name, tuple(json.loads(sides)), bool(pips)) for name, sides, pips in rows]

    def save(self, die: OwnDie) -> None:
        row = {"name": die.name, "sides": json.dumps(die.sides), "pipped": die.pipped}
        with transaction(self._db):
            self._db.table("dice").upsert(row, pk="name")

    def remove(self, die: str) -> None:
        """The die, with its lessons and its counts."""
        with transaction(self._db):
            self._db.execute("delete from dice where name = ?", [die])
            self._db.execute("delete from die_faces where die = ?", [die])
            self._db.execute("delete from die_counts where die = ?", [die])

    def lessons(self, die: str) -> list[FaceLesson]:
        """The oldest first."""
        query = "select id, die, face, picture from die_faces where die = ? order by id"
        return [FaceLesson(*row) for row in self._db.execute(query, [die])]

    def add_lesson(self, die: str, face: str, picture: bytes, keep: int) -> FaceLesson:
        """Only the face's latest `keep` lessons remain."""
        with transaction(self._db):
            number = insert(self._db, "die_faces", {"die": die, "face": face, "picture": picture})
            self._db.execute(
                "delete from die_faces where id in (select id from die_faces"
                " where die = ? and face = ? order by id desc limit -1 offset ?)",
                [die, face, keep],
            )
        return FaceLesson(number, die, face, picture)

    def forget(self, lessons: Iterable[FaceLesson]) -> None:
        with transaction(self._db):
            for lesson in lessons:
                self._db.execute("delete from die_faces where id = ?", [lesson.id])

    def counts(self, die: str, real: bool) -> Counter[str]:
        query = "select face, rolls from die_counts where die = ? and real = ? and rolls > 0"
        return Counter(dict(self._db.execute(query, [die, real])))

    @if_there_is_room()
    def add_counts(self, die: str, faces: Iterable[str], real: bool, each: int) -> None:
        """A count stops at zero: a roll may be undone after its counts were reset."""
        with transaction(self._db):
            for face in faces:
                self._db.execute(
                    "insert into die_counts (die, face, real, rolls)"
                    " values (:die, :face, :real, max(:each, 0))"
                    " on conflict (die, face, real) do update set rolls = max(rolls + :each, 0)",
                    {"die": die, "face": face, "real": real, "each": each},
                )

    def reset_counts(self, die: str, real: bool) -> None:
        with transaction(self._db):
            self._db.execute("delete from die_counts where die = ? and real = ?", [die, real])
