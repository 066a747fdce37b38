"""What the players say that they have changed, at upkeep only. Nothing is asked in return."""

from typing import Annotated

from pydantic import Field

from companion.engine.actions import Actions
from companion.engine.lines import heading, instruction
from companion.engine.procedures import Procedure
from companion.errors import IllegalInput
from companion.games.pandemic import nouns
from companion.games.pandemic.components import DISEASES, MEDIC
from companion.games.pandemic.rules import changes
from companion.games.pandemic.table import Table
from companion.text import _, labelled

action = Actions()


def must_be_reportable(table: Table) -> None:
    if table.whole:
        raise IllegalInput(_("In the whole game, enter the action or use Fix table"))
    if table.state.step == "setup":
        raise IllegalInput(_("Finish the setup first"))


@action
def remove_cubes(
    table: Table, city: str, disease: str | None = None, count: Annotated[int, Field(ge=1)] = 1
) -> Procedure[None]:
    must_be_reportable(table)
    treated = changes.disease_in(table, city := table.city(city), disease)
    if count > (there := table.cubes_in(city)[treated]):
        cubes = nouns.cubes(treated, there)
        raise IllegalInput(_("{city} has only {cubes}", city=table.name(city), cubes=cubes))
    yield heading(changes.removal(table, city, treated, count), city)
    yield from changes.take_cubes(table, city, treated, count)


@action
def clear_cubes(table: Table, city: str, disease: str | None = None) -> Procedure[None]:
    must_be_reportable(table)
    treated = changes.disease_in(table, city := table.city(city), disease)
    yield from remove_cubes(table, city, treated, table.cubes_in(city)[treated])


@action
def cure(table: Table, disease: str) -> Procedure[None]:
    must_be_reportable(table)
    changes.must_be_uncured(table, cured := nouns.disease_called(disease))
    first = not any(map(table.is_cured, DISEASES))
    yield heading(changes.cure_found(cured))
    yield from changes.cure(table, cured)
    if first and (medic := table.playing(MEDIC)):
        text = _("The Medic's place now matters. It was last {city}", city=table.name(medic.place))
        yield instruction(text, medic.place)


@action
def move_pawn(table: Table, pawn: str, to: str) -> Procedure[None]:
    must_be_reportable(table)
    moved, city = table.player(pawn), table.city(to)
    yield heading(labelled(table.who(moved), _("now in {city}", city=table.name(city))), city)
    yield from changes.arrive(table, moved, city)


@action
def place_station(table: Table, city: str, moving: str | None = None) -> Procedure[None]:
    must_be_reportable(table)
    origin = changes.station_to_move(table, city := table.city(city), moving)
    yield heading(changes.station_built(table, city), city)
    yield from changes.put_station(table, city, origin)
