"""Moving investigators, and the ways that are open to them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from companion.engine.lines import detail, instruction
from companion.engine.maps import Map
from companion.engine.procedures import Procedure, choose
from companion.frozen import frozen
from companion.games.eldritch.investigators import sheets
from companion.games.eldritch.investigators.powers import Ticket
from companion.games.eldritch.investigators.sheets import quirk, sheet_of, told
from companion.games.eldritch.investigators.state import Sheet
from companion.games.eldritch.investigators.uses import befall
from companion.games.eldritch.table import Table
from companion.text import _, labelled

TICKET_FOR: dict[str | None, Ticket] = {"train": "train-ticket", "ship": "ship-ticket"}


@frozen
class Route:
    spaces: tuple[str, ...]  # after the start
    tickets: tuple[Ticket, ...] = ()


def paths_from(table: Table, space: str | None) -> Iterator[tuple[str, str | None]]:
    """Each adjacent space, with the type of the path to it."""
    for way in table.ways:
        if space in way.between:
            yield way.between[way.between[0] == space], way.type


def routes(table: Table, sheet: Sheet) -> dict[str, list[Route]]:
    """Where a Travel action can end, and the ways there that take the fewest tickets."""
    found: dict[str, list[Route]] = {}
    edge = [Route((space,)) for space, _type in paths_from(table, sheet.space)]
    while edge:
        for route in edge:
            known = found.setdefault(route.spaces[-1], [])
            cheapest = all(len(other.tickets) == len(route.tickets) for other in known)
            if cheapest and all(sorted(o.tickets) != sorted(route.tickets) for o in known):
                known.append(route)
        edge = [
            Route((*route.spaces, space), (*route.tickets, ticket))
            for route in edge
            for space, kind in paths_from(table, route.spaces[-1])
            if (ticket := TICKET_FOR.get(kind)) and route.tickets.count(ticket) < sheet.has(ticket)
        ]
    found.pop(sheet.space or "", None)
    return found


def within(table: Table, start: str | None, steps: int | None, types: Iterable[str]) -> list[str]:
    """The other spaces that paths of these types lead to. No type stands for any."""
    wanted = set(types)
    paths = Map(way.between for way in table.ways if not wanted or way.type in wanted)
    distances = paths.distances(start) if start else {}
    return [space for space, far in distances.items() if 0 < far <= (steps or far)]


def move(table: Table, who: str, space: str, via: Sequence[str] = ()) -> Procedure[None]:
    if (sheet := sheet_of(table, who)) is None or sheet.space == space:
        return
    if (ban := quirk(table, who, "cannot-move")) or sheet.space is None:
        why = ban.printed.name if ban else _("off the board")
        yield told(table, who, _("cannot move ({why})", why=why))
        return
    start, sheet.space = sheet.space, space
    way = _("move from {start} to {end}", start=table.space(start), end=table.space(space))
    arrows = pairwise((start, *via, space))
    yield detail(labelled(sheets.short(table, who), way), space, arrows=arrows)
    for entered in (*via, space):
        if entered in table.state.eldritch:
            yield from befall(table, table.side.on_eldritch, who, table.sheet)


def come_back(table: Table, who: str) -> Procedure[None]:
    """From Lost in Time and Space, whose back says where."""
    yield instruction(
        _("If it spawns a Gate and none is left to spawn, pick one on the board instead")
    )
    prompt = _("Where does {who} come back?", who=sheets.short(table, who))
    space = yield from choose("back", prompt, lambda: table.space_options(table.content.spaces))
    if space and (sheet := sheet_of(table, who)):
        sheet.space = space
        yield told(table, who, _("put their token on {space}", space=table.space(space)), space)
