"""What the players report, at any moment. Unlike a fix, a report has its consequences."""

from typing import Annotated, TypeAlias

from pydantic import Field

from companion.engine.actions import Actions
from companion.engine.lines import detail, heading, warning
from companion.engine.procedures import Procedure, agree, as_long_as
from companion.errors import IllegalInput
from companion.games.eldritch.rules import (
    cards,
    clues,
    doom,
    gates,
    investigators,
    monsters,
    mysteries,
)
from companion.games.eldritch.rules.finding import (
    card_in_play,
    clue_on,
    gate_on,
    missing,
    monster_on,
    space_id,
)
from companion.games.eldritch.state import Holder, Monster, Placed
from companion.games.eldritch.table import Cause, Table
from companion.text import Text, _, labelled

Space: TypeAlias = str | int
Steps: TypeAlias = Annotated[int, Field(ge=1, le=20)]
Change: TypeAlias = Annotated[int, Field(ge=-20, le=20)]

action = Actions()


# Gates


@action
def close_gate(table: Table, space: Space) -> Procedure[None]:
    gate = gate_on(table, space)
    yield heading(labelled(_("Gate closed"), table.space(gate.space)))
    yield from gates.discard_gate(table, gate)
    yield from map(warning, closing_bans(table))


def closing_bans(table: Table) -> list[Text]:
    in_play = [table.content.cards[played.card] for played in table.in_play()]
    return [
        _("{card} forbids closing Gates", card=card.name)
        for card in in_play
        if card.keeps_gates_open
    ]


@action
def discard_gate(table: Table, space: Space) -> Procedure[None]:
    gate = gate_on(table, space)
    yield heading(labelled(_("Gate discarded"), table.space(gate.space)))
    yield from gates.discard_gate(table, gate)


@action
def move_gate(table: Table, space: Space, to: Space) -> Procedure[None]:
    yield from _move(table, _("Gate moved"), gate_on(table, space), space_id(table, to))


def _move(table: Table, what: Text, piece: Placed | Monster, to: str) -> Procedure[None]:
    way = _("{start} to {end}", start=table.space(piece.space), end=table.space(to))
    piece.space = to
    yield heading(labelled(what, way), to)


@action
def spawn_gate(table: Table) -> Procedure[None]:
    yield heading(_("Gate spawned"))
    yield from gates.spawn_gate(table)


# Monsters


@action
def defeat_monster(table: Table, monster: str, space: Space) -> Procedure[None]:
    beaten, final = monster_on(table, monster, space), table.ancient_one.final
    if is_immune(table, beaten):
        name, n = table.monster_name(beaten.kind), table.ancient_one.mysteries
        raise IllegalInput(
            _("{monster} is immune until {n} Mysteries are solved", monster=name, n=n)
        )
    yield heading(labelled(_("Monster defeated"), table.monster_name(beaten.kind)))
    yield from monsters.discard_monster(table, beaten)
    for rumor in table.rumors():
        if table.content.cards[rumor.card].defeat == beaten.kind:
            yield from cards.solve_rumor(table, rumor)
    if table.state.mystery and table.mystery and table.mystery.defeat == beaten.kind:
        yield from _progress(table, table.state.mystery, 1)
    if final.defeat == beaten.kind and table.state.awake:
        yield from mysteries.solve_final_mystery(table)


def is_immune(table: Table, monster: Monster) -> bool:
    final = table.ancient_one.final
    return final.immune and final.defeat == monster.kind and not table.enough_solved


@action
def discard_monster(table: Table, monster: str, space: Space) -> Procedure[None]:
    discarded = monster_on(table, monster, space)
    yield heading(labelled(_("Monster discarded"), table.monster_name(discarded.kind)))
    yield from monsters.discard_monster(table, discarded)


@action
def move_monster(table: Table, monster: str, space: Space, to: Space) -> Procedure[None]:
    moved = monster_on(table, monster, space)
    yield from _move(table, table.monster_name(moved.kind), moved, space_id(table, to))


@action
def spawn_monster(table: Table, space: Space | None = None) -> Procedure[None]:
    """With no space, on a random one."""
    where = None if space is None else space_id(table, space)
    yield heading(_("Monster spawned"))
    yield from monsters.spawn_monster(table, where or (yield from clues.random_space(table)))


# Clues


@action
def take_clue(table: Table, space: Space) -> Procedure[None]:
    clues.discard_clue(table, clue := clue_on(table, space))
    yield heading(labelled(_("Clue taken"), table.space(clue.space)))


@action
def discard_clue(table: Table, space: Space) -> Procedure[None]:
    clues.discard_clue(table, clue := clue_on(table, space))
    yield heading(labelled(_("Clue discarded"), table.space(clue.space)))


@action
def move_clue(table: Table, space: Space, to: Space) -> Procedure[None]:
    yield from _move(table, _("Clue moved"), clue_on(table, space), space_id(table, to))


@action
def spawn_clue(table: Table, space: Space | None = None) -> Procedure[None]:
    """With no space, on the one that the Clue names."""
    where = None if space is None else space_id(table, space)
    yield heading(_("Clue spawned"))
    yield from clues.spawn_clue(table, where)


# Mysteries


def _active(table: Table) -> Holder:
    if table.state.mystery is None:
        raise IllegalInput(_("No Mystery is active"))
    return table.state.mystery


