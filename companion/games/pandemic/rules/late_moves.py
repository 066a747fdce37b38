"""A move of the Medic or the Specialist that is reported only after the infection it affects."""

from collections.abc import Iterator

from companion.engine.actions import Actions
from companion.engine.lines import Line, detail, heading
from companion.engine.procedures import Procedure
from companion.engine.state import GameOver
from companion.errors import IllegalInput
from companion.games.family.hands import Player
from companion.games.pandemic import nouns
from companion.games.pandemic.components import DISEASES
from companion.games.pandemic.rules import changes
from companion.games.pandemic.rules.infection import infect
from companion.games.pandemic.rules.reports import must_be_reportable
from companion.games.pandemic.state import PandemicState, Spread
from companion.games.pandemic.table import Table
from companion.text import _, labelled

action = Actions()


@action
def pawn_was(table: Table, pawn: str, city: str) -> Procedure[None]:
    """The latest Infection cards are resolved again, and only what differs is told."""
    must_be_reportable(table)
    moved, city = table.player(pawn), table.city(city)
    if (spread := table.state.spread) is None:
        raise IllegalInput(_("The cubes have changed since the last infection. Use Fix table"))
    text = _("was already in {city}", city=table.name(city))
    yield heading(labelled(table.who(moved), text), city)
    told = table.state.model_copy(deep=True)
    ending = _resolve_again(table, spread, moved, city)
    yield from list(_differences(table, told)) or [detail(_("That changes nothing on the board"))]
    if ending:
        raise ending


def _resolve_again(table: Table, spread: Spread, moved: Player, city: str) -> GameOver | None:
    state = table.state
    others = [(player, player.place) for player in state.players if player is not moved]
    for player, _now in others:
        player.place = spread.places.get(player.role, player.place)
    state.cubes, state.outbreaks, state.spread = spread.cubes, spread.outbreaks, None
    try:
        list(changes.arrive(table, moved, city))
        for card, cubes in spread.cards:
            list(infect(table, card, cubes))
    except GameOver as over:
        return over
    finally:
        for player, now in others:
            player.place = now
    list(changes.medic_clears(table))
    if state.spread:  # remembered afresh, but as if it were this turn's
        state.spread.turn = spread.turn
    return None


def _differences(table: Table, told: PandemicState) -> Iterator[Line]:
    state = table.state
    for disease in DISEASES:
        before, after = told.cubes[disease], state.cubes[disease]
        for city in sorted({*before.places, *after.places}):
            if more := after.at(city) - before.at(city):
                cubes = nouns.cubes(disease, abs(more))
                add, remove = _("add {cubes}", cubes=cubes), _("remove {cubes}", cubes=cubes)
                yield detail(labelled(table.name(city), add if more > 0 else remove), city)
        if state.cures[disease] != told.cures[disease]:
            yield detail(changes.eradication(disease))
    if state.outbreaks != told.outbreaks:
        yield detail(_("Outbreak marker to {count}", count=state.outbreaks))
