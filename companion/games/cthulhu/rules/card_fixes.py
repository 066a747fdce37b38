"""Fix table, for the decks, the hands and the Relics."""

from typing import Literal, TypeAlias

from pydantic import NonNegativeInt

from companion.engine.actions import Actions
from companion.engine.components import find
from companion.engine.lines import heading, instruction
from companion.engine.procedures import Procedure
from companion.errors import IllegalInput
from companion.games.cthulhu.components import EVIL_STIRS
from companion.games.cthulhu.rules.acting import after_setup, whole_game_only
from companion.games.cthulhu.rules.fixes import at_most
from companion.games.cthulhu.rules.player_cards import take_from_deck
from companion.games.cthulhu.rules.relic_effects import LASTING, put_in_force
from companion.games.cthulhu.table import Table
from companion.games.family.fixing import fixed
from companion.games.family.seeded import Pile
from companion.text import Text, _, all_of, labelled, ngettext

SummoningPlace: TypeAlias = Literal["top", "bottom", "discard"]
RelicState: TypeAlias = Literal["unplayed", "in-force", "spent"]

SUMMONING_PLACES: dict[SummoningPlace, Text] = {
    "top": _("among the top cards"),
    "bottom": _("among the bottom cards"),
    "discard": _("in the discard pile"),
}
RELIC_STATES: dict[RelicState, Text] = {
    "unplayed": _("not played"),
    "in-force": _("played, and still in force"),
    "spent": _("played and over"),
}
PILES: dict[str, Text] = {
    "deck": _("Player deck"),
    "discard": _("Discard pile"),
    "relic-deck": _("Relic deck"),
    "box": _("Out of the game"),
}

action = Actions()


@action
def put_summoning_card(table: Table, card: str, where: SummoningPlace) -> Procedure[None]:
    deck, card = table.state.summoning_deck, table.location(card)
    yield fixed(table.place(card), SUMMONING_PLACES[where])
    if where == "discard":
        deck.discard(card)
    else:
        deck.put_back(card, where)


@action
def set_summoning_discards(table: Table, cards: list[str]) -> Procedure[None]:
    deck, pile = table.state.summoning_deck, list(dict.fromkeys(map(table.location, cards)))
    yield fixed(_("Summoning discard pile"), all_of(map(table.place, pile)) if pile else _("None"))
    deck.set_discards(pile)


@action
def correct_summoning(table: Table, wrong: str, right: str) -> Procedure[None]:
    wrong, right = table.location(wrong), table.location(right)
    names = {"wrong": table.place(wrong), "right": table.place(right)}
    yield heading(_("Corrected: {right}, not {wrong}", **names), wrong, right)
    table.state.summoning_deck.swap(wrong, right)
    yield instruction(_("Fix the pieces on {wrong} and {right} too", **names), wrong, right)


@action
def set_player_deck(
    table: Table, cards: NonNegativeInt, evil_stirs: NonNegativeInt
) -> Procedure[None]:
    """As the players count it, with the Evil Stirs cards that are still in it."""
    state, deck = table.state, table.state.player_deck
    at_most(cards, table.content.player_cards)
    at_most(evil_stirs, min(cards, table.content.evil_stirs))
    yield fixed(_("Player deck"), contents(cards, evil_stirs))
    for card in deck.foreseen:
        if card != EVIL_STIRS:
            deck.hide(card, relic=card in table.content.relics)
    deck.foreseen = []
    deck.recount(cards, evil_stirs)
    state.evil_stirs = table.content.evil_stirs + deck.extra_seeds - deck.seeds
    if state.phase == "draw" and not table.whole_game:
        state.phase = "summoning"  # both of this turn's cards have left what they counted


def contents(cards: int, evil_stirs: int) -> Text:
    return ngettext(
        "{n} card, with {stirs} Evil Stirs",
        "{n} cards, with {stirs} Evil Stirs",
        cards,
        stirs=evil_stirs,
    )