def _progress(table: Table, mystery: Holder, by: int) -> Procedure[None]:
    mystery.tokens = max(0, mystery.tokens + by)
    name = table.content.mysteries[mystery.card].name
    yield heading(labelled(name, mysteries.progress(table)))
    if mysteries.is_complete(table):
        yield detail(_("It is solved at the end of the Mythos phase"))


@action
def advance_mystery(table: Table, by: Change = 1, space: Space | None = None) -> Procedure[None]:
    """`space` is where the Gate or the Eldritch token put on the card came from."""
    mystery, state = _active(table), table.state
    takes_gates = table.content.mysteries[mystery.card].token == "gate"
    if takes_gates and space is not None:
        state.gates.remove(gate := gate_on(table, space))
        mystery.gates.append(gate.token)
    elif takes_gates and by > 0 and state.gate_stack.discards:
        mystery.gates.append(state.gate_stack.discards.pop())  # its closing came first
    elif takes_gates and by < 0 and mystery.gates:
        state.gate_stack.discards.append(mystery.gates.pop())
    elif space is not None:
        if (where := space_id(table, space)) not in state.eldritch:
            raise missing(table, _("Eldritch token"), where)
        state.eldritch.remove(where)
    yield from _progress(table, mystery, by)


@action
def put_monster_on_mystery(table: Table, monster: str, space: Space) -> Procedure[None]:
    mystery = _active(table)
    yield from _progress(table, mystery, _hold(table, mystery, monster_on(table, monster, space)))


def _hold(table: Table, holder: Holder, monster: Monster) -> int:
    table.state.monsters.remove(monster)
    holder.monsters.append(monster.kind)
    return table.toughness(monster.kind)


@action
def solve_mystery(table: Table) -> Procedure[None]:
    _active(table)
    yield from mysteries.solve_mystery(table)


@action
def advance_final_mystery(table: Table) -> Procedure[None]:
    if table.state.final != "begun" or table.ancient_one.final.defeat:
        raise IllegalInput(_("No Final Mystery is collecting tokens"))
    yield heading(_("Final Mystery"))
    yield from cards.change_tokens(table, table.sheet, 1)
    if table.state.sheet.tokens >= table.count(table.ancient_one.final.needs):
        yield from mysteries.solve_final_mystery(table)


# Mythos cards in play


@action
def solve_rumor(table: Table, card: str | int) -> Procedure[None]:
    rumor = card_in_play(table, card)
    yield from cards.solve_rumor(table, rumor)
    for monster in table.monsters_of(table.content.cards[rumor.card].defeat):
        yield from monsters.discard_monster(table, monster)  # that is how it was solved


@action
def discard_card(table: Table, card: str | int) -> Procedure[None]:
    yield from cards.discard_card(table, card_in_play(table, card))


@action
def change_tokens(table: Table, by: Change, card: str | int | None = None) -> Procedure[None]:
    """With no card, on the Ancient One sheet."""
    cause = table.sheet if card is None else table.cause(card_in_play(table, card))
    yield from cards.change_tokens(table, cause, by)
    yield from offer_what_follows(table, cause)


def offer_what_follows(table: Table, cause: Cause) -> Procedure[None]:
    """Tokens changed by hand may have been a slip, so their threshold is only offered."""

    def is_full() -> bool:
        return bool((card := table.card(cause.card)) and cards.has_enough(table, card))

    asking = agree("run-out", _("{card} has no token left. Resolve that now?", card=cause.name))
    if (yield from as_long_as(lambda: cards.has_run_out(table, cause), asking)):
        yield from cards.run_out(table, cause)
    asking = agree("full", _("Is {mystery} solved?", mystery=cause.name))
    if (yield from as_long_as(is_full, asking)) and (card := table.card(cause.card)):
        yield from cards.solve_rumor(table, card)


@action
def put_monster_on_card(
    table: Table, card: str | int, monster: str, space: Space
) -> Procedure[None]:
    rumor = card_in_play(table, card)
    toughness = _hold(table, rumor, monster_on(table, monster, space))
    yield from cards.change_tokens(table, table.cause(rumor), toughness)
    if cards.has_enough(table, rumor):
        yield from cards.solve_rumor(table, rumor)


# Doom, the Omen and investigators


@action
def advance_doom(table: Table, by: Steps = 1) -> Procedure[None]:
    yield heading(_("Doom advances by {n}", n=by))
    yield from doom.advance_doom(table, by, _("as reported"))


@action
def retreat_doom(table: Table, by: Steps = 1) -> Procedure[None]:
    state = table.state
    if state.awake:
        raise IllegalInput(_("Doom cannot retreat after the awakening"))
    before, state.doom = state.doom, min(state.doom + by, table.content.last_doom_space)
    yield heading(_("Doom retreats by {n}", n=by))
    yield detail(doom.doom_moved(before, state.doom))


@action
def advance_omen(table: Table, by: Steps = 1) -> Procedure[None]:
    for _step in range(by):
        yield from doom.advance_omen(table)


@action
def move_omen(table: Table, to: Annotated[int, Field(ge=1, le=4)]) -> Procedure[None]:
    """Spaces are counted clockwise from the comet, which is 1. Doom does not advance."""
    yield from doom.move_omen(table, to - 1)


@action
def defeat_investigator(table: Table) -> Procedure[None]:
    yield from investigators.defeat_investigator(table, devoured=False)


@action
def devour_investigator(table: Table) -> Procedure[None]:
    yield from investigators.defeat_investigator(table, devoured=True)
