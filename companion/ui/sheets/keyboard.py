"""A keyboard for a short name."""

from collections.abc import Callable, Iterator
from functools import partial

from kivy.uix.widget import Widget

from companion.text import Language, Text, _
from companion.ui.kit import theme
from companion.ui.kit.boxes import Box
from companion.ui.kit.buttons import Item, PushButton, row
from companion.ui.kit.shapes import Panel
from companion.ui.kit.words import Words
from companion.ui.stage import Sheet, Stage

LONGEST = 20  # letters
KEYS: dict[Language, tuple[str, ...]] = {
    "en": ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm+-!"),
    "fr": ("1234567890+-", "azertyuiopéè", "qsdfghjklmàê", "wxcvbn'çâîôû"),
}


class Keyboard(Sheet):
    def __init__(self, stage: Stage, title: Text, keep: Callable[[str], object]) -> None:
        super().__init__(stage)
        self._title, self._keep = title, keep
        self.typed = ""

    def draw(self, box: Box) -> Iterator[Widget]:
        say = self.stage.say
        top, *lines, space = box.rows(6)
        title, top = top.cut_left(110)
        erase, field = top.cut_right(130)
        yield Words(title.inset(4, 0), say(self._title), 15, ink=theme.MUTED)
        yield Panel(field)
        yield Words(field.inset(12, 0), f"{self.typed}|", 22)
        yield PushButton(erase, self._key(_("Erase"), self.typed[:-1]), say)
        for line, keys in zip(lines, KEYS[say.language], strict=True):
            yield from row(line, [self._key(key.upper(), self.typed + key) for key in keys], say)
        yield PushButton(space.inset(160, 0), self._key(_("Space bar"), f"{self.typed} "), say)

    def _key(self, label: Text, gives: str) -> Item:
        typed = gives.lstrip().capitalize()[:LONGEST]
        return Item(label, self.changes("typed", typed), repeats=True)

    def main_buttons(self) -> list[Item]:
        stage, name = self.stage, self.typed.strip()
        keep = partial(stage.attempt, partial(self._keep, name), stage.sheets[:-1])
        done = Item(_("Done"), keep, tone="main") if name else Item(_("Done"), None)
        return [*super().main_buttons(), done]
