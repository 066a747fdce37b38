"""Whether a game can be played with a pack, and if not, every mistake in it."""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, time
from itertools import chain, islice
from typing import Any

from pydantic import ValidationError

from companion.engine.game import AnyGame
from companion.engine.packs.pack import Merged, Mistake, Pack, is_rows, merged
from companion.engine.packs.places import Place, within
from companion.engine.packs.shapes import misshapen
from companion.engine.records import FindGame, new_record
from companion.engine.session import Session
from companion.errors import BadContent, CompanionError, Flaw, UnreadableFile
from companion.files import DEEPEST, MAX_BYTES, MAX_MEGABYTES
from companion.text import Text, _, english, fold, labelled

LARGEST_NUMBER = 1000
MOST_ROWS = 2000
MOST_VALUES = 100_000
MOST_MISTAKES = 200  # that are told


class BadPack(UnreadableFile):
    def __init__(self, mistakes: list[Mistake]) -> None:
        self.mistakes = sorted(mistakes, key=lambda mistake: mistake.line or 0)
        super().__init__(self.mistakes[0].text)


def game_of(pack: Pack, find_game: FindGame) -> AnyGame:
    """The game that it is for, without it."""
    if "game" not in pack.data:
        cause = _("Write {example}", example='game = "eldritch-horror"')
        raise BadPack([Mistake(1, "game", cause)])
    try:
        return find_game(str(pack.data["game"]), None)
    except CompanionError as error:
        raise BadPack([pack.mistake(("game",), error.text)]) from error


def with_pack(game: AnyGame, pack: Pack) -> AnyGame:
    """The same game, with the pack in its content. Raises BadPack."""
    found = list(
        islice(
            chain(_misfiled(pack, game.content), _beyond_limits(pack, game.content)), MOST_MISTAKES
        )
    )
    if not found:
        result = merged(game.content, pack, set())
        try:
            return _playable(game, result.content)
        except Exception as error:  # whatever the game makes of it, the app must go on
            found = _explained(error, game, pack, result)
    raise BadPack([pack.mistake(place, cause) for place, cause in found[:MOST_MISTAKES]])


def _misfiled(pack: Pack, content: dict[str, Any]) -> Iterator[tuple[Place, Text]]:
    """What would keep it from being laid over the content at all."""
    if not (isinstance(version := pack.data.get("format", 1), int) or version == "1"):
        yield ("format",), _("Write {example}", example="format = 1")
    for table, rows in pack.tables.items():
        if table in content and is_rows(content[table]) != is_rows(rows):
            header = f"[[{table}]]" if is_rows(content[table]) else f"{table} = …"
            yield (table,), _("Write {example}", example=header)
        elif is_rows(rows) and len(rows) > MOST_ROWS:
            yield (table,), _("A pack has at most {limit} of a kind", limit=MOST_ROWS)
        elif is_rows(rows):
            yield from _repeated(table, rows)


def _beyond_limits(pack: Pack, content: dict[str, Any]) -> Iterator[tuple[Place, Text]]:
    # What the game itself gives in thousands, such as a population, is no count of pieces.
    large = {place[-1] for place, value in within(content) if _is_too_large(value)}
    counts = {place[-1] for place, value in within(content) if type(value) is int}
    for count, (place, value) in enumerate(within(pack.tables)):
        if count > MOST_VALUES:
            yield (), _("A pack has at most {limit} values", limit=MOST_VALUES)
            return
        if len(place) > DEEPEST:
            yield place[:3], _("Nest at most {limit} levels deep", limit=DEEPEST)
            return
        if isinstance(value, str) and place[-1] in counts:  # it will be read as a number
            with suppress(ValueError):
                value = float(value)
        if _is_too_large(value) and place[-1] not in large:
            yield place, _("A number in a pack is at most {limit}", limit=LARGEST_NUMBER)
        elif isinstance(value, date | time):
            yield place, _("Write it between quotes")


def _is_too_large(value: object) -> bool:
    return isinstance(value, int | float) and not abs(value) <= LARGEST_NUMBER  # or it is nan


def _repeated(table: str, rows: list[dict[str, Any]]) -> Iterator[tuple[Place, Text]]:
    seen = set()
    for number, row in enumerate(rows):
        if isinstance(id_ := row.get("id"), str):
            if fold(id_) in seen:
                yield (
                    (table, number, "id"),
                    _("It is in the pack twice. Join the two, or rename one"),
                )
            seen.add(fold(id_))


def _playable(game: AnyGame, content: dict[str, Any]) -> AnyGame:
    if len(json.dumps(content)) > MAX_BYTES // 2:  # a saved game and its export keep it
        raise UnreadableFile(_("larger than the limit of {limit} MB", limit=MAX_MEGABYTES // 2))
    packed = type(game)(content).checked()
    for card in packed.printed():
        english(card.wording)
    Session(packed, new_record(packed, {}, 0).log).view()
    return packed


def _explained(
    error: Exception, game: AnyGame, pack: Pack, result: Merged
) -> list[tuple[Place, Text]]:
    if isinstance(error, BadContent):
        return [_placed(flaw, pack) for flaw in error.flaws[:MOST_MISTAKES]]
    if isinstance(error, UnreadableFile) and isinstance(error.__cause__, ValidationError):
        found = list(islice(misshapen(error.__cause__, result, game.content), MOST_MISTAKES))
        return found + _in_other_rows(game, pack, {place[:2] for place, _cause in found})
    cause = error.text if isinstance(error, CompanionError) else repr(error)
    quoted = (
        place
        for place, value in within(pack.tables)
        if isinstance(value, str) and f'"{value}"' in str(error)
    )
    return [(next(quoted, ()), _("The game cannot be set up with it: {cause}", cause=cause))]


def _in_other_rows(
    game: AnyGame, pack: Pack, misshapen_rows: set[Place]
) -> list[tuple[Place, Text]]:
    """A second try without those rows. What may be no more than their absence is not told."""
    gone = {
        str(value)
        for place, value in within(pack.tables)
        if place[:2] in misshapen_rows and place[2:] == ("id",)
    }
    try:
        type(game)(merged(game.content, pack, misshapen_rows).content).checked()
    except BadContent as error:
        flaws = [flaw for flaw in error.flaws if flaw.name and flaw.name not in gone]
        return [_placed(flaw, pack) for flaw in flaws[:MOST_MISTAKES]]
    except Exception:  # the first try has said what it could
        return []
    return []


def _placed(flaw: Flaw, pack: Pack) -> tuple[Place, Text]:
    """At the value at fault, or else at its row."""
    values = list(within(pack.tables))
    ids = ((place, value) for place, value in values if place[2:] == ("id",))
    rows = [place[:2] for place, id_ in ids if fold(str(id_)) == fold(flaw.row)]
    named = (p for p, value in values if value == flaw.name and (p[:2] in rows or not rows))
    if place := next(named, rows[0] if rows else ()):
        return place, flaw.cause
    return (), labelled(flaw.row, flaw.cause)
