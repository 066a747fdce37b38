"""What can be read off the sheets. `who` is an investigator's id, who may since have fallen."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar, get_args

from companion.engine.lines import Line, detail
from companion.engine.procedures import Procedure, Step, relayed
from companion.engine.questions import Option
from companion.frozen import frozen
from companion.games.eldritch.effects import Skill
from companion.games.eldritch.investigators.components import Card, Investigator
from companion.games.eldritch.investigators.powers import Powers, Quirk, Token
from companion.games.eldritch.investigators.state import Held, Party, Sheet
from companion.games.eldritch.table import Cause, Table
from companion.text import Name, Text, concerning

T = TypeVar("T")

TOKENS: tuple[Token, ...] = get_args(Token)


@frozen
class Owned(Cause):
    """The cause of an effect that is printed on an investigator's sheet or card."""

    owner: str = ""
    uid: int | None = None
    ones: bool = False  # every die that it rolls counts as a 1


@frozen
class Source:
    """An investigator's own abilities, or a card of theirs."""

    owner: Sheet
    printed: Investigator | Card
    held: Held | None = None

    @property
    def id(self) -> str:
        return self.printed.id

    @property
    def used(self) -> list[str]:
        return (self.held or self.owner).used

    @property
    def cause(self) -> Owned:
        uid = self.held.uid if self.held else None
        return Owned(self.id, self.printed.name, owner=self.owner.investigator, uid=uid)


def tracked(table: Table) -> bool:
    return table.state.party is not None


def party(table: Table) -> Party:
    assert table.state.party is not None
    return table.state.party


def sheet_of(table: Table, who: str | None) -> Sheet | None:
    return party(table).sheet(who)


def standing(table: Table, who: str) -> bool:
    return sheet_of(table, who) is not None


def in_turn(table: Table) -> list[str]:
    """From the Lead clockwise. Nobody at upkeep only."""
    seated = [sheet.investigator for sheet in party(table).sheets] if tracked(table) else []
    first = seated.index(lead) if seated and (lead := party(table).lead) in seated else 0
    return seated[first:] + seated[:first]


def name(table: Table, who: str) -> Name:
    return table.all_content.roster[who].name


def short(table: Table, who: str) -> str:
    return table.all_content.roster[who].short


def card(table: Table, id_: str) -> Card:
    return table.all_content.holdings[id_]


def told(table: Table, who: str, text: Text, *places: str) -> Line:
    return detail(concerning(short(table, who), text), *places)


def option(table: Table, who: str) -> Option:
    where = space(table, who)
    return Option(who, short(table, who), table.space(where) if where else None)


def space(table: Table, who: str) -> str | None:
    return sheet.space if (sheet := sheet_of(table, who)) else None


def on(table: Table, where: str | None) -> list[str]:
    """Those who are off the board share no space."""
    return [who for who in in_turn(table) if where and space(table, who) == where]


def on_board(table: Table) -> list[str]:
    return [who for who in in_turn(table) if space(table, who)]


def modifier(table: Table, who: str, which: Skill) -> int:
    return sheet.modifiers.get(which, 0) if (sheet := sheet_of(table, who)) else 0


def skill(table: Table, who: str, which: Skill) -> int:
    """Its value, in which no bonus counts."""
    return table.all_content.roster[who].skills[which] + modifier(table, who, which)


def held(table: Table, who: str, what: str = "") -> list[Card]:
    sheet = sheet_of(table, who)
    cards = [card(table, one.card) for one in sheet.cards] if sheet else []
    return [one for one in cards if one.is_a(what)]


def count(table: Table, who: str, what: str) -> int:
    """Of a token, or of the cards that are `what`."""
    if (sheet := sheet_of(table, who)) is None:
        return 0
    if what == "ticket":
        return sheet.has("train-ticket") + sheet.has("ship-ticket")
    if what in ("improvement", "impairment"):
        sign = 1 if what == "improvement" else -1
        return sum(max(0, sign * steps) for steps in sheet.modifiers.values())
    return sheet.has(what) if what in TOKENS else len(held(table, who, what))


def sources(table: Table, who: str, *, shared: bool = False) -> list[Source]:
    """With `shared`, only those that can serve another investigator."""
    if (sheet := sheet_of(table, who)) is None:
        return []
    roster, holdings = table.all_content.roster, table.all_content.holdings
    found = [
        Source(sheet, holdings[one.card], one)
        for one in sheet.cards
        if not shared or holdings[one.card].is_shared
    ]
    if sheet.space is None:  # only the card that keeps them off the board has any effect
        return [source for source in found if "off-the-board" in source.printed.quirks]
    return found if shared and not roster[who].is_shared else [Source(sheet, roster[who]), *found]


def powers(table: Table, who: str) -> Iterator[Powers]:
    return (source.printed for source in sources(table, who))


def quirk(table: Table, who: str, which: Quirk) -> Source | None:
    return next((s for s in sources(table, who) if which in s.printed.quirks), None)


def quirk_among(table: Table, whom: Iterable[str], which: Quirk) -> Source | None:
    return next(filter(None, (quirk(table, who, which) for who in whom)), None)


@contextmanager
def under_way(stack: list[T], entry: T) -> Iterator[None]:
    stack.append(entry)
    try:
        yield
    finally:
        stack.pop()


def unless_fallen(table: Table, who: str, procedure: Procedure[T]) -> Procedure[T | None]:
    """Drop a procedure if a report made at one of its questions takes its investigator out."""
    stood = False

    def noted(step: Step) -> Step:
        nonlocal stood
        stood = standing(table, who)
        return step

    return relayed(procedure, noted, lambda: not stood or standing(table, who))
