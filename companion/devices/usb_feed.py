"""Pictures from a USB camera, through Video4Linux."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Generator
from pathlib import Path
from typing import cast

from companion.arrays import cv2
from companion.devices.lock import Lock
from companion.devices.pace import (
    CAPTURE_HEIGHT,
    CAPTURE_WIDTH,
    FRAME_SECONDS,
    FULL_HD,
    LARGE_FRAMES_A_SECOND,
)
from companion.devices.usb_controls import UsbControls
from companion.errors import DeviceError
from companion.text import _
from companion.vision.readings import Picture

DEVICES = Path("/dev")
DESCRIPTIONS = Path("/sys/class/video4linux")
MOST_BAD_FRAMES = 30


def usb_cameras() -> list[Path]:
    """The video devices on USB. A Pi has many others, which open and then never give a frame."""
    nodes = sorted(DESCRIPTIONS.glob("video*"), key=lambda node: (len(node.name), node.name))
    return [
        DEVICES / node.name
        for node in nodes
        if (node / "device" / "subsystem").resolve().name == "usb"
    ]


def usb_feed(
    device: Path, stop: threading.Event, lock: Lock | None = None
) -> Generator[Picture, None, None]:
    capture = _open(device)
    controls = UsbControls(capture, _model(device), lock or Lock())
    try:
        due, bad_frames = 0.0, 0
        while not stop.is_set():
            # Every frame is grabbed, so that none waits in the driver; few are worth decoding.
            if not capture.grab() or bad_frames > MOST_BAD_FRAMES:
                raise DeviceError(_("The camera {device} gives no picture.", device=str(device)))
            if (now := time.monotonic()) < due:
                continue
            decoded, picture = capture.retrieve()
            bad_frames = 0 if decoded else bad_frames + 1
            if decoded:
                large = picture.shape[0] * picture.shape[1] > FULL_HD
                pause = 1 / LARGE_FRAMES_A_SECOND if large else FRAME_SECONDS
                due = now + 0.9 * pause  # a frame that comes a little early will do
                controls.follow()
                yield cast(Picture, picture)
    finally:
        controls.release()  # a camera keeps its settings, and the next program expects none
        capture.release()


def _model(device: Path) -> str:
    """What a camera is known by: its number may change when it is plugged in again."""
    try:
        return (DESCRIPTIONS / device.resolve().name / "name").read_text(errors="replace").strip()
    except OSError:
        return "usb"


def _open(device: Path) -> cv2.VideoCapture:
    name = str(device)
    if not device.exists():
        raise DeviceError(_("The camera {device} is not plugged in.", device=name))
    if not os.access(device, os.R_OK | os.W_OK):
        raise DeviceError(_("Only the group “video” may use the camera {device}.", device=name))
    capture = cv2.VideoCapture(str(device.resolve()), cv2.CAP_V4L2)
    if not capture.isOpened():
        raise DeviceError(_("{device} is in use, or is not a camera.", device=name))
    # Uncompressed, it would be more than USB 2 can carry.
    capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
    capture.set(cv2.CAP_PROP_FRAME_WIDTH, CAPTURE_WIDTH)
    capture.set(cv2.CAP_PROP_FRAME_HEIGHT, CAPTURE_HEIGHT)
    return capture
