"""Whether the table adds up: no piece or card has appeared or vanished."""

from collections import Counter
from collections.abc import Iterator

from companion.games.cthulhu.components import EVIL_STIRS_NAME, MOST_CULTISTS
from companion.games.cthulhu.player_deck import A_RELIC
from companion.games.cthulhu.rules.settings import clues_per_town
from companion.games.cthulhu.table import Table
from companion.text import Text, _, labelled


def inconsistencies(table: Table) -> Iterator[Text]:
    yield from _pieces(table)
    yield from _common_cards(table)
    if table.whole_game and table.state.phase != "setup":
        yield from _player_cards(table)


def _pieces(table: Table) -> Iterator[Text]:
    state, content = table.state, table.content
    if not state.outcome:  # Azathoth may have found too few to take
        yield from _count(_("Cultists"), state.cultists.total, table.cultists_in_game)
    yield from _count(_("Shoggoths"), state.shoggoths.total, content.shoggoths)
    for name, pieces in ((_("Cultists"), state.cultists), (_("Shoggoths"), state.shoggoths)):
        yield from _count(name, max(pieces.on_map, pieces.total), pieces.total)
    for location, count in state.cultists.places.items():
        if count > MOST_CULTISTS:
            yield labelled(table.place(location), _("no room for a fourth cultist"))
    for one in state.investigators:
        if one.sanity > content.sanity:
            yield labelled(table.who(one), _("sanity never passes {n}", n=content.sanity))
    if not state.outcome:
        if not table.open_gates:
            yield _("Every gate is sealed")
        if state.investigators and all(one.insane for one in state.investigators):
            yield _("Every investigator is insane")
        if len(state.old_ones) >= content.slots or content.cthulhu.id in state.old_ones:
            yield _("Cthulhu has awakened")


def _common_cards(table: Table) -> Iterator[Text]:
    state, content = table.state, table.content
    summoning = Counter(state.summoning_deck.cards())
    for location in content.location:
        yield from _count(location.name, summoning[location.id], 1)
    for cards, names in ((state.old_ones, content.old_ones), (state.played, content.relics)):
        for card, copies in Counter(cards).items():
            yield from _count(names[card].name, copies, 1)
    stirs = state.evil_stirs + state.player_deck.evil_stirs_left - state.player_deck.extra_seeds
    yield from _count(EVIL_STIRS_NAME, stirs, content.evil_stirs)


def _player_cards(table: Table) -> Iterator[Text]:
    state, content, deck = table.state, table.content, table.state.player_deck
    hands = [card for one in state.investigators for card in one.hand]
    seen = [*hands, *deck.discards, *state.played, *deck.foreseen]
    cards = Counter([*seen, *deck.unseen, *deck.hidden_relics])
    for card in content.cards:
        boxed = clues_per_town(content, state.setup.difficulty) if card in content.towns else 1
        yield from _count(table.card_name(card), cards[card], boxed)
    yield from _count(_("Player deck"), deck.size, deck.others + deck.seeds)
    relics = len(deck.hidden_relics) - deck.unseen.count(A_RELIC) - deck.relics_astray
    yield from _count(_("Relic deck"), deck.relic_deck, relics)


def _count(name: Text, found: int, expected: int) -> Iterator[Text]:
    if found != expected:
        yield labelled(name, _("{found}, where there should be {n}", found=found, n=expected))
