"""How the whole game joins the upkeep: its procedures, its acts and its cards."""

from collections.abc import Callable, Iterator
from functools import partial

from companion.engine.actions import Actions
from companion.engine.game import Printed
from companion.engine.inputs import Act
from companion.engine.procedures import Procedure
from companion.errors import IllegalInput
from companion.games.eldritch.components import Content
from companion.games.eldritch.investigators import decks, wording
from companion.games.eldritch.investigators.components import Card
from companion.games.eldritch.investigators.play import (
    actions,
    fixes,
    holdings,
    phases,
    results,
    seating,
)
from companion.games.eldritch.investigators.sheets import party, tracked
from companion.games.eldritch.table import Table
from companion.games.eldritch.wording import Wording
from companion.text import Text, _, dotted

RESULTS = Actions(results.action, holdings.action)
ACTS = Actions(actions.action, RESULTS, fixes.action)


def upkeep(table: Table, usual: Callable[[Table], Procedure[None]]) -> Procedure[None]:
    """`usual` is the setup or the Mythos phase, after which a round begins."""
    state = table.state
    if state.party and state.party.step != "mythos":
        yield from phases.turn(table)
        return
    before = (state.phase == "setup", state.round)
    yield from usual(table)
    if state.party and before != (False, state.round):
        yield from phases.begin_actions(table) if before[0] else phases.new_round(table)


def start(table: Table, act: Act, usual: Actions) -> Procedure[None]:
    """Any act may leave the active investigator with nothing to do, so the turn may pass on."""
    if not tracked(table):
        if act.name in ACTS and act.name not in usual:
            raise IllegalInput(_("That needs the whole-game depth"))
        yield from usual.start(act, table)
        return
    team = party(table)
    outermost, playing = not team.busy, act.name in actions.action
    playing |= act.name in RESULTS and team.turn.encounter is not None
    procedure = (ACTS if act.name in ACTS else Actions(usual, ACTS)).start(act, table)
    first = next(procedure)
    team.busy = True
    if outermost and playing:
        yield from phases.open_page(table)
    yield first
    yield from procedure
    if outermost:
        yield from phases.settle(table)


def printed(content: Content) -> Iterator[Printed]:
    def described(card: Card) -> Text:
        return dotted(*wording.described(Wording(content), card))

    for card in content.holding:
        effect = partial(described, card)
        yield Printed(decks.stream(card.deck), card.id, card.name, effect, copies=card.copies)
    for one in content.investigator:
        yield Printed(seating.STREAM, one.id, one.name)
