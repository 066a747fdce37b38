"""A game bound to the content that a saved game began with."""

import os
import pickle
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import cast

import pydantic

from companion.cache import cached
from companion.engine.game import AnyGame
from companion.engine.records import FindGame
from companion.engine.snapshots import unpack


def bound(find_game: FindGame, name: str, content: bytes) -> AnyGame:
    return find_game(name, unpack(content))


def bound_once(find_game: FindGame, name: str, content: bytes) -> AnyGame:
    """The last one is cached, since checking its content can take a tenth of a launch.

    Only what this program has checked and pickled is unpickled: never a user's file.
    """

    def pickled() -> bytes:
        return pickle.dumps(bound(find_game, name, content))

    with suppress(Exception):  # no fault of the cache may keep a game from opening
        source = _program() + name.encode() + content
        return cast(AnyGame, pickle.loads(cached("game.pickle", source, pickled)))
    return bound(find_game, name, content)


@cache
def _program() -> bytes:
    """Changes with any upgrade or edit of the code."""
    files = sorted(_sources(str(Path(__file__).parents[1])))
    return repr((sys.version, pydantic.VERSION, files)).encode()


def _sources(folder: str) -> Iterator[tuple[str, int, int]]:
    for entry in os.scandir(folder):
        if entry.name.endswith(".py"):
            yield entry.path, entry.stat().st_mtime_ns, entry.stat().st_size
        elif entry.is_dir() and entry.name != "__pycache__":
            yield from _sources(entry.path)
