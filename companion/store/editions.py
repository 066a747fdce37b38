"""A game bound to the content that a saved game began with."""

import pickle
from contextlib import suppress
from typing import cast

import pydantic

from companion.cache import cached, this_program
from companion.engine.game import AnyGame
from companion.engine.records import FindGame
from companion.engine.snapshots import unpack


def bound(find_game: FindGame, name: str, content: bytes) -> AnyGame:
    return find_game(name, unpack(content))


def bound_once(find_game: FindGame, name: str, content: bytes) -> AnyGame:
    """It is cached, since checking its content can take a tenth of a launch.

    Only what this program has checked and pickled is unpickled: never a user's file.
    """

    def pickled() -> bytes:
        return pickle.dumps(bound(find_game, name, content))

    with suppress(Exception):  # no fault of the cache may keep a game from opening
        source = this_program() + f"{pydantic.VERSION} {name} ".encode() + content
        return cast(AnyGame, pickle.loads(cached(source, pickled)))
    return bound(find_game, name, content)
