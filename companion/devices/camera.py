"""What a camera is to the app, and which one `--camera SOURCE` means."""

import os
from functools import partial
from pathlib import Path
from typing import Protocol

from companion.devices.folder_camera import FolderCamera, is_picture
from companion.devices.live_camera import LiveCamera, any_feed
from companion.devices.lock import Kept, Lock
from companion.devices.pi_feed import pi_feed
from companion.devices.staged_camera import StagedCamera
from companion.devices.usb_feed import usb_feed
from companion.devices.video_camera import VideoCamera
from companion.errors import DeviceError
from companion.text import _
from companion.vision.readings import Picture

__all__ = ["Camera", "FolderCamera", "StagedCamera", "lock_of", "open_camera", "restore_lock"]


class Camera(Protocol):
    """One thread reads it. Any thread may call `expect` and `close`."""

    def read(self) -> Picture | None:
        """The next picture, or None if there is none now. It may be shared: draw on a copy.

        Raises DeviceError when the device is missing or lost. The next call tries it again, and
        gives None meanwhile, so only a picture proves that it is back.
        """

    def expect(self, waiting: bool) -> None:
        """Say whether a card is awaited. Recordings play only then; real cameras ignore it."""

    def close(self) -> None:
        """Let go of the device for good. Safe to call twice."""


def open_camera(source: str | None) -> Camera:
    """The camera for "pi", a device or its number, a video, a picture, a folder, or any camera.

    Nothing is opened before the first `read`.
    """
    lock = Lock()
    if not source:
        return LiveCamera(partial(any_feed, lock=lock), lock)
    if source == "pi":
        return LiveCamera(partial(pi_feed, lock=lock), lock)
    path = Path(f"/dev/video{source}" if source.isdecimal() else source)
    # Unlike Path's, these checks answer False for a name that is too long or out of reach.
    if os.path.isdir(path):  # noqa: PTH112
        return FolderCamera(path)
    if os.path.isfile(path):  # noqa: PTH113
        return FolderCamera(path) if is_picture(path) else VideoCamera(path)
    if path.is_relative_to("/dev"):  # it may be plugged in later
        return LiveCamera(partial(usb_feed, path, lock=lock), lock)
    raise DeviceError(_("There is no camera, video, picture or folder at {path}.", path=source))


def lock_of(camera: Camera) -> Lock | None:
    """None for a recording, which has nothing to lock."""
    return camera.lock if isinstance(camera, LiveCamera) else None


def restore_lock(camera: Camera, kept: Kept | None) -> None:
    if lock := lock_of(camera):
        lock.kept = None if kept is None else dict(kept)  # a copy, for the camera to fill in
