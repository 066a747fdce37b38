"""What a game gives the engine."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from companion.engine.inputs import Act
from companion.engine.procedures import Procedure
from companion.engine.questions import Option
from companion.engine.state import GameState
from companion.engine.tracks import Colour
from companion.engine.view import View
from companion.text import Name, Text

S = TypeVar("S", bound=GameState)


@dataclass(frozen=True)
class Setting:
    """One choice made at setup. Its first option is the default, unless `default` is given."""

    id: str
    label: Text
    options: tuple[Option, ...]
    default: str | None = None
    advanced: bool = False


@dataclass(frozen=True)
class Printed:
    """A card or token that the camera may see."""

    deck: str
    id: str
    name: Name
    effect: Text | None = None
    colour: Colour | None = None
    token: bool = False


@dataclass(frozen=True)
class Demo:
    """A short game that shows the companion off."""

    setup: Mapping[str, str]
    seed: int
    draws: tuple[str, ...]  # the cards and tokens to lay under the camera, when they can be


class Game(ABC, Generic[S]):
    """A game's rules, bound to one edition of its content."""

    id: ClassVar[str]
    name: ClassVar[Name]
    demo: ClassVar[Demo]
    state_type: type[S]

    def __init__(self, content: dict[str, Any]) -> None:
        """`content` is plain data, which a saved game keeps. Raises UnreadableFile."""
        self.content = content

    @classmethod
    @abstractmethod
    def shipped_content(cls) -> dict[str, Any]: ...

    @abstractmethod
    def settings(self) -> tuple[Setting, ...]: ...

    @abstractmethod
    def new_state(self, chosen: Mapping[str, str], seed: int) -> S:
        """`chosen` has an option's id for every setting."""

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

    @abstractmethod
    def misread(self, act: Act) -> Printed | None:
        """The card or token that a fix says was taken for another, if it says that."""

    @abstractmethod
    def printed(self) -> list[Printed]:
        """The cards and tokens of every box."""


AnyGame: TypeAlias = Game[Any]
