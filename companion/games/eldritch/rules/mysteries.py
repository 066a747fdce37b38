"""Mysteries, the Final Mystery, and winning."""

from companion.engine.lines import Line, detail, heading, instruction
from companion.engine.procedures import Procedure, agree, as_long_as
from companion.engine.state import GameOver
from companion.games.eldritch.rules.draws import draw_mystery
from companion.games.eldritch.rules.monsters import discard_monster, put_away
from companion.games.eldritch.state import Holder
from companion.games.eldritch.table import Cause, Table
from companion.games.eldritch.wording import wording
from companion.text import Text, _, all_of, labelled


def next_mystery(table: Table) -> Procedure[None]:
    """Whatever the count of solved Mysteries now calls for: one more, the Final one, or the win."""
    state, final = table.state, table.ancient_one.final
    if not table.enough_solved:
        yield from _enter_mystery(table)
    elif not state.awake or state.final == "solved":
        name = table.ancient_one.name
        reason = "final-mystery" if state.awake else "mysteries"
        raise GameOver(
            won=True, reason=reason, text=_("{ancient_one} is banished", ancient_one=name)
        )
    elif state.final == "waiting":
        state.final = "begun"
        yield heading(_("Final Mystery"))
        yield from table.resolve(final.enters, table.sheet)
        yield instruction(wording(table).goal(final))


def _enter_mystery(table: Table) -> Procedure[None]:
    def is_wanted() -> bool:
        return table.state.mystery is None and not table.enough_solved

    card = yield from as_long_as(is_wanted, draw_mystery(table))
    if card is None:
        return
    table.state.mystery, mystery = Holder(card=card), table.content.mysteries[card]
    yield heading(labelled(_("Mystery"), mystery.name))
    if mystery.space:
        token = _("add the Mystery token")
        yield detail(labelled(table.space(mystery.space), token), mystery.space)
    cause = Cause(card, mystery.name, mystery=True)
    yield from table.resolve(mystery.enters, cause)
    if table.is_present(cause):
        yield instruction(wording(table).goal(mystery))


def offer_next_mystery(table: Table) -> Procedure[None]:
    """A fix can leave the game short of a Mystery, of the Final one, or of its end."""
    state = table.state

    def is_due() -> bool:
        final_under_way = state.awake and state.final == "begun"
        return not final_under_way if table.enough_solved else state.mystery is None

    enough = table.enough_solved
    prompt = _("Enough Mysteries are solved. Go on from there?")
    asking = agree("go-on", prompt if enough else _("Draw the next Mystery?"))
    if (yield from as_long_as(lambda: is_due() and table.enough_solved == enough, asking)):
        yield from next_mystery(table)


def one_more_wins(table: Table) -> bool:
    state = table.state
    last = len(table.solved) + 1 >= table.ancient_one.mysteries
    return last and (not state.awake or state.final == "solved")


def progress(table: Table) -> Text:
    held, mystery = table.state.mystery, table.mystery
    assert held
    assert mystery
    return _("{done} of {total}", done=held.tokens, total=table.count(mystery.needs))


def advance(table: Table, held: Holder, by: int, *moved: Line) -> Procedure[None]:
    """`moved` says which pieces go onto the card or come off it."""
    held.tokens = max(0, held.tokens + by)
    yield heading(labelled(table.content.mysteries[held.card].name, progress(table)))
    yield from moved
    if is_complete(table):
        yield detail(_("It is solved at the end of the Mythos phase"))


def is_complete(table: Table) -> bool:
    held, mystery = table.state.mystery, table.mystery
    return bool(held and mystery and held.tokens >= table.count(mystery.needs))


def check_mystery(table: Table) -> Procedure[None]:
    """A Mystery is solved at the end of the Mythos phase, and only when the players say so."""
    if (mystery := table.mystery) is None:
        yield from offer_next_mystery(table)
        return
    asking = agree(f"solved:{mystery.id}", _("Is {mystery} solved?", mystery=mystery.name))
    if (yield from as_long_as(lambda: table.mystery is mystery and is_complete(table), asking)):
        yield from solve_mystery(table)


def solve_mystery(table: Table) -> Procedure[None]:
    state, mystery = table.state, table.mystery
    assert mystery
    table.solved.append(mystery.id)
    yield heading(labelled(_("Mystery solved"), mystery.name))
    yield from clear_mystery(table)
    for monster in table.monsters_of(mystery.defeat):
        yield from discard_monster(table, monster)
    if mystery.from_board and not mystery.tokens_stay and state.eldritch:
        spaces = all_of(map(table.space, state.eldritch))
        yield detail(labelled(spaces, _("discard the Eldritch token")), *state.eldritch)
        state.eldritch.clear()
    yield from next_mystery(table)


def clear_mystery(table: Table) -> Procedure[None]:
    """The active Mystery leaves play, and gives up what was put on it."""
    state, held, mystery = table.state, table.state.mystery, table.mystery
    if held is None or mystery is None:
        return
    state.mystery = None
    if mystery.space:
        token = _("discard the Mystery token")
        yield detail(labelled(table.space(mystery.space), token), mystery.space)
    for kind in held.monsters:
        yield detail(labelled(table.monster_name(kind), put_away(table, kind)))
    if held.gates:
        state.boxed_gates += held.gates
        yield detail(_("The Gates on the card go back in the box"))


def final_has_enough(table: Table) -> bool:
    state, final = table.state, table.ancient_one.final
    collecting = state.final == "begun" and not final.defeat
    return collecting and state.sheet.tokens >= table.count(final.needs)


def solve_final_mystery(table: Table) -> Procedure[None]:
    table.state.final = "solved"
    yield heading(_("The Final Mystery is solved"))
    yield from next_mystery(table)
