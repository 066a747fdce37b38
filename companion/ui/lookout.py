"""Looks at the dice tray off the UI thread, for the game or for a sheet that takes the camera."""

import queue
import threading
from collections import deque
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from companion.devices.stills import empty_table
from companion.frozen import frozen
from companion.ui.thrift import give_memory_back, lower_priority
from companion.vision.areas import WHOLE_FRAME
from companion.vision.readings import Picture
from companion.vision.sightings import Stillness

T = TypeVar("T")

MOST_SIGHTS_BEHIND = 4


@frozen(eq=False)
class Sight:
    frame: Picture  # the camera's whole picture
    tray: Picture  # the tray's area of it
    earlier: Picture | None = None  # the tray one frame before, if the scene is still


@frozen(eq=False)
class Watch(Generic[T]):
    """`look` runs off the UI thread, and `seen` gets what it gives, on the UI thread.

    It looks when the tray has been still for a moment: once to begin with, then after each change.
    An error from `look` is announced, so catch those that the screen should show in its own way.
    """

    look: Callable[[Sight], T]
    seen: Callable[[T], object]
    at_once: bool = False  # also at the frame that shows as it begins, still or not
    every_frame: bool = False  # instead, at as many frames as there is time for


class Lookout:
    """Keeps one watch at a time. What an earlier watch saw is dropped."""

    def __init__(self, complain: Callable[[Exception], None]) -> None:
        self.area = WHOLE_FRAME
        self.watch: Watch[Any] | None = None
        self.stills_seen = 0
        self.last_still: Picture | None = None  # the last whole frame delivered to this watch
        self._complain = complain
        self._changed = threading.Condition()  # guards all that follows
        self._stillness = Stillness()
        self._frame: Picture | None = None
        self._looking = self._closed = False
        self._sights: deque[Sight] = deque()
        self._results: queue.SimpleQueue[tuple[Watch[Any], Sight, object]] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="dice", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        """Something that the camera has shown has yet to be delivered."""
        with self._changed:
            return bool(self._sights) or self._looking or not self._results.empty()

    def keep(self, watch: Watch[Any] | None) -> None:
        with self._changed:
            if watch is not self.watch:
                self.watch, self.last_still = watch, None
                self._sights.clear()
                self._begin()

    def deliver(self) -> None:
        """Call on the UI thread. It stops at a still, so that each is dealt with in its turn."""
        while not self._results.empty():
            watch, sight, result = self._results.get()
            if watch is self.watch:
                if sight.earlier is not None:
                    self.stills_seen, self.last_still = self.stills_seen + 1, sight.frame
                watch.seen(result)
                if sight.earlier is not None:
                    return

    def offer(self, frame: Picture | None, now: float) -> None:
        """Call on the camera's thread with every frame, and with None when the camera is lost."""
        with self._changed:
            before, self._frame = self._frame, frame
            if frame is None or self.watch is None:
                return
            if before is None:
                self._begin()
            elif (frame is empty_table()) != (before is empty_table()):
                self._stillness = Stillness()  # a recording's next picture, however faint
            if self.watch.every_frame:
                self._sights.clear()
                self._queue(frame)
            elif self._stillness.settled(self.area.crop(frame), now):
                self._queue(frame, before)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._thread.join(timeout=5)

    def _begin(self) -> None:
        self._stillness = Stillness()
        if self.watch and self.watch.at_once and self._frame is not None:
            self._queue(self._frame)

    def _queue(self, frame: Picture, before: Picture | None = None) -> None:
        if len(self._sights) >= MOST_SIGHTS_BEHIND:
            del self._sights[1]  # not the oldest, which may be a first look
        tray = self.area.crop(frame)
        earlier = tray if before is frame else None if before is None else self.area.crop(before)
        self._sights.append(Sight(frame, tray, earlier))
        self._changed.notify()

    def _work(self) -> None:
        lower_priority()
        while True:
            with self._changed:
                self._looking = False
                self._changed.wait_for(lambda: self._sights or self._closed)
                if self._closed or self.watch is None:
                    return
                watch, sight, self._looking = self.watch, self._sights.popleft(), True
            try:
                self._results.put((watch, sight, watch.look(sight)))
            except Exception as error:
                self._complain(error)
            if not watch.every_frame:
                give_memory_back()
