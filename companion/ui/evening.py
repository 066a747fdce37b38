"""Everything behind the screen: the game in hand, the store, the dice and the devices."""

import secrets
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from sqlite_utils import Database

from companion.devices.buttons import GpioButtons
from companion.devices.camera import restore_lock
from companion.devices.lights.keeper import Lights
from companion.devices.presses import Presses
from companion.devices.sound.announcer import Announcer
from companion.dice import DiceBox
from companion.engine.game import AnyGame
from companion.engine.inputs import act
from companion.engine.records import new_record
from companion.engine.session import Session
from companion.errors import CompanionError, StoreError, if_there_is_room
from companion.games import find_game
from companion.store import backups
from companion.store.campaigns import Campaigns
from companion.store.database import folder_of
from companion.store.facts import Facts
from companion.store.games import Games
from companion.store.packs import Packs, pack_files
from companion.store.settings import load_settings, save_setting
from companion.store.steps import StoredCampaign
from companion.store.taught import Taught
from companion.text import Translator, _
from companion.ui.play import Play
from companion.ui.scanner import Scanner


class Evening:
    def __init__(
        self, db: Database, scanner: Scanner, seeds: Callable[[], int] | None = None
    ) -> None:
        self._db = db
        self._seeds = seeds or (lambda: secrets.randbits(48))
        self.scanner = scanner
        self.settings = load_settings(db)
        restore_lock(scanner.camera, self.settings.camera_lock)
        self.dice = DiceBox(db)
        self.folder = folder_of(db)
        self.read_packs()
        self.games = Games(db, self.find_game, use_cache=True)
        self.campaigns = Campaigns(db, self.games)
        self.play: Play | None = None
        self.presses = Presses()
        self.lights = Lights(self.settings, self.presses)
        self.buttons = GpioButtons(self.settings, self.presses)
        self.announcer = Announcer(self.folder, self.settings, self.settings.language)
        scanner.use_areas(self.settings.card_area, self.settings.tray_area)

    @property
    def session(self) -> Session[Any] | None:
        return self.play.session if self.play else None

    @property
    def say(self) -> Translator:
        printed = self.play.catalogue.printed_names() if self.play else {}
        return Translator(self.settings.language, printed)

    def wake_devices(self) -> None:
        """Those that are slow to load, and would hold up the first screen."""
        self.scanner.release()
        self.announcer.prepare()

    def resume_last(self) -> None:
        if last := self.games.last_played():
            self._take_up(last)

    def read_packs(self) -> None:
        self.packs = Packs(pack_files(self.folder), find_game)

    def find_game(self, name: str, content: dict[str, Any] | None = None) -> AnyGame:
        return self.packs.find_game(name, content)

    def facts(self, game: AnyGame) -> Facts:
        return Facts(self._db, game.id)

    def set_fact(self, key: str, value: str | None) -> None:
        """For the game in hand, where it can be undone, and for later ones. None forgets it."""
        assert self.play
        session = self.play.session
        if session.question and session.state.facts.get(key) != value:
            fix = (
                act("forget-fact", key=key)
                if value is None
                else act("set-fact", key=key, value=value)
            )
            self.play.submit(fix, session.token)
        self.facts(session.game).set(key, value)

    def start(self, game: AnyGame, chosen: Mapping[str, str]) -> None:
        record = new_record(game, chosen, self._seeds(), self.facts(game).known())
        self.open(self.games.add(record))
        self._remember_setup(game, record.setup)

    def start_campaign(self, game: AnyGame, name: str, chosen: Mapping[str, str]) -> StoredCampaign:
        campaign = self.campaigns.start(game.id, name, chosen, self._seeds())
        self._remember_setup(game, chosen)
        return campaign

    def start_next(self, campaign: StoredCampaign, chosen: Mapping[str, str]) -> None:
        self.open(campaign.start_game(chosen, self._seeds()))
        self._remember_setup(campaign.rules.game, chosen)

    @if_there_is_room()
    def _remember_setup(self, game: AnyGame, chosen: Mapping[str, str]) -> None:
        last = self.settings.last_setup
        self.set("last_setup", {**last, game.id: {**last.get(game.id, {}), **chosen}})

    def rewrite(self, change: Callable[[], object]) -> None:
        """Change a campaign's past, which may remove or replace the game in hand."""
        change()
        self.play = None
        self.resume_last()

    def restore(self, backup: Path) -> None:
        backups.restore(backup, self._db)
        self.settings, self.dice, self.play = load_settings(self._db), DiceBox(self._db), None
        self._use_settings()
        self.read_packs()
        self.resume_last()

    def open(self, game_id: int) -> None:
        self._take_up(game_id)
        self.games.mark_played(game_id)

    def _take_up(self, game_id: int) -> None:
        try:
            record = self.campaigns.open_game(game_id)
            session = Session(record.game, record.log, self.facts(record.game), on_screen=True)
            session.page()
        except Exception as error:  # one bad game must not keep the app from starting
            cause = error.text if isinstance(error, CompanionError) else repr(error)
            text = _("Game {number} cannot be opened: {cause}", number=game_id, cause=cause)
            raise StoreError(text) from error
        taught = Taught(self._db, record.game.id)
        self.play = Play(game_id, session, taught, self.scanner, self.dice)

    def set(self, name: str, value: object) -> None:
        save_setting(self._db, self.settings, name, value)
        self._use_settings()

    def _use_settings(self) -> None:
        self.scanner.use_areas(self.settings.card_area, self.settings.tray_area)
        self.lights.use(self.settings)
        self.buttons.use(self.settings)
        self.announcer.use(self.settings, self.settings.language)

    def close(self) -> None:
        self.lights.close()
        self.buttons.close()
        self.announcer.close()
        self.scanner.close()
        self._db.close()
