"""What is in the data folder besides games: content packs, and backups of everything."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from companion.engine.view import Menu
from companion.store import backups
from companion.store.database import has_lost_inputs, hindrance_to
from companion.store.packs import FOLDER, Installed
from companion.store.settings import Mishap
from companion.text import Text, _, labelled, ngettext
from companion.ui import formats
from companion.ui.kit.buttons import Item
from companion.ui.kit.grid import Shape
from companion.ui.rescue import carry_on
from companion.ui.sheets.lists import ListSheet, if_sure
from companion.ui.sheets.menus import open_menu
from companion.ui.sheets.stick import UsbStick
from companion.ui.sheets.table import CheckTable
from companion.ui.stage import Sheet, Stage

MISTAKES_SHOWN = 20


def at_launch(stage: Stage) -> None:
    """Resume the last game, and say what is amiss in the data folder."""
    evening = stage.evening
    sheets: list[Sheet] = []
    if mishap := evening.settings.mishap:
        sheets.append(Recovery(stage, mishap))
    elif evening.packs.broken:
        sheets.append(ContentPacks(stage))
    if has_lost_inputs(evening.campaigns.db):
        sheets.append(InputsLost(stage))
    if cause := hindrance_to(evening.campaigns.db):
        sheets.append(NothingSaved(stage, cause))
    try:
        stage.attempt(evening.resume_last, sheets)
    except Exception as error:  # or every launch would end the same way
        if not evening.session:
            raise
        carry_on(stage, error)


class ContentPacks(ListSheet):
    shape = Shape(2, 3)
    indexed = False

    def title(self) -> Text:
        return _("Content packs")

    def notes(self) -> Sequence[Text]:
        folder = str(self.stage.evening.folder / FOLDER)
        return (_("New games use the packs in {folder}", folder=folder),)

    def tools(self) -> Sequence[Item]:
        stage = self.stage
        again = partial(stage.attempt, stage.evening.read_packs, [*stage.sheets])
        return [Item(_("Read them again"), again)]

    def items(self) -> Sequence[Item]:
        packs = self.stage.evening.packs.installed
        return [self._item(pack) for pack in sorted(packs, key=lambda pack: not pack.mistakes)]

    def _item(self, pack: Installed) -> Item:
        name, count = pack.path.name, len(pack.mistakes)
        if not count:
            return Item(name, partial(self.stage.announce, _("In use")), _("In use"), "check")
        listed = Menu(name, (), tuple(mistake.text for mistake in pack.mistakes[:MISTAKES_SHOWN]))
        left_out = ngettext("Left out: {n} mistake", "Left out: {n} mistakes", count)
        return Item(name, partial(open_menu, self.stage, lambda: listed), left_out, "fix", "red")


class WholeBackups(ListSheet):
    shape = Shape(2, 3)
    indexed = False

    def title(self) -> Text:
        return _("Backups")

    def notes(self) -> Sequence[Text]:
        return (_("Every game, campaign and setting. Restoring one first backs up what is there"),)

    def tools(self) -> Sequence[Item]:
        return [Item(_("USB stick"), lambda: self.stage.open(UsbStick(self.stage)), icon="plug")]

    def items(self) -> Sequence[Item]:
        on_hand = backups.on_hand(self.stage.evening.folder)
        return [self._item(path, made) for path, made in on_hand]

    def _item(self, path: Path, made: datetime) -> Item:
        stage = self.stage
        when = formats.moment(made, stage.say)
        return Item(when, if_sure(stage, when, _("Back"), _restoring(stage, path)), icon="history")


class Recovery(ListSheet):
    def __init__(self, stage: Stage, mishap: Mishap) -> None:
        super().__init__(stage)
        self._mishap = mishap

    def title(self) -> Text:
        return _("The saved games were damaged")

    def notes(self) -> Sequence[Text]:
        kept = _("They are set aside, untouched, in {folder}", folder=str(self._mishap.set_aside))
        return (kept,) if self._mishap.backup else (kept, _("There is no backup here"))

    def items(self) -> Sequence[Item]:
        stage, made = self.stage, dict(backups.on_hand(self.stage.evening.folder))
        afresh = partial(stage.attempt, partial(stage.evening.set, "mishap", None))
        items = [Item(_("Start afresh"), afresh, icon="plus")]
        if (path := self._mishap.backup) and path in made:
            when = formats.moment(made[path], stage.say)
            items.insert(0, _restoring(stage, path, when))
        return items

    def main_buttons(self) -> list[Item]:
        return []


class InputsLost(ListSheet):
    def title(self) -> Text:
        return _("The last inputs were lost")

    def notes(self) -> Sequence[Text]:
        return (_("The disk has lost the end of the save. Enter again what the game now lacks"),)

    def items(self) -> Sequence[Item]:
        stage = self.stage
        check = partial(stage.attempt, lambda: None, [CheckTable(stage)])
        return [Item(_("Check table"), check, icon="check")] if stage.evening.session else []


class NothingSaved(ListSheet):
    def __init__(self, stage: Stage, cause: Text) -> None:
        super().__init__(stage)
        self._cause = cause

    def title(self) -> Text:
        return _("Nothing can be saved")

    def notes(self) -> Sequence[Text]:
        where = labelled(str(self.stage.evening.folder), self._cause)
        return where, _("Your games are whole, and play can go on once that is mended")

    def items(self) -> Sequence[Item]:
        stage = self.stage
        return [Item(_("Back up to a USB stick"), lambda: stage.open(UsbStick(stage)), icon="plug")]


def _restoring(stage: Stage, path: Path, when: Text | None = None) -> Item:
    restore = partial(stage.attempt, partial(stage.evening.restore, path))
    return Item(_("Restore this backup"), restore, when, "history", tone="main")
