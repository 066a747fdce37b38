"""LED strips on the Pi's SPI bus, and the thread that keeps one lit."""

import math
import threading
import warnings
from collections.abc import Sequence
from contextlib import closing, suppress
from typing import ClassVar, Literal, Protocol, Self, TypeAlias

from gpiozero import SPIDevice
from gpiozero.exc import BadPinFactory, PinFactoryFallback, SPIFixedRate, SPISoftwareFallback

from companion.devices.lights import DARK, RGB, frame_for
from companion.engine.tracks import Track
from companion.errors import DeviceError
from companion.text import Text, _

StripKind: TypeAlias = Literal["none", "apa102", "ws2812"]

GAMMA = 2.2
CHANNEL_MILLIAMPS = 20  # one colour of one LED, fully on
MAX_MILLIAMPS = 1000  # with the LEDs' idle draw, this leaves a 2 A supply a margin
REPAINT_SECONDS = 2.0
CLOSE_SECONDS = 5.0


class Strip(Protocol):
    def show(self, frame: Sequence[RGB]) -> None:
        """Light the LEDs in these full-brightness colours. Raises DeviceError if it cannot."""

    def close(self) -> None:
        """Go dark and let go of the device. Safe to call twice."""


class _Bus(SPIDevice):
    """The Pi's hardware SPI, for writing only."""

    def __init__(self, hertz: int) -> None:
        # Left to itself gpiozero would warn and toggle the pins by hand, which is far too slow.
        # The filters stay in place because `catch_warnings` is not safe beside other threads.
        warnings.filterwarnings("error", category=SPISoftwareFallback)
        warnings.filterwarnings("ignore", category=PinFactoryFallback)
        super().__init__()
        with suppress(SPIFixedRate):  # mock pins have no rate
            self._spi.rate = hertz

    def write(self, data: bytes) -> None:
        self._spi.write(data)


class _SpiStrip:
    """`max_length` is what fits in one transfer of 4096 bytes: a frame is never split."""

    name: ClassVar[str]
    hertz: ClassVar[int]
    max_length: ClassVar[int]

    def __init__(
        self, length: int, brightness: float = 1.0, max_milliamps: int = MAX_MILLIAMPS
    ) -> None:
        if not 1 <= length <= self.max_length:
            raise DeviceError(
                _(
                    "A strip of {kind} can have 1 to {most} LEDs, not {length}.",
                    kind=self.name,
                    most=self.max_length,
                    length=length,
                )
            )
        self._length = length
        self._brightness = min(max(brightness, 0.0), 1.0)
        self._max_milliamps = max_milliamps
        try:
            self._bus = _Bus(self.hertz)
        except BadPinFactory as error:
            raise DeviceError(_("This computer has no GPIO pins that can be used.")) from error
        except SPISoftwareFallback as error:
            raise DeviceError(
                _(
                    "SPI cannot be opened. Is it switched on? ({cause})",
                    cause=str(error.__context__),
                )
            ) from error
        except Exception as error:  # each pin library has errors of its own
            raise _failure(error) from error

    def show(self, frame: Sequence[RGB]) -> None:
        whole = [*frame, *[DARK] * self._length][: self._length]
        levels = _capped([_dimmed(rgb, self._brightness) for rgb in whole], self._max_milliamps)
        try:
            self._bus.write(self._encode(levels))
        except Exception as error:
            raise _failure(error) from error

    def close(self) -> None:
        if not self._bus.closed:
            with closing(self._bus), suppress(DeviceError):
                self.show([])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def _encode(self, levels: Sequence[RGB]) -> bytes:
        raise NotImplementedError


