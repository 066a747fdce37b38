"""The one widget in the window. It draws everything afresh from the state after each change."""

import logging
import math
import time
from collections.abc import Callable, Iterator
from typing import Any

from kivy.clock import Clock
from kivy.core.window import Window
from kivy.input import MotionEvent
from kivy.uix.widget import Widget

from companion.devices.lights.patterns import game_pattern
from companion.engine.inputs import Answer, Input
from companion.engine.log import backwards
from companion.engine.session import Session
from companion.errors import CompanionError, RuleFault, StaleInput
from companion.text import Text, _
from companion.ui import layout
from companion.ui.bar import bar
from companion.ui.chores import QUIET_SECONDS, collect_the_young, do_chores
from companion.ui.drawn_strip import DrawnStrip
from companion.ui.evening import Evening
from companion.ui.faults import Faults
from companion.ui.header import Header, summary_of
from companion.ui.kit import theme
from companion.ui.kit.boxes import Box, scale
from companion.ui.kit.buttons import HASTY
from companion.ui.kit.kept import Kept
from companion.ui.kit.placed import Placed
from companion.ui.lookout import Watch
from companion.ui.narrator import Narrator
from companion.ui.notices import Notice
from companion.ui.play import Play
from companion.ui.play_screen import Guide, PlayScreen
from companion.ui.pool_screen import PoolScreen
from companion.ui.preview import Preview
from companion.ui.scans import Laid, Proposal, Refused, Sure, Unsure, goes_on_with_a_row
from companion.ui.sheets.games import new_game
from companion.ui.sheets.keeping import at_launch
from companion.ui.sheets.menus import open_menu
from companion.ui.sheets.pickers import Guesses
from companion.ui.stage import Sheet
from companion.ui.table_buttons import TableButtons
from companion.ui.throws import Throws
from companion.vision.readings import Reading

POLL_SECONDS = 0.1
READING_SECONDS = 3  # lines that a scan follows sooner than this stay new
DOUBLE_TAP_SECONDS = 0.35
DOUBLE_TAP_REACH = 40

log = logging.getLogger(__name__)


