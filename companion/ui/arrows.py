"""Arrows and dotted routes over the map, for use inside `with widget.canvas`."""

from kivy.graphics import Color, SmoothLine, SmoothTriangle

from companion.ui.cartography import Point
from companion.ui.kit import theme
from companion.ui.kit.boxes import Box, scale
from companion.ui.kit.shapes import Pen

CLEAR = 13  # of the place at each end
HEAD = 10
DOTS_APART = 7


def draw_arrow(start: Point, end: Point, frame: Box) -> None:
    """One end may be beyond the frame's side, where the way goes round the world."""
    tail, tip = complex(*start), complex(*end)
    along = (tip - tail) / (abs(tip - tail) or 1)
    tail, tip = (
        _within(tail + CLEAR * along, along, frame),
        _within(tip - CLEAR * along, along, frame),
    )
    neck, wing = tip - HEAD * along, 0.55j * HEAD * along
    Color(*theme.GOLD)
    SmoothLine(points=_pixels(tail, neck), width=1.7 * scale())
    SmoothTriangle(points=_pixels(tip, neck + wing, neck - wing))


def draw_route(start: Point, end: Point, frame: Box, pen: Pen) -> None:
    first, way = complex(*start), complex(*end) - complex(*start)
    dots = max(1, round(abs(way) / DOTS_APART))
    for dot in (first + way * n / dots for n in range(1, dots)):
        if frame.x < dot.real < frame.x + frame.width:
            pen(Box.around(dot.real, dot.imag, 4), "disc", theme.TEXT)


def _within(point: complex, along: complex, frame: Box) -> complex:
    x = min(max(point.real, frame.x), frame.x + frame.width)
    return point + along * (x - point.real) / (along.real or 1)


def _pixels(*points: complex) -> list[float]:
    return [n * scale() for point in points for n in (point.real, point.imag)]
