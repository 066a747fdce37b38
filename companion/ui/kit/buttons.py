"""Buttons, and the plain description of one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Literal, TypeAlias

from kivy.input import MotionEvent

from companion.engine.tracks import Colour
from companion.frozen import frozen
from companion.text import Text, Translator
from companion.ui.kit import theme
from companion.ui.kit.boxes import Box
from companion.ui.kit.shapes import Panel, Photo, draw_icon, draw_panel
from companion.ui.kit.words import LEADING, Words, height_of, width_of, wrap
from companion.vision.readings import Picture

Tone: TypeAlias = Literal["plain", "main", "chosen"]

HASTY = "hasty"  # in a touch's `ud`: it came too soon to be meant for what is now under it
PADDING = 10
LINE = theme.SMALLEST_TEXT * LEADING


@frozen
class Item:
    label: Text
    press: Callable[[], object] | None  # None: shown, but not available
    detail: Text | None = None
    icon: str | None = None
    colour: Colour | None = None
    extras: tuple[Item, ...] = ()  # small buttons beside it
    tone: Tone = "plain"
    repeats: bool = False  # two quick taps are meant as two
    icon_only: bool = False
    photo: Picture | None = None
    dimmed: bool = False  # it looks unavailable, and a tap says why


def tone_if(chosen: bool) -> Tone:
    return "chosen" if chosen else "plain"


class Tappable(Panel):
    """Acts when a finger that came down on it lifts on it."""

    def __init__(self, box: Box, ink: theme.Ink, *, repeats: bool = False) -> None:
        super().__init__(box, ink)
        self._ink, self._repeats = ink, repeats

    def tapped(self, touch: MotionEvent) -> None:
        raise NotImplementedError

    def held_ink(self) -> theme.Ink:
        return self._ink

    def on_touch_down(self, touch: MotionEvent) -> bool:
        if not self.collide_point(*touch.pos) or touch.is_mouse_scrolling:
            return False
        if self._repeats or not touch.ud.get(HASTY):
            touch.grab(self)
            self.colour.rgba = self.held_ink()
        return True

    def on_touch_up(self, touch: MotionEvent) -> bool:
        if touch.grab_current is not self:
            return False
        touch.ungrab(self)
        self.colour.rgba = self._ink
        if self.collide_point(*touch.pos) and self.get_root_window():  # not since replaced
            self.tapped(touch)
        return True


class PushButton(Tappable):
    def __init__(self, box: Box, item: Item, say: Translator) -> None:
        fills = {"plain": theme.RAISED, "main": theme.GOLD, "chosen": theme.TEXT}
        super().__init__(
            box, theme.PANEL if item.dimmed else fills[item.tone], repeats=item.repeats
        )
        self.item = item
        self.label = say(item.label)
        self.detail = say(item.detail) if item.detail else ""
        plain = item.tone == "plain"
        live = item.press is not None and not item.dimmed
        faint = theme.MUTED if item.dimmed else theme.DISABLED
        self._text = (theme.TEXT if plain else theme.NIGHT) if live else faint
        self._muted = theme.MUTED if plain and item.press else self._text
        self._tint = self._text
        if item.colour and not item.dimmed and item.tone != "main":
            self._tint = theme.mixed(theme.COLOURS[item.colour], theme.NIGHT, 0 if plain else 0.35)
        self.fill(box)

    def fill(self, box: Box) -> None:
        item = self.item
        if item.icon and item.icon_only:
            self._icon(box.middle(36 if item.icon.startswith("die-") else 24), item.icon)
        elif item.photo is not None and item.icon_only:
            self._captioned(box, item.photo)
        elif _is_stacked(box, item):
            label, icon = box.middle(box.width - 2, min(box.height - 6, 46)).cut_bottom(18, 0)
            self._icon(icon.middle(22), item.icon or "")
            self.add_widget(Words(label, self.label, 14, ink=self._text, align="centre"))
        else:
            self._side_by_side(box)

    def _icon(self, box: Box, name: str) -> None:
        with self.canvas:
            draw_icon(box, name, self._tint)

    def _captioned(self, box: Box, photo: Picture) -> None:
        """A die's face, with its name if there is room."""
        room = box.middle(box.width - 2, min(box.height - 5, 60))
        if width_of(self.label, 14) <= room.width:
            caption, room = room.cut_bottom(18, 0)
            self.add_widget(Words(caption, self.label, 14, ink=self._text, align="centre"))
        self.add_widget(Photo(room.middle(min(room.height, 42)), photo))

    def _side_by_side(self, box: Box) -> None:
        item = self.item
        picture, room = _rooms(box, item)
        if item.photo is not None:
            self.add_widget(Photo(picture.inset(0, 3), item.photo))
        elif item.icon:
            self._icon(picture, item.icon)
        elif item.colour:
            with self.canvas:
                draw_panel(box.inset(0, 8).cut_left(4)[0], theme.COLOURS[item.colour], 2)
        left = item.icon or item.extras or item.photo is not None or len(self.detail) > 40
        align: Literal["left", "centre"] = "left" if left else "centre"
        size = (
            20
            if self.label.isdecimal() or len(self.label) <= 2
            else 18
            if item.tone == "main"
            else 16
        )
        if self.detail:
            least = min(height_of(self.label, room.width, 14, theme.BOLD), room.height - LINE)
            lines = max(1, int((room.height + 1 - least) / LINE))
            below = min(height_of(self.detail, room.width, 14), lines * LINE)
            above = height_of(self.label, room.width, size, theme.BOLD)
            if above + below > room.height:
                size, above = 14, least
            room, detail = room.middle(room.width, above + below).cut_top(above, 0)
            self.add_widget(Words(detail, self.detail, 14, ink=self._muted, align=align))
        self.add_widget(Words(room, self.label, size, theme.BOLD, self._text, align))

    def held_ink(self) -> theme.Ink:
        if self.item.press is None:
            return theme.RAISED
        return theme.PRESSED if self.item.tone == "plain" else theme.WHITE

    def tapped(self, _touch: MotionEvent) -> None:
        if self.item.press:
            self.item.press()


