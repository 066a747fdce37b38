"""The five decks of possessions and Conditions, and the reserve of Assets."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

from companion.engine.facts import fact_number
from companion.engine.lines import detail, instruction, warning
from companion.engine.procedures import Procedure, ask, choose
from companion.engine.questions import Draw, Option, Row
from companion.engine.rulebook import follows
from companion.games.eldritch.investigators import nouns
from companion.games.eldritch.investigators.components import DOUBLE_SIDED, Card, DeckName, Stock
from companion.games.eldritch.investigators.sheets import card, count, party
from companion.games.eldritch.rules import standing
from companion.games.eldritch.table import Table
from companion.text import Text, _, labelled

DECKS: tuple[DeckName, ...] = get_args(DeckName)
RESERVE = 4
MOST_WORTH = 6
ONE_COPY: tuple[DeckName, ...] = ("condition", "spell")  # for each investigator


def stream(deck: DeckName) -> str:
    return f"{deck}s"


def out_of_decks(table: Table) -> Counter[str]:
    team = party(table)
    cards = Counter(one.card for owner in (*team.sheets, *team.fallen) for one in owner.cards)
    cards.update((*team.reserve, *team.discards, *team.boxed))
    return cards


def in_decks(table: Table, what: str = "") -> dict[str, int]:
    out, alone = out_of_decks(table), table.state.setup.players == 1
    return {
        one.id: one.copies - out[one.id]
        for one in table.content.cards_that_are(what)
        if one.copies > out[one.id] and not (alone and "teamwork" in one.traits)
    }


def narrowed(table: Table, what: str) -> tuple[DeckName, str]:
    """The one deck that is searched: an "asset" or an "ally" is never a Unique Asset."""
    found = {one.deck for one in table.all_content.cards_that_are(what)}
    deck = next((deck for deck in DECKS if deck in found), DECKS[0])
    return deck, f"{what} asset non-unique-asset" if deck == "asset" else f"{what} {deck}"


def is_doubled(table: Table, who: str | None, id_: str) -> bool:
    return who is not None and card(table, id_).deck in ONE_COPY and count(table, who, id_) > 0


def findable(table: Table, what: str, who: str | None = None) -> dict[str, int]:
    """What a search would find: the deck's cards or, failing those, its discards."""
    _deck, what = narrowed(table, what)
    discards = Counter(id_ for id_ in party(table).discards if card(table, id_).is_a(what))
    cards = {id_: n for id_, n in in_decks(table, what).items() if not is_doubled(table, who, id_)}
    return cards or dict(discards)


def option(one: Card, about: Text | None = None, *, with_deck: bool = True) -> Option:
    look = nouns.COLOURS[one.deck], nouns.icon(one.deck)
    return Option(one.id, one.name, about, None, *look, stream(one.deck) if with_deck else None)


def draw(
    table: Table,
    prompt: Text,
    what: str,
    who: str | None = None,
    row: Row | None = None,
    instead: tuple[Option, ...] = (),
) -> Procedure[str | None]:
    """The card is on no pile afterwards. None if no such card is left."""
    team, (deck, searched) = party(table), narrowed(table, what)
    cards = table.content.cards_that_are(searched)
    yield from _renew(table, deck)

    def question() -> Draw | None:
        if not (odds := findable(table, what, who)):
            return None
        twice = _("Already held: discard it and draw another")
        others = [one for one in cards if one.id not in odds]
        refused = [option(one, twice) for one in others if is_doubled(table, who, one.id)]
        return Draw(
            key=stream(deck),
            prompt=prompt,
            stream=stream(deck),
            source=team.source,
            weights=odds,
            options=tuple(option(one, with_deck=False) for one in cards if one.id in odds),
            surprises=tuple(
                option(one, _("Thought to be out of the deck"))
                for one in others
                if not is_doubled(table, who, one.id)
            ),
            refused=tuple(refused),
            row=row,
            instead=instead,
        )

    drawn = yield from ask(question)
    if drawn in table.content.holdings and not take(table, drawn):
        yield warning(
            _("{card} should not be in its deck. Check the table", card=card(table, drawn).name)
        )
    return drawn


def take(table: Table, id_: str) -> bool:
    """From its deck, or else from its discard pile. False if it is in neither."""
    if out_of_decks(table)[id_] < table.content.holdings[id_].copies:
        return True
    if found := id_ in party(table).discards:
        party(table).discards.remove(id_)
    return found


def fetch(table: Table, id_: str) -> bool:
    """From wherever it lies, the reserve last."""
    if id_ not in table.content.holdings:
        return False
    if take(table, id_):
        return True
    if found := id_ in party(table).reserve:
        party(table).reserve.remove(id_)
    return found


def put_away(table: Table, id_: str) -> Text:
    one = card(table, id_)
    if one.deck in DOUBLE_SIDED:
        return _("shuffle {card} back into its deck", card=one.name)
    party(table).discards.append(id_)
    return _("discard {card}", card=one.name)


