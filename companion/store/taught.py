"""Cards that the camera has been taught."""

from dataclasses import dataclass, field

from sqlite_utils import Database

from companion.store.database import insert, transaction

OWN_DECKS = ""  # stands for the game, in a deck of the user's own


@dataclass(frozen=True)
class Lesson:
    id: int
    deck: str
    card: str
    title: str | None  # as printed, if it was read
    picture: bytes = field(repr=False)


class Taught:
    def __init__(self, db: Database, game: str = OWN_DECKS) -> None:
        self._db = db
        self._game = game

    def lessons(self) -> list[Lesson]:
        rows = self._db.execute(
            "select id, deck, card, title, picture from taught where game = ? order by id",
            [self._game],
        )
        return [Lesson(*row) for row in rows]

    def add(self, deck: str, card: str, title: str | None, picture: bytes) -> Lesson:
        row = {"game": self._game, "deck": deck, "card": card, "title": title, "picture": picture}
        with transaction(self._db):
            return Lesson(insert(self._db, "taught", row), deck, card, title, picture)

    def forget(self, lessons: list[Lesson]) -> None:
        with transaction(self._db):
            for lesson in lessons:
                self._db.execute("delete from taught where id = ?", [lesson.id])
