"""Starting a game, and going back to a saved one."""

from collections.abc import Iterator, Sequence
from functools import partial

from babel.dates import format_date
from kivy.uix.widget import Widget

from companion.engine.game import AnyGame, Setting
from companion.engine.log import last_snapshot
from companion.engine.session import complete_setup
from companion.engine.snapshots import state_from
from companion.errors import CompanionError
from companion.games import all_games, find_game
from companion.store.games import SavedGame
from companion.text import Text, _, dotted
from companion.ui.kit import theme
from companion.ui.kit.boxes import Box
from companion.ui.kit.buttons import Item, row, tone_if
from companion.ui.kit.grid import Shape
from companion.ui.kit.shapes import Panel
from companion.ui.kit.words import Words
from companion.ui.sheets.menus import Choices, ListSheet
from companion.ui.stage import Sheet, Stage


def new_game(stage: Stage) -> Sheet:
    """Of the game in hand, to begin with."""
    session = stage.evening.session
    return NewGame(stage, find_game(session.game.id if session else next(iter(all_games()))))


class NewGame(Sheet):
    def __init__(self, stage: Stage, game: AnyGame) -> None:
        super().__init__(stage)
        self.advanced = False
        self._take(game)

    def _take(self, game: AnyGame) -> None:
        self._game, last = game, self.stage.evening.settings.last_setup.get(game.id, {})
        try:
            self.chosen = complete_setup(game, last)
        except CompanionError:  # the last game's options are no longer offered
            self.chosen = complete_setup(game, {})

    def _games(self) -> list[Item]:
        def switch(game_id: str) -> None:
            self._take(find_game(game_id))
            self.stage.refresh()

        return [
            Item(game.name, partial(switch, game.id), tone=tone_if(game.id == self._game.id))
            for game in all_games().values()
        ]

    def draw(self, box: Box) -> Iterator[Widget]:
        say = self.stage.say
        shown = [setting for setting in self._game.settings() if setting.advanced == self.advanced]
        if self.advanced:
            title, box = box.cut_top(40)
            yield Words(title.inset(4, 0), say(_("Options, and who draws what")), 26, theme.SERIF)
            cells = [
                cell
                for line in box.rows(-(-len(shown) // 2), tallest=92)
                for cell in line.columns(2, 16)
            ]
        else:
            games, box = box.cut_top(62, 16)
            yield from row(games, self._games(), say)
            yield Panel(Box(games.x, games.y - 8, games.width, 1), theme.PATH, 0)
            cells = box.rows(len(shown), 8, tallest=92)
        for cell, setting in zip(cells, shown, strict=False):
            label, options = cell.cut_top(19, 1) if self.advanced else cell.cut_left(122)
            yield Words(label.inset(4, 0), say(setting.label), 15, ink=theme.MUTED)
            yield from row(options, self._options(setting), say)

    def _options(self, setting: Setting) -> list[Item]:
        return [
            Item(
                option.label,
                self.changes("chosen", {**self.chosen, setting.id: option.id}),
                option.detail,
                tone=tone_if(self.chosen[setting.id] == option.id),
            )
            for option in setting.options
        ]

    def main_buttons(self) -> list[Item]:
        stage = self.stage
        start = partial(stage.attempt, partial(stage.evening.start, self._game, self.chosen))
        options = Item(
            _("Back") if self.advanced else _("Options"),
            self.changes("advanced", not self.advanced),
        )
        cancel = super().main_buttons() if stage.evening.session and not self.advanced else []
        return [*cancel, options, Item(_("Start"), start, tone="main")]


class SavedGames(ListSheet):
    shape = Shape(2, 4)

    def title(self) -> Text:
        return _("Saved games")

    def items(self) -> Sequence[Item]:
        saved, on_a_page = self.stage.evening.games.saved(), 8
        self.page = min(self.page, max(0, len(saved) - 1) // on_a_page)
        # Only the games on this page are opened: there may be hundreds.
        return [
            self._item(game) if place // on_a_page == self.page else Item("", None)
            for place, game in enumerate(saved)
        ]

    def _item(self, saved: SavedGame) -> Item:
        stage, evening = self.stage, self.stage.evening
        label: Text
        try:
            record = evening.games.open(saved.id)
            snapshot, _since = last_snapshot(record.log, record.log.position)
            view = record.game.view(state_from(record.game, snapshot))
            label, name = dotted(view.title, view.subtitle), record.game.name
        except CompanionError:
            label, name = _("Cannot be opened"), None
        started = format_date(saved.started, "medium", locale=stage.say.language)
        detail = dotted(_("Game {number}", number=saved.id), started, *filter(None, [name]))
        resume = partial(stage.attempt, partial(evening.open, saved.id))
        if evening.play and saved.id == evening.play.saved_game:
            return Item(label, resume, detail, "check")
        delete = partial(stage.attempt, partial(evening.games.delete, saved.id), [*stage.sheets])
        sure = Choices(
            stage,
            dotted(label, detail),
            lambda: [
                Item(_("Keep it"), stage.back),
                Item(_("Delete it for good"), delete, icon="discard", colour="red"),
            ],
        )
        extra = Item(_("Delete"), partial(stage.open, sure), icon="discard")
        return Item(label, resume, detail, "card", extras=(extra,))
