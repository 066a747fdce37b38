"""A scrolling column of the lines that the game has told."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Literal, TypeAlias

from companion.engine.lines import Line
from companion.frozen import frozen
from companion.text import Translator, _
from companion.ui.kit import theme
from companion.ui.kit.boxes import Box, scale
from companion.ui.kit.buttons import Item, PushButton
from companion.ui.kit.placed import Placed
from companion.ui.kit.scroller import DRAG, Scroller
from companion.ui.kit.shapes import draw_icon
from companion.ui.kit.words import Words, height_of

INDENT = 18
MARGINS = INDENT + 6
MOST_AIR = 16  # between the lines of a roomy list

Taps: TypeAlias = Mapping[int, Callable[[], None]]  # by the line's place in the list


@frozen
class _Style:
    size: int
    font: Path
    ink: theme.Ink
    space_above: int
    bullet: bool = False

    def height_of(self, text: str, width: float) -> float:
        return height_of(text, width, self.size, self.font)


_STYLES = {
    "title": _Style(23, theme.SERIF, theme.TEXT, 12),
    "heading": _Style(16, theme.BOLD, theme.TEXT, 8, bullet=True),
    "detail": _Style(15, theme.REGULAR, theme.TEXT, 2),
    "instruction": _Style(15, theme.REGULAR, theme.GOLD, 2),
    "warning": _Style(15, theme.REGULAR, theme.COLOURS["red"], 4),
    "correction": _Style(16, theme.BOLD, theme.TEXT, 8, bullet=True),
    "aside": _Style(15, theme.REGULAR, theme.MUTED, 4),
}


def height_of_lines(lines: Sequence[Line], width: float, say: Translator) -> float:
    styled = ((say(line.text), _STYLES[line.kind]) for line in lines)
    return sum(style.space_above + style.height_of(text, width - MARGINS) for text, style in styled)


class Lines(Placed):
    """Lines before `first_new` are dimmed, and scrolled away if the new ones need the room."""

    def __init__(
        self,
        box: Box,
        lines: Sequence[Line],
        say: Translator,
        first_new: int = 0,
        *,
        roomy: bool = False,
        glance: Literal["start", "end"] | None = None,
        taps: Taps | None = None,
    ) -> None:
        """For a `glance` at one end of the new lines, no button reads on."""
        super().__init__(box)
        self._say, self._taps = say, taps or {}
        self._words: list[Words] = []
        self._foot: Box | None = None
        self._button = Placed(box)
        texts = [say(line.text) for line in lines]
        styles = [_STYLES[line.kind] for line in lines]
        width = box.width - MARGINS
        heights = [style.height_of(text, width) for style, text in zip(styles, texts, strict=True)]
        needed = sum(heights) + sum(style.space_above for style in styles)
        air = min(MOST_AIR, max(0, box.height - needed - 8) / len(lines)) if roomy else 0
        tops = [0.0]
        for style, height in zip(styles, heights, strict=True):
            tops.append(tops[-1] + style.space_above + air + height)
        self._hidden = tops[-1] + 2 - box.height
        if not glance and self._hidden > 0 and tops[-1] - tops[first_new] > box.height:
            # More is new than fits. A button says so, since a scroll bar is easily missed.
            corner, box = box.cut_bottom(theme.SMALLEST_TARGET, 2)
            self._hidden = tops[-1] + 2 - box.height
            self._foot = corner

        # At its end, the column still begins with a whole line.
        last_top = next((top for top in tops[:-1] if top >= self._hidden), self._hidden)
        total = box.height + max(0, last_top)
        self.scroller = Scroller(box, total, self._tapped, self._scrolled)
        for number, (text, style, height) in enumerate(zip(texts, styles, heights, strict=True)):
            place = Box(box.x + INDENT, box.y + box.height - tops[number + 1], width, height)
            ink = style.ink if number >= first_new else theme.MUTED
            self._words.append(Words(place, text, style.size, style.font, ink, in_view=False))
            self.scroller.add_widget(self._words[-1])
            level = place.y + height - style.size * 0.62
            tint = theme.GOLD if style.bullet else theme.MUTED
            tint = tint if number >= first_new else theme.DISABLED
            # One mark does for the details that go on with the same rule.
            goes_on = number and not style.bullet and lines[number].rule == lines[number - 1].rule
            with self.scroller.canvas:
                if number in self._taps and not goes_on:
                    draw_icon(Box.around(box.x + 7, level, 14), "rule", tint)
                elif style.bullet:
                    draw_icon(Box.around(box.x + 6, level, 9), "disc", tint)
        self._screenful = box.height
        self.add_widget(self.scroller)
        self._scroll_to(tops[-1 if glance == "end" else first_new])

    def _scrolled(self, pixels: float) -> None:
        """A long page is mostly out of view, and its words are slow to draw."""
        foot, head = self.scroller.y - pixels, self.scroller.top - pixels
        for words in self._words:
            if words.y < head and words.top > foot:
                words.come_into_view()

    def _tapped(self, y: float) -> None:
        gaps = [max(words.y - y, y - words.top) for words in self._words]
        if gaps and min(gaps) < DRAG * scale() and (tap := self._taps.get(gaps.index(min(gaps)))):
            tap()

    def _scroll_to(self, top: float) -> None:
        self.scroller.show_from(top * scale())
        if self._foot is None:
            return
        if top < self._hidden:
            on = partial(self._scroll_to, top + self._screenful * 0.85)
            item = Item(_("Read on"), on, icon="down", tone="chosen")
        else:
            item = Item(_("Back to the top"), partial(self._scroll_to, 0), icon="undo")
        self.remove_widget(self._button)
        self._button = PushButton(self._foot, item, self._say)
        self.add_widget(self._button)
