"""Sheets of buttons: any list of them, and a game's menus."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from kivy.uix.widget import Widget

from companion.engine.inputs import Act
from companion.engine.view import Offer, Opens
from companion.text import TRANSLATION_MARK, Joined, Text, _
from companion.ui.kit import theme
from companion.ui.kit.boxes import Box
from companion.ui.kit.buttons import Item, PushButton
from companion.ui.kit.grid import Grid, Shape
from companion.ui.kit.words import Words, height_of, width_of
from companion.ui.stage import Sheet, Stage

MOST_NOTE_HEIGHT = 104


class ListSheet(Sheet):
    """A title, a few tools beside it, some notes, and pages of buttons."""

    shape: Shape | None = None

    def title(self) -> Text:
        raise NotImplementedError

    def items(self) -> Sequence[Item]:
        raise NotImplementedError

    def tools(self) -> Sequence[Item]:
        return ()

    def notes(self) -> Sequence[Text]:
        return ()

    def draw(self, box: Box) -> Iterator[Widget]:
        say, items = self.stage.say, self.items()
        top, box = box.cut_top(theme.SMALLEST_TARGET)
        if notes := say(Joined(tuple(self.notes() or ([] if items else [_("None")])), ". ")):
            height = min(MOST_NOTE_HEIGHT, height_of(notes, box.width - 8, 15))
            place, box = box.cut_top(height, 8)
            yield Words(place.inset(4, 0), notes, 15, ink=theme.GOLD)
        grid = Grid(box, items, say, self.shape)
        self.page = min(self.page, grid.pages - 1)
        tools = [*self.tools(), *(self.pager(grid.pages) if grid.pages > 1 else ())]
        for tool in reversed(tools):
            words = max(104, width_of(say(tool.label), 16, theme.BOLD) + 26)
            place, top = top.cut_right(56 if tool.icon_only else words)
            yield PushButton(place, tool, say)
        buttons = list(grid.buttons(self.page))
        if any(TRANSLATION_MARK in button.label for button in buttons):
            top, footnote = top.cut_top(30, 0)
            mark = _("{mark} our translation", mark=TRANSLATION_MARK)
            yield Words(footnote.inset(4, 0), say(mark), 14, ink=theme.MUTED)
        title = say(self.title())
        if any(letter.isdigit() for letter in title):  # Garamond's 0 looks like an o
            yield Words(top.inset(4, 0), title, 20)
        else:
            yield Words(top.inset(4, 0), title, 24, theme.SERIF)
        yield from buttons


class Choices(ListSheet):
    def __init__(
        self, stage: Stage, title: Text, items: Callable[[], Sequence[Item]], *notes: Text
    ) -> None:
        super().__init__(stage)
        self._title, self._items, self._notes = title, items, notes

    def title(self) -> Text:
        return self._title

    def items(self) -> Sequence[Item]:
        return self._items()

    def notes(self) -> Sequence[Text]:
        return self._notes


class GameMenu(ListSheet):
    """After one of its reports or fixes, the sheets `then` are left open."""

    def __init__(self, stage: Stage, opens: Opens, then: list[Sheet] | None = None) -> None:
        super().__init__(stage)
        self._menu, self._then = opens(), then

    def title(self) -> Text:
        return self._menu.title

    def notes(self) -> Sequence[Text]:
        return self._menu.notes

    def items(self) -> Sequence[Item]:
        return [item_for(self.stage, offer, self._then) for offer in self._menu.offers]


def item_for(stage: Stage, offer: Offer, then: list[Sheet] | None = None) -> Item:
    press: Callable[[], None]
    if isinstance(offer.then, Act):
        press = stage.sends(offer.then, then=then)
    else:
        press = partial(open_menu, stage, offer.then, then)
    extras = tuple(item_for(stage, other, then) for other in offer.extras)
    return Item(offer.label, press, offer.detail, offer.icon, offer.colour, extras)


def open_menu(stage: Stage, opens: Opens, then: list[Sheet] | None = None) -> None:
    stage.open(GameMenu(stage, opens, then))
