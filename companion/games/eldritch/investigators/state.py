"""What the whole game knows of the investigators."""

from typing import Literal, TypeAlias

from pydantic import Field

from companion.engine.questions import Source
from companion.engine.state import Plain
from companion.games.eldritch.effects import Skill
from companion.games.eldritch.investigators.components import DeckName
from companion.games.eldritch.investigators.powers import Token, Vital

Action: TypeAlias = Literal[
    "travel", "rest", "trade", "prepare", "acquire-assets", "focus", "gather-resources"
]
Story: TypeAlias = Literal["mission", "reward", "consequence"]


class Held(Plain):
    uid: int
    card: str
    tokens: int = 0
    used: list[str] = []  # this round; it follows the card in a trade


class Belongings(Plain):
    investigator: str
    space: str | None  # None: off the board
    tokens: dict[Token, int] = {}
    cards: list[Held] = []

    def has(self, token: Token) -> int:
        return self.tokens.get(token, 0)


class Sheet(Belongings):
    seat: int  # clockwise from 0
    most: dict[Vital, int]
    modifiers: dict[Skill, int] = {}  # Improvements, and under 0 Impairments
    delayed: bool = False
    story: Story | None = None
    used: list[str] = []  # this round's actions, and powers of their own
    barred: list[Vital] = []  # what the Rest under way cannot recover


class Fallen(Belongings):
    """A defeated investigator, who lies on the board."""

    lost: Vital
    face_down: list[DeckName] = []  # cards on the sheet that nobody has seen


class Returning(Plain):
    """A survivor of a campaign's last game."""

    investigator: str
    story: Story | None = None
    cards: list[str] = []


class Encounter(Plain):
    """One whose card the players read."""

    kind: str
    about: str | None = None  # its Gate, the space of its Clue, or the defeated investigator
    clues: int = 0  # gained in it


class Turn(Plain):
    actions: int = 2  # left
    begun: bool = False
    repeats: int = 0  # actions that may be taken a second time
    only: list[Action] = []  # all that a lent turn is for, unless it is for any action
    bonus: int = 0  # that it gives to Acquire Assets
    tried: list[str] = []  # the powers used to change the choice of encounters
    fought: list[int] = []
    ignoring: Literal["always", "for-a-gate"] | None = None  # the Monsters on their space
    far_clues: bool = False  # any Clue of the board can be encountered
    only_fights: bool = False  # no other encounter may follow them
    encounter: Encounter | None = None
    over: bool = False


class Fight(Plain):
    """A Combat Encounter under way."""

    investigator: str
    kind: str
    monster: int | None  # None in an ambush
    wounds: int = 0  # in an ambush, where no token keeps them
    shaken: bool = False  # it has cost Sanity
    blunted: bool = False  # its damage is 1
    fewer_dice: int = 0  # in its second test
    over: bool = False
    won: bool = False


class Back(Plain):
    """The back of a card or of a Monster, which the players are reading."""

    investigator: str
    card: str | None = None


class Party(Plain):
    """Their sheets. A card that is nowhere here is in its deck."""

    source: Source = "camera"  # of the cards
    stories: bool = False
    sheets: list[Sheet] = []  # by seat
    lead: str | None = None
    vacant: list[int] = []  # the seats that await a new investigator
    fallen: list[Fallen] = []
    out: list[str] = []  # defeated or devoured, so never to be chosen
    returning: list[Returning] = []

    reserve: list[str] = []
    discards: list[str] = []
    boxed: list[str] = []

    step: Literal["actions", "encounters", "mythos"] = "mythos"
    queue: list[str] = []  # whose turn it is, then those still to play in this phase
    turn: Turn = Field(default_factory=Turn)
    suspended: list[Turn] = []  # while another investigator takes an action out of turn
    fresh: bool = False  # nobody has acted this round, so the Lead token may still be passed

    # What is under way, the innermost last. Between procedures there is nothing.
    busy: bool = False
    fights: list[Fight] = []
    backs: list[Back] = []
    extra_dice: list[int] = []  # for each test, what the players add to its pool

    def sheet(self, who: str | None) -> Sheet | None:
        for sheet in self.sheets:  # a hundred times an input, where a generator is slow
            if sheet.investigator == who:
                return sheet
        return None

    @property
    def active(self) -> Sheet | None:
        return self.sheet(self.queue[0] if self.queue else self.lead)
