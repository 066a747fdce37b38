"""What a strip of LEDs shows of a game's tracks, whether it is real or drawn on screen."""

import math
from collections.abc import Sequence
from typing import TypeAlias

from companion.engine.tracks import Colour, Dial, Gauge, Track

RGB: TypeAlias = tuple[int, int, int]

DARK: RGB = (0, 0, 0)
COLOURS: dict[Colour, RGB] = {
    "green": (0, 255, 70),
    "yellow": (255, 200, 0),
    "blue": (0, 110, 255),
    "red": (255, 0, 0),
    "purple": (190, 0, 255),
    "white": (255, 255, 255),
}


def frame_for(tracks: Sequence[Track], length: int) -> list[RGB]:
    """The colour of each LED: the tracks in order, one LED a step, with a dark one between them.

    Where they do not fit, each dial shrinks to its current symbol, since a gauge that can be
    counted is worth more. Then the gauges are scaled. Last, tracks are left off the end.
    """
    shown = tracks[: (length + 1) // 2]
    frame: list[RGB] = []
    for track, leds in zip(shown, _share_out(shown, length - len(shown) + 1), strict=True):
        frame += _gauge(track, leds) if isinstance(track, Gauge) else _dial(track, leds)
        frame.append(DARK)
    return (frame + [DARK] * length)[:length]


def _share_out(tracks: Sequence[Track], room: int) -> list[int]:
    """How many LEDs each track gets."""
    steps = [track.steps if isinstance(track, Gauge) else len(track.symbols) for track in tracks]
    if sum(steps) <= room:
        return steps
    shares = [1] * len(tracks)
    gauges = [index for index, track in enumerate(tracks) if isinstance(track, Gauge)]
    for _led in range(room - len(tracks)):
        if short := [index for index in gauges if shares[index] < steps[index]]:
            shares[min(short, key=lambda index: shares[index] / steps[index])] += 1
    return shares


def _gauge(gauge: Gauge, leds: int) -> list[RGB]:
    # Rounded up, so that only zero is all dark.
    lit = math.ceil(gauge.value * leds / max(gauge.steps, 1))
    return [COLOURS[gauge.colour] if led < lit else DARK for led in range(leds)]


def _dial(dial: Dial, leds: int) -> list[RGB]:
    ring = [COLOURS[symbol.colour] for symbol in dial.symbols]
    if leds < len(ring):
        return [ring[dial.position]]
    return [rgb if place == dial.position else _faint(rgb) for place, rgb in enumerate(ring)]


def _faint(rgb: RGB) -> RGB:
    red, green, blue = rgb
    return red // 4, green // 4, blue // 4
