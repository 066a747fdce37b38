"""One package a game, each with a `game` module that names its class `GAME`.

A package with no such module, like `family`, is no game: it holds what several games share.
"""

import pkgutil
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from companion.engine.game import AnyGame
from companion.errors import IllegalInput
from companion.files import unknown
from companion.text import goes_by


@cache
def all_games() -> dict[str, type[AnyGame]]:
    modules = [f"{__name__}.{found.name}.game" for found in pkgutil.iter_modules(__path__)]
    games = [import_module(module).GAME for module in modules if find_spec(module)]
    return {game.id: game for game in sorted(games, key=lambda game: game.name.en)}


def find_game(name: str, content: dict[str, Any] | None = None) -> AnyGame:
    """A game by its id or title, bound to this content or else to the shipped one."""
    for game in all_games().values():
        if goes_by(name, game.id, game.name):
            return _shipped(game.id) if content is None else game(content)
    raise IllegalInput(unknown(name, list(all_games())))


@cache
def _shipped(game_id: str) -> AnyGame:
    game = all_games()[game_id]
    return game(game.shipped_content())
