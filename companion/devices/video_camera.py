"""A video file as the camera."""

import threading
import time
from pathlib import Path
from typing import cast

from companion.arrays import cv2
from companion.devices.pace import Clock, Pace
from companion.devices.stills import camera_sized
from companion.errors import DeviceError
from companion.text import _
from companion.vision.readings import Picture

USUAL_RATE = 30.0  # for a file that states none, or nonsense


class VideoCamera:
    """Plays at the video's own speed while a card is awaited, and otherwise holds its picture."""

    def __init__(self, path: Path, clock: Clock = time) -> None:
        self._path = path
        self._pace = Pace(clock)
        self._lock = threading.Lock()  # OpenCV crashes if a capture is released in mid-read
        self._playback: _Playback | None = None
        self._waiting = False
        self._closed = False

    def read(self) -> Picture | None:
        seconds = self._pace.next_frame()
        with self._lock:
            if self._closed:
                return None
            if self._playback is None:
                self._playback = _Playback(self._path)
            elif self._waiting:
                self._playback.advance(seconds)
            return self._playback.picture

    def expect(self, waiting: bool) -> None:
        self._waiting = waiting

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._playback:
                self._playback.close()


class _Playback:
    def __init__(self, path: Path) -> None:
        self._capture = cv2.VideoCapture(str(path.absolute()), cv2.CAP_FFMPEG)
        decoded, first = self._capture.read()
        if not decoded:
            self.close()
            raise DeviceError(_("{file} is not a video that can be played.", file=str(path)))
        self.picture = camera_sized(cast(Picture, first))
        rate = self._capture.get(cv2.CAP_PROP_FPS)
        self._rate = rate if 0 < rate <= 240 else USUAL_RATE
        self._frames_due = 0.0

    def advance(self, seconds: float) -> None:
        self._frames_due += seconds * self._rate
        newest = None
        for _frame in range(round(self._frames_due)):
            self._frames_due -= 1
            # Skipped frames are decoded too: nothing tells in advance which is the last.
            decoded, frame = self._capture.read()
            if decoded:
                newest = frame
        if newest is not None:
            self.picture = camera_sized(cast(Picture, newest))

    def close(self) -> None:
        self._capture.release()
