"""The header, the tracks and the map."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from companion.engine.tracks import Colour, Dial, Gauge, Symbol, Track
from companion.engine.view import Board, Figure, Piece, Place, Threshold, View
from companion.games.eldritch.components import Space
from companion.games.eldritch.nouns import OMEN_COLOURS
from companion.games.eldritch.shown.checks import checks
from companion.games.eldritch.shown.fix_menus import fixes
from companion.games.eldritch.shown.report_menus import reports
from companion.games.eldritch.table import Table
from companion.text import Text, _, dotted

DOOM_IS_NEAR = 3
THRESHOLDS = (Threshold(_("Normal"), 5), Threshold(_("Blessed"), 4), Threshold(_("Cursed"), 6))


def view(table: Table) -> View:
    state, content = table.state, table.content
    solved = _("{done} of {total}", done=len(table.solved), total=table.ancient_one.mysteries)
    return View(
        title=table.ancient_one.name,
        subtitle=_moment(table),
        tracks=_tracks(table),
        figures=(
            Figure(_("Mysteries"), solved),
            Figure(_("Mythos"), _("{n} left", n=state.mythos_deck.size)),
        ),
        board=Board(
            places=tuple(map(_place, content.space)),
            paths=tuple(way.between for way in content.path),
            pieces=tuple(_pieces(table)),
        ),
        reports=() if state.outcome else reports(table),
        fixes=partial(fixes, table),
        checks=partial(checks, table),
        thresholds=THRESHOLDS,
        dice_source=state.setup.sources["die"],
    )


def _moment(table: Table) -> Text:
    state = table.state
    round_ = _("Round {round}", round=state.round)
    if state.outcome:
        return dotted(round_, _("Victory") if state.outcome.won else _("Defeat"))
    if state.phase == "setup":
        return _("Setup")
    if state.phase == "mythos":
        return dotted(round_, _("Mythos"))
    return dotted(round_, _("Awake")) if state.awake else round_


def _tracks(table: Table) -> tuple[Track, ...]:
    state, content = table.state, table.content
    colour: Colour = "red" if state.doom <= DOOM_IS_NEAR else "yellow"
    return (
        Gauge(_("Doom"), state.doom, max(content.last_doom_space, state.doom), colour),
        Dial(
            _("Omen"), tuple(Symbol(omen, OMEN_COLOURS[omen]) for omen in content.omen), state.omen
        ),
    )


def _place(space: Space) -> Place:
    number = space.id.removeprefix("space-")
    return Place(
        space.id, space.name, number if number.isdecimal() else space.name, space.lat, space.lon
    )


def _pieces(table: Table) -> Iterator[Piece]:
    state = table.state
    for gate in state.gates:
        omen = table.content.gates[gate.token]
        yield Piece(gate.space, omen, OMEN_COLOURS[omen])
    for card in state.cards:
        if card.space:
            yield Piece(card.space, "rumor", "yellow")
    if table.mystery and table.mystery.space:
        yield Piece(table.mystery.space, "mystery", "purple")
    for space in dict.fromkeys(state.eldritch):
        yield Piece(space, "eldritch", "purple", hollow=True)
    for space in dict.fromkeys(clue.space for clue in state.clues):
        yield Piece(space, "clue", "green", hollow=True)
    epic = {monster.space for monster in state.monsters if table.is_epic(monster.kind)}
    for space, count in Counter(monster.space for monster in state.monsters).items():
        yield Piece(space, "monster", "red" if space in epic else "white", count)
