"""The players, always in view, and the hand and actions of the one whose turn it is."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from kivy.uix.widget import Widget

from companion.engine.inputs import Answer
from companion.engine.questions import Choose
from companion.engine.view import Badge, Player, Turn
from companion.text import Translator, ngettext
from companion.ui.kit import theme
from companion.ui.kit.boxes import Box
from companion.ui.kit.buttons import Item, PushButton
from companion.ui.kit.shapes import draw_icon, draw_panel
from companion.ui.kit.words import Words, width_of
from companion.ui.sheets.menus import open_menu
from companion.ui.stage import Stage

LEAST_DETAIL = 44
BADGE = 15
MOST_MARKS = 2  # beside the name


class Chip(PushButton):
    def __init__(self, box: Box, item: Item, player: Player, say: Translator) -> None:
        self.player, self._short = player, say(player.short or player.name)
        super().__init__(box, item, say)

    def fill(self, box: Box) -> None:
        player = self.player
        name, below = box.inset(5, 4).cut_top(20, 0)
        pawn, below = below.cut_left(14, 3)
        with self.canvas:
            draw_icon(pawn, player.icon, theme.COLOURS[player.colour])
            if player.active:
                draw_panel(box.inset(5, 0).cut_bottom(3)[0], theme.GOLD, 0)
        badges = _badges(player)
        marks = [badge for badge in badges if badge.count is None]
        for badge in marks[:MOST_MARKS]:
            name = self._badge(name, badge)
        ink = theme.GOLD if player.active else theme.TEXT
        called = self.label if width_of(self.label, 14, theme.BOLD) <= name.width else self._short
        self.add_widget(Words(name, called, 15, theme.BOLD, ink, quotes=bool(player.short)))
        counts = [badge for badge in badges if badge.count is not None]
        while sum(map(_width_of, counts)) > below.width + 3:
            counts.pop()
        for badge in reversed(counts):
            below = self._badge(below, badge)
        if below.width >= LEAST_DETAIL:  # or else it is a tap away
            self.add_widget(Words(below, self.detail, 14, ink=theme.MUTED, quotes=True))

    def _badge(self, box: Box, badge: Badge) -> Box:
        """At the right of the box. Gives what is left of it."""
        place, rest = box.cut_right(_width_of(badge) - 3, 3)
        icon, number = place.cut_left(BADGE, 1)
        with self.canvas:
            draw_icon(
                icon, badge.icon, theme.COLOURS[badge.colour] if badge.colour else theme.MUTED
            )
        if badge.count is not None:
            ink = theme.COLOURS["red"] if badge.alarming else theme.TEXT
            self.add_widget(Words(number, str(badge.count), 16, theme.BOLD, ink))
        return rest


def _badges(player: Player) -> list[Badge]:
    sanity, hand = player.sanity, player.hand
    return [
        *player.badges,
        *([] if sanity is None else [Badge("sanity", sanity, alarming=sanity <= 1)]),
        *([] if hand is None else [Badge("cards", len(hand))]),
    ]


def _width_of(badge: Badge) -> float:
    number = 0 if badge.count is None else width_of(str(badge.count), 16, theme.BOLD) + 3
    return BADGE + number + 3


def chips(stage: Stage, box: Box, players: Sequence[Player]) -> Iterator[Widget]:
    for cell, player in zip(box.columns(len(players), 2), players, strict=True):
        yield Chip(cell, Item(player.name, _tap(stage, player), player.detail), player, stage.say)


def _tap(stage: Stage, player: Player) -> Callable[[], None]:
    """When a rule asks who, it answers, unless they have a hand or a sheet to look at first."""
    question = stage.session.question
    options = question.options if type(question) is Choose else ()
    named = [option for option in options if option.label == player.name]
    if len(named) == 1 and player.hand is None and not player.badges:
        return stage.sends(Answer(named[0].id))
    return partial(open_menu, stage, player.opens)


def actions_left(box: Box, turn: Turn, say: Translator) -> Iterator[Widget]:
    pips, words = box.cut_right(17 * max(turn.actions, turn.actions_left))
    left = ngettext("{n} action left", "{n} actions left", turn.actions_left)
    yield Words(words, say(left), 17, theme.BOLD, theme.GOLD)
    marks = Widget()
    with marks.canvas:
        for number, cell in enumerate(pips.columns(max(turn.actions, turn.actions_left), 3)):
            draw_icon(cell, "disc", theme.GOLD if number < turn.actions_left else theme.RAISED)
    yield marks
