"""Spawning and discarding Gates, and the Monster surge."""

from companion.engine.lines import detail, heading
from companion.engine.procedures import Procedure
from companion.engine.questions import Option
from companion.games.eldritch.nouns import OMEN_COLOURS, OMENS
from companion.games.eldritch.rules.doom import advance_doom
from companion.games.eldritch.rules.draws import draw_gate
from companion.games.eldritch.rules.monsters import spawn_monster
from companion.games.eldritch.state import Placed
from companion.games.eldritch.table import Table
from companion.text import _, labelled


def spawn_gates(table: Table) -> Procedure[None]:
    yield heading(_("Gates"))
    for _gate in range(table.state.reference["gates"]):
        yield from spawn_gate(table)


def spawn_gate(table: Table) -> Procedure[None]:
    token = yield from draw_gate(table)
    if token is None:
        yield from advance_doom(table, 1, _("no Gate is left to spawn"))
        return
    table.state.gates.append(Placed(token=token, space=token))
    omen = OMENS[table.content.gates[token]]
    yield detail(labelled(table.space(token), _("add its Gate ({omen})", omen=omen)), token)
    yield from spawn_monster(table, token)


def monster_surge(table: Table) -> Procedure[None]:
    yield heading(_("Monster surge"))
    spaces = dict.fromkeys(gate.space for gate in table.matching_gates())
    if not spaces:
        yield detail(_("No Gate matches, so one spawns instead"))
        yield from spawn_gate(table)
    for space in spaces:
        for _monster in range(table.state.reference["surge"]):
            yield from spawn_monster(table, space)


def discard_gate(table: Table, gate: Placed) -> Procedure[None]:
    table.state.gates.remove(gate)
    table.state.gate_stack.discards.append(gate.token)
    yield detail(labelled(table.space(gate.space), _("discard the Gate")), gate.space)


def gate_options(table: Table, gates: list[Placed]) -> list[Option]:
    omens = [table.content.gates[gate.token] for gate in gates]
    return [
        Option(gate.token, table.space(gate.space), OMENS[omen], gate.space, OMEN_COLOURS[omen])
        for gate, omen in zip(gates, omens, strict=True)
    ]


def gate_named(table: Table, token: str | None) -> Placed | None:
    return next((gate for gate in table.state.gates if gate.token == token), None)
