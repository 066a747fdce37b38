"""What dice that land in the free tray mean: a new roll, another batch, or a reroll."""

from enum import Enum, auto
from typing import Any

from companion.engine.dice import D6, KNOWN_DICE
from companion.engine.inputs import Act, Argument, act
from companion.engine.session import Session
from companion.engine.state import Tray
from companion.engine.tray import MAX_DICE
from companion.frozen import frozen
from companion.vision.dice.readings import Doubt
from companion.vision.dice.rolls import Lying, Rolls


class Meaning(Enum):
    NEW = auto()
    MORE = auto()
    REROLL = auto()


@frozen
class Member:
    """A die of the pool."""

    face: str | None  # None if the reader has no idea
    die: Lying | None = None  # while it lies in the tray
    number: int | None = None  # among the session's dice, from 1; None until it is entered
    doubt: Doubt | None = None


@frozen
class Throw:
    """Dice that landed together, and the pool as they found it."""

    dice: tuple[Member, ...]
    before: tuple[Member, ...]
    picked_up: tuple[int, ...]  # the numbers of those that it may replace
    meanings: tuple[Meaning, ...]  # all that it may have, the likeliest first

    def pool(self, meaning: Meaning) -> list[Member]:
        if meaning is Meaning.REROLL:
            rerolled = dict(zip(self.picked_up, self.dice, strict=True))
            return [rerolled.get(n, member) for n, member in enumerate(self.before, 1)]
        return [*(self.before if meaning is Meaning.MORE else ()), *self.dice]


