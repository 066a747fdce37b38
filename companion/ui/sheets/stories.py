"""The saved games, each with its story, and the wins across them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from companion.engine.story import results
from companion.engine.story.results import Result, Tally
from companion.engine.story.tables import games_table
from companion.engine.view import Fact, Overview, Section
from companion.store.games import SavedGame
from companion.store.results import results_of
from companion.text import Text, _, all_of, dotted, labelled, ngettext
from companion.ui import formats
from companion.ui.exports import export
from companion.ui.kit.buttons import Item
from companion.ui.kit.grid import Shape
from companion.ui.sheets.lists import ListSheet
from companion.ui.sheets.menus import open_menu
from companion.ui.sheets.story import open_story

BREAKDOWNS = (
    (_("Ancient One"), results.by_foe),
    (_("Players"), results.by_players),
    (_("Difficulty"), results.by_difficulty),
    (_("Winners"), results.by_rival),
)


class Stories(ListSheet):
    apart = True
    shape = Shape(2, 4)

    def title(self) -> Text:
        return _("Stories")

    def tools(self) -> Sequence[Item]:
        shown = self.stage.evening.settings.story
        label = labelled(_("Offer it at the end"), _("Yes") if shown else _("No"))
        return [Item(label, self.sets("story", not shown))]

    def own_undo(self) -> Item:
        return Item(_("Export to CSV"), self._export, icon="backup")

    def main_buttons(self) -> list[Item]:
        return [Item(_("Victories"), self._open_wins, icon="trophy"), *super().main_buttons()]

    def items(self) -> Sequence[Item]:
        return self.lazily(self.stage.evening.games.saved(), self._item)

    def _item(self, saved: SavedGame) -> Item:
        stage = self.stage
        started = formats.day(saved.started, stage.say)
        detail = dotted(_("Game {number}", number=saved.id), started)
        if not (found := results_of(stage.evening.campaigns, [saved])[0]):
            return Item(_("Cannot be opened"), None, detail)
        outcome, opens = found[0].outcome, partial(open_story, stage, saved.id)
        name = found[0].standing.foe or found[0].game.name
        if outcome is None:
            return Item(name, opens, dotted(detail, _("Under way")), "more")
        icon = "trophy" if outcome.won else "discard"
        return Item(name, opens, dotted(detail, outcome.headline), icon)

    def _all(self) -> tuple[list[Result], tuple[Text, ...]]:
        """With a note of any that are left out."""
        evening = self.stage.evening
        found, faults = results_of(evening.campaigns, evening.games.saved())
        numbers = all_of(map(str, faults))
        return found, (labelled(_("Cannot be opened"), numbers),) if faults else ()

    def _open_wins(self) -> None:
        overview = wins(*self._all())
        open_menu(self.stage, lambda: overview)

    def _export(self) -> None:
        export(self.stage, games_table(self._all()[0], self.stage.say), "games")


def wins(found: Sequence[Result], notes: tuple[Text, ...]) -> Overview:
    """By game. A tap on one splits it up."""
    over = results.finished(found)
    names = {result.game.id: result.game.name for result in over}
    rows = tuple(_game([r for r in over if r.game.id == game]) for game in sorted(names))
    notes += () if rows else (_("No game has been finished yet"),)
    return Overview(_("Victories"), (), notes, sections=(Section(None, rows),))


def _game(games: Sequence[Result]) -> Fact:
    name = games[0].game.name
    split = partial(Overview, name, (), sections=tuple(_breakdowns(games)))
    if tallies := results.by_game(games):
        return replace(_row(tallies[0]), then=split)
    return Fact(name, ngettext("{n} game", "{n} games", len(games)), then=split)


def _breakdowns(games: Sequence[Result]) -> Iterator[Section]:
    for title, tallied in BREAKDOWNS:
        if tallies := tallied(games):
            yield Section(title, tuple(map(_row, tallies)))


def _row(tally: Tally) -> Fact:
    value = _("{done} of {total}", done=tally.won, total=tally.played)
    return Fact(tally.label, value, share=tally.won / tally.played)
