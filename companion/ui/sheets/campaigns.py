"""Campaigns: the list of them, a new one, and the page between two games."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, cast

from kivy.uix.widget import Widget

from companion.engine.campaigns import CampaignPage
from companion.engine.game import AnyGame
from companion.engine.inputs import Act, Input
from companion.engine.lines import heading
from companion.engine.records import campaign_of
from companion.errors import CompanionError
from companion.games import all_games
from companion.store.steps import SavedCampaign, StoredCampaign
from companion.text import Text, _, dotted
from companion.ui import formats
from companion.ui.kit import theme
from companion.ui.kit.boxes import Box
from companion.ui.kit.buttons import Item, row
from companion.ui.kit.grid import Grid, Shape
from companion.ui.kit.lines import Lines
from companion.ui.kit.shapes import Panel
from companion.ui.kit.words import Words, title_words
from companion.ui.sheets.campaign_past import NAME, Backups, Past, take_back
from companion.ui.sheets.lists import ListSheet
from companion.ui.sheets.menus import items_for
from companion.ui.sheets.setup import SetupSheet
from companion.ui.stage import Sheet, Stage

LINES_WIDTH = 390


class CampaignList(ListSheet):
    apart = True
    shape = Shape(2, 4)

    def title(self) -> Text:
        return _("Campaigns")

    def tools(self) -> Sequence[Item]:
        stage, shelf = self.stage, self.stage.evening.campaigns.shelf
        deleted = Backups(stage, _("Deleted campaigns"), shelf.deleted, [*stage.sheets])
        return [Item(deleted.title(), partial(stage.open, deleted))] if shelf.deleted() else []

    def items(self) -> Sequence[Item]:
        stage, evening = self.stage, self.stage.evening
        games = [game for game in map(evening.find_game, all_games()) if game.campaign()]
        return [
            *(campaign_button(stage, saved) for saved in evening.campaigns.saved()),
            *(new_campaign_button(stage, game) for game in games),
        ]


def campaign_button(stage: Stage, saved: SavedCampaign) -> Item:
    stands: Text
    try:
        stands = stage.evening.campaigns.open(saved.id).page().title
    except CompanionError:
        stands = _("Cannot be opened")
    started = formats.day(saved.started, stage.say)
    opens = partial(open_campaign, stage, saved.id)
    return Item(saved.name, opens, dotted(stands, started), "calendar")


def new_campaign_button(stage: Stage, game: AnyGame) -> Item:
    def begin() -> None:
        setup = NewCampaign(stage, game)
        if campaign_of(game).settings():
            stage.open(setup)
        else:  # a name is not worth a screen: History renames it
            setup.start()

    return Item(_("New campaign"), begin, game.name, "plus")


def open_campaign(stage: Stage, campaign_id: int) -> None:
    try:
        stage.open(CampaignSheet(stage, stage.evening.campaigns.open(campaign_id)))
    except CompanionError as error:
        stage.announce(error.text)


class _Titled(SetupSheet):
    title: Text

    def head(self, box: Box) -> Iterator[Widget]:
        yield title_words(box.inset(4, 0), self.stage.say(self.title))


class NewCampaign(_Titled):
    def __init__(self, stage: Stage, game: AnyGame) -> None:
        evening = stage.evening
        number = max((saved.id for saved in evening.campaigns.saved()), default=0) + 1
        self._name = stage.say(_("Campaign {number}", number=number))
        last = evening.settings.last_setup.get(game.id, {})
        super().__init__(stage, (NAME, *campaign_of(game).settings()), last)
        self._under = [*stage.sheets]
        self._game, self.title = game, dotted(_("New campaign"), game.name)

    def start(self) -> None:
        stage, chosen = self.stage, self.chosen
        name, left_open = chosen.pop(NAME.id) or self._name, [*self._under]

        def begin() -> None:
            campaign = stage.evening.start_campaign(self._game, name, chosen)
            left_open.append(CampaignSheet(stage, campaign))

        stage.attempt(begin, left_open)


class NextGame(_Titled):
    def __init__(self, stage: Stage, campaign: StoredCampaign) -> None:
        rules, page = campaign.rules, campaign.page()
        last = stage.evening.settings.last_setup.get(rules.game.id, {})
        super().__init__(stage, rules.game_settings(campaign.carried), last)
        self._campaign, self.title = campaign, dotted(page.title, page.subtitle)

    def start(self) -> None:
        self.stage.attempt(partial(self.stage.evening.start_next, self._campaign, self.chosen))


class CampaignSheet(Sheet):
    apart = True

    def __init__(self, stage: Stage, campaign: StoredCampaign) -> None:
        super().__init__(stage)
        self.campaign = campaign

    def _standing(self) -> tuple[CampaignPage, int | None]:
        """With the game under way. One that cannot be read still has its past and its backups."""
        try:
            return self.campaign.page(), self.campaign.game_under_way
        except CompanionError as error:
            return CampaignPage(_("Cannot be opened"), "", (error.text,), None), None

    def draw(self, box: Box) -> Iterator[Widget]:
        say, campaign = self.stage.say, self.campaign
        page, under_way = self._standing()
        offers = items_for(cast(Stage, _Editing(self)), () if under_way else page.offers)
        offers.append(Item(_("History"), self._past, _("and backups"), "history"))
        left, right = box.cut_left(LINES_WIDTH)
        yield Panel(left)
        name, rest = left.inset(12, 4).cut_top(22, 0)
        title, rest = rest.cut_top(32, 0)
        subtitle, rest = rest.cut_top(40, 0)
        yield Words(name, campaign.name, 14, ink=theme.MUTED)
        yield title_words(title, say(page.title))
        yield Words(subtitle, say(page.subtitle), 15, ink=theme.GOLD)
        yield Lines(rest, [heading(line) for line in page.lines], say)

        grid = Grid(right, offers, say)
        if grid.pages > 1:
            pager, right = right.cut_bottom(theme.SMALLEST_TARGET)
            grid = Grid(right, offers, say)
            self.page = min(self.page, grid.pages - 1)
            yield from row(pager, self.pager(grid.pages), say)
        yield from grid.buttons(min(self.page, grid.pages - 1))

    def _past(self) -> None:
        self.stage.open(Past(self.stage, self.campaign))

    def own_undo(self) -> Item:
        return take_back(self.stage, self.campaign, self.here)

    def main_buttons(self) -> list[Item]:
        stage, (page, under_way) = self.stage, self._standing()
        if under_way:
            resume = partial(stage.attempt, partial(stage.evening.open, under_way))
            return [*super().main_buttons(), Item(_("Resume the game"), resume, tone="main")]
        if page.next_game is None:
            return super().main_buttons()
        return [*super().main_buttons(), Item(page.next_game, self._next_game, tone="main")]

    def _next_game(self) -> None:
        setup = NextGame(self.stage, self.campaign)
        if setup.settings:
            self.stage.open(setup)
        else:
            setup.start()


class _Editing:
    """A stage on which the reports of a game's menus edit a campaign instead."""

    def __init__(self, page: CampaignSheet) -> None:
        self._page, self._stage = page, page.stage

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stage, name)

    def sends(
        self, given: Input, _reading: object = None, then: list[Sheet] | None = None
    ) -> Callable[[], None]:
        def send() -> None:
            assert isinstance(given, Act)
            stage = self._stage
            try:
                lines = self._page.campaign.edit(given)
            except CompanionError as error:
                stage.announce(error.text)
                return
            stage.attempt(lambda: None, then or self._page.here)
            stage.announce(dotted(*(line.text for line in lines)))

        return send