class Pool:
    """Ties the dice of the session's tray to those under the camera. It submits nothing."""

    def __init__(self, session: Session[Any], rolls: Rolls) -> None:
        self.kind = D6.id
        self.sides: tuple[str, ...] = D6.sides
        self.wanted: int | None = None  # how many dice the players say that it has
        self.rerolling: int | None = None  # the number of a die that they say they will reroll
        self.missed: list[str] = []  # faces that they have added to an unsure throw
        self.entered: tuple[Throw, Meaning] | None = None  # by the last input
        self.is_open = False  # more dice may belong to it
        self._session, self._rolls = session, rolls
        self._ties: list[tuple[int, dict[int, Lying]]] = []  # each with its position in the log
        self._begun = True  # the session's dice are this pool's, and not the one before

    # What the players say

    def use(self, kind: str, sides: tuple[str, ...]) -> None:
        if kind != self.kind:
            self.wanted, self.rerolling, self.missed, self.entered = None, None, [], None
        self.kind, self.sides = kind, sides

    def expect(self, count: int | None) -> None:
        """Begin a pool of that many dice, which may take several batches."""
        self.wanted, self._begun = count, count is None
        self.rerolling, self.entered = None, None

    def close(self) -> None:
        """The game has gone on, so the next dice are a new roll."""
        self._tie(self._dice_at(self._session.log.position - 1))
        self.is_open, self.entered = False, None

    # What there is to show

    @property
    def members(self) -> list[Member]:
        """As it would be, if the throw in the tray were accepted."""
        throw = self.throw
        return throw.pool(throw.meanings[0]) if throw else self.entered_members

    @property
    def lacking(self) -> int:
        """How many dice have yet to be rolled."""
        return max(0, (self.wanted or 0) - len(self.entered_members))

    @property
    def throw(self) -> Throw | None:
        """The new dice in the tray."""
        dice = [Member(die.face, die, doubt=die.doubt) for die in self._rolls.fresh]
        if not dice:
            return None
        before = self.entered_members
        gone = tuple(n for n, die in sorted(self._dice.items()) if die not in self._rolls.lying)
        picked_up = (self.rerolling,) if self.rerolling else gone
        dice += map(Member, self.missed)
        meanings = self._meanings(len(dice), before, len(picked_up))
        return Throw(tuple(dice), tuple(before), picked_up, meanings)

    @property
    def surplus(self) -> int:
        """How many more dice have been thrown than were lacking."""
        throw = self.throw
        return max(0, len(throw.dice) - self.lacking) if throw and self.lacking else 0

    @property
    def is_sure(self) -> bool:
        return not (self._rolls.doubts or self.surplus)

    @property
    def entered_members(self) -> list[Member]:
        tray: Tray = self._session.state.tray
        if not self._begun or tray.kind != self.kind:
            return []
        lying = {n: die for n, die in self._dice.items() if die in self._rolls.lying}
        return [Member(face, lying.get(n), n) for n, face in enumerate(tray.faces, 1)]

    def _meanings(self, thrown: int, before: list[Member], picked_up: int) -> tuple[Meaning, ...]:
        possible = {
            Meaning.NEW: True,
            Meaning.MORE: 0 < len(before) <= MAX_DICE - thrown,
            Meaning.REROLL: bool(before) and picked_up == thrown,
        }
        some_stayed = self.is_open and any(member.die for member in before)
        if self.rerolling:
            likeliest = Meaning.REROLL
        elif self.lacking or (some_stayed and not picked_up):
            likeliest = Meaning.MORE
        elif some_stayed and thrown == 1:
            likeliest = Meaning.REROLL
        else:  # several of the last roll's dice are most often taken for the next one
            likeliest = Meaning.NEW
        return tuple(m for m in dict.fromkeys((likeliest, *Meaning)) if possible[m])

    # Inputs

    def act_for(self, throw: Throw, meaning: Meaning) -> Act:
        faces = [die.face or "" for die in throw.dice]
        if meaning is Meaning.REROLL:
            return act("reroll-dice", dice=list(throw.picked_up), faces=faces)
        if meaning is Meaning.MORE:
            return act("add-dice", faces=faces)
        return act("enter-dice", faces=faces, **self._which_die())

    def typed(self, faces: list[str]) -> Act:
        if self._is_half_rolled():
            return act("add-dice", faces=faces)
        return act("enter-dice", faces=faces, **self._which_die())

    def virtual(self, count: int) -> Act:
        if self._is_half_rolled():
            return act("add-dice", count=count)
        return act("roll-dice", count=count, **self._which_die())

    def _is_half_rolled(self) -> bool:
        return bool(self.lacking and self.entered_members)

    def _which_die(self) -> dict[str, Argument]:
        if self.kind not in KNOWN_DICE:
            return {"kind": self.kind, "sides": list(self.sides)}
        return {} if self.kind == D6.id else {"kind": self.kind}

    # Following the session

    def took(self, throw: Throw, meaning: Meaning) -> None:
        """The session has taken `act_for` this throw."""
        self._rolls.count(member.die for member in throw.dice if member.die)
        self._tie({n: m.die for n, m in enumerate(throw.pool(meaning), 1) if m.die})
        self._changed()
        self.entered = throw, meaning

    def took_by_hand(self, given: Act) -> None:
        """The session has taken one of the tray's acts that no throw led to."""
        number, dice = given.arguments.get("die"), self._dice_at(self._session.log.position - 1)
        if given.name in ("roll-dice", "enter-dice"):
            dice = {}
        elif given.name == "reroll-die":
            dice = {n: die for n, die in dice.items() if n != number}
        elif given.name == "remove-die" and isinstance(number, int):
            dice = {n - (n > number): die for n, die in dice.items() if n != number}
        self._tie(dice)
        self._changed()

    def rewound(self) -> None:
        """After an undo or a redo."""
        self.wanted, self._begun = None, True
        self.rerolling, self.missed, self.entered = None, [], None

    @property
    def _dice(self) -> dict[int, Lying]:
        return self._dice_at(self._session.log.position)

    def _dice_at(self, position: int) -> dict[int, Lying]:
        """By number, the real dice that the session's stood for at that position of its log."""
        return next((dice for since, dice in reversed(self._ties) if since <= position), {})

    def _tie(self, dice: dict[int, Lying]) -> None:
        position = self._session.log.position
        self._ties = [*(tie for tie in self._ties if tie[0] < position), (position, dice)]

    def _changed(self) -> None:
        self.is_open = self._begun = True
        self.rerolling, self.missed, self.entered = None, [], None
        if not self.lacking:
            self.wanted = None
