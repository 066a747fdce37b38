"""The game's name, its threat tracks and its figures, and the strip drawn on screen."""

from kivy.uix.widget import Widget

from companion.devices.lights import DARK, frame_for
from companion.engine.tracks import Dial, Gauge, Track
from companion.engine.view import View
from companion.text import Translator, _
from companion.ui.kit import theme
from companion.ui.kit.boxes import Box
from companion.ui.kit.shapes import Panel, draw_icon, draw_panel
from companion.ui.kit.words import Words

SYMBOL_WIDTH = 37
FIGURE_WIDTH = 88


class Header(Panel):
    def __init__(self, box: Box, view: View | None, say: Translator) -> None:
        super().__init__(box, radius=0)
        self._say = say
        room = box.inset(12, 4)
        if view is None:
            self.add_widget(Words(room, say(_("Tabletop companion")), 26, theme.SERIF))
            return
        names, room = room.cut_left(164)
        title, subtitle = names.cut_top(30, 0)
        self.add_widget(Words(title, say(view.title), 24, theme.SERIF))
        self.add_widget(Words(subtitle, say(view.subtitle), 14, ink=theme.MUTED))
        for figure in reversed(view.figures):
            place, room = room.cut_right(FIGURE_WIDTH, 0)
            label, value = place.cut_top(22, 0)
            self.add_widget(Words(label, say(figure.label), 14, ink=theme.MUTED))
            self.add_widget(Words(value, say(figure.value), 18, theme.BOLD))
        for dial in (track for track in view.tracks if isinstance(track, Dial)):
            place, room = room.cut_right(SYMBOL_WIDTH * len(dial.symbols) + 14, 8)
            self._dial(place.cut_right(10)[1], dial)
        gauges = [track for track in view.tracks if isinstance(track, Gauge)]
        for place, gauge in zip(room.columns(len(gauges)), gauges, strict=True):
            self._gauge(place, gauge)

    def _gauge(self, box: Box, gauge: Gauge) -> None:
        ink = theme.COLOURS[gauge.colour]
        number, rest = box.cut_left(50, 6)
        label, steps = rest.cut_top(22, 3)
        self.add_widget(Words(number, str(gauge.value), 38, theme.BOLD, ink, "centre"))
        self.add_widget(Words(label, self._say(gauge.label), 14, ink=theme.MUTED))
        with self.canvas:
            for step, cell in enumerate(steps.cut_top(18)[0].columns(gauge.steps, 2)):
                draw_panel(cell, ink if step < gauge.value else theme.RAISED, 0)

    def _dial(self, box: Box, dial: Dial) -> None:
        cells = box.columns(len(dial.symbols), 0)
        with self.canvas:
            for position, (cell, symbol) in enumerate(zip(cells, dial.symbols, strict=True)):
                ink, here = theme.COLOURS[symbol.colour], position == dial.position
                draw_icon(cell.middle(37 if here else 30), "disc", ink if here else theme.RAISED)
                draw_icon(
                    cell.middle(24 if here else 18), symbol.icon, theme.NIGHT if here else ink
                )


class DrawnStrip(Widget):
    def __init__(self, box: Box, tracks: tuple[Track, ...], length: int) -> None:
        super().__init__(**box.pixels)
        self.leds = frame_for(tracks, length)
        with self.canvas:
            draw_panel(box, (0, 0, 0, 1), 0)
            for cell, led in zip(box.inset(8, 2).columns(length, 0), self.leds, strict=True):
                ink = theme.PANEL if led == DARK else (led[0] / 255, led[1] / 255, led[2] / 255, 1)
                draw_icon(cell.middle(max(2, min(cell.width, cell.height))), "disc", ink)
