"""Which of the dice in the tray have just been rolled, and which were there before."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from companion.arrays import cv2, np
from companion.vision.dice.readings import MOST_DICE, DieReading, Doubt, RollReading
from companion.vision.readings import Picture, Point

# Distances are in sides of the die.
NUDGED = 0.6  # a die found this near, with the same face, was only touched
IN_PLACE = 0.15
IN_PLACE_DEGREES = 8
_PATCH = 32  # pixels across a die and its edges, when two pictures of it are compared
_PATCH_CHANGE = 30  # grey levels
_PITCH_DARK = 24


@dataclass(eq=False)
class Lying:
    """One die, from when it lands until it is picked up."""

    reading: DieReading
    patch: Picture = field(repr=False)
    counted: bool = False
    named: str | None = None  # its face, if the players have said

    @property
    def face(self) -> str | None:
        """The best guess, which may be unsure."""
        return self.named or next(iter(self.reading.guesses), None)

    @property
    def doubt(self) -> Doubt | None:
        return None if self.named else self.reading.doubt


class Rolls:
    """A die counts once. It is new again only if it shows another face, or lies somewhere else."""

    def __init__(self) -> None:
        self.lying: list[Lying] = []  # with those that a hand may be hiding
        self.hidden = False  # by a hand, so the roll is not over
        self._doubts: tuple[Doubt, ...] = ()  # those of the picture, and of no one die
        # A die that comes back exactly as it lay was never gone: the reader had lost it.
        self._gone: deque[Lying] = deque(maxlen=2 * MOST_DICE)
        self._before: Picture | None = None
        self._in_sight = False

    @property
    def fresh(self) -> list[Lying]:
        return [die for die in self.lying if not die.counted]

    @property
    def doubts(self) -> list[Doubt]:
        """The most pressing first. An old die's doubts are no reason to question a new one."""
        doubts = {*self._doubts, *(die.doubt for die in self.fresh)}
        return [doubt for doubt in Doubt if doubt in doubts]

    def count(self, dice: Iterable[Lying]) -> None:
        for die in dice:
            die.counted = True

    def lose_sight(self) -> None:
        """Nobody is watching, so nothing is new until the whole tray has been seen again."""
        self._in_sight = False
        self.count(self.lying)

    def see(self, reading: RollReading, picture: Picture) -> None:
        """Take in a still picture of the tray."""
        if picture.max() < _PITCH_DARK:  # a camera that is starting, or a lamp switched off
            return
        own = {die.doubt for die in reading.dice}
        self._doubts = tuple(d for d in reading.doubts if d is Doubt.HAND or d not in own)
        self.hidden = Doubt.HAND in reading.doubts
        if self.hidden:
            self._glimpse(reading.dice, picture)
        else:
            self._survey(reading.dice, picture)
        if not self._in_sight:
            self.count(self.lying)
        self._in_sight |= not self.hidden

    def see_as_old(self, reading: RollReading, picture: Picture) -> None:
        """Take in a picture, still or not, of the moment from which rolls count."""
        self._glimpse(reading.dice, picture)
        self.count(self.lying)
        self._before = picture

    def _glimpse(self, dice: Sequence[DieReading], picture: Picture) -> None:
        """A poor view adds dice, but neither changes nor takes away any that are known."""
        for die in dice:
            if all(_apart(known.reading, die) > NUDGED for known in self.lying):
                self.lying.append(self._arrived(die, picture))

    def _survey(self, dice: Sequence[DieReading], picture: Picture) -> None:
        stayed = self._stayed(dice, picture) or self._shifted(dice)
        self._gone.extend(known for known in self.lying if known not in stayed.values())
        self.lying = [stayed.get(n) or self._arrived(die, picture) for n, die in enumerate(dice)]
        for known, die in zip(self.lying, dice, strict=True):
            known.reading, known.patch = die, _patch(picture, die)
        self._before = picture

    def _stayed(self, dice: Sequence[DieReading], picture: Picture) -> dict[int, Lying]:
        pairs = [(known, n) for known in self.lying for n in range(len(dice))]
        pairs.sort(key=lambda pair: _apart(pair[0].reading, dice[pair[1]]))
        stayed: dict[int, Lying] = {}
        for known, n in pairs:
            free = n not in stayed and known not in stayed.values()
            if free and _has_stayed(known, dice[n], picture):
                stayed[n] = known
        return stayed

    def _shifted(self, dice: Sequence[DieReading]) -> dict[int, Lying]:
        """All of them, if the tray or the camera was knocked and they moved as one."""
        if len(dice) < 2 or len(dice) != len(self.lying):
            return {}
        shift = _middle(dice) - _middle([known.reading for known in self.lying])
        moved = {
            n: known
            for n, die in enumerate(dice)
            for known in self.lying
            if _same_face(known.reading, die)
            and math.dist(known.reading.centre + shift, die.centre) < 2 * IN_PLACE * die.side
        }
        return moved if len(set(moved.values())) == len(dice) else {}

    def _arrived(self, die: DieReading, picture: Picture) -> Lying:
        for known in self._gone:
            if _in_place(known.reading, die) and _same_face(known.reading, die):
                self._gone.remove(known)
                return known
        patch = _patch(picture, die)
        overlooked = self._before is not None and _alike(_patch(self._before, die), patch)
        return Lying(die, patch, counted=overlooked)


