"""Where the pawns are. At upkeep only that is asked when it matters, and then remembered.

Only the active player's pawn ever moves, so an answer holds until its owner's next turn.
"""

from collections.abc import Collection, Iterable
from functools import partial

from companion.engine.procedures import Procedure, agree, choose
from companion.games.cthulhu.state import Investigator
from companion.games.cthulhu.table import Table
from companion.text import _, one_of


def lose_sight(table: Table, investigator: Investigator) -> None:
    if not table.whole_game:
        investigator.may_be_at = list(table.content.locations)


def on_the_way(table: Table, investigator: Investigator, roll: Procedure[None]) -> Procedure[None]:
    """A roll reported after its player's actions was not always made where they ended."""
    if investigator is not table.last_to_act:
        yield from roll
        return
    place, may_be_at = investigator.place, investigator.may_be_at
    lose_sight(table, investigator)
    yield from roll
    investigator.place, investigator.may_be_at = place, may_be_at


def locate(table: Table, investigator: Investigator) -> Procedure[str]:
    location = yield from choose(
        f"where:{investigator.role}",
        _("Where is the {who}?", who=table.who(investigator)),
        lambda: table.location_options(investigator.whereabouts),
    )
    investigator.put(location or investigator.place)
    return investigator.place


def narrow(investigator: Investigator, locations: Iterable[str]) -> None:
    """The pawn is on one of these, if it can be."""
    possible = [location for location in locations if location in investigator.whereabouts]
    if len(possible) == 1:
        investigator.put(possible[0])
    elif possible:
        investigator.may_be_at = possible


def who_is_on(table: Table, locations: Collection[str]) -> Procedure[list[Investigator]]:
    """In turn order. One answer does for all the locations when nobody is on any."""
    here, someone = set(locations), False

    def doubtful() -> list[Investigator]:
        return [
            one
            for one in table.in_turn_order
            if here.intersection(one.whereabouts) and not here.issuperset(one.whereabouts)
        ]

    while unsure := doubtful():
        places = one_of(map(table.place, locations))
        if len(unsure) == 1:
            prompt = _("Is the {who} at the {places}?", who=table.who(unsure[0]), places=places)
        elif someone:
            prompt = _("Is anyone else at the {places}?", places=places)
        else:
            prompt = _("Is anyone at the {places}?", places=places)
        if someone := (yield from agree(f"anyone:{','.join(locations)}", prompt)):
            options = partial(table.investigator_options, unsure)
            role = yield from choose("who", _("Who is there?"), options)
            narrow(table.investigator(role), locations)
        else:
            for one in unsure:
                narrow(one, [location for location in one.whereabouts if location not in here])
    return [one for one in table.in_turn_order if here.issuperset(one.whereabouts)]
