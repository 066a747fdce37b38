"""The live picture, on which a finger marks out an area."""

import math
from collections.abc import Callable, Iterator

from kivy.graphics import Color, Line
from kivy.input import MotionEvent
from kivy.uix.widget import Widget

from companion.ui.kit import theme
from companion.ui.kit.boxes import Box, scale
from companion.ui.kit.shapes import Panel, draw_icon
from companion.ui.kit.words import Words, width_of
from companion.ui.preview import Preview
from companion.vision.areas import Area
from companion.vision.readings import Picture, Point

LONGEST_TAP = 14  # a finger that slides further is dragging


class AreaPicker(Preview):
    """Takes a drag from corner to corner, or a tap on each."""

    def __init__(self, room: Box, frame: Picture, picked: Callable[[Area], object]) -> None:
        height, width = frame.shape[:2]
        ratio = min(room.width / width, room.height / height)
        self.box = room.middle(width * ratio, height * ratio)
        super().__init__(self.box, frame)
        self._picked = picked
        self._corner: Point | None = None

    def outline(self, area: Area, name: str, ink: theme.Ink, *, chosen: bool) -> Iterator[Widget]:
        """The chosen area is named at its top and the other at its foot: they may coincide."""
        box, edges = self._box_of(area).inset(1), Widget()
        with edges.canvas:
            _draw_edges(box, ink, 2 if chosen else 1.1)
        yield edges
        tag = box.cut_top(20)[0] if chosen else box.cut_bottom(20)[0]
        tag = tag.cut_left(width_of(name, 14, theme.BOLD) + 12)[0]
        yield Panel(tag, ink, 0)
        yield Words(tag, name, 14, theme.BOLD, theme.NIGHT, "centre")

    def on_touch_move(self, touch: MotionEvent) -> bool:
        if touch.grab_current is not self:
            return False
        self.canvas.after.clear()
        with self.canvas.after:
            area = Area.between(self._in_frame(touch.opos), self._in_frame(touch.pos))
            _draw_edges(self._box_of(area), theme.WHITE, 2)
        return True

    def on_touch_up(self, touch: MotionEvent) -> bool:
        if touch.grab_current is not self:
            return False
        touch.ungrab(self)
        self.canvas.after.clear()
        if math.dist(touch.opos, touch.pos) > LONGEST_TAP * scale():
            self._corner = self._in_frame(touch.opos)
        if self._corner is None:
            self._corner = self._in_frame(touch.pos)
            with self.canvas.after:
                draw_icon(Box.around(touch.x / scale(), touch.y / scale(), 28), "plus", theme.WHITE)
        elif self.get_root_window():  # not since replaced
            self._picked(Area.between(self._corner, self._in_frame(touch.pos)))
        return True

    def _in_frame(self, pixel: Point) -> Point:
        return (pixel[0] - self.x) / self.width, (self.top - pixel[1]) / self.height

    def _box_of(self, area: Area) -> Box:
        box = self.box
        return Box(
            box.x + area.left * box.width,
            box.y + (1 - area.bottom) * box.height,
            (area.right - area.left) * box.width,
            (area.bottom - area.top) * box.height,
        )


def _draw_edges(box: Box, ink: theme.Ink, width: float) -> None:
    Color(*ink)
    Line(rectangle=(*box.pixels["pos"], *box.pixels["size"]), width=width * scale(), joint="miter")
