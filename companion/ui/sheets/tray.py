"""The dice tray: virtual dice, or a real roll typed in."""

import math
import random
from collections.abc import Callable, Iterator
from functools import partial

from kivy.animation import Animation
from kivy.graphics import PopMatrix, PushMatrix, Rotate
from kivy.input import MotionEvent
from kivy.properties import NumericProperty
from kivy.uix.widget import Widget

from companion.engine.inputs import Act, act
from companion.engine.tray import MAX_DICE
from companion.text import Text, _, dotted, ngettext
from companion.ui.kit import theme
from companion.ui.kit.boxes import Box
from companion.ui.kit.buttons import Item, PushButton, Tappable, row, tone_if
from companion.ui.kit.shapes import Panel, draw_icon
from companion.ui.kit.words import Words
from companion.ui.layout import PAGE_WIDTH
from companion.ui.sheets.menus import Choices
from companion.ui.stage import Sheet, Stage

USUAL_DICE = 8
TUMBLE_SECONDS = 0.5
FACES = range(1, 7)


class Die(Tappable):
    tumble = NumericProperty(0)  # from 1, just thrown, to 0, at rest

    def __init__(
        self, box: Box, face: int, press: Callable[[], None], *, success: bool, chosen: bool
    ) -> None:
        super().__init__(box, theme.GOLD if chosen else theme.FELT)
        self.face = face
        self._box, self._press, self._success = box, press, success
        self._spin = random.choice((-1, 1)) * random.uniform(200, 420)  # for the eye alone
        self.on_tumble()

    def throw(self) -> None:
        self.tumble = 1
        Animation(tumble=0, duration=TUMBLE_SECONDS, transition="out_quad").start(self)

    def on_tumble(self, *_change: object) -> None:
        face = (self.face - 1 + math.ceil(self.tumble * 8)) % 6 + 1
        won, body = self._success and not self.tumble, self._box.inset(self._box.width * 0.08)
        self.canvas.after.clear()
        with self.canvas.after:
            PushMatrix()
            Rotate(angle=self.tumble * self._spin, origin=self.center)
            draw_icon(body.inset(2), "tile", theme.NIGHT)
            draw_icon(body, f"die-{face}", theme.COLOURS["green"] if won else theme.TEXT)
            PopMatrix()
            if won:
                corner = Box.around(
                    body.x + body.width * 0.92, body.y + body.height * 0.92, body.width * 0.32
                )
                draw_icon(corner, "disc", theme.TEXT)
                draw_icon(corner.inset(corner.width * 0.15), "check", theme.NIGHT)

    def tapped(self, _touch: MotionEvent) -> None:
        self._press()


