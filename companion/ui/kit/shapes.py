"""Panels, icons and pictures."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from kivy.graphics import BorderImage, Color, Rectangle
from kivy.graphics.texture import Texture

from companion.arrays import cv2
from companion.ui.kit.boxes import Box, scale
from companion.ui.kit.icons import icon_texture, rounded_texture
from companion.ui.kit.placed import Placed
from companion.ui.kit.theme import CLEAR, PANEL, TEXT, WHITE, Ink
from companion.vision.readings import Picture

Pen: TypeAlias = Callable[[Box, str, Ink], None]  # of icons, as `draw_icon` is


def draw_panel(box: Box, ink: Ink, radius: float = 7) -> Color:
    """Like `draw_icon`, for use inside `with widget.canvas`."""
    colour = Color(*ink)
    x, y, width, height = box.in_pixels()
    corner = max(0, min(round(radius * scale()), width // 2, height // 2))
    shape = partial(BorderImage, border=[corner] * 4) if corner else Rectangle
    shape(texture=rounded_texture(corner), pos=(x, y), size=(width, height))
    return colour


def draw_icon(box: Box, name: str, ink: Ink = TEXT) -> None:
    x, y, side = box.square_in_pixels()
    Color(*ink)
    Rectangle(texture=icon_texture(name, side), pos=(x, y), size=(side, side))


class Panel(Placed):
    def __init__(self, box: Box, ink: Ink = PANEL, radius: float = 7) -> None:
        super().__init__(box)
        with self.canvas:
            self.colour = Color(*ink) if ink is CLEAR else draw_panel(box, ink, radius)


class Photo(Placed):
    """A camera picture, as large as fits."""

    def __init__(self, box: Box, picture: Picture | None = None) -> None:
        super().__init__(box)
        with self.canvas:
            self._tint = Color(0, 0, 0, 0)
            self._frame = Rectangle()
        self._texture: Texture | None = None
        if picture is not None:
            self.show(picture)

    def show(self, picture: Picture) -> None:
        height, width = picture.shape[:2]
        ratio = min(self.width / width, self.height / height)
        size = max(1, round(width * ratio)), max(1, round(height * ratio))
        # Averaging a whole frame costs too much for a live thumbnail, so it is sampled first.
        sampled = cv2.resize(picture, (2 * size[0], 2 * size[1]))
        small = cv2.resize(sampled, size, interpolation=cv2.INTER_AREA)
        if self._texture is None or self._texture.size != size:
            self._texture = Texture.create(size=size, colorfmt="rgba")
            self._texture.flip_vertical()
        self._texture.blit_buffer(
            cv2.cvtColor(small, cv2.COLOR_BGR2RGBA).tobytes(), colorfmt="rgba"
        )
        self._tint.rgba = WHITE
        self._frame.texture, self._frame.size = self._texture, size
        self._frame.pos = round(self.center_x - size[0] / 2), round(self.center_y - size[1] / 2)
        self.canvas.ask_update()
