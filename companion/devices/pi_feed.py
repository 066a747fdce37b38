"""Pictures from a Raspberry Pi's ribbon camera, as JPEGs from `rpicam-vid`.

OpenCV cannot read such a camera, and Bookworm's picamera2 does not import beside NumPy 2.
"""

import os
import select
import subprocess
import threading
import time
from collections.abc import Generator
from typing import cast

import cv2
import numpy as np

from companion.devices.pace import FRAME_SECONDS, FRAMES_A_SECOND, HEIGHT, WIDTH
from companion.errors import DeviceError
from companion.text import _
from companion.vision.readings import Picture

COMMAND = (
    "rpicam-vid -t 0 -n --codec mjpeg -q 85 "
    f"--width {WIDTH} --height {HEIGHT} --framerate {FRAMES_A_SECOND} --flush -o -"
)
PATIENCE_SECONDS = 8.0  # a cold start takes a few
JPEG_START, JPEG_END = b"\xff\xd8\xff", b"\xff\xd9"
CHUNK_BYTES = 1 << 16
LONGEST_JPEG_BYTES = 1 << 22


def pi_feed(
    stop: threading.Event, patience: float = PATIENCE_SECONDS
) -> Generator[Picture, None, None]:
    pipe = subprocess.PIPE
    try:
        process = subprocess.Popen(
            COMMAND.split(), stdin=subprocess.DEVNULL, stdout=pipe, stderr=pipe
        )
    except FileNotFoundError:
        raise DeviceError(_("The Pi camera needs rpicam-vid, which is not installed.")) from None
    with process:
        try:
            yield from _pictures(process, stop, patience)
        finally:
            process.kill()  # it has nothing to save, and may be past asking


def _pictures(
    process: subprocess.Popen[bytes], stop: threading.Event, patience: float
) -> Generator[Picture, None, None]:
    assert process.stdout and process.stderr
    video, log = process.stdout.fileno(), process.stderr.fileno()
    open_pipes = [video, log]  # the log is drained too, or it would fill up and stall the video
    stream, last_words = bytearray(), b""
    deadline = time.monotonic() + patience
    while not stop.is_set():
        if not open_pipes:
            cause = last_words.decode(errors="replace").strip().rpartition("\n")[2]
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
                last_words = (last_words + chunk)[-500:]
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
