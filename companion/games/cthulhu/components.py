"""The game's components as data."""

from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from pydantic import Field, NonNegativeInt, PositiveInt

from companion.engine.maps import Map
from companion.engine.tracks import Colour
from companion.games.family.content import Component, Data
from companion.games.family.hands import HAND_LIMIT
from companion.games.family.turns import ACTIONS_A_TURN
from companion.text import Name

EVIL_STIRS = "evil-stirs"
EVIL_STIRS_NAME = Name("Evil Stirs", "Le Mal se répand")
MOST_CULTISTS = 3  # on one location

OldOneEffect: TypeAlias = Literal[
    "cultist-or-sanity", "smaller-supply", "cultists-at-gates", "shoggoth-from-bottom",
    "fight-to-leave", "no-gate-travel", "cultists-from-bottom", "team-loses-sanity",
    "team-discards", "costlier-seals", "relics-on-own-turn", "end-of-the-world",
]  # fmt: skip
RelicEffect: TypeAlias = Literal[
    "banish", "more-actions", "skip-summoning", "reorder-player-cards", "ward-town",
    "recover-clue", "cheaper-seal", "cancel-old-one", "go-anywhere", "restore-sanity",
    "no-sanity-rolls", "swap-clues",
]  # fmt: skip
Ability: TypeAlias = Literal[
    "seals-with-fewer", "slow-to-share",
    "may-walk-two", "must-walk-two", "never-held",
    "defeats-all", "quick-shoggoth", "sees-cultists",
    "starts-with-relic", "shares-relics-freely", "keeps-relics", "must-play-relic", "no-relic-roll",
    "moves-cultist", "moves-shoggoth", "moves-two-cultists",
    "any-ticket", "rides-free", "no-bus", "recovers-clue",
]  # fmt: skip


class Town(Component):
    """Its id is also that of its Clue cards."""

    colour: Colour
    gate: str


class Location(Component):
    """Its id is also that of its Summoning card."""

    short: Name | None = None  # for the map, if its name is long
    town: str
    bus: bool = False
    moves_shoggoths: bool = False
    spellings: tuple[str, ...] = ()  # other ways in which its name may be printed
    x: float
    y: float


class OldOne(Component):
    effect: OldOneEffect
    amount: NonNegativeInt = 1
    permanent: bool = False


class Relic(Component):
    effect: RelicEffect
    amount: PositiveInt = 1
    sanity_roll: bool = True
    spellings: tuple[str, ...] = ()


class Side(Data):
    actions: PositiveInt = ACTIONS_A_TURN
    hand_limit: PositiveInt = HAND_LIMIT
    abilities: tuple[Ability, ...] = ()


class Role(Component):
    """An investigator's card."""

    colour: Colour
    sane: Side
    insane: Side


class Content(Data):
    cultists: PositiveInt
    shoggoths: PositiveInt
    clues_per_town: PositiveInt
    evil_stirs: PositiveInt
    sanity: PositiveInt
    start: str
    recovery: Annotated[tuple[str, ...], Field(min_length=1)]
    summoning_rates: Annotated[tuple[PositiveInt, ...], Field(min_length=1)]
    town: Annotated[tuple[Town, ...], Field(min_length=1)]
    location: Annotated[tuple[Location, ...], Field(min_length=1)]
    paths: tuple[tuple[str, str], ...]
    old_one: tuple[OldOne, ...]
    relic: tuple[Relic, ...]
    investigator: tuple[Role, ...]

    @cached_property
    def towns(self) -> dict[str, Town]:
        return {town.id: town for town in self.town}

    @cached_property
    def locations(self) -> dict[str, Location]:
        return {location.id: location for location in self.location}

    @cached_property
    def old_ones(self) -> dict[str, OldOne]:
        return {old_one.id: old_one for old_one in self.old_one}

    @cached_property
    def relics(self) -> dict[str, Relic]:
        return {relic.id: relic for relic in self.relic}

    @cached_property
    def roles(self) -> dict[str, Role]:
        return {role.id: role for role in self.investigator}

    @cached_property
    def cards(self) -> dict[str, Town | Relic]:
        """What a hand can hold."""
        return {**self.towns, **self.relics}

    @cached_property
    def map(self) -> Map:
        return Map(self.paths)

    @property
    def slots(self) -> int:
        """For Old Ones. The last is Cthulhu's."""
        return len(self.summoning_rates)

    @property
    def player_cards(self) -> int:
        return len(self.town) * self.clues_per_town + len(self.relic) + self.evil_stirs

    @property
    def cthulhu(self) -> OldOne:
        return next(one for one in self.old_one if one.effect == "end-of-the-world")

    def summoning_rate(self, awake: int) -> int:
        return self.summoning_rates[min(awake, self.slots - 1)]

    def relic_that(self, effect: RelicEffect) -> Relic:
        return next(relic for relic in self.relic if relic.effect == effect)

    def town_of(self, location: str) -> Town:
        return self.towns[self.locations[location].town]

    def locations_in(self, town: str) -> list[str]:
        return [location.id for location in self.location if location.town == town]

    def neighbours(self, location: str) -> list[str]:
        return sorted(self.map.adjacent[location])

    def connected_towns(self, town: str) -> list[str]:
        """Those that a line joins to it."""
        beyond = (other for here in self.locations_in(town) for other in self.neighbours(here))
        return sorted({self.locations[other].town for other in beyond} - {town})
