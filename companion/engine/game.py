"""What a game gives the engine."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import field
from pathlib import Path
from typing import Any, ClassVar, Generic, Literal, Self, TypeAlias, TypeVar

from companion.engine.campaigns import AnyCampaign
from companion.engine.inputs import Act, Input
from companion.engine.procedures import Procedure
from companion.engine.questions import Option, Question, Source
from companion.engine.rulebook import Rule, read_rules
from companion.engine.setup import Setting as Setting
from companion.engine.setup import ticked as ticked
from companion.engine.standing import Standing, levels_of
from companion.engine.state import GameState
from companion.engine.tracks import Colour
from companion.engine.view import View
from companion.frozen import frozen
from companion.text import Name, Text, _

S = TypeVar("S", bound=GameState)

Depth: TypeAlias = Literal["upkeep", "whole"]


# A game that can be played at both depths has this among its settings.
DEPTH = Setting(
    "depth",
    _("Depth"),
    (
        Option("upkeep", _("Upkeep only"), _("You keep hands and pawns")),
        Option("whole", _("Whole game"), _("Every action is entered")),
    ),
)
SOURCES: dict[Source, Text] = {
    "camera": _("Camera"),
    "touch": _("Touch"),
    "companion": _("Companion"),
}


def source_setting(stream: str, label: Text, *sources: Source) -> Setting:
    """Who draws from a deck or rolls a die: any of the three, unless some are named."""
    options = tuple(Option(source, SOURCES[source]) for source in sources or SOURCES)
    return Setting(stream, label, options, advanced=True)


@frozen
class Printed:
    """A card or token that the camera may see."""

    deck: str
    id: str
    name: Name
    # A function, if it is slow to put into words.
    effect: Text | Callable[[], Text] | None = field(default=None, compare=False)
    colour: Colour | None = None
    token: bool = False
    shape: Literal["portrait", "landscape"] | None = None  # tells apart two decks' cards of a name
    # Where its name is. Column: centred over its text. Headline: it is the largest print, wherever
    # and however often. Anywhere: other print may be as large, or larger. Numbered: it is known
    # by the number among its spellings.
    layout: Literal["column", "headline", "anywhere", "numbered"] = "column"
    spellings: tuple[str, ...] = ()  # other ways in which its name may be printed
    copies: int = 1  # in its deck

    @property
    def wording(self) -> Text:
        return self.effect() if callable(self.effect) else self.effect or ""


@frozen
class Demo:
    """A short game that shows the companion off."""

    setup: Mapping[str, str]
    seed: int
    draws: tuple[str, ...]  # the cards and tokens to draw, in order, from the setup on


class Game(ABC, Generic[S]):
    """A game's rules, bound to one edition of its content."""

    id: ClassVar[str]
    name: ClassVar[Name]
    demo: ClassVar[Demo]
    rulebook: ClassVar[Path | None] = None  # not content: a saved game gets today's wording
    editions: ClassVar[Path | None] = None  # a folder of what earlier releases shipped, packed
    ending_rule: ClassVar[str | None] = None
    # The fixes that say that a card was taken for another: its deck, and the argument naming it.
    misreadings: ClassVar[Mapping[str, tuple[str, str]]] = {}
    state_type: type[S]

    def __init__(self, content: dict[str, Any]) -> None:
        """`content` is plain data, which a saved game keeps. Raises UnreadableFile."""
        self.content = content

    def checked(self) -> Self:
        """With any slow checks, which content gets as it comes in, but not at each launch."""
        return self

    @classmethod
    @abstractmethod
    def shipped_content(cls) -> dict[str, Any]: ...

    @abstractmethod
    def settings(self) -> tuple[Setting, ...]: ...

    @abstractmethod
    def new_state(self, chosen: Mapping[str, str], seed: int) -> S:
        """`chosen` has a value for every setting."""

    @abstractmethod
    def upkeep(self, state: S) -> Procedure[None]:
        """The next procedure. It must ask before it tells or changes anything."""

    @abstractmethod
    def act(self, state: S, act: Act) -> Procedure[None]: ...

    @abstractmethod
    def view(self, state: S) -> View: ...

    @abstractmethod
    def summary(self, state: S) -> dict[str, Any]:
        """What the players may know, as JSON whose keys last from release to release."""

    @abstractmethod
    def inconsistencies(self, state: S) -> list[Text]:
        """Everything that does not add up, such as a piece that has appeared or vanished."""

    def standing(self, state: S) -> Standing:
        """For the story of a game. A game that says nothing has its tracks, over one round."""
        return Standing(round=1, levels=tuple(levels_of(self.view(state).tracks)))

    def explain(self, state: S, rule: str) -> Rule | None:  # noqa: ARG002
        """The rule that a line cites, as far as the players may know it."""
        return read_rules(self.rulebook).get(rule) if self.rulebook else None

    def campaign(self) -> AnyCampaign | None:
        return None

    def misread(self, act: Act) -> Printed | None:
        """The card or token that a fix says was taken for another, if it says that."""
        if act.name not in self.misreadings:
            return None
        deck, argument = self.misreadings[act.name]
        wrong = (deck, act.arguments.get(argument))
        return next((card for card in self.printed() if (card.deck, card.id) == wrong), None)

    def steer(self, state: S, question: Question, dice: random.Random) -> Input | None:  # noqa: ARG002
        """A legal input with some purpose, so that random games get far. None leaves it to luck."""
        return None

    @abstractmethod
    def printed(self) -> list[Printed]:
        """The cards and tokens of every box."""


AnyGame: TypeAlias = Game[Any]
