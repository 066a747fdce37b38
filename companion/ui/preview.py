"""The camera's live picture."""

from collections.abc import Callable

from kivy.input import MotionEvent

from companion.ui.kit import theme
from companion.ui.kit.boxes import Box
from companion.ui.kit.buttons import Tappable
from companion.ui.kit.shapes import Photo
from companion.vision.readings import Picture


class Preview(Tappable):
    """The shell feeds it frames."""

    def __init__(
        self, box: Box, frame: Picture | None, press: Callable[[], None] | None = None
    ) -> None:
        super().__init__(box, theme.NIGHT)
        self._press, self._frame = press, frame
        self._photo = Photo(box, frame)
        self.add_widget(self._photo)

    def show(self, frame: Picture) -> None:
        if frame is not self._frame:
            self._frame = frame
            self._photo.show(frame)

    def tapped(self, _touch: MotionEvent) -> None:
        if self._press:
            self._press()
