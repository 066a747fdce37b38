"""Many small shapes, painted into one picture."""

from kivy.graphics import Color, Rectangle
from PIL import Image

from companion.ui.kit.boxes import Box
from companion.ui.kit.icons import icon_mask, texture_of
from companion.ui.kit.theme import TEXT, WHITE, Ink


class Flat:
    """A map has two hundred, and Kivy is slow to make and draw them one by one."""

    def __init__(self, box: Box, ground: Image.Image) -> None:
        """It paints on `ground`, which is the size of the box."""
        self._x, self._y, _width, _height = box.in_pixels()
        self._picture = ground

    def icon(self, box: Box, name: str, ink: Ink = TEXT) -> None:
        x, y, side = box.square_in_pixels()
        mask, opacity = icon_mask(name, side), ink[3]
        if opacity < 1:
            mask = Image.blend(Image.new("L", mask.size), mask, opacity)
        self._paint(x, y, mask, ink)

    def panel(self, box: Box, ink: Ink) -> None:
        x, y, width, height = box.in_pixels()
        self._paint(x, y, Image.new("L", (width, height), round(255 * ink[3])), ink)

    def _paint(self, x: int, y: int, mask: Image.Image, ink: Ink) -> None:
        red, green, blue, _opacity = ink
        corner = x - self._x, self._picture.height - (y - self._y) - mask.height
        colour = round(255 * red), round(255 * green), round(255 * blue), 255
        self._picture.paste(colour, corner, mask)

    def draw(self) -> None:
        """For use inside `with widget.canvas`, once all is painted."""
        Color(*WHITE)
        picture = self._picture
        Rectangle(texture=texture_of(picture), pos=(self._x, self._y), size=picture.size)
