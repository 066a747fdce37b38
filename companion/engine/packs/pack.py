"""A pack as it was written, and laid over a game's content."""

import re
import tomllib
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from companion.engine.packs.places import Place, lines_of
from companion.engine.snapshots import refuse_newer_file
from companion.errors import UnreadableFile
from companion.files import read_source
from companion.frozen import frozen
from companion.text import LANGUAGES, Joined, Text, _, fold, labelled

FORMAT = 1
HEAD = ("format", "game")  # the keys that are not content


@frozen
class Mistake:
    line: int | None
    key: str  # such as monster[gug].toughness
    cause: Text
    unread: bool = False  # the file could not be opened, or is past a limit

    @classmethod
    def of_file(cls, error: UnreadableFile) -> Self:
        if not isinstance(error.__cause__, tomllib.TOMLDecodeError):
            return cls(None, "", error.text, unread=True)
        line = re.search(r"\(at line (\d+)", str(error.__cause__))
        advice = _(
            'Look for words without "straight quotes", a key given twice, or an open bracket'
        )
        return cls(int(line[1]) if line else None, "", Joined((error.text, advice), ". "))

    @property
    def text(self) -> Text:
        text = labelled(self.key, self.cause) if self.key else self.cause
        return labelled(_("line {number}", number=self.line), text) if self.line else text


@frozen
class Pack:
    source: str
    data: dict[str, Any]

    @classmethod
    def read(cls, path: Path) -> Self:
        source, data = read_source(path)
        refuse_newer_file(data, FORMAT)
        return cls(source, data)

    @property
    def tables(self) -> dict[str, Any]:
        return {key: value for key, value in self.data.items() if key not in HEAD}

    @cached_property
    def _lines(self) -> dict[Place, int]:
        return lines_of(self.source)

    def mistake(self, place: Place, cause: Text) -> Mistake:
        """What is missing is put on the line of the table that lacks it."""
        outer = (place[:length] for length in range(len(place), 0, -1))
        line = next((self._lines[part] for part in outer if part in self._lines), None)
        steps = [f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in place]
        if place[1:] and isinstance(row := place[1], int):
            written = self.data[str(place[0])][row]
            if isinstance(written, dict) and isinstance(written.get("id"), str):
                steps[1] = f"[{written['id']}]"
        return Mistake(line, "".join(steps).removeprefix("."), cause)


@frozen
class Merged:
    content: dict[str, Any]
    origins: dict[Place, Place]  # of each row that the pack gave or corrected, its place there
    added: set[Place]  # those that it gave, by their place in the pack


def merged(content: dict[str, Any], pack: Pack, without: set[Place]) -> Merged:
    """A row with a known id corrects that row, and any other is added. `content` is not changed."""
    result = Merged(dict(content), {}, set())
    for table, written in pack.tables.items():
        if not is_rows(written):
            result.content[table] = _corrected(content.get(table), written)
            continue
        rows = result.content[table] = list(content.get(table, ()))
        known = {fold(row["id"]): number for number, row in enumerate(rows) if "id" in row}
        for place, row in enumerate(written):
            if (table, place) in without:
                continue
            if isinstance(row.get("name"), str):  # in both languages
                row = {**row, "name": dict.fromkeys(LANGUAGES, row["name"])}
            number = known.get(fold(row["id"])) if isinstance(row.get("id"), str) else None
            if number is None:
                number = len(rows)
                rows.append(_corrected(None, row))
                result.added.add((table, place))
            else:
                rows[number] = _corrected(rows[number], {**row, "id": rows[number]["id"]})
            result.origins[table, number] = (table, place)
    return result


def is_rows(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(row, dict) for row in value)


def _corrected(old: Any, new: Any) -> Any:
    """Tables key by key, and anything else as a whole."""
    if isinstance(new, list):
        return [_corrected(None, item) for item in new]
    if not isinstance(new, dict):
        return new
    old = old if isinstance(old, dict) else {}
    if not new.keys().isdisjoint(LANGUAGES):
        old = _words_under(old, new)
    return old | {key: _corrected(old.get(key), value) for key, value in new.items()}


def _words_under(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """One language stands in for the other. The owner's French is what is printed."""
    if "fr" in new:
        return {"en": new["fr"]} | {key: old[key] for key in old if key != "translated"}
    is_a_name = new.keys() == {"en"}  # and not an effect in words
    return old or {"fr": new["en"], **({"translated": True} if is_a_name else {})}
