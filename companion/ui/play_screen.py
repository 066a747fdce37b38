"""The game itself: the map and its reports on the left, the page and its question on the right."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeAlias

from kivy.uix.widget import Widget

from companion.engine.inputs import Act, Answer
from companion.engine.lines import heading
from companion.engine.questions import Draw, Question
from companion.engine.view import View
from companion.text import Joined, _
from companion.ui import prompts
from companion.ui.board import BoardMap
from companion.ui.kit import theme
from companion.ui.kit.boxes import Box
from companion.ui.kit.buttons import Item, PushButton, row
from companion.ui.kit.lines import Lines
from companion.ui.kit.shapes import Panel, draw_icon
from companion.ui.kit.words import Words
from companion.ui.layout import PAGE_WIDTH, RAIL
from companion.ui.preview import Preview
from companion.ui.sheets.devices import CameraView
from companion.ui.sheets.games import new_game
from companion.ui.sheets.menus import Choices, item_for
from companion.ui.sheets.roll import thumbnail
from companion.ui.stage import Sheet, Stage

Guide: TypeAlias = Callable[[Stage, Box], Iterator[Widget]]  # a band of advice over the map

MOST_RINGS = 12  # past that, ringing the options says nothing


class PlayScreen(Sheet):
    def __init__(self, stage: Stage, guide: Guide | None) -> None:
        super().__init__(stage)
        self._guide = guide

    def draw(self, box: Box) -> Iterator[Widget]:
        session, say = self.stage.session, self.stage.say
        view, question = session.view(), session.question
        if question and question.checklist:
            yield from self._checklist(box, question)
            return
        page, board = box.cut_right(PAGE_WIDTH)
        if view.reports:
            rail, board = board.cut_bottom(RAIL, 2)
            yield from row(rail, [item_for(self.stage, offer) for offer in view.reports], say, 2)
        elif outcome := session.state.outcome:
            banner, board = board.cut_bottom(RAIL, 2)
            yield Panel(banner, theme.COLOURS["green" if outcome.won else "red"])
            verdict = say(_("Victory") if outcome.won else _("Defeat"))
            yield Words(banner, verdict, 34, theme.SERIF, theme.NIGHT, "centre")
        if self._guide:
            band, board = board.cut_top(48, 0)
            yield from self._guide(self.stage, band)
        batches = session.page()
        news = [line for batch in batches[-self.stage.unread :] for line in batch]
        ringed = (
            {option.place for option in question.options if option.place} if question else set()
        )
        anywhere = len(ringed) > MOST_RINGS
        if anywhere or not ringed:
            ringed = {place for line in news for place in line.places}
        yield BoardMap(
            board, view.board, say, ringed, partial(self._tapped, view), all_names=anywhere
        )
        yield self._device_marks(board)
        yield from thumbnail(self.stage, board.cut_bottom(60)[0].cut_right(106)[0])

        yield Panel(page)
        lines = [line for batch in batches for line in batch]
        first_new = len(lines) - len(news)
        room = page.inset(10, 2)
        if question:
            prompt, room = page.cut_bottom(56, 2)
            room = room.inset(10, 0)
            yield from self._prompt(prompt, question)
        if lines and lines[0].kind == "title":
            title, room = room.cut_top(36, 0)
            yield Words(title.cut_top(2, 0)[1], say(lines[0].text), 24, theme.SERIF)
            if colour := lines[0].colour:
                yield Panel(page.cut_left(4)[0], theme.COLOURS[colour], 2)
            lines, first_new = lines[1:], max(0, first_new - 1)
        yield Lines(room, lines, say, first_new)

    def _device_marks(self, board: Box) -> Widget:
        """A missing device shows quietly in a corner. The menu's screen for it gives the cause."""
        evening, marks = self.stage.evening, Widget()
        faults = {"camera": evening.scanner.frame is None, "lights": evening.lights.problem}
        with marks.canvas:
            for place, icon in enumerate(icon for icon, fault in faults.items() if fault):
                corner = Box(board.x + 4 + 44 * place, board.y + 4, 20, 20)
                draw_icon(corner, icon, theme.MUTED)
                draw_icon(Box(corner.x + 20, corner.y + 3, 14, 14), "discard", theme.MUTED)
        return marks

    def _checklist(self, box: Box, question: Question) -> Iterator[Widget]:
        yield Panel(box)
        title, rest = box.inset(14, 2).cut_top(42, 0)
        yield Words(title, self.stage.say(question.prompt), 26, theme.SERIF)
        yield Lines(
            rest, [heading(step) for step in question.checklist], self.stage.say, roomy=True
        )

    def _prompt(self, box: Box, question: Question) -> Iterator[Widget]:
        stage, frame = self.stage, self.stage.evening.scanner.frame
        yield Panel(box.inset(10, 0).cut_top(1)[0], theme.PATH, 0)
        room = box.inset(4, 2)
        if other := prompts.beside_prompt(stage, question):
            place, room = room.cut_right(100)
            yield PushButton(place, other, stage.say)
        elif isinstance(question, Draw) and frame is not None:
            place, room = room.cut_right(92)
            yield Preview(place, frame, partial(stage.open, CameraView(stage)))
        yield Words(room.cut_left(6, 0)[1], stage.say(question.prompt), 16, theme.BOLD)

    def _tapped(self, view: View, places: list[str]) -> None:
        """A tap answers the question if it can. Otherwise it offers what can be reported there."""
        stage, question = self.stage, self.stage.session.question
        options = (
            [option for option in question.options if option.place in places] if question else []
        )
        items = [
            Item(option.label, stage.sends(Answer(option.id)), option.detail) for option in options
        ]
        if len(options) == 1:
            stage.sends(Answer(options[0].id))()
        elif question and options:
            stage.open(Choices(stage, question.prompt, items.copy))
        else:
            menus = [report.then() for report in view.reports if not isinstance(report.then, Act)]
            items = [item_for(stage, o) for menu in menus for o in menu.offers if o.place in places]
            names = Joined(
                tuple(place.name for place in view.board.places if place.id in places), " · "
            )
            if items:
                stage.open(Choices(stage, names, items.copy))
            else:
                stage.announce(names)

    def main_buttons(self) -> list[Item]:
        stage, question = self.stage, self.stage.session.question
        if question is None:
            return [Item(_("New game"), lambda: stage.open(new_game(stage)), tone="main")]
        return prompts.answers(stage, question)
