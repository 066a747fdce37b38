"""Player cards that are only counted, at upkeep only.

An Epidemic is reported, and the first Infection card says that the other cards were none.
"""

from companion.engine.procedures import Procedure, agree
from companion.games.family.seeded import CARDS_A_TURN
from companion.games.pandemic.components import EPIDEMIC
from companion.games.pandemic.table import Table
from companion.text import Text, _


def uncounted(table: Table) -> int:
    """How many of this turn's Player cards may yet turn out to be Epidemics."""
    if table.whole or table.state.step == "infect":
        return 0
    return CARDS_A_TURN if table.state.step == "actions" else table.state.uncounted


def epidemic_chance(table: Table) -> float:
    """That the next thing to report is an Epidemic."""
    return table.state.player_deck.seed_chance(uncounted(table))


def may_come_late(table: Table) -> bool:
    """Whether one may have been forgotten among the cards that were counted off."""
    return not table.whole and table.state.step == "infect" and table.state.player_deck.seeds > 0


def why_no_epidemic(table: Table) -> Text | None:
    impossible = epidemic_chance(table) == 0
    return table.state.player_deck.why_no_seed(table.name(EPIDEMIC)) if impossible else None


def none_is_overlooked(table: Table) -> Procedure[bool]:
    """Asks only when a pile ends with this draw, and has not given its Epidemic."""
    if epidemic_chance(table) < 1:
        return True
    prompt = _("An Epidemic is due this turn. Go on without it?")
    table.state.resolving = True
    going_on = yield from agree("insist:no-epidemic", prompt, _("Yes, none came"), _("No, go back"))
    table.state.resolving = False
    return going_on


def count_an_epidemic(table: Table) -> None:
    within = max(1, uncounted(table))
    table.state.player_deck.take_seed(within)
    table.state.step, table.state.uncounted = "draw", within - 1


def count_the_rest(table: Table) -> None:
    table.state.player_deck.take_others(uncounted(table))
    table.state.step, table.state.uncounted = "infect", 0
