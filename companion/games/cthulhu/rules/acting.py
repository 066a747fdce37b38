"""What every action has in common: when it is allowed, and what follows it."""

from companion.engine.lines import title
from companion.engine.procedures import Procedure
from companion.errors import IllegalInput
from companion.games.cthulhu.rules.player_cards import keep_hands_to_limit
from companion.games.cthulhu.rules.whereabouts import lose_sight
from companion.games.cthulhu.table import Table
from companion.text import _


def carry_out(table: Table, action: Procedure[None]) -> Procedure[None]:
    """An action refuses before its first line, and changes nothing until after it."""
    state = table.state
    after_setup(table)
    first = next(action)
    if table.whole_game and state.phase == "actions" and not table.turn.begun:
        yield title(_("Actions"))
        table.turn.begun = True
    yield first
    state.acting += 1
    yield from action
    if not state.resolving:
        yield from keep_hands_to_limit(table)
    state.acting -= 1
    if state.phase == "actions" and not state.acting:
        lose_sight(table, table.active)  # the pawn may move on


def afford(table: Table, cost: int = 1) -> None:
    """At upkeep only the players count their own actions, and may report one late."""
    if not table.whole_game:
        return
    if table.state.phase != "actions":
        raise IllegalInput(_("The actions of this turn are over"))
    if table.state.acting or table.state.resolving:
        raise IllegalInput(_("Answer the question on the screen first"))
    table.turn.afford(cost)


def spend(table: Table, cost: int = 1) -> None:
    if table.whole_game:
        table.turn.spend(cost)


def after_setup(table: Table) -> None:
    if table.state.phase == "setup":
        raise IllegalInput(_("Finish the setup first"))


def whole_game_only(table: Table) -> None:
    if not table.whole_game:
        raise IllegalInput(_("At upkeep only, pawns and hands are not tracked"))


def site(table: Table, location: str | None) -> str:
    """Where an action is taken: under the active pawn, which at upkeep only must be said."""
    if not table.whole_game:
        if location is None:
            raise IllegalInput(_("Say on which location"))
        return table.location(location)
    here = table.active.place
    if location is not None and table.location(location) != here:
        raise IllegalInput(
            _(
                "That is done on the spot, and the {who} is at the {place}",
                who=table.who(table.active),
                place=table.place(here),
            )
        )
    return here
