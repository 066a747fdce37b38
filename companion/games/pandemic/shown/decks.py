"""What the players could work out of both decks by counting, and their discard piles."""

from collections.abc import Iterator

from companion.engine.view import Menu
from companion.games.pandemic.rules.counting import epidemic_chance
from companion.games.pandemic.rules.fixes import deck_contents
from companion.games.pandemic.rules.infection import FULL
from companion.games.pandemic.table import Table
from companion.text import Joined, Text, _, labelled, ngettext

NAMED = 20  # cards in a group at most: the rest of the deck is not worth listing


def decks(table: Table) -> Menu:
    notes = (*_odds(table), *infection_deck(table), *player_deck(table))
    return Menu(_("Decks and odds"), (), notes)


def cards_left(table: Table) -> int:
    return table.state.player_deck.size - table.state.uncounted


def _percent(chance: float) -> Text:
    return _("{n}%", n=round(100 * chance))


def _odds(table: Table) -> Iterator[Text]:
    state = table.state
    if state.step == "actions":
        yield labelled(_("An Epidemic this turn"), _percent(state.player_deck.seed_chance()))
    elif chance := epidemic_chance(table):
        yield labelled(_("A second Epidemic"), _percent(chance))
    if state.quiet_night and state.step != "infect":
        return
    risks = [
        Joined((table.name(city), _percent(chance)))
        for city, chance in state.infection_deck.chances(table.rate - state.infected).items()
        if state.cubes[table.colour(city)].at(city) >= FULL
        and not table.guard(city, table.colour(city))
    ]
    if risks:
        yield labelled(_("Outbreak risk, with no Epidemic"), Joined(tuple(risks), ", "))


def _listed(table: Table, cards: list[str]) -> Text:
    return Joined(tuple(map(table.name, cards)), ", ") if cards else _("empty")


def infection_deck(table: Table) -> Iterator[Text]:
    deck = table.state.infection_deck
    yield labelled(_("Infection discard pile"), _listed(table, deck.discards))
    for depth, group in enumerate(deck.groups):
        cards = ngettext("{n} card", "{n} cards", len(group))
        where = _("Under that") if depth else _("Top of the Infection deck")
        yield labelled(where, _listed(table, group) if len(group) <= NAMED else cards)
    if deck.removed:
        yield labelled(_("Out of the game"), _listed(table, deck.removed))


def player_deck(table: Table) -> Iterator[Text]:
    state, deck = table.state, table.state.player_deck
    yield labelled(_("Player deck"), deck_contents(cards_left(table), deck.seeds))
    if table.whole or deck.discards:
        pile = _("Player discard pile") if table.whole else _("Events played")
        yield labelled(pile, _listed(table, deck.discards))
    if state.stored:
        yield labelled(_("On the Planner's role card"), _listed(table, state.stored))
    if state.boxed:
        yield labelled(_("Out of the game"), _listed(table, state.boxed))
