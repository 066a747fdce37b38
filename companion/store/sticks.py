"""Backups in a folder of a USB stick."""

import shutil
from contextlib import closing
from datetime import datetime
from pathlib import Path

from companion.devices.sticks import Stick, opened
from companion.errors import StoreError
from companion.frozen import frozen
from companion.store import backups, copies
from companion.store.database import FILE_NAME, reader
from companion.text import _

FOLDER = "tabletop-companion"


@frozen
class OnStick:
    path: Path  # from the top of the stick
    made: datetime


def back_up(data_folder: Path, stick: Stick) -> list[OnStick]:
    """It has a connection of its own, so any thread may call it. Gives what the stick then has."""
    with opened(stick) as top, closing(reader(data_folder / FILE_NAME)) as db:
        backups.back_up(db, path := copies.next_in(top / FOLDER))
        if not backups.is_good(path):
            raise StoreError(_("The backup cannot be read back. Try another USB stick"))
        return _backups_in(top)


def backups_on(stick: Stick) -> list[OnStick]:
    with opened(stick) as top:
        return _backups_in(top)


def fetch(stick: Stick, backup: OnStick, to: Path) -> None:
    """So that a restore never hangs on a stick that is slow, or is pulled out."""
    with opened(stick) as top:
        shutil.copyfile(top / backup.path, to)


def _backups_in(top: Path) -> list[OnStick]:
    """Ours, the newest first, then any that `companion backup` has left at the top."""
    loose = sorted(top.glob("*.db"), reverse=True)
    return [
        OnStick(path.relative_to(top), datetime.fromtimestamp(path.stat().st_mtime))
        for path in (*copies.numbered(top / FOLDER), *loose)
        if copies.is_database(path)
    ]
