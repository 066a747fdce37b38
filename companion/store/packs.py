"""The content packs in the data folder. One with a mistake is left out, and named."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from companion.engine.game import AnyGame
from companion.engine.packs.checks import BadPack, game_of, with_pack
from companion.engine.packs.pack import Mistake, Pack
from companion.engine.records import FindGame
from companion.errors import UnreadableFile
from companion.files import read_toml
from companion.frozen import frozen
from companion.text import Text, _

FOLDER = "packs"


@frozen
class Installed:
    path: Path
    mistakes: list[Mistake]  # with any, it is not used

    @property
    def complaint(self) -> Text:
        text = self.mistakes[0].text
        return _("The pack {name} is left out: {cause}", name=self.path.name, cause=text)


def is_pack_name(name: str) -> bool:
    """Editors and other systems leave hidden files about, and Notepad adds .txt."""
    return bool(re.fullmatch(r"[^.~/\0][^/\0]*\.toml(\.txt)?", name, re.IGNORECASE))


def pack_files(data_folder: Path) -> list[Path]:
    """In name order. Outside the packs' own folder, a file may also be a game's record."""
    loose = (path for path in _toml_in(data_folder) if not _is_record(path))
    return sorted((*loose, *_toml_in(data_folder / FOLDER)), key=lambda path: path.name)


def _toml_in(folder: Path) -> list[Path]:
    return [path for path in folder.glob("*") if is_pack_name(path.name) and path.is_file()]


def _is_record(path: Path) -> bool:
    with suppress(UnreadableFile):
        return not read_toml(path).keys().isdisjoint(("seed", "setup", "input"))
    return False


class Packs:
    """Read once. Each is laid over those before it."""

    def __init__(self, files: list[Path], shipped: FindGame) -> None:
        self._shipped = shipped
        self._packed: dict[str, AnyGame] = {}
        self.installed = [Installed(path, self.add(path)) for path in files]

    @property
    def broken(self) -> list[Installed]:
        return [pack for pack in self.installed if pack.mistakes]

    def add(self, path: Path) -> list[Mistake]:
        try:
            pack = Pack.read(path)
            game = game_of(pack, self.find_game)
            self._packed[game.id] = with_pack(game, pack)
        except BadPack as error:
            return error.mistakes
        except UnreadableFile as error:
            return [Mistake.of_file(error)]
        return []

    def find_game(self, name: str, content: dict[str, Any] | None = None) -> AnyGame:
        """Bound to this content, or else to the shipped one with its packs."""
        game = self._shipped(name, content)
        return self._packed.get(game.id, game) if content is None else game
