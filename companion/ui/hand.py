"""The active player's cards, at the foot of the page."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from companion.engine.questions import Option
from companion.text import Translator
from companion.ui.kit import theme
from companion.ui.kit.boxes import Box
from companion.ui.kit.shapes import Panel, draw_icon
from companion.ui.kit.words import Words, width_of

ROW, MOST_ROWS = 18, 7
ICON, GAP = 13, 4


class _Card(NamedTuple):
    option: Option
    name: str

    @property
    def width(self) -> float:
        return ICON + GAP + width_of(self.name, 14) + 1


class Hand(Panel):
    """Two cards to a row, unless their names would be cut. It takes the foot of the room."""

    def __init__(self, room: Box, hand: Sequence[Option], say: Translator) -> None:
        rows = _rows(_counted(hand, say), room.width)[:MOST_ROWS]
        box, self.rest = room.cut_bottom(ROW * len(rows), 0)
        super().__init__(box, radius=0)
        for line, cards in zip(box.rows(len(rows), 0), rows, strict=True):
            for cell, card in zip(_cells(line, cards), cards, strict=True):
                icon, words = cell.cut_left(ICON, GAP)
                ink = theme.COLOURS[card.option.colour or "white"]
                with self.canvas:
                    draw_icon(icon, card.option.icon or "card", ink)
                self.add_widget(Words(words, card.name, 14))


def _counted(hand: Sequence[Option], say: Translator) -> list[_Card]:
    copies = Counter(card.id for card in hand)
    return [
        _Card(card, say(card.label) + (f" ×{copies[card.id]}" if copies[card.id] > 1 else ""))
        for card in {card.id: card for card in hand}.values()
    ]


def _rows(cards: list[_Card], width: float) -> list[list[_Card]]:
    rows: list[list[_Card]] = []
    for card in cards:
        halves = (row for row in rows if len(row) == 1)
        if row := next((r for r in halves if r[0].width + GAP + card.width <= width), None):
            row.append(card)
        else:
            rows.append([card])
    return rows


def _cells(line: Box, cards: list[_Card]) -> Sequence[Box]:
    """The second column keeps its place, as far as both names allow."""
    if len(cards) == 1:
        return [line]
    left, right = cards
    split = min(max(line.width / 2, left.width), line.width - GAP - right.width)
    return line.cut_left(split, GAP)
