"""The Omen, Doom and the awakening."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from companion.engine.dice import OMEN_DIE
from companion.engine.facts import fact
from companion.engine.lines import detail, heading, instruction
from companion.engine.procedures import Procedure, roll
from companion.engine.questions import Choose, Option
from companion.engine.rulebook import follows, under
from companion.engine.state import GameOver
from companion.games.eldritch.nouns import OMEN_COLOURS, OMENS
from companion.games.eldritch.rules import standing
from companion.games.eldritch.rules.disasters import disaster
from companion.games.eldritch.table import Cause, Table
from companion.games.eldritch.threats import OnOmen
from companion.text import Capitalised, Text, _, labelled, ngettext

NO_RETREAT = _("Doom cannot retreat after the awakening")


def resolve_omen_icon(table: Table) -> Procedure[None]:
    """The Omen die's house rule applies to a Mythos card's icon, and to no other advance."""
    source, steps = table.state.setup.omen_die, 1
    if source != "off":
        face = yield from roll("omen-die", _("Roll the Omen die"), source, OMEN_DIE)
        yield heading(labelled(_("Omen die"), OMEN_DIE.name_of(face))).citing("EH-H1")
        steps = spaces_to(table, face)
    yield from advance_omen(table, steps)


def spaces_to(table: Table, face: str) -> int:
    """How far a face of the Omen die takes the Omen. A blank is the usual one space."""
    track, here = table.content.omen, table.state.omen
    return next((n for n in range(1, len(track) + 1) if track[(here + n) % len(track)] == face), 1)


def tokens_on(table: Table, position: int) -> int:
    """Those that advance Doom. Where a Prelude put some on the comet, its own text says."""
    count = table.ancient_one.omen_tokens or not table.preludes
    return table.state.omen_tokens if count and not position else 0


def tokens_on_the_comet(n: int) -> Text:
    return ngettext("{n} Eldritch token on the comet", "{n} Eldritch tokens on the comet", n)


@follows("EH-54")
def advance_omen(table: Table, spaces: int = 1) -> Procedure[None]:
    """Only the space on which it stops advances Doom."""
    state = table.state
    state.omen = (state.omen + spaces) % len(table.content.omen)
    yield heading(labelled(_("Omen"), OMENS[table.omen]), applied=True)
    reached, from_tokens = table.omen, tokens_on(table, state.omen)
    triggers = list(omen_triggers(table))  # now: a side that this advance turns up comes too late
    yield from doom_from_matching_gates(table)
    yield from under("EH-1", advance_doom(table, from_tokens, tokens_on_the_comet(from_tokens)))
    for cause, trigger in triggers:
        if (trigger.omen or (yield from printed_omen(table))) == reached:
            yield from under("EH-1", table.resolve(trigger.then, cause))
    yield from standing.after(table, "omen")


def omen_triggers(table: Table) -> Iterator[tuple[Cause, OnOmen]]:
    for trigger in (*table.ancient_one.on_omen, *table.side.on_omen):
        yield table.sheet, trigger
    for prelude in table.preludes:
        for twist in table.twists_of(prelude):
            yield from ((Cause(prelude.id, prelude.name), trigger) for trigger in twist.on_omen)


def printed_omen(table: Table) -> Procedure[str]:
    """The symbol in the rules on the back of a sheet, where the content lacks it."""
    options = (Option(o, Capitalised(name), colour=OMEN_COLOURS[o]) for o, name in OMENS.items())
    prompt = _("{name}: which Omen does the back of the sheet name?", name=table.ancient_one.name)
    key = f"ancient-one/{table.ancient_one.id}/omen"
    return (yield from fact(table.state, Choose(key=key, prompt=prompt, options=tuple(options))))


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
    if steps and standing.awaits(table, "instead-of-doom"):
        yield detail(labelled(_("Instead of {n} Doom", n=steps), why)).citing("EH-68")
        yield from standing.after(table, "instead-of-doom")
        return
    while steps and table.doom_runs:  # as far as the next token, if there is one on the way
        before, state.doom_round = state.doom, state.round
        state.doom = max(0, before - steps, *(at for at in state.doom_tokens if at < before))
        steps -= before - state.doom
        yield detail(labelled(doom_moved(before, state.doom), why))
        if state.doom == 0:
            yield from run_out(table)
        elif state.doom in state.doom_tokens:
            state.doom_tokens.remove(state.doom)
            text = _("Discard the Eldritch token on Doom {space}", space=state.doom)
            yield detail(text).citing("EHX-21")
            yield from disaster(table)
    if steps:
        yield detail(labelled(_("Instead of {n} Doom", n=steps), why)).citing("EH-72")
        yield from under("EH-72", _instead_of_doom(table, steps, cause))


def _instead_of_doom(table: Table, steps: int, cause: Cause) -> Procedure[None]:
    effects, at_once = table.side.instead_of_doom, table.side.all_at_once
    if not at_once and len(effects) == 1 and (summed := effects[0].repeated(steps)):
        yield from table.resolve((summed,), cause)  # one line, not one for each step
        return
    for left in range(steps, 0, -steps if at_once else -1):
        yield from table.resolve(table.side.instead_of_doom, replace(cause, number=left))


def retreat_doom(table: Table, steps: int, why: Text | None = None) -> Procedure[None]:
    state, before = table.state, table.state.doom
    if not table.doom_runs:
        yield detail(NO_RETREAT).citing("EH-72")
        for _step in range(steps):
            yield from under("EH-1", table.resolve(table.side.instead_of_retreat, table.sheet))
        return
    state.doom = max(before, min(before + steps, table.content.last_doom_space))
    if state.doom > before:
        moved = doom_moved(before, state.doom)
        yield detail(labelled(moved, why) if why else moved)
    else:
        yield detail(_("Doom is at the end of its track") if steps else _("Doom does not retreat"))


def run_out(table: Table) -> Procedure[None]:
    if table.ancient_one.doom_ends_game:
        text = _("The world is lost to {cause}", cause=table.ancient_one.name)
        raise GameOver(won=False, reason="ancient-one", text=text)
    yield from awaken(table)


def doom_moved(before: int, after: int) -> Text:
    return _("Doom {before} to {after}", before=before, after=after)


@follows("EH-72")
def awaken(table: Table) -> Procedure[None]:
    table.state.awake = True
    yield heading(_("{ancient_one} awakens", ancient_one=table.ancient_one.name))
    yield instruction(_("Flip the Ancient One sheet"))
    if space := table.final_space:
        yield detail(labelled(table.space(space), _("add the Mystery token")), space)
    yield from table.resolve(table.side.awakening, table.sheet)
    if table.side.rule:
        yield instruction(table.side.rule)
