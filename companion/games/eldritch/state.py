"""Everything that upkeep knows of a game of Eldritch Horror."""

from typing import Literal, TypeAlias

from pydantic import Field

from companion.engine.decks import Deck
from companion.engine.game import Depth
from companion.engine.questions import Source
from companion.engine.state import GameState, Plain
from companion.games.eldritch.boxes import Box
from companion.games.eldritch.investigators.state import Party
from companion.games.eldritch.mythos_cards import Icon
from companion.text import Text

Difficulty: TypeAlias = Literal["normal", "easier", "harder", "staged", "steep", "insane"]
Stream: TypeAlias = Literal["mythos", "monsters", "mysteries", "gates", "clues", "die", "disasters"]
# Tokens that follow the top card of an encounter deck.
Marker: TypeAlias = Literal["expedition", "ruins", "dream_quest"]


class Setup(Plain):
    ancient_one: str
    players: int
    difficulty: Difficulty
    starting_rumor: bool
    sources: dict[Stream, Source]
    omen_die: Source | Literal["off"] = "off"  # a house rule
    depth: Depth = "upkeep"
    boxes: list[Box] = ["base"]
    prelude: Source | Literal["off"] = "off"


class Placed(Plain):
    """A Gate or a Clue. Its token is known by the space that it names, which it may have left."""

    token: str
    space: str
    round: int = 0  # in which a Gate spawned


class Monster(Plain):
    uid: int
    kind: str
    space: str
    wounds: int = 0  # the Health that it has lost


class Holder(Plain):
    """A card on the table, with what has been put on it."""

    card: str
    tokens: int = 0
    monsters: list[str] = []
    gates: list[str] = []


class ActiveMystery(Holder):
    health: int = 0  # each lowers the toughness of its Epic Monsters
    clues: int = 0  # that anyone may spend for it


class Adventure(Plain):
    story: str
    stage: int = 1
    space: str | None = None  # of its token


class InPlay(Holder):
    uid: int
    space: str | None = None  # of its Rumor token
    resolving: bool = True  # just drawn: it is not in play yet
    clues: int = 0  # beside its other tokens
    owner: str | None = None  # of those Clues, if they can be won back
    ran_out: bool = False  # the loss of its last token has been resolved
    reckons: bool = True  # False for a card played by colour that has no Reckoning


class Due(Plain):
    """One item of a Reckoning."""

    of: Literal["monsters", "ancient-one", "mythos", "possessions", "held"]
    uid: int | None = None
    who: str | None = None
    card: str | None = None  # that they hold
    status: Literal["open", "now", "done"] = "open"
    name: Text | None = None  # from its turn on, since it may then leave play


class Encore(Plain):
    """One more Mythos card, due at the end of the phase."""

    skipping: Icon | None = None


class EldritchState(GameState):
    setup: Setup
    party: Party | None = None  # None at upkeep only
    preludes: list[str] = []
    reminders: list[Text] = []  # from a campaign, for the setup
    boards: list[str] = []  # the side boards in play
    phase: Literal["setup", "investigators", "mythos"] = "setup"
    round: int = 1
    reference: dict[Literal["gates", "clues", "surge"], int]

    reckoning: list[Due] = []  # the one under way
    encores: list[Encore] = []

    doom: int
    doom_round: int = 0  # in which it last advanced
    omen: int = 0
    omen_tokens: int = 0  # on the comet
    eclipse_tokens: int = 0
    doom_tokens: list[int] = []  # the spaces of the track that bring a Disaster
    awake: bool = False
    sheet: Holder  # the Ancient One's
    final: Literal["waiting", "begun", "solved"] = "waiting"
    final_tokens: int = 0  # on the sheet too, where they differ from its own

    gates: list[Placed] = []
    clues: list[Placed] = []
    monsters: list[Monster] = []
    eldritch: list[str] = []  # a space for each token
    cards: list[InPlay] = []
    mystery: ActiveMystery | None = None
    adventures: list[Adventure] = []
    devastated: list[str] = []
    portals: dict[str, str] = {}  # the space of each, by the space that it leads to
    expedition: str | None = None  # the markers, where the players last said that they were
    ruins: str | None = None
    dream_quest: str | None = None

    mythos_deck: Deck
    mystery_deck: Deck  # its discards are the solved Mysteries
    gate_stack: Deck
    clue_pool: Deck  # a Clue that is taken counts as discarded: upkeep never sees it spent
    clues_taken: list[str] = []  # off the board and onto a sheet, the latest last
    cup: Deck
    set_aside: list[str] = []
    boxed_gates: list[str] = []
    disaster_deck: Deck = Field(default_factory=Deck)
    disasters_aside: list[str] = []

    replaced: int = 0  # investigators, including those awaited
    awaited: int = 0  # to enter play at the end of the Mythos phase
    eliminated: int = 0
    last_uid: int = 0

    def new_uid(self) -> int:
        self.last_uid += 1
        return self.last_uid
