"""What a strip of LEDs shows of a game's tracks, whether it is real or drawn on screen."""

import math
from collections.abc import Sequence
from typing import TypeAlias

from companion.engine.tracks import Colour, Dial, Gauge, Goal, Goals, Scale, Stock, Supply, Track

RGB: TypeAlias = tuple[int, int, int]

DARK: RGB = (0, 0, 0)
COLOURS: dict[Colour, RGB] = {
    "green": (0, 255, 70),
    "yellow": (255, 200, 0),
    "blue": (0, 110, 255),
    "red": (255, 0, 0),
    "purple": (190, 0, 255),
    "white": (255, 255, 255),
    "black": (190, 0, 255),  # no LED shines black
    "orange": (255, 90, 0),
    "pink": (255, 70, 150),
    "brown": (160, 70, 10),
    "lime": (150, 255, 0),
    "teal": (0, 230, 200),
}
FAINT = 0.25
FAINTEST = 0.1


def frame_for(tracks: Sequence[Track], length: int) -> list[RGB]:
    """The colour of each LED: the tracks in order, one LED a step, with a dark one between them.

    Supplies share what the others leave. Where the tracks do not fit, each dial shrinks to its
    current symbol, since a gauge that can be counted is worth more. Then the gauges are scaled.
    Last, tracks are left off the end.
    """
    shown = [_as_gauge(track) if isinstance(track, Scale) else track for track in tracks]
    while sum(map(_fewest, shown)) + len(shown) - 1 > length:
        shown.pop()
    frame: list[RGB] = []
    for track, leds in zip(shown, _share_out(shown, length - len(shown) + 1), strict=True):
        frame += [*_lit(track, leds), DARK]
    return (frame + [DARK] * length)[:length]


def _as_gauge(scale: Scale) -> Gauge:
    """The number under the marker is what the players want to count."""
    return Gauge(scale.label, scale.numbers[scale.position], max(scale.numbers), scale.colour)


def _fewest(track: Track) -> int:
    match track:
        case Supply():
            return len(track.stocks)
        case Goals():
            return len(track.goals)
    return 1


def _steps(track: Track) -> int:
    match track:
        case Gauge():
            return track.steps
        case Dial():
            return len(track.symbols)
    return _fewest(track)


def _share_out(tracks: Sequence[Track], room: int) -> list[int]:
    """How many LEDs each track gets."""
    steps = [_steps(track) for track in tracks]
    if (spare := room - sum(steps)) >= 0:
        each = spare // max(1, sum(isinstance(track, Supply) for track in tracks))
        return [
            min(leds + each, sum(stock.total for stock in track.stocks))
            if isinstance(track, Supply)
            else leds
            for track, leds in zip(tracks, steps, strict=True)
        ]
    shares = [_fewest(track) for track in tracks]
    gauges = [index for index, track in enumerate(tracks) if isinstance(track, Gauge)]
    for _led in range(room - sum(shares)):
        if short := [index for index in gauges if shares[index] < steps[index]]:
            shares[min(short, key=lambda index: shares[index] / steps[index])] += 1
    return shares


def _lit(track: Gauge | Dial | Supply | Goals, leds: int) -> list[RGB]:
    match track:
        case Gauge():
            return _gauge(track, leds)
        case Dial():
            return _dial(track, leds)
        case Supply():
            return _supply(track.stocks, leds)
        case Goals():
            return [_goal(goal) for goal in track.goals]


def _gauge(gauge: Gauge, leds: int) -> list[RGB]:
    # Rounded up, so that only zero is all dark.
    lit = math.ceil(gauge.value * leds / max(gauge.steps, 1))
    return [COLOURS[gauge.colour] if led < lit else DARK for led in range(leds)]


def _dial(dial: Dial, leds: int) -> list[RGB]:
    ring = [COLOURS[symbol.colour] for symbol in dial.symbols]
    if leds < len(ring):
        return [ring[dial.position]]
    return [rgb if n == dial.position else _dimmed(rgb, FAINT) for n, rgb in enumerate(ring)]


def _supply(stocks: Sequence[Stock], leds: int) -> list[RGB]:
    """Equal shares, but that a small stock takes only one LED a piece and leaves the rest."""
    shares = [0] * len(stocks)
    for waiting, index in enumerate(sorted(range(len(stocks)), key=lambda n: stocks[n].total)):
        shares[index] = min(stocks[index].total, (leds - sum(shares)) // (len(stocks) - waiting))
    if len({stock.total for stock in stocks}) == 1:
        shares = [min(shares)] * len(stocks)
    return [rgb for stock, share in zip(stocks, shares, strict=True) for rgb in _bar(stock, share)]


def _bar(stock: Stock, leds: int) -> list[RGB]:
    """Its last LED fades as the pieces that it stands for go."""
    full = stock.left * leds / max(stock.total, 1)
    return [
        _dimmed(COLOURS[stock.colour], min(1, max(FAINTEST, full - led))) if led < full else DARK
        for led in range(leds)
    ]


def _goal(goal: Goal) -> RGB:
    if goal.surpassed:
        return COLOURS["white"]
    return COLOURS[goal.colour] if goal.reached else DARK


def _dimmed(rgb: RGB, share: float) -> RGB:
    red, green, blue = rgb
    return int(red * share), int(green * share), int(blue * share)
