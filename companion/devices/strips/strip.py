"""What every driver does."""

import time
from collections.abc import Callable
from dataclasses import field
from typing import ClassVar

from companion.devices.pace import Clock
from companion.devices.presses import Presses
from companion.devices.settings import ColourOrder
from companion.frozen import frozen


@frozen
class Surroundings:
    presses: Presses = field(default_factory=Presses)  # for a board that has buttons
    clock: Clock = time
    wanted: Callable[[], bool] = lambda: True  # a long search ends when this turns false


class Strip:
    """Making one opens the device. That, `show` and `idle` raise DeviceError with the cause."""

    name: ClassVar[str]
    order: ClassVar[ColourOrder]  # the usual one
    most_bytes: ClassVar[int]
    takes_rgbw: ClassVar[bool] = False

    def __init__(self, surroundings: Surroundings) -> None:
        self.surroundings = surroundings

    @classmethod
    def most_leds(cls, rgbw: bool) -> int:
        return cls.most_bytes // (4 if rgbw and cls.takes_rgbw else 3)

    def show(self, data: bytes) -> None:
        """Each LED's levels, in the order in which it takes them."""
        raise NotImplementedError

    def idle(self) -> None:
        """Called in place of `show` when the frame has not changed."""

    def close(self) -> None:
        """Let go of the device. Safe to call twice."""
        raise NotImplementedError
