"""Everything behind the screen: the game in hand, the store, the camera and the lights."""

import secrets
from collections.abc import Callable, Mapping
from typing import Any

from sqlite_utils import Database

from companion.devices.strips import Lights
from companion.engine.game import AnyGame
from companion.engine.inputs import Answer, Correction, Input
from companion.engine.questions import Draw
from companion.engine.records import Record
from companion.engine.session import Session, complete_setup, new_log
from companion.errors import CompanionError, StoreError
from companion.games import find_game
from companion.recognition import Catalogue
from companion.store.games import Games
from companion.store.settings import load_settings, save_setting
from companion.store.taught import Taught
from companion.text import Translator, _
from companion.ui.scanner import Scanner
from companion.ui.scans import Scans
from companion.vision.readings import Reading


class Evening:
    def __init__(
        self, db: Database, scanner: Scanner, seeds: Callable[[], int] | None = None
    ) -> None:
        self._db = db
        self._seeds = seeds or (lambda: secrets.randbits(48))
        self.scanner = scanner
        self.settings = load_settings(db)
        self.games = Games(db, find_game)
        self.game_id: int | None = None
        self.session: Session[Any] | None = None
        self.scans: Scans | None = None
        self.lights = self._open_lights()

    @property
    def say(self) -> Translator:
        printed = self.scans.catalogue.printed_names() if self.scans else {}
        return Translator(self.settings.language, printed)

    def resume_last(self) -> None:
        if saved := self.games.saved():
            self._take_up(saved[0].id)

    def start(self, game: AnyGame, chosen: Mapping[str, str]) -> None:
        setup, seed = complete_setup(game, chosen), self._seeds()
        self.open(self.games.add(Record(game, setup, seed, new_log(game, setup, seed))))
        self.set("last_setup", {**self.settings.last_setup, game.id: setup})

    def open(self, game_id: int) -> None:
        self._take_up(game_id)
        self.games.mark_played(game_id)

    def _take_up(self, game_id: int) -> None:
        try:
            record = self.games.open(game_id)
            session = Session(record.game, record.log)
            session.view(), session.page()
        except Exception as error:  # one bad game must not keep the app from starting
            cause = error.text if isinstance(error, CompanionError) else repr(error)
            text = _("Game {number} cannot be opened: {cause}", number=game_id, cause=cause)
            raise StoreError(text) from error
        catalogue = Catalogue(record.game.printed(), Taught(self._db, record.game.id))
        self.game_id, self.session = game_id, session
        self.scans = Scans(self.scanner, catalogue, session)

    def submit(self, given: Input, token: str, reading: Reading | None = None) -> None:
        """`reading` is the card under the camera that an answer names."""
        assert self.session
        assert self.scans
        asked = self.session.question
        self.session.submit(given, token)
        if isinstance(given, Answer) and given.option and isinstance(asked, Draw):
            self.scans.answered(asked, given.option, reading)
        elif isinstance(given, Correction):
            self.scans.taken_back(given.key)
        if isinstance(given, Answer) and self.session.resting:
            self.scanner.count_all()  # nothing left lying there starts the next phase

    def undo(self) -> None:
        assert self.session
        assert self.scans
        self.session.undo()
        self.scans.taken_back()

    def set(self, name: str, value: object) -> None:
        save_setting(self._db, self.settings, name, value)
        if name in ("strip", "strip_length", "brightness"):
            self.lights.close()
            self.lights = self._open_lights()

    def _open_lights(self) -> Lights:
        settings = self.settings
        return Lights(settings.strip, settings.strip_length, settings.brightness / 100)

    def close(self) -> None:
        self.lights.close()
        self.scanner.close()
        self._db.close()
