"""The two decks on screen: what the players know of them, and Fix table's menus for them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial

from companion.engine.inputs import act
from companion.engine.view import Fact, Offer, Opens, Overview, Section
from companion.frozen import frozen
from companion.games.family.fixing import discard_pile
from companion.games.family.menus import menu, numbers
from companion.games.family.odds import layers, listed
from companion.games.family.world.fixes import deck_contents
from companion.games.family.world.offers import card_menu, pawn_offer
from companion.games.family.world.table import AnyWorld
from companion.text import Text, _, labelled

NEAR = 4  # cards either side of the count, which come first


def overview(lines: Iterable[Text], offers: Iterable[Offer]) -> Overview:
    return Overview(_("Decks"), tuple(offers), sections=(Section(None, tuple(map(Fact, lines))),))


def forgotten_seed(table: AnyWorld) -> Offer:
    seed = table.option(table.seed)
    return Offer(_("Forgotten last turn"), act(f"late-{seed.id}"), seed.label, seed.icon)


@frozen
class StackedWords:
    """What a game calls the parts of its stacked deck."""

    noun: str  # in the names of its acts
    discards: Text
    deck: Text
    top: Text
    removed: Text
    piles: Mapping[str, Text]  # where a card can be put

    def known(self, table: AnyWorld) -> Iterator[Text]:
        deck = table.dealer.deck
        yield labelled(self.discards, listed(table.name, deck.discards))
        yield from layers(table.name, deck, self.deck, self.top)
        if deck.removed:
            yield labelled(self.removed, listed(table.name, deck.removed))

    def fixes(self, table: AnyWorld, every: Sequence[str]) -> Iterator[Offer]:
        def piles(card: str) -> Opens:
            fix = partial(act, f"put-{self.noun}-card", card=card)
            each = [Offer(words, fix(where=pile)) for pile, words in self.piles.items()]
            return menu(table.name(card), lambda: each)

        deck = table.dealer.deck
        if drawn := [*deck.discards[::-1], *deck.removed]:
            yield _misread(table, f"correct-{self.noun}", drawn, every)
        pile = discard_pile(table.dealer, self.discards, every, f"set-{self.noun}-discards")
        yield Offer(self.discards, pile, _("Tick its cards, or lay them out"), "discard")
        yield Offer(_("Move a card"), card_menu(table, _("Move a card"), piles, every), icon="move")


def _misread(table: AnyWorld, fix: str, drawn: Sequence[str], every: Sequence[str]) -> Offer:
    def really(wrong: str) -> Opens:
        title, others = _("Which card was it really?"), (card for card in every if card != wrong)
        return card_menu(table, title, lambda right: act(fix, wrong=wrong, right=right), others)

    label = _("A card was misread")
    return Offer(label, card_menu(table, label, really, drawn), icon="card")


def player_deck(table: AnyWorld) -> Iterator[Text]:
    deck = table.state.player_deck
    yield labelled(_("Player deck"), deck_contents(table, table.cards_left, deck.seeds))
    if table.whole or deck.discards:
        pile = _("Player discard pile") if table.whole else _("Events played")
        yield labelled(pile, listed(table.name, deck.discards))


def count_fixes(table: AnyWorld, seeds_left: Text, most: int) -> Iterator[Offer]:
    deck, left, fix = table.state.player_deck, table.cards_left, partial(act, "set-player-deck")
    label = _("Cards left")
    sizes = sorted(range(most + 1), key=lambda size: (abs(size - left) > NEAR, size))
    yield Offer(label, numbers(label, sizes, lambda n: fix(cards=n)), str(left))
    counts = range(min(left, len(deck.sizes)) + 1)
    seeds = numbers(seeds_left, counts, lambda n: fix(**{f"{table.seed}s": n}))
    yield Offer(seeds_left, seeds, str(deck.seeds))


def card_fixes(
    table: AnyWorld,
    followed: Sequence[str],
    piles: Mapping[str, Text],
    legal: Callable[[Iterable[Offer]], Iterable[Offer]],
) -> Iterator[Offer]:
    def goals(card: str) -> Opens:
        fix = partial(act, "put-card", card=card)
        hands = [pawn_offer(table, player, fix(where=player.role)) for player in table.players]
        others = [Offer(words, fix(where=pile)) for pile, words in piles.items()]
        return menu(table.name(card), lambda: legal([*hands, *others]))

    label = _("Move a card") if table.whole else _("Events played")
    yield Offer(label, card_menu(table, label, goals, followed), icon="move")
    if held := [card for player in table.players for card in player.hand]:
        in_game = [card for card in followed if table.pile_with(card) is not None]
        yield _misread(table, "swap-cards", held if table.open_hands else in_game, in_game)
