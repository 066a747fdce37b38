"""The free dice tray, which is at hand in every game. Its dice are counted from 1."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from companion.engine.actions import Actions
from companion.engine.dice import D6, KNOWN_DICE, Die
from companion.engine.lines import aside
from companion.engine.procedures import Procedure
from companion.engine.state import GameState, Rolled, Tray
from companion.errors import IllegalInput
from companion.files import unknown
from companion.text import Joined, Text, _

MAX_DICE = 40

Face = int | str
Count = Annotated[int, Field(ge=1, le=MAX_DICE)]
Faces = Annotated[list[Face], Field(min_length=1, max_length=MAX_DICE)]
Sides = Annotated[list[Face], Field(min_length=1)]
action = Actions()


@action
def roll_dice(
    state: GameState, count: Count, kind: str = D6.id, sides: Sides | None = None
) -> Procedure[None]:
    """`sides` are those of a die of the owner's, so that a record needs nothing but itself."""
    tray = _empty_tray(kind, sides)
    tray.dice = _roll(state, tray, [None] * count)
    state.tray = tray
    yield aside(_("Rolled {faces}", faces=_names(tray, tray.dice)))


@action
def enter_dice(
    state: GameState, faces: Faces, kind: str = D6.id, sides: Sides | None = None
) -> Procedure[None]:
    tray = _empty_tray(kind, sides)
    tray.dice = _roll(state, tray, faces)
    state.tray = tray
    yield aside(_("Rolled {faces}", faces=_names(tray, tray.dice)))


@action
def add_dice(
    state: GameState, faces: Faces | None = None, count: Count | None = None
) -> Procedure[None]:
    """Another batch of the same pool: real `faces`, a `count` for the companion, or both."""
    batch = [*(faces or ()), *[None] * (count or 0)]
    if not batch:
        raise IllegalInput(_("Say which dice to add, or how many"))
    if len(state.tray.dice) + len(batch) > MAX_DICE:
        raise IllegalInput(_("The tray holds up to {most} dice", most=MAX_DICE))
    added = _roll(state, state.tray, batch)
    state.tray.dice += added
    yield aside(_("Added {faces} to the roll", faces=_names(state.tray, added)))


@action
def reroll_die(state: GameState, die: int, face: Face | None = None) -> Procedure[None]:
    """`face` is the result of a real reroll."""
    yield from reroll_dice(state, [die], None if face is None else [face])


@action
def reroll_dice(
    state: GameState, dice: Annotated[list[int], Field(min_length=1)], faces: Faces | None = None
) -> Procedure[None]:
    tray = state.tray
    old = [_numbered(tray, die) for die in dice]
    if len(set(dice)) != len(dice) or (faces and len(faces) != len(dice)):
        raise IllegalInput(_("Name each die once, with one face for each"))
    new = _roll(state, tray, faces or [None] * len(dice))
    for die, rolled in zip(dice, new, strict=True):
        tray.dice[die - 1] = rolled
    yield aside(_("Rerolled {old} into {new}", old=_names(tray, old), new=_names(tray, new)))


@action
def correct_die(state: GameState, die: int, face: Face) -> Procedure[None]:
    """Unlike a reroll, this says that the old face never came up."""
    tray = state.tray
    wrong = _numbered(tray, die)
    (right,) = tray.dice[die - 1 : die] = _roll(state, tray, [face])
    state.count_roll(tray.kind, wrong, -1)
    names = {"right": _names(tray, [right]), "wrong": _names(tray, [wrong])}
    yield aside(_("Corrected: {right}, not {wrong}", **names))


@action
def remove_die(state: GameState, die: int) -> Procedure[None]:
    tray = state.tray
    removed = _numbered(tray, die)
    del tray.dice[die - 1]
    state.count_roll(tray.kind, removed, -1)
    yield aside(_("Removed {face} from the roll", face=_names(tray, [removed])))


def _empty_tray(kind: str, sides: list[Face] | None) -> Tray:
    if sides is None and kind not in KNOWN_DICE:
        raise IllegalInput(unknown(kind, list(KNOWN_DICE)))
    return Tray(kind=kind, sides=[str(side) for side in sides or ()])


def _die_of(tray: Tray) -> Die:
    return Die(tray.kind, tuple(tray.sides)) if tray.sides else KNOWN_DICE.get(tray.kind, D6)


def _numbered(tray: Tray, die: int) -> Rolled:
    if not 1 <= die <= len(tray.dice):
        raise IllegalInput(_("The tray has no die number {die}", die=die))
    return tray.dice[die - 1]


def _roll(state: GameState, tray: Tray, faces: Iterable[Face | None]) -> list[Rolled]:
    """Real faces are checked before anything changes. The companion throws for each None."""
    die = _die_of(tray)
    given = [None if face is None else die.face_called(str(face)) for face in faces]
    dice = [Rolled(face=face or _throw(state, die), real=face is not None) for face in given]
    for rolled in dice:
        state.count_roll(tray.kind, rolled)
    return dice


def _throw(state: GameState, die: Die) -> str:
    return die.sides[int(state.randomness.next("tray") * len(die.sides))]


def _names(tray: Tray, dice: list[Rolled]) -> Text:
    names = tuple(_die_of(tray).name_of(rolled.face) for rolled in dice)
    return Joined(names, " " if tray.kind == D6.id else ", ")
