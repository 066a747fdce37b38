"""The score of a game that is won. Lower is better."""

from collections.abc import Iterator

from companion.engine.lines import Line, detail, heading, instruction
from companion.frozen import frozen
from companion.games.eldritch.investigators.sheets import count, in_turn, tracked
from companion.games.eldritch.table import Table
from companion.text import Text, _, labelled


@frozen
class Held:
    """What the investigators have between them."""

    curses: int  # Cursed and Dark Pact Conditions
    blessings: int
    clues: int


def held(table: Table) -> Held | None:
    """None at upkeep only, where just the players know."""

    def total(*things: str) -> int:
        return sum(count(table, who, what) for who in in_turn(table) for what in things)

    return (
        Held(total("cursed", "dark-pact"), total("blessed"), total("clue"))
        if tracked(table)
        else None
    )


def points(table: Table, sheets: Held | None) -> list[tuple[Text, int]]:
    state = table.state
    rows: list[tuple[Text, int]] = [
        (_("Gates"), len(state.gates)),
        (_("Monsters"), _thirds(len(state.monsters))),
        (_("Rumors"), 3 * len(table.rumors())),
        (_("Doom"), -state.doom),
    ]
    if sheets:
        rows += [
            (_("Cursed and Dark Pact"), sheets.curses),
            (_("Blessed"), -sheets.blessings),
            (_("Clues"), -_thirds(sheets.clues)),
        ]
    return rows


def score(table: Table, sheets: Held | None) -> int:
    return sum(worth for _what, worth in points(table, sheets))


def tell_score(table: Table) -> Iterator[Line]:
    sheets = held(table)
    yield heading(labelled(_("Score") if sheets else _("Score of the board"), score(table, sheets)))
    for what, worth in points(table, sheets):
        if worth:
            yield detail(labelled(what, f"{worth:+}"))
    if sheets is None:
        yield instruction(_("Touch Score to count Clues and Conditions too. Lower is better"))


def _thirds(number: int) -> int:
    return -(-number // 3)
