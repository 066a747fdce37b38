"""A folder of pictures, played as if someone laid each under a camera and lifted it again."""

import re
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from companion.devices.pace import Clock, Pace
from companion.devices.stills import camera_sized, empty_table
from companion.errors import DeviceError, UnreadableFile
from companion.text import _
from companion.vision.pictures import load_picture
from companion.vision.readings import Picture

PICTURE_SUFFIXES = {".jpg", ".jpeg", ".png", ".webp"}


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in PICTURE_SUFFIXES


class _File(NamedTuple):
    """A file that changes counts as new: it may have been caught while it was being copied."""

    path: Path
    size: int
    modified: int


class FolderCamera:
    """Shows each picture for `hold` seconds, with an empty table for `gap` seconds in between.

    It moves on only while a card is awaited, and stays on the last picture until another is
    added. The source may also be a single picture.
    """

    def __init__(
        self, source: Path, hold: float = 2.0, gap: float = 1.0, clock: Clock = time
    ) -> None:
        self._source = source
        self._hold = hold
        self._gap = gap
        self._pace = Pace(clock)
        self._laid: Picture | None = None
        self._seconds_left = hold
        self._played: set[_File] = set()
        self._waiting = False
        self._closed = False

    def read(self) -> Picture | None:
        """As `Camera.read`. Also raises UnreadableFile, once, for a picture that it must skip."""
        if self._closed:
            return None
        self._seconds_left -= self._pace.next_frame()
        if self._waiting and self._seconds_left <= 0 and (file := self._next_file()):
            if self._laid is None:
                self._lay(file)
            else:
                self._laid, self._seconds_left = None, self._gap
        return empty_table() if self._laid is None else self._laid

    def expect(self, waiting: bool) -> None:
        self._waiting = waiting

    def close(self) -> None:
        self._closed = True

    def _lay(self, file: _File) -> None:
        self._played.add(file)
        try:
            picture = load_picture(file.path)
        except UnreadableFile as error:
            raise UnreadableFile(
                _("{file}: {cause}", file=file.path.name, cause=error.text)
            ) from error
        self._laid, self._seconds_left = camera_sized(picture), self._hold

    def _next_file(self) -> _File | None:
        for path in sorted(self._pictures(), key=_natural_order):
            with suppress(OSError):  # removed since it was listed
                status = path.stat()
                if (file := _File(path, status.st_size, status.st_mtime_ns)) not in self._played:
                    return file
        return None

    def _pictures(self) -> list[Path]:
        try:
            if self._source.is_file():
                return [self._source]
            visible = (path for path in self._source.iterdir() if not path.name.startswith("."))
            return [path for path in visible if is_picture(path) and path.is_file()]
        except OSError as error:
            cause = error.strerror or str(error)
            raise DeviceError(_("{file}: {cause}", file=str(self._source), cause=cause)) from error


def _natural_order(path: Path) -> tuple[list[str | int], str]:
    """Puts "card 2" before "card 10"."""
    parts = re.split(r"(\d+)", path.stem.casefold())
    return [int(part) if part.isdecimal() else part for part in parts], path.name
