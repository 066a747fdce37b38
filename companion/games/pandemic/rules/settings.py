"""The choices before a game, and the state that they give."""

from collections.abc import Mapping

from companion.engine.game import DEPTH, Setting, source_setting
from companion.engine.questions import Option
from companion.engine.state import Randomness
from companion.games.family.hands import STARTING_HAND
from companion.games.family.pieces import Pieces
from companion.games.family.seeded import SeededDeck
from companion.games.family.stacked import StackedDeck
from companion.games.pandemic.components import DISEASES, Content
from companion.games.pandemic.state import PandemicState, Setup, Stream
from companion.text import Text, _

CHANCE: dict[Stream, Text] = {
    "infection": _("Infection cards"),
    "player": _("Player cards (whole game)"),
    "roles": _("Role cards"),
}
LEVELS = (
    Option("4", "4", _("Introductory")),
    Option("5", "5", _("Standard")),
    Option("6", "6", _("Heroic")),
)
HANDS = (Option("rulebook", _("Open with 4 Epidemics")), Option("open", _("Always open")))
SETTINGS = (
    Setting("players", _("Players"), tuple(Option(str(n), str(n)) for n in STARTING_HAND), "4"),
    Setting("epidemics", _("Epidemics"), LEVELS),
    DEPTH,
    *(source_setting(stream, label) for stream, label in CHANCE.items()),
    Setting("hands", _("Hands (whole game)"), HANDS, advanced=True),
)


def new_state(content: Content, chosen: Mapping[str, str], seed: int) -> PandemicState:
    plain = {name: value for name, value in chosen.items() if name not in CHANCE}
    setup = Setup.model_validate({**plain, "sources": {name: chosen[name] for name in CHANCE}})
    undealt = len(content.cards) - setup.players * STARTING_HAND[setup.players]
    unseen = list(content.cards) if setup.depth == "whole" else None
    return PandemicState(
        randomness=Randomness(seed=seed),
        setup=setup,
        cubes={disease: Pieces(supply=content.cubes) for disease in DISEASES},
        cures=dict.fromkeys(DISEASES, "none"),
        stations=Pieces(supply=content.stations - 1, places={content.start: 1}),
        infection_deck=StackedDeck.shuffled(content.cities),
        player_deck=SeededDeck.build(undealt, setup.epidemics, unseen),
    )
