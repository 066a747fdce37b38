"""Cards that the camera has been taught."""

from dataclasses import field, replace
from typing import NamedTuple

from sqlite_utils import Database

from companion.frozen import frozen
from companion.store.database import insert, transaction

OWN_DECKS = ""  # stands for the game, in a deck of the user's own


class Origin(NamedTuple):
    """The input that named a card in play."""

    saved_game: int
    input: int


@frozen
class Lesson:
    deck: str
    card: str
    title: str | None  # as printed, if it was read
    picture: bytes = field(repr=False)
    origin: Origin | None = None
    id: int | None = None  # once it is stored


class Taught:
    def __init__(self, db: Database, game: str = OWN_DECKS) -> None:
        self._db = db
        self._game = game

    def lessons(self) -> list[Lesson]:
        return [
            Lesson(
                row["deck"],
                row["card"],
                row["title"],
                row["picture"],
                Origin(row["saved_game"], row["input"]) if row["saved_game"] else None,
                row["id"],
            )
            for row in self._db.table("taught").rows_where("game = ?", [self._game], order_by="id")
        ]

    def add(self, lesson: Lesson) -> Lesson:
        row = {
            "game": self._game,
            "deck": lesson.deck,
            "card": lesson.card,
            "title": lesson.title,
            "picture": lesson.picture,
            **(lesson.origin._asdict() if lesson.origin else {}),
        }
        with transaction(self._db):
            return replace(lesson, id=insert(self._db, "taught", row))

    def forget(self, lessons: list[Lesson]) -> None:
        with transaction(self._db):
            for lesson in lessons:
                self._db.execute("delete from taught where id = ?", [lesson.id])