@action
def set_relic_deck(table: Table, to: NonNegativeInt) -> Procedure[None]:
    at_most(to, len(table.content.relic))
    yield fixed(_("Relic deck"), to)
    table.state.player_deck.relic_deck = to


def relic_state(table: Table, relic: str) -> RelicState:
    if table.content.relics[relic].effect in table.state.lasting:
        return "in-force"
    return "spent" if relic in table.state.played else "unplayed"


@action
def set_relic(
    table: Table, relic: str, to: RelicState, investigator: str | None = None
) -> Procedure[None]:
    """`investigator` played it, or holds it."""
    state, card = table.state, find(relic, table.content.relics)
    after_setup(table)
    player = table.investigator(investigator)
    yield fixed(card.name, RELIC_STATES[to])
    state.lasting = [effect for effect in state.lasting if effect != card.effect]
    if to == "unplayed" and card.id in state.played:
        state.played.remove(card.id)
        if table.whole_game:
            player.hand.append(card.id)
    elif to != "unplayed" and card.id not in state.played:
        if table.whole_game:
            _take(table, card.id, next(iter(whereabouts_of(table, card.id)), "box"))
        state.played.append(card.id)
    if to == "in-force" and card.effect in LASTING:
        put_in_force(table, player, card)


@action
def move_card(table: Table, card: str, origin: str, to: str) -> Procedure[None]:
    """Between hands, which go by their investigators, and the piles."""
    whole_game_only(table)
    after_setup(table)
    card, origin, to = table.card(card), _pile(table, origin), _pile(table, to)
    if origin != "box" and origin not in whereabouts_of(table, card):
        cause = _("{card} is not there", card=table.card_name(card))
        raise IllegalInput(labelled(pile_name(table, origin), cause))
    if to == "relic-deck" and card not in table.content.relics:
        raise IllegalInput(_("The Relic deck holds only Relics"))
    yield fixed(table.card_name(card), pile_name(table, to))
    _take(table, card, origin)
    _put(table, card, to)


def _pile(table: Table, name: str) -> str:
    return name if name in PILES else table.investigator(name).role


def pile_name(table: Table, pile: str) -> Text:
    return PILES.get(pile) or table.content.roles[pile].name


def whereabouts_of(table: Table, card: str) -> list[str]:
    """The hands and piles that may hold it."""
    state, deck = table.state, table.state.player_deck
    piles = {
        **{one.role: one.hand for one in state.investigators},
        "discard": deck.discards,
        "relic-deck": deck.hidden_relics if deck.relic_deck else [],
        "deck": [*deck.odds_of_deal(), *deck.foreseen],
        "box": state.played,
    }
    return [pile for pile, cards in piles.items() if card in cards]


def _take(table: Table, card: str, pile: str) -> None:
    state, deck = table.state, table.state.player_deck
    match pile:
        case "deck" if deck.astray and card in deck.unseen:  # so this was the one
            deck.unseen.remove(card)
            deck.astray -= 1
        case "deck":
            take_from_deck(table, card)
        case "relic-deck":
            deck.hidden_relics.remove(card)
            if deck.relics_astray:
                deck.relics_astray -= 1
            else:
                deck.relic_deck -= 1
        case "discard":
            deck.discards.remove(card)
        case "box":
            state.played = [relic for relic in state.played if relic != card]
        case _:
            table.investigator(pile).hand.remove(card)


def _put(table: Table, card: str, pile: str) -> None:
    deck, relic = table.state.player_deck, card in table.content.relics
    match pile:
        case "deck":
            deck.hide(card, relic=relic)
            deck.piles = deck.piles or [Pile(size=0, seeds=0)]
            deck.piles[0].size += 1
        case "relic-deck":
            deck.hidden_relics.append(card)
            deck.relic_deck += 1
        case "discard":
            deck.discards.append(card)
        case "box":
            table.state.played += [card] * relic
        case _:
            table.investigator(pile).hand.append(card)
