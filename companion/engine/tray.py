"""The free dice tray, which is at hand in every game."""

from typing import Annotated

from pydantic import Field

from companion.engine.actions import Actions
from companion.engine.lines import aside
from companion.engine.procedures import Procedure
from companion.engine.state import GameState
from companion.errors import IllegalInput
from companion.text import _

MAX_DICE = 40

Face = Annotated[int, Field(ge=1, le=6)]
action = Actions()


@action
def roll_dice(state: GameState, count: Annotated[int, Field(ge=1, le=MAX_DICE)]) -> Procedure[None]:
    state.tray = [_throw(state) for _die in range(count)]
    yield aside(_("Rolled {faces}", faces=" ".join(map(str, state.tray))))


@action
def enter_dice(
    state: GameState, faces: Annotated[list[Face], Field(min_length=1, max_length=MAX_DICE)]
) -> Procedure[None]:
    state.tray = list(faces)
    yield aside(_("Rolled {faces}", faces=" ".join(map(str, faces))))


@action
def reroll_die(state: GameState, die: int, face: Face | None = None) -> Procedure[None]:
    """Dice are counted from 1. `face` is the result of a real reroll."""
    if not 1 <= die <= len(state.tray):
        raise IllegalInput(_("The tray has no die number {die}", die=die))
    old = state.tray[die - 1]
    state.tray[die - 1] = new = face or _throw(state)
    yield aside(_("Rerolled a {old} into a {new}", old=old, new=new))


def _throw(state: GameState) -> int:
    return 1 + int(state.randomness.next("tray") * 6)
