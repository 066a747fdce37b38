"""A campaign: games in a row, each handed what the ones before it have left."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

from companion.engine.inputs import Act
from companion.engine.lines import Line
from companion.engine.procedures import Procedure
from companion.engine.setup import Setting
from companion.engine.state import GameState, Plain
from companion.engine.view import Offer
from companion.errors import as_rule_fault
from companion.frozen import frozen
from companion.text import Text

if TYPE_CHECKING:
    from companion.engine.game import Game

C = TypeVar("C", bound=Plain)
S = TypeVar("S", bound=GameState)


@frozen
class CampaignPage:
    """Where a campaign stands between two games."""

    title: Text
    subtitle: Text
    lines: tuple[Text, ...]
    next_game: Text | None  # on the button that starts it; None once the campaign is over
    offers: tuple[Offer, ...] = ()  # edits, with which a group also enters where it stands


class Campaign(ABC, Generic[C, S]):
    """The rules between games. What is carried over is plain data: a new field needs a default."""

    carried_type: type[C]
    foremost = False  # the game is made to be played this way, so a new game offers it first

    def __init__(self, game: Game[S]) -> None:
        self.game = game

    def settings(self) -> tuple[Setting, ...]:
        """What is chosen once, for the whole campaign."""
        return ()

    @abstractmethod
    def begin(self, chosen: Mapping[str, str], seed: int) -> C: ...

    @abstractmethod
    def page(self, carried: C) -> CampaignPage: ...

    @abstractmethod
    def act(self, carried: C, act: Act) -> Procedure[None]:
        """An edit, made in place. It tells a line first, which names it, and asks nothing."""

    def game_settings(self, carried: C) -> tuple[Setting, ...]:  # noqa: ARG002
        """What is left to choose for the next game."""
        return self.game.settings()

    @abstractmethod
    def new_state(self, carried: C, chosen: Mapping[str, str], seed: int) -> S: ...

    @abstractmethod
    def after(self, carried: C, state: S) -> C:
        """What a finished game leaves, which began with `carried`."""


AnyCampaign: TypeAlias = Campaign[Any, Any]


def edited(campaign: Campaign[C, Any], carried: C, act: Act) -> list[Line]:
    """Makes an edit, and gives what it tells."""
    with as_rule_fault():
        lines = []
        for step in campaign.act(carried, act):
            if not isinstance(step, Line):
                raise TypeError(f"an edit cannot ask {step.key}")
            lines.append(step)
        # What is stored must open again, or the campaign would be stuck.
        campaign.page(campaign.carried_type.model_validate_json(carried.model_dump_json()))
    return lines