class Apa102(_SpiStrip):
    """APA102 and SK9822 strips, which have a clock wire."""

    name = "APA102"
    hertz = 1_000_000
    max_length = 1000

    def _encode(self, levels: Sequence[RGB]) -> bytes:
        # The LED's own 5-bit dimmer stays fully on, because it flickers in front of a camera.
        leds = b"".join(bytes((0xFF, blue, green, red)) for red, green, blue in levels)
        # Four zeros latch an SK9822. The rest clock the data on: each LED delays it half a bit.
        return bytes(4) + leds + bytes(4 + math.ceil(len(levels) / 16))


class Ws2812(_SpiStrip):
    """WS2812 strips, whose one wire tells a 0 from a 1 by the length of a pulse."""

    name = "WS2812"
    hertz = 6_400_000
    max_length = 150

    _PULSES = (0xC0, 0xF0)  # an SPI byte for each bit: high for 312 ns, or for 625 ns
    _RESET = bytes(240)  # low for 300 µs; also sent first, since the wire may idle high

    def _encode(self, levels: Sequence[RGB]) -> bytes:
        pulses = bytes(
            self._PULSES[level >> bit & 1]
            for red, green, blue in levels
            for level in (green, red, blue)
            for bit in reversed(range(8))
        )
        return self._RESET + pulses + self._RESET


DRIVERS: dict[StripKind, type[_SpiStrip]] = {"apa102": Apa102, "ws2812": Ws2812}
MAX_LENGTH: dict[StripKind, int] = {
    "none": Apa102.max_length,  # only drawn on screen
    **{kind: driver.max_length for kind, driver in DRIVERS.items()},
}


class Lights:
    """Keeps a strip showing the latest tracks. Whatever goes wrong only sets `problem`."""

    def __init__(
        self, kind: StripKind, length: int, brightness: float, repaint: float = REPAINT_SECONDS
    ) -> None:
        self.problem: Text | None = None
        self._length = length
        self._brightness = brightness
        self._repaint = repaint
        self._tracks: tuple[Track, ...] = ()
        self._wake = threading.Event()
        self._stop = threading.Event()
        self._thread: threading.Thread | None = None
        if driver := DRIVERS.get(kind):
            self._thread = threading.Thread(
                target=self._run, args=(driver,), name="lights", daemon=True
            )
            self._thread.start()

    def show(self, tracks: Sequence[Track]) -> None:
        if tuple(tracks) != self._tracks:
            self._tracks = tuple(tracks)
            self._wake.set()

    def close(self) -> None:
        self._stop.set()
        self._wake.set()
        if self._thread:
            self._thread.join(CLOSE_SECONDS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def _run(self, driver: type[_SpiStrip]) -> None:
        while not self._stop.is_set():
            try:
                with driver(self._length, self._brightness) as strip:
                    self._keep_painted(strip)
            except DeviceError as error:
                self.problem = error.text
            except Exception as error:
                self.problem = _failure(error).text
            self._stop.wait(self._repaint)

    def _keep_painted(self, strip: Strip) -> None:
        # A strip cannot say that it lost power or was plugged in, so it is repainted regardless.
        while not self._stop.is_set():
            strip.show(frame_for(self._tracks, self._length))
            self.problem = None
            self._wake.wait(self._repaint)
            self._wake.clear()


def _failure(error: Exception) -> DeviceError:
    return DeviceError(_("The LED strip failed: {cause}", cause=str(error)))


def _dimmed(rgb: RGB, brightness: float) -> RGB:
    # Rounded up, so that what is faint on screen is not dark on the strip.
    red, green, blue = (math.ceil(255 * (level / 255) ** GAMMA * brightness) for level in rgb)
    return red, green, blue


def _capped(levels: list[RGB], max_milliamps: int) -> list[RGB]:
    """Dim the whole frame evenly if it would draw more than the supply can give."""
    milliamps = sum(map(sum, levels)) * CHANNEL_MILLIAMPS / 255
    if milliamps <= max_milliamps:
        return levels
    scale = max_milliamps / milliamps
    return [
        (int(red * scale), int(green * scale), int(blue * scale)) for red, green, blue in levels
    ]
