"""The display, its touchscreen and its backlight, as Linux describes them with no desktop."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from companion.errors import DeviceError
from companion.frozen import frozen
from companion.text import _

ROOT = Path("/")
_DIRECT = 1 << 1  # INPUT_PROP_DIRECT: a screen, not a touchpad
_MULTITOUCH = 1 << 0x35  # ABS_MT_POSITION_X
DIMMED = 0.15  # of the backlight's range


class NotAllowed(DeviceError):
    """The display is there, and the user is not in its group."""


@frozen
class Display:
    card: int
    connector: str  # such as DSI-1
    mode: str  # such as 800x480


def has_no_desktop() -> bool:
    """Whether the app must draw straight on the display."""
    usual = "x11" if os.environ.get("DISPLAY") or sys.platform != "linux" else "kmsdrm"
    return os.environ.get("SDL_VIDEODRIVER", usual).lower() == "kmsdrm"


def find_display() -> Display:
    """A panel on the ribbon comes before a monitor. A Pi 5 has a card for each."""
    connectors = sorted((ROOT / "sys/class/drm").glob("card*-*"))
    plugged = [x for x in connectors if _read(x / "status") == "connected" and _read(x / "modes")]
    if not plugged:
        raise DeviceError(_("No display was found. Connect one, or set DISPLAY"))
    best = min(plugged, key=lambda connector: "DSI" not in connector.name)
    card, _dash, name = best.name.partition("-")
    if not os.access(device := ROOT / "dev/dri" / card, os.R_OK | os.W_OK):
        raise NotAllowed(_("Only the group “video” may use {device}.", device=str(device)))
    return Display(int(card.removeprefix("card")), name, _read(best / "modes").split()[0])


def find_touchscreen() -> Path | None:
    for event in sorted((ROOT / "sys/class/input").glob("event*")):
        axes, kind = _bits(event / "device/capabilities/abs"), _bits(event / "device/properties")
        if axes & _MULTITOUCH and kind & _DIRECT:
            return ROOT / "dev/input" / event.name
    return None


class Backlight:
    """It does nothing where there is none, or where it is not ours to set."""

    def __init__(self) -> None:
        self._levels: dict[Path, int] = {}  # to go back to
        for control, level, low, most in self._controls():
            if level == low:  # the app, or the power, went while it was dimmed
                _write(control, most)

    def dim(self) -> None:
        for control, level, low, _most in self._controls():
            if level > low:
                self._levels[control] = level
                _write(control, low)

    def restore(self) -> None:
        while self._levels:
            _write(*self._levels.popitem())

    def _controls(self) -> list[tuple[Path, int, int, int]]:
        """Each with its level, its level when dimmed, and its highest."""
        controls = []
        for folder in (ROOT / "sys/class/backlight").glob("*"):
            with suppress(ValueError):
                control, most = folder / "brightness", int(_read(folder / "max_brightness"))
                controls.append((control, int(_read(control)), max(1, int(DIMMED * most)), most))
        return controls


def _read(path: Path) -> str:
    try:
        return path.read_text(errors="replace").strip()
    except OSError:
        return ""


def _write(path: Path, level: int) -> None:
    with suppress(OSError):
        path.write_text(str(level))


def _bits(path: Path) -> int:
    """The lowest 64, which come last."""
    return int(["0", *_read(path).split()][-1], 16)
