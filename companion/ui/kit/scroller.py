"""A column that is taller than its box, and slides under a finger."""

import math
from collections.abc import Callable

from kivy.effects.scroll import ScrollEffect
from kivy.graphics import Color, PopMatrix, PushMatrix, Rectangle, Translate
from kivy.graphics import stencil_instructions as stencil
from kivy.input import MotionEvent

from companion.ui.kit import theme
from companion.ui.kit.boxes import Box, scale
from companion.ui.kit.buttons import HASTY
from companion.ui.kit.placed import Placed

DRAG = 12  # a finger that moves further is scrolling
BAR_WIDTH = 3
WHEEL = {"scrollup": 40, "scrolldown": -40}


class Scroller(Placed):
    """What is put in it hangs from the top of the box. Kivy's own takes 2 ms to make and free."""

    def __init__(
        self,
        box: Box,
        height: float,
        tapped: Callable[[float], None],
        moved: Callable[[float], None],
    ) -> None:
        """`tapped` gets the level of a tap, as it would be with nothing scrolled away.

        `moved` gets the pixels that are scrolled away.
        """
        super().__init__(box)
        self.hidden = max(0, round((height - box.height) * scale()))
        self.scrolled, self._tapped, self._moved = 0, tapped, moved
        self._glide: ScrollEffect | None = None
        if self.hidden:
            self._clip()

    def _clip(self) -> None:
        with self.canvas.before:
            stencil.StencilPush()
            Rectangle(pos=self.pos, size=self.size)
            stencil.StencilUse()
            PushMatrix()
            self._shift = Translate()
        with self.canvas.after:
            PopMatrix()
            stencil.StencilUnUse()
            Rectangle(pos=self.pos, size=self.size)
            stencil.StencilPop()
            Color(*theme.DISABLED)
            self._bar = Rectangle(
                size=(BAR_WIDTH * scale(), self.height**2 / (self.height + self.hidden))
            )

    def show_from(self, pixels: float) -> None:
        """So far from the top. It goes by whole pixels, or the text would blur."""
        if self.hidden:
            self._shift.y = self.scrolled = round(min(max(pixels, 0), self.hidden))
            width, length = self._bar.size
            below = (self.height - length) * (1 - self.scrolled / self.hidden)
            self._bar.pos = self.right - width, self.y + below
        self._moved(self.scrolled)

    def on_touch_down(self, touch: MotionEvent) -> bool:
        if not self.collide_point(*touch.pos):
            return False
        if self._glide:
            self._glide.cancel()
            self._glide = None
        if touch.is_mouse_scrolling:
            self.show_from(self.scrolled + WHEEL.get(touch.button, 0) * scale())
        else:
            touch.grab(self)
        return True

    def on_touch_move(self, touch: MotionEvent) -> bool:
        if touch.grab_current is not self:
            return False
        if not self._glide and math.dist(touch.pos, touch.opos) > DRAG * scale():
            self._glide = ScrollEffect(min=0, max=self.hidden, value=self.scrolled)
            self._glide.bind(scroll=lambda _glide, pixels: self.show_from(pixels))
            self._glide.start(touch.oy)
        if self._glide:
            self._glide.update(touch.y)
        return True

    def on_touch_up(self, touch: MotionEvent) -> bool:
        if touch.grab_current is not self:
            return False
        touch.ungrab(self)
        if self._glide:
            self._glide.stop(touch.y)
        elif not touch.ud.get(HASTY) and self.get_root_window():  # not since replaced
            self._tapped(touch.y - self.scrolled)
        return True
