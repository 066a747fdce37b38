"""Locking a Pi camera: `rpicam-vid` reports what it chose, and is started again with that."""

import re

from companion.devices.lock import EXPOSURE, FOCUS, WHITE_BALANCE, Held

REPORT_TO_LOG = ("--metadata", "/dev/stderr", "--metadata-format", "txt")


def reported(log: bytes) -> Held:
    """The latest values, from lines such as `ColourGains=[ 1.9, 1.6 ]`."""
    lines = re.findall(r"(?m)^(\w+)=(.*)\n", log.decode(errors="replace"))
    said = {key: [float(n) for n in re.findall(r"\d+(?:\.\d+)?", text)] for key, text in lines}
    gains = zip(said.get("AnalogueGain", []), said.get("DigitalGain", [1.0]), strict=False)
    found = {
        EXPOSURE: [*said.get("ExposureTime", []), *(a * d for a, d in gains)],
        WHITE_BALANCE: said.get("ColourGains", []),
        FOCUS: said.get("LensPosition", []),
    }
    return {control: values for control, values in found.items() if options({control: values})}


def options(held: Held) -> list[str]:
    words = []
    for control, values in held.items():
        match values:
            case [microseconds, gain] if control == EXPOSURE:
                words += ["--shutter", f"{microseconds:.0f}", "--gain", f"{gain:g}"]
            case [red, blue] if control == WHITE_BALANCE:
                words += ["--awbgains", f"{red:g},{blue:g}"]
            case [dioptres] if control == FOCUS:
                words += ["--autofocus-mode", "manual", "--lens-position", f"{dioptres:g}"]
    return words
