"""What the players have told of their cards, kept from game to game."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError
from sqlite_utils import Database

from companion.engine.questions import Choose, Phrase, Quantity, Question
from companion.errors import if_there_is_room
from companion.frozen import frozen
from companion.store.database import transaction

_SHAPES = {shape.__name__: shape for shape in (Choose, Phrase, Quantity)}


@cache
def _adapter(shape: str) -> TypeAdapter[Any]:
    """Not made at launch, which it would slow."""
    return TypeAdapter(_SHAPES[shape])


@frozen
class Remembered:
    key: str
    value: str
    question: Choose | Phrase | Quantity  # with which to correct it


class Facts:
    """The engine's `Memory` for one game, in SQLite."""

    def __init__(self, db: Database, game: str) -> None:
        self._db, self._game = db, game

    def known(self) -> dict[str, str]:
        sql = "select key, value from facts where game = ? and value is not null"
        return dict(self._db.execute(sql, [self._game]))

    def listed(self, in_play: Mapping[str, str]) -> list[Remembered]:
        """With those of the game in hand, which count first."""
        values = {**self.known(), **in_play}
        return [Remembered(key, values[key], self._question(key)) for key in sorted(values)]

    def _question(self, key: str) -> Choose | Phrase | Quantity:
        sql = "select shape, question from facts where game = ? and key = ?"
        for shape, stored in self._db.execute(sql, [self._game, key]):
            with suppress(KeyError, ValidationError):
                question: Choose | Phrase | Quantity = _adapter(shape).validate_json(stored)
                return question
        return Phrase(key=key, prompt=key)  # it came with an imported game

    def set(self, key: str, value: str | None) -> None:
        """None forgets the value, but not its question, since an undo may bring it back."""
        with transaction(self._db):
            self._db.execute(
                "insert into facts (game, key, value) values (?, ?, ?)"
                " on conflict (game, key) do update set value = excluded.value",
                [self._game, key, value],
            )

    def keep(self, changed: Mapping[str, str | None], asked: Question | None) -> None:
        # The game has its own copy, which is saved: at worst, a later one asks again.
        with if_there_is_room(), transaction(self._db):
            for key, value in changed.items():
                self.set(key, value)
            if asked and asked.remembered and (shape := type(asked).__name__) in _SHAPES:
                key = asked.key.rpartition("#")[0]
                question = _adapter(shape).dump_json(replace(asked, key=key), exclude_defaults=True)
                self._db.execute(
                    "update facts set shape = ?, question = ? where game = ? and key = ?",
                    [shape, question.decode(), self._game, key],
                )
