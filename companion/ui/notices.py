"""A few words that show for a moment, and block nothing."""

from kivy.clock import Clock
from kivy.uix.widget import Widget

from companion.ui import layout
from companion.ui.kit import theme
from companion.ui.kit.shapes import Panel
from companion.ui.kit.words import Words, height_of, width_of

WIDEST = 440
SECONDS, SECONDS_A_LETTER = 2, 0.07


class Notice(Widget):
    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self._timer = Clock.create_trigger(lambda _dt: self.hide())

    def show(self, text: str) -> None:
        """At the foot of the map, where it hides neither the page nor a question."""
        self.hide()
        self.text = text
        within = layout.middle().inset(6).cut_bottom(layout.RAIL)[1]
        width = min(WIDEST, width_of(text, 16, theme.BOLD) + 2)
        height = min(height_of(text, width, 16, theme.BOLD), within.height - 20)
        box = within.cut_bottom(height + 18)[0].cut_left(width + 28)[0]
        self.add_widget(Panel(box, theme.TEXT))
        self.add_widget(Words(box.inset(14, 8), text, 16, theme.BOLD, theme.NIGHT))
        self._timer.timeout = SECONDS + SECONDS_A_LETTER * len(text)
        self._timer()

    def hide(self) -> None:
        self.text = ""
        self._timer.cancel()
        self.clear_widgets()
