"""A camera that shows what it is told to, for the demo."""

import time

from companion.devices.pace import Clock, Pace
from companion.devices.stills import empty_table
from companion.vision.readings import Picture


class StagedCamera:
    def __init__(self, clock: Clock = time) -> None:
        self._pace = Pace(clock)
        self._picture = empty_table()
        self._closed = False

    def show(self, picture: Picture | None) -> None:
        """Lay a picture under the camera, or clear the table with None. Safe from any thread."""
        self._picture = empty_table() if picture is None else picture

    def read(self) -> Picture | None:
        self._pace.next_frame()
        return None if self._closed else self._picture

    def expect(self, waiting: bool) -> None:
        pass

    def close(self) -> None:
        self._closed = True
