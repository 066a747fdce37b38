"""The choices before a game, and the state that they give."""

from collections.abc import Mapping

from companion.engine.game import DEPTH, Setting, source_setting
from companion.engine.questions import Option
from companion.engine.state import Randomness
from companion.games.cthulhu.components import Content
from companion.games.cthulhu.player_deck import A_RELIC, PlayerDeck
from companion.games.cthulhu.state import CthulhuState, Difficulty, Setup, Stream
from companion.games.family.hands import STARTING_HAND
from companion.games.family.pieces import Pieces
from companion.games.family.stacked import StackedDeck
from companion.text import Text, _

CLUES_REMOVED: dict[Difficulty, int] = {"introductory": 0, "standard": 1, "heroic": 2}  # a town
RELICS_SHUFFLED_IN = {2: 4, 3: 5, 4: 6}  # by the number of players

DIFFICULTIES: dict[Difficulty, Text] = {
    "introductory": _("Introductory"),
    "standard": _("Standard"),
    "heroic": _("Heroic"),
}
CHANCE: dict[Stream, Text] = {
    "summoning": _("Summoning cards"),
    "old_ones": _("Old Ones"),
    "die": _("Sanity die"),
    "investigators": _("Investigator cards"),
    "player_cards": _("Player cards (whole game)"),
}


def settings(content: Content) -> tuple[Setting, ...]:
    difficulties = tuple(
        Option(level, label, _("{n} Clues", n=len(content.town) * clues_per_town(content, level)))
        for level, label in DIFFICULTIES.items()
    )
    players = tuple(Option(str(n), str(n)) for n in STARTING_HAND)
    return (
        Setting("players", _("Investigators"), players, default="4"),
        Setting("difficulty", _("Difficulty"), difficulties, default="standard"),
        DEPTH,
        *(source_setting(stream, label) for stream, label in CHANCE.items()),
    )


def clues_per_town(content: Content, difficulty: Difficulty) -> int:
    return content.clues_per_town - CLUES_REMOVED[difficulty]


def new_state(content: Content, chosen: Mapping[str, str], seed: int) -> CthulhuState:
    plain = {name: value for name, value in chosen.items() if name not in CHANCE}
    setup = Setup.model_validate({**plain, "sources": {name: chosen[name] for name in CHANCE}})
    return CthulhuState(
        randomness=Randomness(seed=seed),
        setup=setup,
        cultists=Pieces(supply=content.cultists),
        shoggoths=Pieces(supply=content.shoggoths),
        summoning_deck=StackedDeck.shuffled(content.locations),
        player_deck=_player_deck(content, setup),
    )


def _player_deck(content: Content, setup: Setup) -> PlayerDeck:
    """Its piles are those that will be left after the deal."""
    relics = RELICS_SHUFFLED_IN[setup.players]
    cards = [*content.towns] * clues_per_town(content, setup.difficulty) + [A_RELIC] * relics
    dealt = setup.players * STARTING_HAND[setup.players]
    deck = PlayerDeck.build(len(cards) - dealt, content.evil_stirs)
    deck.relic_deck = len(content.relic) - relics
    if setup.depth == "whole":
        deck.unseen, deck.hidden_relics = sorted(cards), list(content.relics)
    return deck