class Tray(Sheet):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.threshold = 0
        self.typed: list[int] | None = None  # the faces so far, while a real roll is typed in
        self.real = False  # so a reroll is typed in too
        self.rerolling: int | None = None
        self._thrown: list[int] = []  # the dice to animate at the next drawing

    def draw(self, box: Box) -> Iterator[Widget]:
        self.gives_way = not self.typed  # half a roll would be lost
        say, thresholds = self.stage.say, self.stage.session.view().thresholds
        faces = self.stage.session.state.tray if self.typed is None else self.typed
        lowest = thresholds[self.threshold].face
        side, felt = box.cut_right(PAGE_WIDTH)
        keys, felt = felt.cut_bottom(52)
        yield Panel(felt, theme.FELT)
        yield from self._dice(felt.inset(4), faces, lowest)
        yield from row(keys, self._keys(), say)

        yield Panel(side)
        mode, side = side.inset(10).cut_bottom(52, 6)
        states, side = side.cut_bottom(56, 6)
        result, side = side.cut_top(62)
        odds, hint = side.cut_top(24)
        successes = sum(face >= lowest for face in faces)
        count = say(ngettext("{n} success", "{n} successes", successes) if faces else _("Dice"))
        total = Words(
            result, count, 36, theme.BOLD, theme.COLOURS["green"] if successes else theme.TEXT
        )
        if self._thrown:  # the count waits for the dice
            total.opacity, self._thrown = 0, []
            (Animation(duration=TUMBLE_SECONDS) + Animation(opacity=1, duration=0.1)).start(total)
        yield total
        if faces:
            yield Words(odds, say(_odds(len(faces), lowest)), 15, ink=theme.MUTED)
        yield Words(hint, say(self._hint(faces)), 15, ink=theme.GOLD)
        choices = [
            Item(
                state.label,
                self.changes("threshold", n),
                f"{state.face}+",
                tone=tone_if(n == self.threshold),
            )
            for n, state in enumerate(thresholds)
        ]
        yield from row(states, choices, say)
        typing = self.typed is not None
        other_way = Item(
            _("Roll for me") if typing else _("Type it in"),
            self.changes("typed", None if typing else []),
        )
        yield PushButton(mode, other_way, say)

    def _dice(self, felt: Box, faces: list[int], lowest: int) -> Iterator[Die]:
        columns = max(min(len(faces), 5), math.ceil(math.sqrt(2 * len(faces))), 1)
        rows = max(1, math.ceil(len(faces) / columns))
        side = min(104, felt.width / columns, felt.height / rows)
        pool = felt.middle(side * columns, side * rows)
        cells = [cell for line in pool.rows(rows, 0) for cell in line.columns(columns, 0)]
        for index, (cell, face) in enumerate(zip(cells, faces, strict=False)):
            die = Die(
                cell,
                face,
                partial(self._tap, index),
                success=face >= lowest,
                chosen=index == self.rerolling,
            )
            if index in self._thrown:
                die.throw()
            yield die

    def _hint(self, faces: list[int]) -> Text:
        if self.typed is not None:
            return _("Tap each face that you rolled. Tap a die to remove it")
        if self.rerolling is not None:
            return _("What did the reroll give?")
        return (
            _("Tap a die to reroll it, or a number to roll anew") if faces else _("How many dice?")
        )

    def _keys(self) -> list[Item]:
        if self.typed is not None or self.rerolling is not None:
            return [
                Item(str(f), partial(self._type, f), icon=f"die-{f}", icon_only=True, repeats=True)
                for f in FACES
            ]

        def numbers(first: int, last: int) -> list[Item]:
            return [Item(str(n), partial(self._roll, n)) for n in range(first, last + 1)]

        more = Choices(self.stage, _("How many dice?"), partial(numbers, USUAL_DICE + 1, MAX_DICE))
        return [
            *numbers(1, USUAL_DICE),
            Item(_("More"), partial(self.stage.open, more), icon="more", icon_only=True),
        ]

    def _roll(self, count: int) -> None:
        self.real = False
        self._submit(act("roll-dice", count=count), list(range(count)))

    def _tap(self, index: int) -> None:
        if self.typed is not None:
            del self.typed[index]
        elif self.real:
            self.rerolling = None if self.rerolling == index else index
        else:
            return self._submit(act("reroll-die", die=index + 1), [index])
        return self.stage.refresh()

    def _type(self, face: int) -> None:
        if self.typed is None:
            self._submit(act("reroll-die", die=(self.rerolling or 0) + 1, face=face), [])
        elif len(self.typed) < MAX_DICE:
            self.changes("typed", [*self.typed, face])()

    def _enter(self, faces: list[int]) -> None:
        self.real = True
        self._submit(act("enter-dice", faces=faces), [])

    def _submit(self, roll: Act, thrown: list[int]) -> None:
        self.typed, self.rerolling, self._thrown = None, None, thrown
        self.stage.sends(roll, then=[self])()

    def main_buttons(self) -> list[Item]:
        if self.typed:
            return [Item(_("That is the roll"), partial(self._enter, self.typed), tone="main")]
        return super().main_buttons()


def _odds(dice: int, lowest: int) -> Text:
    percent = min(99, round(100 * (1 - ((lowest - 1) / 6) ** dice)))  # never a certainty
    return dotted(ngettext("{n} die", "{n} dice", dice), _("{chance}% to pass", chance=percent))
