"""Going back to a saved game, or deleting it."""

from collections.abc import Sequence
from functools import partial

from companion.errors import CompanionError, as_rule_fault
from companion.store.games import SavedGame
from companion.store.steps import state_of
from companion.text import Text, _, dotted
from companion.ui import formats
from companion.ui.kit.buttons import Item
from companion.ui.kit.grid import Shape
from companion.ui.sheets.lists import ListSheet, if_sure


class SavedGames(ListSheet):
    shape = Shape(2, 4)

    def title(self) -> Text:
        return _("Saved games")

    def items(self) -> Sequence[Item]:
        return self.lazily(self.stage.evening.games.saved(), self._item)

    def _item(self, saved: SavedGame) -> Item:
        stage, evening = self.stage, self.stage.evening
        label: Text
        try:
            with as_rule_fault():  # one bad game must not cost the others
                record = evening.games.open(saved.id)
                view = record.game.view(state_of(record))
            label, name = dotted(view.title, view.subtitle), record.game.name
        except CompanionError:
            label, name = _("Cannot be opened"), None
        started = formats.day(saved.started, stage.say)
        detail = dotted(_("Game {number}", number=saved.id), started, *filter(None, [name]))
        resume = partial(stage.attempt, partial(evening.open, saved.id))
        if evening.play and saved.id == evening.play.saved_game:
            return Item(label, resume, detail, "check")
        if evening.campaigns.of_game(saved.id):
            return Item(label, resume, detail, "calendar")
        delete = self.does(evening.games.delete, saved.id)
        yes = Item(_("Delete it for good"), delete, icon="discard", colour="red")
        ask = if_sure(stage, dotted(label, detail), _("Keep it"), yes)
        extra = Item(_("Delete"), ask, icon="discard")
        return Item(label, resume, detail, "card", extras=(extra,))
