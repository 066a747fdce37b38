"""The right of the play screen: what has just been told, and what is asked."""

from collections.abc import Callable, Generator, Iterator
from functools import partial
from typing import TypeAlias

from kivy.input.motionevent import MotionEvent
from kivy.uix.widget import Widget

from companion.engine.lines import Line
from companion.engine.questions import Draw, Question
from companion.engine.view import Overview, Section, Turn, View
from companion.text import Translator, _
from companion.ui import prompts
from companion.ui.facts import Pinned, pinned_height
from companion.ui.hand import Hand
from companion.ui.kit import theme
from companion.ui.kit.boxes import Box
from companion.ui.kit.buttons import Item, PushButton, Tappable, fits
from companion.ui.kit.lines import Lines, height_of_lines
from companion.ui.kit.shapes import Panel
from companion.ui.kit.words import Words, height_of, width_of
from companion.ui.layout import corner_of
from companion.ui.players import actions_left
from companion.ui.preview import Preview
from companion.ui.sheets.camera_view import CameraView
from companion.ui.sheets.menus import open_menu
from companion.ui.sheets.pickers import prompt_of
from companion.ui.sheets.reading import WholePage
from companion.ui.sheets.roll import thumbnail
from companion.ui.sheets.rule import rule_taps
from companion.ui.stage import Stage

Drawing: TypeAlias = Generator[Widget, None, Box]

PROMPT, TALLEST_PROMPT = 56, 128
TITLE, TALLEST_TITLE = 36, 46
BESIDE_PROMPT = 100
SHORT_PAGE = 200  # too short to read more than two screenfuls of it


class AnswerButton(PushButton):
    pass


class _TitleArea(Tappable):
    def __init__(self, box: Box, tap: Callable[[], None]) -> None:
        super().__init__(box, theme.PANEL)
        self._tap = tap

    def tapped(self, _touch: MotionEvent) -> None:
        self._tap()


def page(
    stage: Stage, box: Box, view: View, lines: list[Line], first_new: int, options: list[Item]
) -> Iterator[Widget]:
    say, question = stage.say, stage.session.question
    news = [line for line in lines[first_new:] if line.kind != "title"]
    needed = height_of_lines(news, box.width - 20, say)
    if (pinned := view.pinned) and pinned.facts:
        spare = box.height - TITLE - PROMPT - needed - 16
        place, box = box.cut_top(pinned_height(pinned, spare))
        yield Pinned(place, pinned, partial(open_menu, stage, partial(_in_full, stage)), say)
    yield Panel(box)
    room, taps = box.inset(10, 2), rule_taps(stage, lines)
    if lines and lines[0].kind == "title":
        title = say(lines[0].text)
        is_long = width_of(title, 18, theme.SERIF) > room.width
        place, room = room.cut_top(TALLEST_TITLE if is_long else TITLE, 0)
        if 0 in taps:
            yield _TitleArea(place, taps[0])
        yield Words(place.cut_top(2, 0)[1], title, 24, theme.SERIF)
        if colour := lines[0].colour:
            yield Panel(box.cut_left(4)[0], theme.COLOURS[colour], 2)
        lines, first_new = lines[1:], max(0, first_new - 1)
        taps = {number - 1: tap for number, tap in taps.items() if number}
    if question and not question.checklist:
        room = yield from _question(stage, room, question, options, needed)
    # A diagram has no ocean for the tray's picture to lie on.
    if not view.board.is_world and (tray := [*thumbnail(stage, corner_of(room))]):
        yield from tray
        room = room.cut_bottom(corner_of(room).height)[1]
    if view.turn and view.turn.actions and stage.session.resting:
        room = yield from _turn(room, view, view.turn, say)
    two_screenfuls = 2 * (room.height - theme.SMALLEST_TARGET)
    if room.height < SHORT_PAGE and needed > max(room.height, two_screenfuls):
        place, room = room.cut_bottom(theme.SMALLEST_TARGET, 2)
        read = partial(stage.open, WholePage(stage, news))
        yield PushButton(place, Item(_("Read it all"), read, icon="down", tone="chosen"), say)
        yield Lines(room, lines, say, first_new, glance="start", taps=taps)
    else:
        yield Lines(room, lines, say, first_new, taps=taps)


def _in_full(stage: Stage) -> Overview:
    pinned = stage.session.view().pinned or Section(None, ())
    return Overview(pinned.title or _("Details"), (), sections=(Section(None, pinned.facts),))


# Each of these draws at the foot of the room, and returns what is left of it.


def _question(
    stage: Stage, room: Box, question: Question, options: list[Item], news: float
) -> Drawing:
    """Its options stand here, if that hides none of the news."""
    say, frame = stage.say, stage.evening.scanner.frame
    other = prompts.beside_prompt(stage, question)
    seeing = frame is not None and isinstance(question, Draw)
    prompt, width = (
        say(prompt_of(question)),
        room.width - (BESIDE_PROMPT - 2) * bool(other or seeing),
    )
    height = min(TALLEST_PROMPT, max(PROMPT, height_of(prompt, width, 14, theme.BOLD) + 6))
    cell = Box(0, 0, room.width + 12, theme.SMALLEST_TARGET)
    has_room = news + height + len(options) * (cell.height + 3) + 4 <= room.height
    if has_room and all(fits(cell, option, say) for option in options):
        for option in reversed(options):
            place, room = room.cut_bottom(theme.SMALLEST_TARGET + 3, 0)
            yield AnswerButton(place.inset(-6, 1.5), option, say)
    box, room = room.cut_bottom(height, 2)
    yield Panel(box.cut_top(1)[0], theme.PATH, 0)
    if other or seeing:
        place, box = box.inset(-6, 2).cut_right(BESIDE_PROMPT)
        place, box = place.cut_bottom(PROMPT - 4)[0], box.cut_left(6, 0)[1]
        look = partial(stage.open, CameraView(stage))
        yield PushButton(place, other, say) if other else Preview(place, frame, look)
    yield Words(box, prompt, 16, theme.BOLD)
    return room


def _turn(room: Box, view: View, turn: Turn, say: Translator) -> Drawing:
    if hand := next((player.hand for player in view.players if player.active), None):
        yield (cards := Hand(room, hand, say))
        room = cards.rest
    actions, room = room.cut_bottom(28, 3)
    yield Panel(actions.cut_top(1)[0], theme.PATH, 0)
    yield from actions_left(actions, turn, say)
    return room
