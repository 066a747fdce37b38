"""Defeating cultists and Shoggoths, and the Occultist's ways of moving them."""

from collections import Counter

from pydantic import PositiveInt

from companion.engine.actions import Actions
from companion.engine.lines import heading
from companion.engine.procedures import Procedure
from companion.errors import IllegalInput
from companion.games.cthulhu.components import MOST_CULTISTS, Ability
from companion.games.cthulhu.rules.acting import afford, site, spend
from companion.games.cthulhu.rules.player_cards import draw_relic
from companion.games.cthulhu.rules.shoggoths import SHOGGOTH, terrify
from companion.games.cthulhu.table import Table
from companion.games.cthulhu.wording import ABILITIES, cultists, journey, shoggoths
from companion.games.family.pieces import Pieces
from companion.text import Text, _, labelled

SHOGGOTH_ACTIONS = 3
MOVE_SHOGGOTH_ACTIONS = 2
CULTIST_REACH = 2
NO_CULTIST = _("there is no cultist")
NO_SHOGGOTH = _("there is no Shoggoth")

action = Actions()


@action
def defeat_cultist(
    table: Table, location: str | None = None, count: PositiveInt = 1
) -> Procedure[None]:
    pieces, here = table.state.cultists, site(table, location)
    _must_hold(table, pieces, here, NO_CULTIST)
    if table.whole_game and table.has(table.active, "defeats-all"):
        count, cost = pieces.at(here), 1
    else:
        cost = count
    if count > pieces.at(here):
        cause = _("only {pieces}", pieces=cultists(pieces.at(here)))
        raise IllegalInput(labelled(table.place(here), cause))
    afford(table, cost)
    text = _("defeat {pieces}", pieces=cultists(count))
    yield heading(labelled(table.place(here), text), here, applied=True)
    spend(table, cost)
    pieces.remove(here, count)
    table.turn.fought = True


@action
def defeat_shoggoth(table: Table, location: str | None = None) -> Procedure[None]:
    pieces, here = table.state.shoggoths, site(table, location)
    _must_hold(table, pieces, here, NO_SHOGGOTH)
    afford(table, cost := shoggoth_cost(table))
    text = _("defeat {pieces}", pieces=shoggoths(1))
    yield heading(labelled(table.place(here), text), here, applied=True)
    spend(table, cost)
    if cost < SHOGGOTH_ACTIONS:
        table.turn.used.append("quick-shoggoth")
    pieces.remove(here)
    # At upkeep only the report may be late, so nobody is named.
    yield from draw_relic(table, table.active if table.whole_game else None)


def shoggoth_cost(table: Table) -> int:
    quick = table.has(table.active, "quick-shoggoth") and "quick-shoggoth" not in table.turn.used
    return 1 if quick else SHOGGOTH_ACTIONS


@action
def move_cultist(table: Table, location: str, to: str) -> Procedure[None]:
    pieces, origin, goal = table.state.cultists, table.location(location), table.location(to)
    ability = _occultists(table, "moves-cultist", "moves-two-cultists")
    in_pairs = ability == "moves-two-cultists"
    _must_hold(table, pieces, origin, NO_CULTIST)
    if not 0 < table.content.map.distances(origin)[goal] <= (1 if in_pairs else CULTIST_REACH):
        raise IllegalInput(ABILITIES[ability])
    if pieces.at(goal) >= MOST_CULTISTS:
        raise IllegalInput(labelled(table.place(goal), _("no room for a fourth cultist")))
    led_to = table.turn.led_to
    second = in_pairs and led_to is not None and pieces.at(origin) > (origin == led_to)
    afford(table, 0 if second else 1)
    way = journey(table.place(origin), table.place(goal))
    yield heading(labelled(_("Cultist"), way), goal, applied=True, arrows=[(origin, goal)])
    spend(table, 0 if second else 1)
    pieces.move(origin, goal)
    if in_pairs and not second:
        table.turn.led_to = goal


@action
def move_shoggoth(table: Table, location: str, to: str) -> Procedure[None]:
    pieces, origin, goal = table.state.shoggoths, table.location(location), table.location(to)
    ability = _occultists(table, "moves-shoggoth")
    _must_hold(table, pieces, origin, NO_SHOGGOTH)
    if goal not in table.content.neighbours(origin):
        raise IllegalInput(ABILITIES[ability])
    afford(table, MOVE_SHOGGOTH_ACTIONS)
    way = journey(table.place(origin), table.place(goal))
    yield heading(labelled(SHOGGOTH, way), goal, applied=True, arrows=[(origin, goal)])
    spend(table, MOVE_SHOGGOTH_ACTIONS)
    pieces.move(origin, goal)
    yield from terrify(table, Counter([goal]))


def _occultists(table: Table, *wanted: Ability) -> Ability:
    """At upkeep only a move may be reported late, when the turn has passed."""
    for investigator in [table.active] if table.whole_game else table.state.investigators:
        for ability in wanted:
            if table.has(investigator, ability):
                return ability
    if len(wanted) == 1:
        raise IllegalInput(_("Only the Occultist, while sane, can move a Shoggoth"))
    raise IllegalInput(_("Only the Occultist can move cultists"))


def _must_hold(table: Table, pieces: Pieces, location: str, otherwise: Text) -> None:
    if not pieces.at(location):
        raise IllegalInput(labelled(table.place(location), otherwise))
