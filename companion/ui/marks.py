"""The tray's live picture, with each die ringed and named."""

import math
from collections.abc import Callable, Sequence

from kivy.graphics import Color, SmoothLine
from kivy.input import MotionEvent

from companion.frozen import frozen
from companion.ui.kit import theme
from companion.ui.kit.boxes import Box, scale
from companion.ui.kit.shapes import Panel, draw_icon
from companion.ui.kit.words import Words, width_of
from companion.ui.preview import Preview
from companion.vision.areas import Area
from companion.vision.dice.readings import DieReading
from companion.vision.readings import Picture, Point

LARGEST_DIE = 58  # on the screen, when the picture closes in on the dice
MARGIN = 1.5  # around them, in sides of a die
RING = 0.84  # its radius, likewise
BADGE = 24
REACH = 32  # how far outside its ring a tap still means a die


@frozen
class Mark:
    die: DieReading
    label: str = ""  # none on a die that is no part of the roll
    unsure: bool = False
    success: bool = False
    chosen: bool = False
    press: Callable[[], object] | None = None

    @property
    def ink(self) -> theme.Ink:
        if self.unsure:
            return theme.GOLD
        if self.chosen:
            return theme.WHITE
        return theme.COLOURS["green"] if self.success else theme.MUTED


class MarkedTray(Preview):
    """It closes in on the marked dice, so that a finger can tell them apart."""

    def __init__(
        self,
        box: Box,
        frame: Picture,
        area: Area,
        marks: Sequence[Mark],
        press: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(box, None, press)
        self.marks, self._box, self._area = marks, box, area
        height, width = area.crop(frame).shape[:2]
        self._window = window = _window(box, width, height, [mark.die for mark in marks])
        self._zoom = min(box.width / window.width, box.height / window.height)
        self.show(frame)
        for mark in marks:
            self._ring(mark)
        taken = [Box.around(*self.place(m.die), m.die.side * self._zoom) for m in marks]
        for mark in marks:
            if mark.label:
                taken.append(self._badge(mark, taken))

    def show(self, frame: Picture) -> None:
        if frame is not self._frame:
            self._frame, window = frame, self._window
            rows = slice(round(window.y), round(window.y + window.height))
            columns = slice(round(window.x), round(window.x + window.width))
            if (part := self._area.crop(frame)[rows, columns]).size:
                self._photo.show(part)

    def place(self, die: DieReading) -> Point:
        """Where it is drawn."""
        (x, y), (left, down), (across, up) = die.centre, self._window.centre, self._box.centre
        return across + (x - left) * self._zoom, up - (y - down) * self._zoom

    def tapped(self, touch: MotionEvent) -> None:
        def distance(mark: Mark) -> float:
            return math.dist(self.place(mark.die), (touch.x / scale(), touch.y / scale()))

        nearest = min(self.marks, key=distance, default=None)
        if nearest and nearest.press and distance(nearest) < self._radius(nearest) + REACH:
            nearest.press()
        else:
            super().tapped(touch)

    def _radius(self, mark: Mark) -> float:
        return RING * mark.die.side * self._zoom

    def _ring(self, mark: Mark) -> None:
        x, y = self.place(mark.die)
        box = self._box
        room = min(x - box.x, box.x + box.width - x, y - box.y, box.y + box.height - y)
        radius = max(4, min(self._radius(mark), room))
        thickness = 3.2 if mark.chosen else 1.7 if mark.label else 1
        with self.canvas:
            Color(*mark.ink)
            SmoothLine(circle=[n * scale() for n in (x, y, radius)], width=thickness * scale())

    def _badge(self, mark: Mark, taken: list[Box]) -> Box:
        """At whichever corner of the ring it hides the fewest dice and badges."""
        label = f"{mark.label}?" if mark.unsure and mark.label != "?" else mark.label
        width = max(32, width_of(label, 16, theme.BOLD) + 14 + 16 * mark.success)
        (x, y), away = self.place(mark.die), 0.62 * self._radius(mark)
        corners = [
            _within(
                Box.around(x + a * (away + width / 2), y + b * (away + 8), width, BADGE), self._box
            )
            for a, b in ((1, 1), (-1, 1), (1, -1), (-1, -1))
        ]
        place = words = min(corners, key=lambda corner: sum(map(corner.overlaps, taken)))
        badge = Panel(place, mark.ink, 5)
        if mark.success:
            tick, words = place.inset(4, 0).cut_right(14, 0)
            with badge.canvas:
                draw_icon(tick, "check", theme.NIGHT)
        badge.add_widget(Words(words, label, 16, theme.BOLD, theme.NIGHT, "centre"))
        self.add_widget(badge)
        return place


def _window(box: Box, width: int, height: int, dice: Sequence[DieReading]) -> Box:
    """The part of the tray's picture to show, in its pixels, from the top left."""
    whole = Box(0, 0, width, height)
    if not dice:
        return whole
    side = max(1, *(die.side for die in dice))
    xs, ys = zip(*(die.centre for die in dice), strict=True)
    across, down = (max(along) - min(along) + 2 * MARGIN * side for along in (xs, ys))
    fills = max(box.width / width, box.height / height)
    zoom = min(box.width / across, box.height / down, max(LARGEST_DIE / side, fills))
    size = min(width, box.width / zoom), min(height, box.height / zoom)
    return _within(Box.around((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, *size), whole)


def _within(box: Box, bounds: Box) -> Box:
    x = max(bounds.x, min(box.x, bounds.x + bounds.width - box.width))
    y = max(bounds.y, min(box.y, bounds.y + bounds.height - box.height))
    return Box(x, y, box.width, box.height)
