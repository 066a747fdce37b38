"""Everything that the companion knows of a game of Reign of Cthulhu."""

from typing import Literal, TypeAlias

from companion.engine.game import Depth
from companion.engine.questions import Source
from companion.engine.state import GameState, Plain
from companion.games.cthulhu.components import RelicEffect
from companion.games.cthulhu.player_deck import PlayerDeck
from companion.games.family.hands import Player
from companion.games.family.pieces import Pieces
from companion.games.family.stacked import StackedDeck
from companion.games.family.turns import Turn

Difficulty: TypeAlias = Literal["introductory", "standard", "heroic"]
Stream: TypeAlias = Literal["summoning", "old_ones", "player_cards", "investigators", "die"]
Phase: TypeAlias = Literal["setup", "actions", "draw", "summoning"]


class Setup(Plain):
    players: int
    difficulty: Difficulty
    depth: Depth
    sources: dict[Stream, Source]


class Investigator(Player):
    sanity: int
    # At upkeep only, where a pawn that has moved out of sight may be. Empty while `place` holds.
    may_be_at: list[str] = []

    @property
    def insane(self) -> bool:
        return not self.sanity

    @property
    def whereabouts(self) -> list[str]:
        return self.may_be_at or [self.place]

    def put(self, location: str) -> None:
        self.place, self.may_be_at = location, []


class CthulhuTurn(Turn):
    begun: bool = False  # its actions have their page
    drawn: int = 0  # Player cards
    summoned: list[str] = []  # the cards revealed in its Summoning phase
    fought: bool = False  # a cultist was defeated since the pawn last moved
    led_to: str | None = None  # where the first of an action's two cultists has gone

    def spend(self, cost: int = 1) -> None:
        super().spend(cost)
        self.led_to = None


class ActionsOver(Plain):
    """How the latest actions left the table, for one of them that is reported after them."""

    role: str
    insane: bool
    cultists: list[str]  # the locations that had any
    shoggoths: dict[str, int]


class CthulhuState(GameState):
    setup: Setup
    phase: Phase = "setup"
    turn: CthulhuTurn = CthulhuTurn()
    investigators: list[Investigator] = []  # clockwise from the first player

    cultists: Pieces
    shoggoths: Pieces
    sealed: list[str] = []  # towns
    elder_sign: str | None = None  # the town whose seal is flipped
    old_ones: list[str] = []  # revealed, from the left
    cancelled: list[str] = []

    summoning_deck: StackedDeck
    player_deck: PlayerDeck
    evil_stirs: int = 0  # drawn
    played: list[str] = []  # Relics
    lasting: list[RelicEffect] = []  # of those, what is still to come or still holds
    spared_until: int = 0  # the last turn without sanity rolls, while that lasts

    actions_over: ActionsOver | None = None  # only at upkeep only
    acting: int = 0  # actions and Relics under way: no other action can begin
    resolving: int = 0  # cards under way: no Relic can be played
