"""The game's components as data."""

from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from pydantic import Field, NonNegativeInt, PositiveInt

from companion.engine.maps import Map
from companion.games.eldritch.effects import Amount, Data, Deeds, Effects
from companion.text import Name

CULTIST = "cultist"

Omen: TypeAlias = Literal["comet", "constellation", "eclipse"]
CardColour: TypeAlias = Literal["green", "yellow", "blue"]
Icon: TypeAlias = Literal[
    "advance-omen", "reckoning", "spawn-gates", "monster-surge", "spawn-clues"
]
Token: TypeAlias = Literal["eldritch", "health", "sanity", "clue", "gate", "toughness"]


class Component(Data):
    id: str
    name: Name
    confidence: Literal["confirmed", "single-source", "recalled"] = "confirmed"


class Space(Component):
    type: Literal["city", "wilderness", "sea"]
    gate: Omen | None = None  # of the Gate token that names it
    expedition: bool = False
    lat: float
    lon: float


class Way(Data):
    between: tuple[str, str]
    type: Literal["train", "ship", "uncharted"]


class ReferenceCard(Data):
    players: PositiveInt
    gates: NonNegativeInt
    clues: NonNegativeInt
    surge: NonNegativeInt


class MythosCard(Component):
    colour: CardColour
    difficulty: Literal["easy", "normal", "hard"]
    trait: Literal["event", "ongoing", "rumor"]
    blank: bool = False  # stands for any card of its colour, whose text the players read
    icons: tuple[Icon, ...]
    rumor_space: str | None = None
    eldritch_tokens: NonNegativeInt = 0
    token: Token = "eldritch"
    effect: Effects = ()
    while_in_play: Name | None = None
    keeps_gates_open: bool = False
    reckoning: Effects = ()
    when_no_tokens: Effects = ()
    # A Rumor is solved by an encounter, by defeating a Monster, or by collecting enough.
    solve: Deeds = ()
    solve_at: Literal["rumor", "expedition"] = "rumor"
    defeat: str | None = None
    needs: Amount | None = None


class ExpansionTitle(Data):
    id: str
    title: str
    title_fr: str | None = None
    colour: CardColour

    @property
    def name(self) -> Name:
        return Name(self.title, self.title_fr or self.title, translated=self.title_fr is None)


class MonsterKind(Component):
    copies: PositiveInt = 1
    epic: bool = False
    toughness: NonNegativeInt = 0  # left out where upkeep never needs it
    spawned: Effects = ()
    reckoning: Effects = ()


class Goal(Data):
    """What solves a Mystery: enough tokens, or a Monster's defeat."""

    enters: Effects = ()
    how: Name | None = None
    token: Token = "eldritch"
    needs: Amount = 1
    defeat: str | None = None


class MysteryCard(Component, Goal):
    ancient_one: str
    space: str | None = None  # of the Mystery token
    from_board: bool = False  # its Eldritch tokens are fetched from the board
    tokens_stay: bool = False  # those left there outlast it


class FinalMystery(Goal):
    immune: bool = False  # its Monster cannot be defeated before the other Mysteries are solved


class Side(Data):
    cultist_toughness: PositiveInt
    cultist_reckoning: Effects = ()
    rule: Name | None = None
    reckoning: Effects = ()
    token: Token = "eldritch"
    awakening: Effects = ()
    instead_of_doom: Effects = ()


class AncientOne(Component):
    doom: PositiveInt
    mysteries: PositiveInt
    stages: Annotated[
        tuple[dict[CardColour, NonNegativeInt], ...], Field(min_length=3, max_length=3)
    ]
    set_aside: tuple[str, ...] = ()
    omen_tokens: NonNegativeInt = 0  # on the Omen's first space; each advances Doom
    front: Side
    back: Side
    final: FinalMystery = FinalMystery()


class Content(Data):
    last_doom_space: PositiveInt
    investigators: PositiveInt
    omen: Annotated[tuple[Omen, ...], Field(min_length=1)]
    reference: tuple[ReferenceCard, ...]
    space: Annotated[tuple[Space, ...], Field(min_length=1)]
    path: tuple[Way, ...]
    mythos: tuple[MythosCard, ...]
    expansion_mythos: tuple[ExpansionTitle, ...]
    monster: tuple[MonsterKind, ...]
    mystery: tuple[MysteryCard, ...]
    ancient_one: tuple[AncientOne, ...]

    @cached_property
    def spaces(self) -> dict[str, Space]:
        return {space.id: space for space in self.space}

    @cached_property
    def gates(self) -> dict[str, Omen]:
        """Each Gate token's Omen, by the space that it names."""
        return {space.id: space.gate for space in self.space if space.gate}

    @cached_property
    def cards(self) -> dict[str, MythosCard]:
        return {card.id: card for card in self.mythos}

    @cached_property
    def monsters(self) -> dict[str, MonsterKind]:
        return {monster.id: monster for monster in self.monster}

    @cached_property
    def mysteries(self) -> dict[str, MysteryCard]:
        return {mystery.id: mystery for mystery in self.mystery}

    @cached_property
    def ancient_ones(self) -> dict[str, AncientOne]:
        return {ancient_one.id: ancient_one for ancient_one in self.ancient_one}

    @cached_property
    def map(self) -> Map:
        return Map(way.between for way in self.path)
