"""Fix table, for the board and the investigators. A fix sets a value and sets nothing off."""

from typing import Literal, TypeAlias

from pydantic import NonNegativeInt

from companion.engine.actions import Actions
from companion.engine.components import find
from companion.engine.lines import heading
from companion.engine.procedures import Procedure, agree
from companion.errors import IllegalInput
from companion.games.cthulhu import wording
from companion.games.cthulhu.rules import sanity as minds
from companion.games.cthulhu.rules.acting import after_setup
from companion.games.cthulhu.rules.cultists import awakening_ritual
from companion.games.cthulhu.rules.endings import ENDINGS, Ending, ending
from companion.games.cthulhu.rules.player_cards import keep_hands_to_limit
from companion.games.cthulhu.rules.turns import begin_turn, end_actions
from companion.games.cthulhu.rules.whereabouts import lose_sight
from companion.games.cthulhu.table import Table
from companion.games.family.fixing import fixed
from companion.text import Text, _

SANITY_TOKENS = 18
MOST_ACTIONS = 9

GateState: TypeAlias = Literal["open", "sealed", "elder-sign"]
OldOneState: TypeAlias = Literal["asleep", "awake", "cancelled"]
TurnPhase: TypeAlias = Literal["actions", "summoning"]

GATE_STATES: dict[GateState, Text] = {
    "open": _("gate open"),
    "sealed": _("gate sealed"),
    "elder-sign": _("sealed, Elder Sign up"),
}
OLD_ONE_STATES: dict[OldOneState, Text] = {
    "asleep": _("not revealed"),
    "awake": _("revealed"),
    "cancelled": _("revealed and cancelled"),
}
TURN_PHASES: dict[TurnPhase, Text] = {
    "actions": _("taking actions"),
    "summoning": _("about to reveal Summoning cards"),
}

action = Actions()


def _offer(reason: Ending) -> Procedure[None]:
    if (yield from agree("ending", _("{ending}. End the game?", ending=ENDINGS[reason]))):
        raise ending(reason)


def at_most(number: int, most: int) -> None:
    """A fix takes any number that the components could make."""
    if number > most:
        raise IllegalInput(_("{n} is too many: the most is {most}", n=number, most=most))


@action
def set_cultists(table: Table, location: str, to: NonNegativeInt) -> Procedure[None]:
    location = table.location(location)
    at_most(to, table.content.cultists)
    yield fixed(table.place(location), wording.cultists(to), location)
    table.state.cultists.set(location, to)


@action
def set_shoggoths(table: Table, location: str, to: NonNegativeInt) -> Procedure[None]:
    location = table.location(location)
    at_most(to, table.content.shoggoths)
    yield fixed(table.place(location), wording.shoggoths(to), location)
    table.state.shoggoths.set(location, to)


def gate_state(table: Table, town: str) -> GateState:
    if town == table.state.elder_sign:
        return "elder-sign"
    return "sealed" if town in table.state.sealed else "open"


@action
def set_gate(table: Table, town: str, to: GateState) -> Procedure[None]:
    state, card = table.state, find(town, table.content.towns)
    yield fixed(card.name, GATE_STATES[to], card.gate)
    state.sealed = [other for other in state.sealed if other != card.id]
    if to != "open":
        state.sealed.append(card.id)
    if to == "elder-sign":
        state.elder_sign = card.id
    elif state.elder_sign == card.id:
        state.elder_sign = None
    if not table.open_gates:
        yield from _offer("gates-sealed")


def old_one_state(table: Table, old_one: str) -> OldOneState:
    if old_one in table.state.cancelled:
        return "cancelled"
    return "awake" if old_one in table.state.old_ones else "asleep"


@action
def set_old_one(table: Table, old_one: str, to: OldOneState) -> Procedure[None]:
    """A permanent effect follows it. An instant one is neither applied nor taken back."""
    state, card = table.state, find(old_one, table.content.old_ones)
    yield fixed(card.name, OLD_ONE_STATES[to])
    cultists = table.cultists_in_game
    if to == "asleep":
        state.old_ones = [other for other in state.old_ones if other != card.id]
    elif card.id not in state.old_ones:
        state.old_ones.append(card.id)
    state.cancelled = [other for other in state.cancelled if other != card.id]
    if to == "cancelled":
        state.cancelled.append(card.id)
    state.cultists.supply += table.cultists_in_game - cultists
    if table.content.cthulhu.id in state.old_ones or len(state.old_ones) >= table.content.slots:
        yield from _offer("cthulhu")


@action
def hold_ritual(table: Table) -> Procedure[None]:
    """For one that the companion did not count."""
    after_setup(table)
    yield from awakening_ritual(table)
    if not table.state.resolving:
        yield from keep_hands_to_limit(table)


@action
def set_sanity(table: Table, investigator: str, to: NonNegativeInt) -> Procedure[None]:
    one = table.investigator(investigator)
    at_most(to, SANITY_TOKENS)
    yield fixed(table.who(one), _("{n} sanity", n=to))
    minds.set_sanity(table, one, to)
    if all(other.insane for other in table.state.investigators):
        yield from _offer("insanity")


@action
def put_investigator(table: Table, investigator: str, location: str) -> Procedure[None]:
    one, location = table.investigator(investigator), table.location(location)
    yield fixed(table.who(one), table.place(location), location)
    one.put(location)


@action
def replace_investigator(table: Table, investigator: str, by: str) -> Procedure[None]:
    """Two who are both in the game change seats."""
    after_setup(table)
    one, role = table.investigator(investigator), find(by, table.content.roles)
    yield heading(_("Corrected: {right}, not {wrong}", right=role.name, wrong=table.who(one)))
    before = table.side(table.active).actions
    for other in table.state.investigators:
        if other.role == role.id:
            other.role = one.role
    one.role = role.id
    if table.state.phase == "actions":
        table.turn.actions = max(0, table.turn.actions + table.side(table.active).actions - before)


@action
def set_turn(table: Table, investigator: str, phase: TurnPhase = "actions") -> Procedure[None]:
    """The Player deck is left as it is."""
    after_setup(table)
    state, one = table.state, table.investigator(investigator)
    yield fixed(table.who(one), TURN_PHASES[phase])
    for other in state.investigators:
        lose_sight(table, other)  # turns that we did not see may have been played
    state.actions_over = None
    yield from begin_turn(table, table.turn.number, state.investigators.index(one))
    if phase == "summoning":
        end_actions(table)
        state.phase = "summoning"


@action
def set_actions(table: Table, to: NonNegativeInt) -> Procedure[None]:
    at_most(to, MOST_ACTIONS)
    yield fixed(_("Actions left"), to)
    table.turn.actions = to
