"""Locking a USB camera, through the Video4Linux controls that OpenCV passes on."""

from __future__ import annotations

from typing import NamedTuple

from companion.arrays import cv2
from companion.devices.lock import EXPOSURE, FOCUS, SETTLING_FRAMES, WHITE_BALANCE, Held, Kept, Lock

MISSING = -1  # what OpenCV reads from a control that the camera lacks


class _Control(NamedTuple):
    switch: int
    manual: int
    automatic: tuple[int, ...]  # the first that the camera takes
    values: tuple[int, ...]


def _controls() -> dict[str, _Control]:
    return {
        EXPOSURE: _Control(
            cv2.CAP_PROP_AUTO_EXPOSURE, 1, (3, 0), (cv2.CAP_PROP_EXPOSURE, cv2.CAP_PROP_GAIN)
        ),
        WHITE_BALANCE: _Control(cv2.CAP_PROP_AUTO_WB, 0, (1,), (cv2.CAP_PROP_WB_TEMPERATURE,)),
        FOCUS: _Control(cv2.CAP_PROP_AUTOFOCUS, 0, (1,), (cv2.CAP_PROP_FOCUS,)),
    }


class UsbControls:
    """Touches nothing until it is asked to, so settings made with another tool stand."""

    def __init__(self, capture: cv2.VideoCapture, name: str, lock: Lock) -> None:
        self._capture, self._name, self._lock = capture, name, lock
        self._obeyed: Kept | None = None
        self._held: Held = {}
        self._automatic_frames = 0

    def follow(self) -> None:
        """Call it at each picture."""
        self._lock.camera, order = self._name, self._lock.kept
        if order is not self._obeyed:
            self.release()
            if order is not None and (
                self._name in order or self._automatic_frames >= SETTLING_FRAMES
            ):
                self._held = order[self._name] = self._hold(order.get(self._name, {}))
                self._obeyed = order
        self._automatic_frames = 0 if self._held else self._automatic_frames + 1

    def release(self) -> None:
        for name in self._held:
            control = _controls()[name]
            for mode in control.automatic:
                if self._capture.set(control.switch, mode):
                    break
        self._held, self._obeyed = {}, None

    def _hold(self, kept: Held) -> Held:
        capture, held = self._capture, {}
        for name, control in _controls().items():
            # Some cameras take an order and then ignore it, so it is read back.
            capture.set(control.switch, control.manual)
            if capture.get(control.switch) == control.manual:
                for which, value in zip(control.values, kept.get(name, ()), strict=False):
                    if value != MISSING:
                        capture.set(which, value)
                held[name] = [capture.get(which) for which in control.values]
        return held
