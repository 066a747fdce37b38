"""Events, which anyone may play whenever no card is being resolved."""

from companion.engine.actions import Actions
from companion.engine.components import find
from companion.engine.lines import Line, detail, heading, instruction
from companion.engine.procedures import Procedure
from companion.errors import IllegalInput
from companion.frozen import frozen
from companion.games.family.draws import resolving
from companion.games.family.forecast import foresee
from companion.games.season0 import nouns
from companion.games.season0.components import Event
from companion.games.season0.rules import changes
from companion.games.season0.rules.acting import must_be_in_play
from companion.games.season0.table import Table
from companion.text import Text, _, labelled

action = Actions()


@frozen
class Aim:
    """What an Event is played on."""

    city: str | None
    player: str | int | None
    team: str | None
    origin: str | None

    def place(self, table: Table) -> str:
        if self.city is None:
            raise IllegalInput(_("Name a city"))
        return table.city(self.city)


def must_be_playable(table: Table, event: Event) -> None:
    """A card is played only if all of it can be resolved."""
    state = table.state
    must_be_in_play(table)
    if state.resolving:
        raise IllegalInput(_("No Event can be played between drawing a card and resolving it"))
    if table.whole and not table.may_be_held(event.id):
        raise IllegalInput(_("Nobody holds {card}", card=event.name))
    if not table.may_be_held(event.id):
        raise IllegalInput(_("{card} has already been played", card=event.name))
    match event.effect:
        case "darkness" if state.step != "actions":
            raise IllegalInput(_("This Event is played only among the actions"))
        case "move-team" if not any(table.teams()):
            raise IllegalInput(_("An Event must be resolved in full, and no team is on the board"))
        case "forecast" if not state.threat_deck.size:
            raise IllegalInput(_("The Threat deck has run out"))
        case "remove-threat" if not table.removable():
            raise IllegalInput(_("The Threat discard pile is empty"))
        case "skip-threats" if state.no_threats:
            raise IllegalInput(_("The next Threat cards are already skipped"))


@action
def play_event(
    table: Table,
    event: str,
    city: str | None = None,
    player: str | int | None = None,
    team: str | None = None,
    origin: str | None = None,
) -> Procedure[None]:
    card = find(event, table.events)
    must_be_playable(table, card)
    effect = _effect(table, card, Aim(city, player, team, origin))
    yield next(effect)
    if (pile := table.pile_with(card.id)) is not None:
        pile.remove(card.id)
    table.state.player_deck.discards.append(card.id)
    yield from effect


def _played(event: Event, effect: Text | None = None, *places: str) -> Line:
    return heading(labelled(event.name, effect or nouns.event_effect(event)), *places, applied=True)


def _effect(table: Table, event: Event, aim: Aim) -> Procedure[None]:
    state = table.state
    match event.effect:
        case "airlift" if aim.team is None:
            yield from _lift_a_pawn(table, event, aim)
        case "airlift" | "move-team":
            yield from _lift_a_team(table, event, aim)
        case "safehouse":
            origin = changes.safehouse_to_reuse(table, city := aim.place(table), aim.origin)
            yield _played(event, _("a safehouse in {city}", city=table.name(city)), city)
            yield from changes.put_safehouse(table, city, origin)
        case "remove-threat":
            yield from _remove_a_threat(table, event, aim.place(table))
        case "remove-agents":
            changes.must_have_agents(table, city := aim.place(table), event.amount)
            yield _played(event, changes.removal(table, city, event.amount), city)
            state.agents.remove(city, event.amount)
        case "forecast":
            yield _played(event)
            state.just_shuffled = False
            yield from resolving(state, foresee(table.dealer))
        case "darkness":
            yield _played(event)
            state.darkness = True
        case "skip-threats":
            yield _played(event)
            state.no_threats = True
        case "words":
            yield _played(event)
            yield instruction(_("Apply the effect. Enter what it changes in Fix table"))


def _lift_a_pawn(table: Table, event: Event, aim: Aim) -> Procedure[None]:
    if not table.whole:
        yield _played(event, _("a pawn goes anywhere"))
        return
    if aim.player is None:
        raise IllegalInput(_("Name a player or a team"))
    moved, city = table.player(aim.player), aim.place(table)
    changes.must_be_movable(table, moved, city)
    yield _played(event, _("{role} to {city}", role=table.who(moved), city=table.name(city)), city)
    yield from changes.arrive(table, moved, city)


def _lift_a_team(table: Table, event: Event, aim: Aim) -> Procedure[None]:
    if aim.team is None or aim.origin is None:
        raise IllegalInput(_("Name a team, and the city that it leaves"))
    move = changes.team_to_move(table, aim.team, aim.origin, aim.place(table))
    yield heading(event.name)
    yield changes.team_moves(table, *move)
    yield from changes.move_team(table, *move)


def _remove_a_threat(table: Table, event: Event, card: str) -> Procedure[None]:
    state, name = table.state, table.name(card)
    if card not in table.removable():
        raise IllegalInput(_("{card} is not in the Threat discard pile", card=name))
    yield _played(event, name, card)
    yield detail(_("The card {card} goes to the end-of-game area", card=name))
    if state.just_shuffled:
        yield instruction(_("Take it out before the discards are shuffled"))
    state.threat_deck.remove(card)
    state.just_shuffled = False
