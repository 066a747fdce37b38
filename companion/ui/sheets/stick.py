"""Backing up to a USB stick, and restoring from it."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from kivy.clock import Clock
from kivy.uix.widget import Widget

from companion.devices.sticks import Stick, plugged_in
from companion.errors import CompanionError
from companion.store import sticks
from companion.store.campaign_files import is_campaign
from companion.store.copies import read_only
from companion.store.sticks import OnStick
from companion.text import Text, _, labelled
from companion.ui import formats
from companion.ui.kit.boxes import Box
from companion.ui.kit.buttons import Item
from companion.ui.kit.grid import Shape
from companion.ui.sheets.lists import ListSheet, if_sure
from companion.ui.stage import Stage

T = TypeVar("T")

LOOK_SECONDS = 1.0
FETCHED = "from-stick.db"  # in the data folder, for as long as a restore takes

_one_at_a_time = threading.Lock()  # a sheet that was closed may still be writing


class UsbStick(ListSheet):
    """A stick may be slow, so it is used off the UI thread, and mounted only meanwhile."""

    shape = Shape(2, 3)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._sticks: list[Stick] = []
        self._stick: Stick | None = None
        self._backups: list[OnStick] = []
        self._news: Text | None = None
        self._busy = False
        self._mark = Widget()  # in the window for as long as this sheet is
        self._look_again = Clock.create_trigger(self._look, LOOK_SECONDS)
        Clock.schedule_once(self._look)

    @property
    def _is_shown(self) -> bool:
        return self._mark.get_root_window() is not None

    def above(self, box: Box) -> tuple[list[Widget], Box]:
        self._mark = Widget()
        self._look_again()
        return [self._mark], box

    def _refresh(self) -> None:
        if self._is_shown:
            self.stage.refresh()

    def title(self) -> Text:
        return labelled(_("USB stick"), self._stick.name) if self._stick else _("USB stick")

    def notes(self) -> Sequence[Text]:
        if self._busy:
            return (_("Working. Leave the stick in"),)
        if not self._stick:
            return (self._news or _("Plug in a USB stick, formatted as FAT32 or exFAT"),)
        usual = _("Tap a backup to restore it") if self._backups else _("It has no backup yet")
        return (self._news or usual,)

    def tools(self) -> Sequence[Item]:
        if len(self._sticks) < 2 or self._stick not in self._sticks:
            return ()
        other = self._sticks[self._sticks.index(self._stick) - 1]
        return [Item(_("Another stick"), None if self._busy else partial(self._use, other))]

    def items(self) -> Sequence[Item]:
        if self._busy or not (stick := self._stick):
            return ()
        return [self._item(stick, backup) for backup in self._backups]

    def main_buttons(self) -> list[Item]:
        press = partial(self._back_up, self._stick) if self._stick and not self._busy else None
        back_up = Item(_("Back up now"), press, tone="main" if press else "plain")
        return [*super().main_buttons(), back_up]

    def _item(self, stick: Stick, backup: OnStick) -> Item:
        stage, name = self.stage, backup.path.name
        when = formats.moment(backup.made, stage.say)
        yes = Item(_("Restore this backup"), partial(self._fetch, stick, backup), name)
        note = _("It replaces every game, campaign and setting. What is there is backed up first")
        return Item(when, if_sure(stage, when, _("Back"), yes, note), name, "history")

    # The stick

    def _look(self, _dt: float = 0) -> None:
        if self._is_shown:
            self._start(plugged_in, self._found, self._look_again)

    def _found(self, found: list[Stick]) -> None:
        if found != self._sticks and self._is_shown and not self._busy:
            self._sticks = found
            if self._stick not in found:
                self._use(found[-1] if found else None)
            self.stage.refresh()

    def _use(self, stick: Stick | None) -> None:
        self._stick, self._backups, self._news = stick, [], None
        if stick:
            self._work(partial(sticks.backups_on, stick), self._listed)

    def _listed(self, backups: list[OnStick]) -> None:
        self._backups = backups

    def _back_up(self, stick: Stick) -> None:
        def done(backups: list[OnStick]) -> None:
            self._backups, self.page = backups, 0
            # One that a desktop has mounted is the desktop's to eject.
            self._news = _("Backed up") if stick.folder else _("Backed up. You can pull it out")

        self._work(partial(sticks.back_up, self.stage.evening.folder, stick), done)

    def _fetch(self, stick: Stick, backup: OnStick) -> None:
        self.stage.back()
        copy = self.stage.evening.folder / FETCHED
        self._work(partial(sticks.fetch, stick, backup, copy), lambda _none: self._restore())

    def _restore(self) -> None:
        stage, copy = self.stage, self.stage.evening.folder / FETCHED
        try:
            if self._is_shown:  # or else the players have gone back to their game
                with read_only(copy) as db:
                    if is_campaign(db):
                        raise CompanionError(_("That file is one campaign, not a whole backup"))
                stage.evening.restore(copy)
                stage.attempt(lambda: None)
                stage.announce(_("Restored"))
        finally:
            copy.unlink(missing_ok=True)

    # Off the UI thread

    def _work(self, job: Callable[[], T], done: Callable[[T], None]) -> None:
        def over() -> None:
            self._busy = False
            self._refresh()

        self._busy, self._news = True, None
        self._start(job, done, over)
        self.stage.refresh()

    def _start(
        self, job: Callable[[], T], done: Callable[[T], None], over: Callable[[], object]
    ) -> None:
        def work() -> None:
            try:
                with _one_at_a_time:
                    ending = partial(done, job())
            except Exception as error:
                ending = partial(self._failed, error)
            Clock.schedule_once(lambda _dt: end(ending))

        def end(ending: Callable[[], None]) -> None:
            try:
                ending()
            except CompanionError as error:
                self._failed(error)
            over()

        threading.Thread(target=work, name="stick", daemon=True).start()

    def _failed(self, error: Exception) -> None:
        cause = _("The USB stick cannot be used: {cause}", cause=str(error))
        news = error.text if isinstance(error, CompanionError) else cause
        if news != self._news:
            self._news = news
            self._refresh()
        if self._busy and self not in self.stage.sheets:
            self.stage.announce(news)
