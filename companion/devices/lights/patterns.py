"""What a strip settles on: a game's tracks, or something to set it up by."""

from collections.abc import Sequence
from typing import Literal

from companion.devices.lights.colours import COLOUR_BLIND, PURE, USUAL, Palette
from companion.devices.lights.layout import FAINT, OFF, Led
from companion.devices.lights.segments import along_strip, fitted, joined
from companion.devices.settings import DeviceSettings
from companion.engine.state import Outcome
from companion.engine.tracks import Colour, Track
from companion.frozen import frozen

Ending = Literal["won", "lost"]


@frozen
class Pattern:
    leds: tuple[Led, ...]  # from the end where the data enters
    palette: Palette
    of_a_game: bool = False
    ending: Ending | None = None


def game_pattern(
    settings: DeviceSettings, tracks: Sequence[Track], outcome: Outcome | None = None
) -> Pattern:
    leds, palette = along_strip(tracks, settings), COLOUR_BLIND if settings.colour_blind else USUAL
    if outcome is None:
        return Pattern(leds, palette, of_a_game=True)
    at_rest = tuple(led._replace(pulses=False) for led in leds)
    return Pattern(at_rest, palette, of_a_game=True, ending="won" if outcome.won else "lost")


def ruler(settings: DeviceSettings) -> Pattern:
    """Green where the tracks begin, blue at every tenth LED, and red at the end."""
    leds = _arrow(settings.strip_length)
    return Pattern(tuple(reversed(leds) if settings.strip_backwards else leds), PURE)


def one_segment(settings: DeviceSettings, chosen: int) -> Pattern:
    """The ruler, along that segment alone."""
    runs = (
        _arrow(segment.length) if index == chosen else [OFF] * segment.length
        for index, segment in enumerate(fitted(settings))
    )
    return Pattern(joined(settings, runs), PURE)


def primaries(settings: DeviceSettings) -> Pattern:
    """One red LED, two green and three blue, over and over."""
    colours: tuple[Colour, ...] = ("red", "green", "green", "blue", "blue", "blue")
    motif = [*map(Led, colours), OFF]
    leds = [motif[n % len(motif)] for n in range(settings.strip_length)]
    return Pattern(tuple(reversed(leds) if settings.strip_backwards else leds), PURE)


def plain(settings: DeviceSettings, colour: Colour) -> Pattern:
    return Pattern((Led(colour),) * settings.strip_length, PURE)


def _arrow(length: int) -> list[Led]:
    leds = [Led("white", FAINT) if n % 10 else Led("blue") for n in range(1, length + 1)]
    leds[-1], leds[0] = Led("red"), Led("green")
    return leds
