"""What a game is played against: an Ancient One, its Mysteries, a Prelude, the Disasters."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, NonNegativeInt, PositiveInt

from companion.games.eldritch.boxes import Box, Component, Copied
from companion.games.eldritch.effects import Amount, Data, Deeds, Effects, Thing
from companion.games.eldritch.investigators.components import Combat, Stock
from companion.games.eldritch.mythos_cards import CardColour, Token
from companion.text import Name

Omen: TypeAlias = Literal["comet", "constellation", "eclipse"]
# Where a Special encounter is had, other than on a token that its Mystery placed
SpecialVenue: TypeAlias = Literal[
    "city", "city-clue", "city-gate", "dream_quest", "gate", "portal", "ruins"
]
# When a Mystery's token can be earned
Occasion: TypeAlias = Literal[
    "encounter", "after-encounter", "after-location", "research", "close-gate",
    "close-matching-gate", "defeat-monster", "defeat-cultist",
]  # fmt: skip


class Goal(Data):
    """What solves a Mystery: enough tokens, a Monster's defeat, or the players saying so."""

    enters: Effects = ()
    how: Name | None = None
    space: str | None = None  # of the Mystery token
    venue: SpecialVenue | None = None
    token: Token = "eldritch"
    needs: Amount = 1
    defeat: str | None = None
    counted: bool = True  # false if nothing is gathered: the players say when it is solved


class MysteryCard(Component, Goal):
    ancient_one: str
    second_space: str | None = None
    earned: Occasion | None = None  # None: the players report each token
    trial: Deeds = ()  # tests to pass and ambushes to win first
    price: Deeds = ()  # of each token
    after_research: Deeds = ()  # for whoever gained a Clue in it
    gates: Amount = 0  # that it needs beside its tokens
    when_full: Effects = ()  # of tokens
    artifact: Thing | None = None  # which may be gained in place of any other
    needs_artifact: bool = False  # to wound its Monster
    holder: Deeds = ()  # for whoever has that Artifact at the end of a Mythos phase
    from_board: bool = False  # its Eldritch tokens are fetched from the board
    tokens_stay: bool = False  # those left there outlast it
    spends_clues: bool = False  # so that advancing it may put one on it
    story: str | None = None  # whose Adventures it is played through
    unread: tuple[Literal["needs", "space"], ...] = ()  # asked of the players, once


class FinalMystery(Goal):
    immune: bool = False  # its Monster cannot be defeated before the other Mysteries are solved
    at_end_of_mythos: bool = False  # rather than as soon as it has its tokens


class OnOmen(Data):
    omen: Omen | None = None  # None: asked of the players, once
    then: Effects


class Side(Data):
    cultist_toughness: Amount | None = None  # None: not known
    cultist: Combat | None = None  # None: not known
    cultist_spawned: Effects = ()
    cultist_reckoning: Effects = ()
    rule: Name | None = None
    reckoning: Effects = ()
    token: Token = "eldritch"
    on_omen: tuple[OnOmen, ...] = ()  # when the Omen advances there
    with_gates: dict[Omen, str] = {}  # the Monster that also comes with each such Gate
    end_of_mythos: Effects = ()
    on_eldritch: Deeds = ()  # for whoever enters a space with an Eldritch token
    after_other_world: Deeds = ()
    awakening: Effects = ()
    instead_of_doom: Effects = ()
    all_at_once: bool = False  # that is resolved once for a whole advance, whose size is the answer
    instead_of_retreat: Effects = ()
    spares_players: bool = False  # a fallen investigator is still replaced
    half_rest: bool = False  # a Rest restores Health or Sanity, never both
    maddens: bool = False  # no loss of Sanity can be prevented
    corrupts: bool = False  # Eldritch tokens up to their maximum Sanity devour an investigator
    seals_gates: bool = False  # one with an Eldritch token on its space stays open
    most_disasters: PositiveInt | None = None  # so many, set aside, lose the game


class Twist(Data):
    """What an Ancient One or a Prelude changes of the usual setup."""

    board: str | None = None
    ruins: bool = False
    set_aside: tuple[str, ...] = ()
    without_card: str | None = None  # a Mythos card that is kept out of the deck
    first_mystery: str | None = None
    setup: Effects = ()
    toughness: dict[str, Amount] = {}  # by Monster, for the whole game
    reckonings: dict[str, Effects] = {}  # likewise
    on_omen: tuple[OnOmen, ...] = ()


class AncientOne(Component, Twist):
    doom: PositiveInt
    mysteries: PositiveInt
    stages: Annotated[
        tuple[dict[CardColour, NonNegativeInt], ...], Field(min_length=3, max_length=3)
    ]
    omen_tokens: NonNegativeInt = 0  # on the Omen's first space; each advances Doom
    # It never awakens: Doom 0 loses the game, its own text flips it, and only its back can win.
    doom_ends_game: bool = False
    prelude: str | None = None  # its own, in a campaign
    front: Side
    back: Side
    final: FinalMystery = Field(default_factory=FinalMystery)


class Prelude(Copied, Twist):
    """Its `setup` comes after the usual one."""

    needs_box: Box | None = None
    ancient_one: str | None = None
    against: Twist = Field(default_factory=Twist)  # that Ancient One
    otherwise: Twist = Field(default_factory=Twist)
    rule: Name | None = None
    corrupts: bool = False
    stock: Stock | None = None
    unread: bool = False  # it may say more than is known here


class Disaster(Component):
    effect: Effects = ()
    city: str | None = None  # which it then devastates
    unread: bool = False


class Story(Component):
    """A set of Adventures. The players read them: only the stage and the token are followed."""

    stages: PositiveInt
    first: Name | None = None  # if it is always the same
    space: str | None = None  # of that one's Adventure token
