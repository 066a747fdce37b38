"""Watches the camera and reads still scenes, off the UI thread."""

import logging
import queue
import threading
import time
from collections import deque
from collections.abc import Callable, Collection, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from companion.devices.camera import Camera
from companion.devices.stills import empty_table
from companion.errors import CompanionError, DeviceError
from companion.frozen import frozen
from companion.text import Text, _
from companion.ui.lookout import Lookout
from companion.ui.thrift import give_memory_back, keep_large_blocks_apart, lower_priority
from companion.vision.areas import WHOLE_FRAME, Area
from companion.vision.attention import Attention
from companion.vision.readings import Candidate, Likeness, Picture, Reading
from companion.vision.sightings import Sightings, Stillness

if TYPE_CHECKING:
    from companion.vision.reader import CardReader

RETRY_SECONDS = 1
MOST_STILLS_BEHIND = 3

log = logging.getLogger(__name__)


@frozen
class Scene:
    fresh: tuple[Reading, ...]
    orders: int  # how many of these it takes account of
    stills: int


class Scanner:
    """The UI gives orders and polls for results, so it never waits on a reading.

    Cards are read here. Dice have the `lookout`, with a thread and a sense of stillness of its
    own, so that neither waits for the other.
    """

    def __init__(
        self, camera: Camera, now: Callable[[], float] = time.monotonic, *, held: bool = False
    ) -> None:
        """`held` leaves the camera alone until `release`."""
        self.camera = camera
        self.frame: Picture | None = None  # for the preview
        self.problem: Text | None = None
        self.complaints: queue.SimpleQueue[Text] = queue.SimpleQueue()
        self.lookout = Lookout(self._complain)
        self.cards_paused = False
        self._now = now
        self._card_area = WHOLE_FRAME
        self._scene: Scene | None = None
        self._orders: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._given = self._done = self.stills_taken = 0
        self._wake, self._stop = threading.Event(), threading.Event()
        self._released = threading.Event()
        if not held:
            self.release()
        self._stills: deque[Picture] = deque(maxlen=MOST_STILLS_BEHIND)
        # These belong to the reading thread.
        self._taught: Sequence[Likeness] = ()
        self._attention, self._sightings = Attention(), Sightings()
        self._candidates: Sequence[Candidate] = ()
        self._still: Picture | None = None
        self._stale = False
        self._threads = [
            threading.Thread(target=job, name=name, daemon=True)
            for name, job in (("camera", self._watch), ("recognition", self._recognise))
        ]
        for thread in self._threads:
            thread.start()

    @property
    def scene(self) -> Scene | None:
        """None while the result is older than an order or a still: a late scan is dropped."""
        scene = self._scene
        current = scene and (scene.orders, scene.stills) == (self._given, self.stills_taken)
        return scene if current else None

    def release(self) -> None:
        self._released.set()

    def use_areas(self, cards: Area, tray: Area) -> None:
        self._card_area, self.lookout.area = cards, tray

    def look_for(self, candidates: Sequence[Candidate]) -> None:
        def order() -> None:
            first, self._candidates = not self._candidates, candidates
            # Guesses are made among the expected cards, so they no longer hold.
            self._stale |= first or any(not seen.card for seen in self._sightings.fresh())

        self._order(order)

    def count(self, reading: Reading) -> None:
        self._order(lambda: self._sightings.count(reading))

    def count_all(self, sparing: Collection[str] = ()) -> None:
        def order() -> None:
            for reading in self._sightings.fresh():
                if reading.card not in sparing:
                    self._sightings.count(reading)

        self._order(order)

    def know_only(self, likenesses: Sequence[Likeness]) -> None:
        def order() -> None:
            self._taught = likenesses
            vars(self).pop("_reader", None)

        self._order(order)

    def remember(self, likeness: Likeness) -> None:
        self._order(lambda: self._reader.remember(likeness))

    def forget(self, likeness: Likeness) -> None:
        self._order(lambda: self._reader.forget(likeness))

    def close(self) -> None:
        self._stop.set()
        self._wake.set()
        self.release()
        self.camera.close()
        for thread in self._threads:
            thread.join(timeout=5)
        self.lookout.close()

    @cached_property
    def _reader(self) -> "CardReader":
        from companion.vision.reader import CardReader  # the first screen need not wait for it

        return CardReader(self._taught)

    def _order(self, order: Callable[[], None]) -> None:
        self._given += 1
        self._orders.put(order)
        self._wake.set()

    def _watch(self) -> None:
        stillness = Stillness()
        self._released.wait()
        while not self._stop.is_set():
            try:
                frame = self.camera.read()
                if frame is not None:
                    if (frame is empty_table()) != (self.frame is empty_table()):
                        stillness = Stillness()  # a recording's next picture, however faint
                    self.frame, self.problem = frame, None
                    now = self._now()
                    self.lookout.offer(frame, now)
                    if self.cards_paused:
                        stillness = Stillness()
                    elif stillness.settled(cards := self._card_area.crop(frame), now):
                        self._stills.append(frame if frame is empty_table() else cards)
                        self.stills_taken += 1
                        self._wake.set()
            except DeviceError as error:
                self.frame, self.problem = None, error.text
                self.lookout.offer(None, self._now())
                self._stop.wait(RETRY_SECONDS)
            except Exception as error:
                self._complain(error)
                self._stop.wait(RETRY_SECONDS)

    def _recognise(self) -> None:
        lower_priority()
        keep_large_blocks_apart()
        while self._wake.wait() and not self._stop.is_set():
            self._wake.clear()
            try:
                self._catch_up()
                while self._still is not None and not self._wake.is_set():
                    if not self._reader.study_one():
                        break
            except Exception as error:
                self._complain(error)
                self._wake.set()  # for the orders behind the one that failed

    def _catch_up(self) -> None:
        while not self._orders.empty():
            self._done += 1
            self._orders.get()()
        taken = self.stills_taken
        # Every still is read, in order: a bare table in between is how a card is seen to leave.
        stills = [self._stills.popleft() for _still in range(len(self._stills))]
        if not stills and self._stale and self._still is not None:
            stills = [self._still]
        self._stale = False
        for self._still in stills:
            if self._candidates:
                read = partial(self._reader.read, candidates=self._candidates)
                readings = self._attention.cards(self._still, read)
                # A recording's stand-in for the bare table is no hand, however unlike the table.
                bare = self._still is empty_table()
                self._sightings.see(readings, None if bare else self._still)
        self._scene = Scene(tuple(self._sightings.fresh()), self._done, taken)
        if stills:
            give_memory_back()

    def _complain(self, error: Exception) -> None:
        if isinstance(error, CompanionError):
            self.complaints.put(error.text)
        else:
            log.exception("Reading the camera failed")
            self.complaints.put(_("The camera could not be read: {cause}", cause=repr(error)))
