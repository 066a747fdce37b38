"""Pictures from a Raspberry Pi's ribbon camera, as JPEGs from `rpicam-vid`.

OpenCV cannot read such a camera, and Bookworm's picamera2 does not import beside NumPy 2.
"""

import os
import select
import subprocess
import threading
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from typing import cast

from companion.arrays import cv2, np
from companion.devices.lock import SETTLING_FRAMES, Lock
from companion.devices.pace import (
    CAPTURE_HEIGHT,
    CAPTURE_WIDTH,
    FRAME_SECONDS,
    LARGE_FRAMES_A_SECOND,
)
from companion.devices.pi_controls import REPORT_TO_LOG, options, reported
from companion.errors import DeviceError
from companion.text import _
from companion.vision.readings import Picture

NAME = "pi"
COMMAND = (
    f"rpicam-vid -t 0 -n --codec mjpeg -q 85 --width {CAPTURE_WIDTH} --height {CAPTURE_HEIGHT} "
    f"--framerate {LARGE_FRAMES_A_SECOND} --flush -o -"
)
PATIENCE_SECONDS = 8.0  # a cold start takes a few
JPEG_START, JPEG_END = b"\xff\xd8\xff", b"\xff\xd9"
CHUNK_BYTES = 1 << 16
LONGEST_JPEG_BYTES = 1 << 23
LOG_BYTES = 1 << 14  # several frames' reports


def pi_feed(
    stop: threading.Event, patience: float = PATIENCE_SECONDS, lock: Lock | None = None
) -> Generator[Picture, None, None]:
    """The program takes options only as it starts, so each order to the lock starts it again."""
    lock = lock or Lock()
    while not stop.is_set():
        order, log = lock.kept, bytearray()
        measuring = order is not None and NAME not in order
        extra = REPORT_TO_LOG if measuring else options((order or {}).get(NAME, {}))
        with _running(extra) as process:
            for frames, picture in enumerate(_pictures(process, log, stop, patience)):
                lock.camera = NAME
                yield picture
                if lock.kept is not order:
                    break
                if order is not None and measuring and frames >= SETTLING_FRAMES:
                    order[NAME] = reported(bytes(log))
                    break


@contextmanager
def _running(extra: Sequence[str]) -> Iterator[subprocess.Popen[bytes]]:
    pipe = subprocess.PIPE
    try:
        process = subprocess.Popen(
            [*COMMAND.split(), *extra], stdin=subprocess.DEVNULL, stdout=pipe, stderr=pipe
        )
    except FileNotFoundError:
        raise DeviceError(_("The Pi camera needs rpicam-vid, which is not installed.")) from None
    with process:
        try:
            yield process
        finally:
            process.kill()  # it has nothing to save, and may be past asking


def _pictures(
    process: subprocess.Popen[bytes], last_words: bytearray, stop: threading.Event, patience: float
) -> Iterator[Picture]:
    assert process.stdout and process.stderr
    video, log = process.stdout.fileno(), process.stderr.fileno()
    open_pipes = [video, log]  # the log is drained too, or it would fill up and stall the video
    stream = bytearray()
    deadline = time.monotonic() + patience
    while not stop.is_set():
        if not open_pipes:
            cause = last_words.decode(errors="replace").strip().rpartition("\n")[2][-500:]
            raise DeviceError(
                _("The Pi camera stopped: {cause}", cause=cause or _("no reason given"))
            )
        if time.monotonic() > deadline:
            raise DeviceError(_("The Pi camera gives no picture."))
        for pipe in select.select(open_pipes, [], [], FRAME_SECONDS)[0]:
            chunk = os.read(pipe, CHUNK_BYTES)
            if not chunk:
                open_pipes.remove(pipe)
            elif pipe == log:
                last_words[:] = (last_words + chunk)[-LOG_BYTES:]
            else:
                stream += chunk
        if (picture := _take_newest(stream)) is not None:
            yield picture
            deadline = time.monotonic() + patience


def _take_newest(stream: bytearray) -> Picture | None:
    """Decode the last whole JPEG in the stream, and leave only what follows it."""
    del stream[:-LONGEST_JPEG_BYTES]
    if (end := stream.rfind(JPEG_END)) < 0:
        return None
    end += len(JPEG_END)
    start = stream.rfind(JPEG_START, 0, end)
    jpeg = stream[start:end]
    del stream[:end]
    if start < 0:
        return None
    return cast(Picture | None, cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR))