class Shell(Widget):
    def __init__(
        self, evening: Evening, quit_: Callable[[], None], guide: Guide | None = None
    ) -> None:
        super().__init__()
        self.evening, self.quit, self._guide = evening, quit_, guide
        self.say = evening.say
        self.sheets: list[Sheet] = []
        self.kept = Kept()
        self._screen, self.notice = Placed(Box.window()), Notice()
        self.add_widget(self._screen)
        self.add_widget(self.notice)
        Window.clearcolor = theme.NIGHT
        self._previews: list[Preview] = []
        self._faults = Faults(self)
        self._buttons = TableButtons(self, self.walk)
        self._last_touch = (-math.inf, 0.0, 0.0)
        self._last_scan = self._changed_at = -math.inf
        self.unread, self._carried = 1, 0
        self._offered: Reading | None = None
        self._throws = Throws(self)
        self._narrator = Narrator(self)
        self._poll = Clock.create_trigger(self.poll, POLL_SECONDS, interval=True)
        self._begin = Clock.schedule_once(self._poll)  # so that the first frame does not wait
        self._resized = Clock.create_trigger(lambda _dt: self.refresh())
        self._quiet = Clock.create_trigger(lambda _dt: do_chores(), QUIET_SECONDS)
        self._seen = Clock.create_trigger(lambda _dt: collect_the_young())
        Window.bind(size=self._resized)
        at_launch(self)

    def close(self) -> None:
        self._begin.cancel()
        self._poll.cancel()
        self._resized.cancel()
        self._quiet.cancel()
        self._seen.cancel()
        Window.unbind(size=self._resized)

    @property
    def play(self) -> Play:
        assert self.evening.play
        return self.evening.play

    @property
    def session(self) -> Session[Any]:
        return self.play.session

    # Changes

    def attempt(self, change: Callable[[], object], then: list[Sheet] | None = None) -> None:
        self.notice.hide()
        before = self.evening.session and self.evening.session.token
        try:
            change()
        except StaleInput:
            return
        except CompanionError as error:
            if isinstance(error, RuleFault):
                log.exception("A rule failed")
            self.announce(error.text)
            then = None
        self.sheets = list(then or ())
        if (session := self.evening.session) and session.token != before:
            self._changed_at = time.monotonic()
            self.unread, self._carried = max(1, self._carried + _has_told(session)), 0
            if session.notice:
                self.announce(session.notice)
        self.refresh()

    def sends(
        self, given: Input, reading: Reading | None = None, then: list[Sheet] | None = None
    ) -> Callable[[], None]:
        session, token = self.session, self.session.token

        def send() -> None:
            asked, left_open = session.question, list(then or ())

            def submit() -> None:
                self.play.submit(given, token, reading)
                if isinstance(given, Answer) and goes_on_with_a_row(asked):
                    self._carried = self.unread  # the cards of a row are read together
                if (session.question and session.question.key) != (asked and asked.key):
                    left_open.clear()  # a fix has offered its consequence

            self.attempt(submit, left_open)

        return send

    def open(self, sheet: Sheet) -> None:
        self.attempt(lambda: None, [*self.sheets, sheet])

    def back(self) -> None:
        self.attempt(lambda: None, self.sheets[:-1])

    def announce(self, text: Text) -> None:
        self.notice.show(self.evening.say(text))

    def on_touch_down(self, touch: MotionEvent) -> Any:
        """A double tap's second touch, or one just after a scan, aimed at a screen now gone."""
        when, x, y = self._last_touch
        near = math.dist(touch.pos, (x, y)) < DOUBLE_TAP_REACH * scale()
        since = touch.time_start - max(when if near else -math.inf, self._last_scan)
        touch.ud[HASTY] = 0 <= since < DOUBLE_TAP_SECONDS
        self._last_touch = (touch.time_start, *touch.pos)
        self._throws.touched()
        self.evening.announcer.hush()
        return super().on_touch_down(touch)

    # The camera

    def poll(self, _dt: float = 0) -> None:
        scanner = self.evening.scanner
        while not scanner.complaints.empty():
            self.announce(scanner.complaints.get())
        self._faults.heed()
        self._buttons.heed()
        if (frame := scanner.frame) is not None:
            for preview in self._previews:
                preview.show(frame)
        if (taken := self._taken()) or scanner.cards_paused:
            self._aim()
        scanner.lookout.deliver()
        if taken or not self.evening.play:
            scanner.camera.expect(taken is not None)
            return
        waiting = False
        if all(sheet.gives_way for sheet in self.sheets):
            scans = self.play.scans
            proposal = scans.proposal()
            self._heed(proposal)
            waiting = proposal is None and scans.is_waiting() and not self._guesses()
        else:
            self.sheets[-1].heed_cards()
        self._throws.heed()
        scanner.camera.expect(self._throws.is_waiting(for_a_card=waiting))

    def _taken(self) -> Watch[Any] | None:
        return self.sheets[-1].watch if self.sheets else None

    def _aim(self) -> None:
        """Give the camera to the sheet that takes it over, or else to the game."""
        scanner, taken = self.evening.scanner, self._taken()
        scanner.cards_paused = taken is not None
        if taken or not self.evening.play:
            scanner.lookout.keep(taken)
        else:
            self.play.dice.aim(tray_open=self._throws.tray is not None)

    def scanned(self, change: Callable[[], object]) -> None:
        soon = time.monotonic() - self._changed_at < READING_SECONDS
        self._carried = self.unread if soon and not self.session.resting else 0
        change()
        self._carried = 0
        self._last_scan = time.time()  # the clock that Kivy stamps touches with

    def _guesses(self) -> Guesses | None:
        return next((sheet for sheet in self.sheets if isinstance(sheet, Guesses)), None)

    def _heed(self, proposal: Proposal | None) -> None:
        shown = self._guesses()
        match proposal:
            case Sure(reading, option):
                token = self.session.token
                self.evening.announcer.sound("read")
                self.scanned(self.sends(Answer(option.id), reading))
                if self.session.token == token:
                    self.evening.scanner.count(reading)  # it was refused, and would be again
                else:
                    self.announce(_("Read: {card}", card=option.label))
            case Unsure() if shown and shown.unsure.guesses == proposal.guesses:
                if shown.unsure.reading is not proposal.reading:  # a newer picture
                    self._offered = proposal.reading
                    shown.changes("unsure", proposal)()
            case Unsure(reading) if reading is not self._offered or not self.sheets:
                self._offered = reading  # once over another sheet, or it could never be left
                self.attempt(lambda: None, [Guesses(self, proposal)])
                self._last_scan = time.time()
            case Refused(why):
                self.evening.announcer.sound("doubt")
                self.announce(why)
            case Laid(opens):
                self.scanned(lambda: open_menu(self, opens))

    # Drawing

    def refresh(self) -> None:
        self.say = self.evening.say
        self._faults.drawn()
        self._narrator.heed()
        self._aim()
        self._throws.drawn()
        widgets = list(self._draw())
        self._screen.clear()
        for widget in widgets:
            self._screen.add_widget(widget)
        self._previews = [widget for widget in widgets if isinstance(widget, Preview)]
        self._seen()
        self._quiet.cancel()
        self._quiet()

    def _draw(self) -> Iterator[Widget]:
        session, settings = self.evening.session, self.evening.settings
        view = session.view() if session else None
        outcome = session.state.outcome if session else None
        pattern = self.sheets[-1].pattern() if self.sheets else None
        game = game_pattern(settings, view.tracks if view else (), outcome)
        self.evening.lights.show(pattern or game)
        if any(sheet.apart for sheet in self.sheets):
            view = None
        window, middle = Box.window(), layout.middle()
        past = self.sheets[-1].header() if self.sheets else None
        yield self.kept(
            Header, window.cut_top(layout.HEADER)[0], summary_of(past or view), self.say
        )
        if settings.strip_on_screen:
            strip, middle = middle.cut_top(14, 0)
            yield DrawnStrip(strip, self.evening.lights)
        middle = middle.inset(6, 4)
        if session is None and not self.sheets:
            self.sheets = [new_game(self)]
        screen = self.sheets[-1] if self.sheets else self._game_screen()
        yield from screen.draw(middle)
        yield from bar(self, window.cut_bottom(layout.BAR)[0], view, screen.main_buttons())

    def _game_screen(self) -> Sheet:
        dice = self.play.dice
        if (test := dice.test) and not dice.handful.set_aside:
            return PoolScreen(self, test)
        return PlayScreen(self, self._guide)


def _has_told(session: Session[Any]) -> bool:
    """An input that told nothing has no place on the page, so an older one would count for it."""
    last = next(backwards(session.log, session.log.position), None)
    return last is not None and any(line.kind != "aside" for line in last.lines)
