"""The Omen, Doom and the awakening."""

from collections.abc import Iterable
from dataclasses import replace

from companion.engine.dice import OMEN_DIE
from companion.engine.lines import detail, heading, instruction
from companion.engine.procedures import Procedure, roll
from companion.games.eldritch.nouns import OMENS
from companion.games.eldritch.table import Table
from companion.text import Text, _, labelled, ngettext


def resolve_omen_icon(table: Table) -> Procedure[None]:
    """The Omen die's house rule applies to a Mythos card's icon, and to no other advance."""
    source, steps = table.state.setup.omen_die, 1
    if source != "off":
        face = yield from roll("omen-die", _("Roll the Omen die"), source, OMEN_DIE)
        yield heading(labelled(_("Omen die"), OMEN_DIE.name_of(face)))
        track, here = table.content.omen, table.state.omen
        ahead = range(1, len(track) + 1)
        steps = next((n for n in ahead if track[(here + n) % len(track)] == face), 1)
    yield from advance_omen(table, steps)


def advance_omen(table: Table, spaces: int = 1) -> Procedure[None]:
    """Only the space on which it stops advances Doom."""
    state = table.state
    state.omen = (state.omen + spaces) % len(table.content.omen)
    yield heading(labelled(_("Omen"), OMENS[table.omen]), applied=True)
    from_tokens = state.omen_tokens if state.omen == 0 else 0
    yield from doom_from_matching_gates(table)
    why = ngettext(
        "{n} Eldritch token on the comet", "{n} Eldritch tokens on the comet", from_tokens
    )
    yield from advance_doom(table, from_tokens, why)


def move_omen(table: Table, position: int) -> Procedure[None]:
    table.state.omen = position % len(table.content.omen)
    yield heading(labelled(_("Omen"), omen_space(table, table.state.omen)))


def omen_space(table: Table, position: int) -> Text:
    """Two spaces share a symbol, so those are told apart by the one before."""
    track = table.content.omen
    if track.count(track[position]) == 1:
        return OMENS[track[position]]
    return _(
        "{omen}, after the {before}", omen=OMENS[track[position]], before=OMENS[track[position - 1]]
    )


def doom_from_matching_gates(table: Table) -> Procedure[None]:
    gates = table.matching_gates()
    if not gates:
        yield detail(_("No Gate matches, so none advances Doom"))
    why = ngettext("{n} Gate matches", "{n} Gates match", len(gates))
    yield from advance_doom(table, len(gates), why, (gate.token for gate in gates))


def advance_doom(table: Table, steps: int, why: Text, gates: Iterable[str] = ()) -> Procedure[None]:
    """What would pass 0 is applied as the back of the sheet directs. `gates` are the cause."""
    state, cause = table.state, replace(table.sheet, gates=tuple(gates))
    if steps and not state.awake:
        before = state.doom
        state.doom = max(0, before - steps)
        steps -= before - state.doom
        yield detail(labelled(doom_moved(before, state.doom), why))
        if state.doom == 0:
            yield from awaken(table)
    if steps:
        yield detail(labelled(_("Instead of {n} Doom", n=steps), why))
    for left in range(steps, 0, -1):
        yield from table.resolve(table.side.instead_of_doom, replace(cause, number=left))


def doom_moved(before: int, after: int) -> Text:
    return _("Doom {before} to {after}", before=before, after=after)


def awaken(table: Table) -> Procedure[None]:
    table.state.awake = True
    yield heading(_("{ancient_one} awakens", ancient_one=table.ancient_one.name))
    yield instruction(_("Flip the Ancient One sheet"))
    yield from table.resolve(table.side.awakening, table.sheet)
    if table.side.rule:
        yield instruction(table.side.rule)