def _is_stacked(box: Box, item: Item) -> bool:
    return bool(item.icon) and box.width < (100 if item.detail else 122)


def _rooms(box: Box, item: Item) -> tuple[Box, Box]:
    """Where the icon or photo goes, and where the words go."""
    room = box.inset(PADDING if box.width > 160 else 6 if item.colour or item.icon else 3, 1)
    if item.photo is not None:
        return room.cut_left(room.height * 0.66, PADDING)
    return room.cut_left(24, 7) if item.icon else room.cut_left(0, 0)


def fits(box: Box, item: Item, say: Translator) -> bool:
    """Whether a button there would be large enough, with none of its words cut short."""
    if min(box.width, box.height) < theme.SMALLEST_TARGET:
        return False
    if item.icon_only:
        return True
    label, size = say(item.label), theme.SMALLEST_TEXT
    if _is_stacked(box, item):
        return not item.detail and width_of(label, size) <= box.width - 2
    room = _rooms(box, item)[1]
    lines = [(line, theme.BOLD) for line in wrap(label, room.width, size, theme.BOLD)]
    if item.detail:
        lines += [(line, theme.REGULAR) for line in wrap(say(item.detail), room.width, size)]
    narrow = all(width_of(line, size, font) <= room.width for line, font in lines)
    return narrow and len(lines) * LINE <= room.height


def _fits_in_full(box: Box, item: Item, say: Translator) -> bool:
    """With its caption too, which a picture can do without."""
    captioned = item.icon_only and item.photo is not None
    return fits(box, item, say) and not (
        captioned and width_of(say(item.label), 14) > box.width - 2
    )


def cells_for(box: Box, items: Sequence[Item], say: Translator, gap: float) -> list[Box]:
    """Of one width, unless longer words need the room that shorter ones can spare."""

    def least(item: Item) -> float:
        worded = replace(item, label=say(item.label), detail=item.detail and say(item.detail))
        widths = range(theme.SMALLEST_TARGET, int(box.width), 3)
        narrow = (w for w in widths if _fits_in_full(Box(0, 0, w, box.height), worded, say))
        return next(narrow, box.width)

    def hold(cells: list[Box]) -> bool:
        return all(_fits_in_full(cell, item, say) for cell, item in zip(cells, items, strict=True))

    even = box.columns(len(items), gap)
    if hold(even) or even[0].width < theme.SMALLEST_TARGET:
        return even
    widths = [*map(least, items)]
    spare = (box.width + gap - sum(widths)) / len(items) - gap
    uneven, rest = [], box
    for width in widths:
        cell, rest = rest.cut_left(width + spare, gap)
        uneven.append(cell)
    return uneven if spare >= 0 and hold(uneven) else even


def all_fit(box: Box, items: Sequence[Item], say: Translator, gap: float) -> bool:
    cells = cells_for(box, items, say, gap)
    return all(fits(cell, item, say) for cell, item in zip(cells, items, strict=True))


def row(
    box: Box, items: Sequence[Item], say: Translator, gap: float = theme.GAP
) -> Iterator[PushButton]:
    for cell, item in zip(cells_for(box, items, say, gap), items, strict=True):
        yield PushButton(cell, item, say)
