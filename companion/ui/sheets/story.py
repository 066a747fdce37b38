"""The story of one game: its tracks plotted, its score, its luck and its turning points."""

from collections.abc import Iterator
from functools import partial

from kivy.uix.widget import Widget

from companion.engine.story.luck import Luck, luck_of
from companion.engine.story.plots import turning_points
from companion.engine.story.tables import rounds_table
from companion.engine.story.timeline import Timeline
from companion.engine.view import Fact, Offer, View
from companion.errors import CompanionError
from companion.text import Joined, Text, _
from companion.ui import formats
from companion.ui.exports import export
from companion.ui.facts import FactButton, draw_fact, height_for
from companion.ui.kit import theme
from companion.ui.kit.boxes import Box
from companion.ui.kit.buttons import Item, PushButton
from companion.ui.kit.shapes import Panel
from companion.ui.kit.words import Words
from companion.ui.layout import PAGE_WIDTH
from companion.ui.plot import Plot
from companion.ui.sheets.menus import item_for
from companion.ui.sheets.paging import paged
from companion.ui.sheets.replay import Replay
from companion.ui.stage import Sheet, Stage

ORDINARY = 0.2  # luck that is this far from either end is worth no remark
FEWEST_ROLLS = 6
HEADLINE = 34


def story_button(stage: Stage) -> list[Item]:
    """For the end of the game in hand, unless it is switched off."""
    opens = partial(open_story, stage, stage.play.saved_game)
    return [Item(_("Story"), opens)] if stage.evening.settings.story else []


def open_story(stage: Stage, saved_game: int) -> None:
    try:
        story = Story(stage, saved_game)
    except CompanionError as error:
        stage.announce(error.text)
    else:
        stage.open(story)


def _verdict(luck: Luck) -> Text:
    if ORDINARY <= luck.rank <= 1 - ORDINARY:
        return _("Ordinary luck")
    return _("Lucky dice") if luck.rank > 0.5 else _("Unlucky dice")


class Story(Sheet):
    def __init__(self, stage: Stage, saved_game: int) -> None:
        super().__init__(stage)
        record = stage.evening.games.open(saved_game)
        self.timeline = timeline = Timeline(record.game, record.log)
        self._id, self._rounds = saved_game, timeline.rounds
        self._state = timeline.state_at(timeline.end)

    def header(self) -> View:
        return self.timeline.game.view(self._state)

    def draw(self, box: Box) -> Iterator[Widget]:
        say, outcome = self.stage.say, self._state.outcome
        page, plot = box.cut_right(PAGE_WIDTH)
        yield Plot(plot, self._rounds, say, self._look_back)
        yield (panel := Panel(page))
        title, room = page.inset(2).cut_top(HEADLINE, 0)
        headline = outcome.headline if outcome else _("So far")
        ink = theme.COLOURS["green" if outcome.won else "red"] if outcome else theme.TEXT
        yield Words(title.inset(8, 0), say(headline), 24, theme.SERIF, ink)
        pages = self._pages(room)
        if len(pages) > 1:
            foot, room = room.cut_bottom(theme.SMALLEST_TARGET, 0)
            pages = self._pages(room)
            self.page %= len(pages)
            label = _("Read on") if self.page + 1 < len(pages) else _("Back to the top")
            yield PushButton(foot, Item(label, self.changes("page", self.page + 1)), say)
        for fact in pages[self.page % len(pages)]:
            cell, room = room.cut_top(self._height(fact, room.width), 0)
            if fact.then:
                item = item_for(self.stage, Offer(fact.label, fact.then))
                yield FactButton(cell, item, fact, say, chosen=False)
            else:
                draw_fact(panel, cell, fact, say)

    def own_undo(self) -> Item:
        """The story may be of another game than the one in hand, so there is nothing to undo."""
        return Item(_("Export to CSV"), self._export, icon="backup")

    def main_buttons(self) -> list[Item]:
        look = partial(self._look_back, len(self._rounds) - 1)
        return [Item(_("Look back"), look), *super().main_buttons()]

    def _look_back(self, place: int) -> None:
        self.stage.open(Replay(self.stage, self.timeline, self._rounds[place].last))

    def _export(self) -> None:
        export(self.stage, rounds_table(self.timeline, self.stage.say), f"game-{self._id}")

    def _facts(self) -> Iterator[Fact]:
        standing = self._rounds[-1].standing
        if outcome := self._state.outcome:
            yield Fact(outcome.text)
        yield from standing.score
        if hope := standing.hope:
            yield self._luck(luck_of(self._state, hope), hope.label)
        for point in turning_points(self._rounds):
            milestone, when = point.milestone, standing.name_of(self._rounds[point.place].number)
            yield Fact(milestone.text, when, icon=milestone.icon, colour=milestone.colour)

    def _luck(self, luck: Luck, faces: Text) -> Fact:
        if not luck.rolls:
            return Fact(_("No roll was recorded"), icon="dice")
        count = _(
            "{faces}: {good} in {rolls}, for {expected} expected",
            faces=faces,
            good=luck.good,
            rolls=luck.rolls,
            expected=formats.decimal(luck.expected, 1, self.stage.say),
        )
        if luck.rolls < FEWEST_ROLLS:
            return Fact(_("Too few rolls to judge"), None, count, "dice")
        rank = _("Luckier than {n} games in 100", n=int(100 * luck.rank))
        return Fact(_verdict(luck), None, Joined((count, rank), ". "), "dice")

    def _height(self, fact: Fact, width: float) -> float:
        return max(height_for(fact, width, self.stage.say), theme.SMALLEST_TARGET * bool(fact.then))

    def _pages(self, room: Box) -> list[list[Fact]]:
        return paged(self._facts(), lambda fact: self._height(fact, room.width), room.height)
