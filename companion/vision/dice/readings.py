"""What the dice reader is given, and what it gives back."""

from dataclasses import field
from enum import StrEnum

from companion.frozen import frozen
from companion.vision.readings import Picture, Point

MOST_DICE = 12
PIPS = ("1", "2", "3", "4", "5", "6")
FACE_SIZE = 96  # pixels of a flattened face's picture
FACE_SPAN = 1.25  # that picture's width, in sides of the die: its edges are in view


class Doubt(StrEnum):
    """Why a roll is unsure. The values are `read-dice`'s reasons, the most pressing first."""

    HAND = "hand"
    BLUR = "blur"
    CUT_OFF = "cut-off"
    COCKED = "cocked"
    TOO_MANY = "too-many"
    COUNT = "count"
    UNKNOWN_FACE = "unknown-face"  # a symbol that is none of those taught
    UNCLEAR = "unclear"


@frozen
class FaceLikeness:
    """A confirmed face's picture. It is stored, so it holds nothing that a method derives."""

    face: str
    picture: Picture = field(repr=False, compare=False)  # flattened, as `DieReading.picture`


@frozen
class Design:
    """What is known of how a die looks."""

    faces: tuple[str, ...] = PIPS  # each once
    pipped: bool = True  # its faces named "1" to "6" may show pips
    blank: str | None = None  # the face with nothing on it, which needs no teaching
    symbol: str | None = None  # on a pipped die, the one face that any symbol stands for
    likenesses: tuple[FaceLikeness, ...] = ()


@frozen
class DieReading:
    """One die found in a picture."""

    guesses: tuple[str, ...]  # the design's faces, the likeliest first; empty if none is likely
    doubt: Doubt | None
    corners: tuple[Point, Point, Point, Point]  # of the top face, in the picture's pixels
    picture: Picture = field(repr=False, compare=False)  # the top face, flattened

    @property
    def face(self) -> str | None:
        """Set only when the reading is sure."""
        return None if self.doubt else self.guesses[0]

    @property
    def centre(self) -> Point:
        xs, ys = zip(*self.corners, strict=True)
        return sum(xs) / 4, sum(ys) / 4

    @property
    def side(self) -> float:
        (ax, ay), (bx, by), (cx, cy), _ = self.corners
        return float(abs((bx - ax) * (cy - by) - (by - ay) * (cx - bx)) ** 0.5)


@frozen
class RollReading:
    """All that one picture shows. An empty tray has no dice and no doubts."""

    dice: tuple[DieReading, ...]  # from left to right
    doubts: tuple[Doubt, ...]  # the dice's and the picture's, the most pressing first

    @property
    def sure(self) -> bool:
        return not self.doubts

    @property
    def faces(self) -> list[str]:
        """The best guess for each die that has one."""
        return [die.guesses[0] for die in self.dice if die.guesses]
