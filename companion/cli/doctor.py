"""doctor: what is wrong with the box, and how to mend it. It changes nothing."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import chdir, closing, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Literal

import click

from companion.cli.output import Result
from companion.devices import display, power
from companion.devices.camera import open_camera
from companion.devices.pace import FULL_HD
from companion.devices.settings import StripKind
from companion.devices.sound.speaker import Speaker
from companion.devices.sound.voices import Voices
from companion.devices.strips import DRIVERS
from companion.devices.strips.ports import likely_ports
from companion.devices.strips.strip import Surroundings
from companion.errors import CompanionError, DeviceError
from companion.frozen import frozen
from companion.store import copies
from companion.store.custody import is_in_use
from companion.store.database import FILE_NAME, data_folder
from companion.store.settings import Settings, load_settings
from companion.text import english

LEAST_MEGABYTES, FEW_MEGABYTES = 20, 500
MOST_READS = 150  # half a minute of a live camera, whose own patience ends sooner
STOP_IT = "To test it, quit the app or run `sudo systemctl stop companion`"


@frozen
class Finding:
    status: Literal["ok", "warning", "failed"]  # warning: play goes on without it
    found: str
    remedy: str | None = None


def examine(camera: str | None, *, as_json: bool) -> None:
    folder = data_folder()
    settings, running = _settings(folder), is_in_use(folder)
    checks: dict[str, Callable[[], Finding]] = {
        "display": _display,
        "touch": _touch,
        "camera": lambda: _camera(camera, running),
        "spi": lambda: _spi(settings.strip, running),
        "serial": lambda: _serial(settings.strip, running),
        "sound": lambda: _sound(folder, settings),
        "disk": lambda: _disk(folder),
    }
    failed = False
    for name, check in checks.items():
        try:
            finding = check()
        except Exception as error:  # whatever a driver throws, the other checks are still made
            finding = Finding("failed", repr(error), "Check its cable, and restart")
        failed |= finding.status == "failed"
        parts = (" ".join(x.split()).rstrip(".") for x in (finding.found, finding.remedy) if x)
        words = f"{name:<8} {finding.status:<8} {'. '.join(parts)}"
        Result({"check": name, **asdict(finding)}, words).show(as_json=as_json)
    if failed:
        raise click.exceptions.Exit(1)


def _settings(folder: Path) -> Settings:
    with suppress(CompanionError, sqlite3.Error), copies.read_only(folder / FILE_NAME) as db:
        return load_settings(db)
    return Settings()  # there are none yet, or the disk's check will say why


def _join(group: str) -> str:
    return f"Run `sudo usermod -aG {group} $USER`, then log in again"


def _display() -> Finding:
    if not display.has_no_desktop():
        driver = os.environ.get("SDL_VIDEODRIVER", "")
        if driver in ("offscreen", "dummy"):
            return Finding("warning", f"SDL_VIDEODRIVER is {driver}, so nothing shows", "Unset it")
        return Finding("ok", "The app opens as a window on the desktop")
    try:
        found = display.find_display()
    except display.NotAllowed as error:
        return Finding("failed", str(error), _join("video"))
    except DeviceError:
        remedy = "Reseat its ribbon and power leads with the Pi off. config.txt needs"
        return Finding("failed", "No display was found", f"{remedy} dtoverlay=vc4-kms-v3d")
    words = f"{found.connector}, {found.mode}"
    renderers = list((display.ROOT / "dev/dri").glob("renderD*"))
    if renderers and not any(os.access(node, os.R_OK | os.W_OK) for node in renderers):
        return Finding("warning", f"{words}, drawn slowly in software", _join("render"))
    return Finding("ok", words)


def _touch() -> Finding:
    if not display.has_no_desktop():
        return Finding("ok", "The desktop passes on touches and clicks")
    if not (device := display.find_touchscreen()):
        remedy = "Reseat the display's ribbon, or plug in its USB lead"
        return Finding("warning", "No touchscreen was found", remedy)
    if not os.access(device, os.R_OK):
        return Finding("failed", f"{device} cannot be read", _join("input"))
    return Finding("ok", str(device))


def _camera(source: str | None, running: bool) -> Finding:
    if running:
        return Finding("warning", "The app has the camera", STOP_IT)
    try:
        with closing(open_camera(source)) as camera:
            camera.expect(True)
            frames = (camera.read() for _try in range(MOST_READS))
            frame = next((frame for frame in frames if frame is not None), None)
        problem = "It gives no picture"
    except DeviceError as error:
        frame, problem = None, str(error)
    if frame is None:
        remedy = "Plug it in again, or reseat its ribbon with the Pi off and look for it in"
        remedy += " `rpicam-vid --list-cameras`"
        return Finding("failed" if source else "warning", problem, remedy)
    height, width = frame.shape[:2]
    if width * height < FULL_HD:
        remedy = "Lower it over one or two cards, or use a camera of 1920x1080 or more"
        return Finding("warning", f"{width}x{height}, too little for the whole mat", remedy)
    return Finding("ok", f"{width}x{height}")


def _spi(kind: StripKind, running: bool) -> Finding:
    if kind not in ("apa102", "ws2812"):
        return Finding("ok", "No strip is set to use it")
    if not (device := display.ROOT / "dev/spidev0.0").exists():
        remedy = "Put dtparam=spi=on in /boot/firmware/config.txt, and restart"
        if not power.is_a_pi():
            remedy = "Only a Pi has it. In Menu, Lights, choose Arduino or WLED"
        return Finding("failed", "SPI is off", remedy)
    if not os.access(device, os.R_OK | os.W_OK):
        return Finding("failed", f"{device} cannot be opened", _join("spi,gpio"))
    if running:
        return Finding("ok", "SPI is on")
    # lgpio makes a pipe in the working folder.
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        return _strip(kind, "SPI opens", "Install python3-lgpio. " + _join("spi,gpio"))


def _serial(kind: StripKind, running: bool) -> Finding:
    """Opening a port resets the board on it, so none is opened unless a board is expected."""
    ports = [port for port in likely_ports() if Path(port).exists()]
    if kind not in ("arduino", "wled"):
        plugged = f". Plugged in: {', '.join(ports)}" if ports else ""
        return Finding("ok", f"No strip is set to use it{plugged}")
    if running:
        return Finding("warning", "The app has the board", STOP_IT)
    if not ports:
        remedy = "Try another cable: some carry only power. COMPANION_PORT names any other port"
    elif not any(os.access(port, os.R_OK | os.W_OK) for port in ports):
        remedy = _join("dialout")
    elif kind == "arduino":
        remedy = "Close any serial monitor, and run `make -C firmware flash`"
    else:
        remedy = "Close any serial monitor. Set WLED to 115200 baud, with no LEDs on GPIO3"
    return _strip(kind, f"{DRIVERS[kind].name} answers", remedy)


def _strip(kind: StripKind, success: str, remedy: str) -> Finding:
    try:
        DRIVERS[kind](Surroundings()).close()
    except DeviceError as error:
        return Finding("failed", str(error), remedy)
    return Finding("ok", success)


def _sound(folder: Path, settings: Settings) -> Finding:
    if not (settings.voice or settings.sounds):
        return Finding("ok", "The voice and the sounds are switched off")
    voices = Voices(folder)
    try:
        voices.speak("1", settings.language)
    except DeviceError as error:
        return Finding("warning", str(error), "Run `sudo apt-get install espeak-ng`")
    try:
        Speaker().check()
    except DeviceError as error:
        remedy = "Plug one in, and look for it in `aplay -l` (from alsa-utils). "
        return Finding("warning", str(error), remedy + _join("audio"))
    if voices.passed_over:
        return Finding("warning", english(voices.passed_over), "Copy both files again")
    return Finding("ok", f"A sound output opens, and {voices.name(settings.language)} speaks")


def _disk(folder: Path) -> Finding:
    nearest = next(path for path in (folder, *folder.absolute().parents) if os.path.exists(path))  # noqa: PTH110
    try:
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        remedy = "Check its owner. A card that has turned read-only is worn out: replace it"
        return Finding("failed", f"{folder} cannot be written: {error.strerror}", remedy)
    if (path := folder / FILE_NAME).exists():
        try:
            with copies.read_only(path) as db:
                copies.check(db)
        except CompanionError as error:
            remedy = "If it is damaged, start the app, which sets it aside and offers a backup"
            return Finding("failed", f"{path}: {error}", remedy)
    free = shutil.disk_usage(nearest).free // 2**20
    words = f"{free} MB free for {folder}"
    if free < FEW_MEGABYTES:
        remedy = "Make room, with `sudo apt-get clean` for a start"
        return Finding("failed" if free < LEAST_MEGABYTES else "warning", words, remedy)
    return Finding("ok", words)
