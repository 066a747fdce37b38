"""How a card reaches a sheet."""

from collections.abc import Iterator

from companion.engine.lines import instruction
from companion.engine.procedures import Procedure, choose
from companion.engine.questions import Option
from companion.games.eldritch.investigators import (
    decks,
    fate,
    losing,
    nouns,
    sheets,
    wards,
)
from companion.games.eldritch.investigators.components import DOUBLE_SIDED, Card
from companion.games.eldritch.investigators.sheets import Source, party, sheet_of, told
from companion.games.eldritch.investigators.state import Belongings, Held, Sheet
from companion.games.eldritch.investigators.testing import happen
from companion.games.eldritch.rules import standing
from companion.games.eldritch.table import Table
from companion.text import Capitalised, _, concerning, labelled


def can_gain(table: Table, who: str, what: str) -> bool:
    """Nobody may choose to gain a Condition that they have."""
    in_reserve = what in party(table).reserve
    return sheets.standing(table, who) and (in_reserve or bool(decks.findable(table, what, who)))


def gain(table: Table, who: str, what: str) -> Procedure[Card | None]:
    """A card by name, or one drawn by deck or trait."""
    if not sheets.standing(table, who):
        return None
    if "artifact" in what.split():
        what = yield from _which_artifact(table, who, what)
    if what in table.all_content.holdings:
        return (yield from _gain_named(table, who, sheets.card(table, what)))
    wanted = nouns.kind(table.all_content, what)
    how = _("search its deck from the bottom for")
    if what in DOUBLE_SIDED:
        how = _("draw from the bottom of the deck")
    elif what in decks.DECKS:
        how = _("draw a card")
    prompt = concerning(sheets.short(table, who), labelled(how, wanted))
    drawn = yield from sheets.unless_fallen(table, who, decks.draw(table, prompt, what, who))
    if drawn is None:
        yield told(table, who, _("nothing to gain: no {kind} is left", kind=wanted))
        return None
    return (yield from receive(table, who, sheets.card(table, drawn)))


def _which_artifact(table: Table, who: str, usual: str) -> Procedure[str]:
    def options() -> Iterator[Option]:
        yield Option(usual, Capitalised(nouns.kind(table.all_content, usual)))
        for other, card in standing.other_artifacts(table).items():
            if other != usual and can_gain(table, who, other):
                yield Option(other, Capitalised(nouns.kind(table.all_content, other)), card)

    prompt = labelled(sheets.short(table, who), _("gain which Artifact?"))
    return (yield from choose("which-artifact", prompt, options)) or usual


def _gain_named(table: Table, who: str, card: Card) -> Procedure[Card | None]:
    if card.id in party(table).reserve:
        return (yield from take_from_reserve(table, who, card.id))
    there = card.id in table.content.holdings and decks.take(table, card.id)
    if there or decks.is_doubled(table, who, card.id):
        return (yield from receive(table, who, card))
    yield told(table, who, _("nothing to gain: no {kind} is left", kind=card.name))
    return None


def take_from_reserve(table: Table, who: str, id_: str) -> Procedure[Card | None]:
    if id_ not in party(table).reserve:
        return None
    party(table).reserve.remove(id_)
    gained = yield from receive(table, who, sheets.card(table, id_))
    yield from decks.refill_reserve(table)
    return gained


def take_lying(table: Table, who: str, id_: str) -> Procedure[None]:
    """From the reserve, or else from the discards."""
    if id_ in party(table).reserve:
        yield from take_from_reserve(table, who, id_)
    elif id_ in party(table).discards:
        party(table).discards.remove(id_)
        yield from receive(table, who, sheets.card(table, id_))


def receive(table: Table, who: str, card: Card) -> Procedure[Card | None]:
    """A card that is on no pile. None if they do not keep it."""
    if decks.is_doubled(table, who, card.id):
        yield told(table, who, _("already has {card}", card=card.name))
        if "flips-if-doubled" in card.quirks:
            yield from losing.flip(table, who, card.id)
        return None
    if card.deck == "condition" and (yield from wards.shuns(table, who, card.is_a, card.name)):
        return None
    if (sheet := sheet_of(table, who)) is None or decks.is_doubled(table, who, card.id):
        return None
    yield told(table, who, _("gain {things}", things=card.name))
    yield from take_up(table, sheet, card)
    return card


def take_up(table: Table, sheet: Sheet, card: Card) -> Procedure[None]:
    """Put it on the sheet, with all that follows from gaining it."""
    who, held = sheet.investigator, hand_over(table, sheet, card.id)
    if card.rule:
        yield instruction(labelled(card.name, card.rule))
    if "off-the-board" in card.quirks:
        yield from _get_lost(table, sheet)
    yield from happen(table, who, "gain", Source(sheet, card, held))
    if card.deck == "spell":
        yield from happen(table, who, "spell")
    elif card.is_a("non-common condition") and table.state.phase != "setup":
        for other in sheets.in_turn(table):
            yield from happen(table, other, "other-condition") if other != who else ()
    if "instant" in card.quirks:
        yield from losing.discard(table, who, card.id, held.uid)


def hand_over(table: Table, sheet: Belongings, card: str) -> Held:
    sheet.cards.append(held := Held(uid=table.state.new_uid(), card=card))
    return held


def _get_lost(table: Table, sheet: Sheet) -> Procedure[None]:
    who, sheet.space = sheet.investigator, None
    yield told(table, who, _("take their token off the board"))
    if party(table).lead == who:
        yield from fate.pass_lead(table)
    for card in sheets.held(table, who, "restriction"):
        if "off-the-board" not in card.quirks:
            yield from losing.discard(table, who, card.id)