def _renew(table: Table, deck: DeckName) -> Procedure[None]:
    team = party(table)
    others = [id_ for id_ in team.discards if card(table, id_).deck != deck]
    if others != team.discards and not in_decks(table, narrowed(table, deck)[1]):
        team.discards = others
        yield instruction(labelled(nouns.DECKS[deck], _("shuffle the discards into a new deck")))


# The reserve


def reserve(table: Table) -> list[Card]:
    return [valued(table, id_) for id_ in party(table).reserve]


def stock_of(table: Table, one: Card | None = None) -> Stock | None:
    """What a Prelude lets into the reserve; with a card, only if that is among it."""
    stocks = (prelude.stock for prelude in table.preludes if prelude.stock)
    return next((stock for stock in stocks if one is None or one.is_a(stock.what)), None)


def may_lie(table: Table, one: Card, pile: str) -> bool:
    if pile == "reserve":
        return one.deck == "asset" or stock_of(table, one) is not None
    return pile != "discards" or one.deck not in DOUBLE_SIDED


def valued(table: Table, id_: str) -> Card:
    """With the value that it has in the reserve."""
    one = card(table, id_)
    if (stock := stock_of(table, one)) is None:
        return one
    told = table.state.facts.get(_worth_key(stock), "")
    asked = int(told) if told.isdecimal() else 0
    return one.model_copy(update={"cost": asked if stock.worth is None else stock.worth})


def _worth_key(stock: Stock) -> str:
    return f"reserve/{stock.what}/worth"


@follows("EH-23")
def refill_reserve(table: Table) -> Procedure[None]:
    team = party(table)
    if standing.forbids(table, "reserve"):
        return
    first, places = len(team.reserve), RESERVE - standing.reserve_gaps(table)
    while (size := len(team.reserve)) < places:
        first = min(first, size)
        row = Row(size - first + 1, places - first, any_order=True)
        if (drawn := (yield from _draw_for_reserve(table, row))) is None:
            return
        if len(team.reserve) < places:  # or a report has filled it meanwhile
            team.reserve.append(drawn)
            yield detail(labelled(_("Reserve"), priced(valued(table, drawn))))


def _draw_for_reserve(table: Table, row: Row) -> Procedure[str | None]:
    prompt, stock = _("Draw an Asset for the reserve"), stock_of(table)
    if stock is None or not findable(table, stock.what):
        return (yield from draw(table, prompt, "asset", row=row))
    kind = nouns.kind(table.all_content, stock.what.split()[0])  # "Task" fits on a button
    other = Option("stock", _("{kind} instead", kind=kind))
    if party(table).source == "companion":  # whose draws wait for nobody
        ways = (Option("asset", _("Asset")), other)
        if (yield from choose("stock", _("What goes in the reserve?"), lambda: ways)) != other.id:
            return (yield from draw(table, prompt, "asset"))
    elif (drawn := (yield from draw(table, prompt, "asset", None, row, (other,)))) != other.id:
        return drawn
    if stock.worth is None:
        asking = _("{kind} in the reserve: what value does the Prelude give?", kind=kind)
        yield from fact_number(table.state, _worth_key(stock), asking, 0, MOST_WORTH)
    return (yield from draw(table, _("Draw for the reserve: {kind}", kind=kind), stock.what))


def priced(one: Card) -> Text:
    return _("{noun} ({detail})", noun=one.name, detail=one.cost)


def discard_from_reserve(table: Table, id_: str, *, refill: bool = True) -> Procedure[None]:
    if id_ in party(table).reserve:
        party(table).reserve.remove(id_)
        yield detail(labelled(_("Reserve"), put_away(table, id_)))
    if refill:
        yield from refill_reserve(table)


def thin_reserve(table: Table) -> Procedure[bool]:
    """They may discard a card of their choice, which is not replaced yet."""
    chosen = yield from choose(
        "thin-reserve",
        _("Discard a card from the reserve?"),
        lambda: [*map(option, reserve(table)), Option("none", _("None"))],
    )
    if discarded := chosen in party(table).reserve:
        yield from discard_from_reserve(table, chosen or "", refill=False)
    return discarded


def box_assets(table: Table, worth: int) -> Procedure[None]:
    """Every Asset of that value or more that nobody holds."""
    team = party(table)

    def dear(cards: list[str]) -> Iterator[str]:
        assets = (card(table, id_) for id_ in cards)
        return (one.id for one in assets if one.deck == "asset" and one.cost >= worth)

    boxed = [*dear([*Counter(in_decks(table)).elements(), *team.discards, *team.reserve])]
    team.boxed += boxed
    team.discards = [id_ for id_ in team.discards if id_ not in boxed]
    team.reserve = [id_ for id_ in team.reserve if id_ not in boxed]
    yield instruction(
        _("Box every Asset worth {n} or more in the deck, discards and reserve", n=worth)
    )
    yield from refill_reserve(table)