def agreed(reading: RollReading, other: RollReading) -> RollReading:
    """A reading, made unsure wherever that of another frame of the same scene differs."""

    def checked(die: DieReading) -> DieReading:
        seen_twice = any(_apart(die, o) < NUDGED and _same_face(die, o) for o in other.dice)
        return die if die.doubt or seen_twice else replace(die, doubt=Doubt.UNCLEAR)

    dice = tuple(map(checked, reading.dice))
    doubts = {*reading.doubts, *(die.doubt for die in dice)}
    if any(o.face and all(_apart(die, o) > NUDGED for die in dice) for o in other.dice):
        doubts.add(Doubt.COUNT)
    return RollReading(dice, tuple(doubt for doubt in Doubt if doubt in doubts))


def _has_stayed(known: Lying, die: DieReading, picture: Picture) -> bool:
    was = known.reading
    if _apart(was, die) > NUDGED:
        return False
    if _same_face(was, die) or _alike(known.patch, _patch(picture, was)):
        return True
    return bool(was.doubt or die.doubt) and _in_place(was, die)


def _same_face(one: DieReading, other: DieReading) -> bool:
    return one.guesses[:1] == other.guesses[:1]


def _apart(one: DieReading, other: DieReading) -> float:
    return math.dist(one.centre, other.centre) / max(one.side, other.side, 1)


def _in_place(one: DieReading, other: DieReading) -> bool:
    turn = abs((_degrees(*one.corners[:2]) - _degrees(*other.corners[:2]) + 45) % 90 - 45)
    return _apart(one, other) < IN_PLACE and turn < IN_PLACE_DEGREES


def _degrees(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def _middle(dice: Sequence[DieReading]) -> np.ndarray:
    return np.asarray(np.mean([die.centre for die in dice], axis=0))


def _patch(picture: Picture, die: DieReading) -> Picture:
    span = max(1, round(1.5 * die.side))
    around = cv2.getRectSubPix(picture, (span, span), die.centre)
    return np.asarray(cv2.resize(around, (_PATCH, _PATCH), interpolation=cv2.INTER_AREA), np.uint8)


def _alike(before: Picture, now: Picture) -> bool:
    """Whether nothing but the exposure has changed."""
    gain = (now.mean() + 1) / (before.mean() + 1)
    return bool(0.5 < gain < 2 and np.abs(now - before * gain).max() < _PATCH_CHANGE)
