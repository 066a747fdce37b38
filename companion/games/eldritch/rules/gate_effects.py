"""What effects do to Gates."""

from collections.abc import Callable

from companion.engine.lines import detail, instruction
from companion.engine.procedures import Procedure, choose
from companion.engine.questions import Option
from companion.games.eldritch import effects as fx
from companion.games.eldritch.rules import doom, gates
from companion.games.eldritch.rules.draws import draw_gate
from companion.games.eldritch.state import Placed
from companion.games.eldritch.table import Cause, Table
from companion.text import Text, _, labelled

NO_MORE = Option("none", _("No more"))


def _choose_gate(
    table: Table, prompt: Text, among: Callable[[], list[Placed]], *others: Option
) -> Procedure[Placed | None]:
    token = yield from choose(
        "which-gate", prompt, lambda: [*others, *gates.gate_options(table, among())]
    )
    return table.gate(token)


def discard_gate(table: Table, effect: fx.DiscardGate, cause: Cause) -> Procedure[None]:
    yield instruction(_("Discard a Gate. Doom advances unless it matches the Omen"))
    gate = yield from _choose_gate(table, _("Which Gate is discarded?"), lambda: table.state.gates)
    if gate is None:
        yield detail(_("There is no Gate, so nothing happens"))
        return
    matches = gate in table.matching_gates()
    yield from gates.discard_gate(table, gate)
    yield from doom.advance_doom(table, 0 if matches else effect.doom_unless_matching, cause.name)


def gate_to_sheet(table: Table, cause: Cause) -> Procedure[None]:
    """The Gate that would have advanced Doom or, failing that, the top of the stack."""

    def causes() -> list[Placed]:
        left = [gate for gate in table.state.gates if gate.token in cause.gates]
        return left[:1] if len(left) <= (cause.number or 1) else left  # all go: no choice

    if gate := (yield from _choose_gate(table, _("Which Gate goes on the sheet?"), causes)):
        yield from _onto_sheet(table, gate)
    elif token := (yield from draw_gate(table)):
        table.state.sheet.gates.append(token)
        yield detail(
            _("Put the Gate of {space}, from the stack, on the sheet", space=table.space(token))
        )
    else:
        yield detail(_("No Gate is left to put on the sheet"))


def note_gates_to_sheet(table: Table, effect: fx.NoteGatesToSheet, cause: Cause) -> Procedure[None]:
    prompt = _("Does a Gate go on the sheet?")
    for _investigator in range(table.state.setup.players - table.state.eliminated):
        gate = yield from _choose_gate(table, prompt, lambda: table.state.gates, NO_MORE)
        if gate is None:
            return
        yield from _onto_sheet(table, gate)
        yield from table.resolve(effect.then, cause)


def _onto_sheet(table: Table, gate: Placed) -> Procedure[None]:
    table.state.gates.remove(gate)
    table.state.sheet.gates.append(gate.token)
    yield detail(labelled(table.space(gate.space), _("put the Gate on the sheet")), gate.space)


def discard_matching_gates(
    table: Table, effect: fx.DiscardMatchingGates, cause: Cause
) -> Procedure[None]:
    matching = table.matching_gates()
    if not matching:
        yield detail(_("No Gate matches, so nothing happens"))
    for gate in matching:
        yield from gates.discard_gate(table, gate)
    yield from doom.advance_doom(table, effect.doom_each * len(matching), cause.name)
