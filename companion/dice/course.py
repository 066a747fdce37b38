"""Teaching a die: each face in turn, a few lies of each, and then a trial."""

import math

from companion.arrays import cv2
from companion.dice.box import DiceBox
from companion.frozen import frozen
from companion.store.dice import FaceLesson
from companion.text import Text, _
from companion.vision.dice.readings import DieReading, Doubt
from companion.vision.readings import Picture

LIES_A_FACE = 3
_NUDGE = 0.2  # of a die's side
_UNCHANGED = 0.93  # correlation between two pictures of a die that nobody has touched

_FLAWS: dict[Doubt | None, Text] = {
    Doubt.BLUR: _("the die is blurred"),
    Doubt.COCKED: _("the die is not lying flat"),
}


def flaw_of(die: DieReading) -> Text | None:
    """Why this is no picture to learn from. A face that is merely unknown is just what we want."""
    return _FLAWS.get(die.doubt)


@frozen(eq=False)
class Lie:
    """A die where it came to rest."""

    die: DieReading
    tray: Picture

    def repeats(self, other: "Lie") -> bool:
        """A hand has passed or the light has changed, but the die is as it was."""
        (x, y), side = other.die.centre, other.die.side
        if (
            self.tray.shape != other.tray.shape
            or math.dist(self.die.centre, (x, y)) > _NUDGE * side
        ):
            return False
        size = [max(2, round(side))] * 2
        now, then = (cv2.getRectSubPix(lie.tray, size, (x, y)) for lie in (self, other))
        return bool(cv2.matchTemplate(now, then, cv2.TM_CCOEFF_NORMED)[0, 0] > _UNCHANGED)


class Course:
    """Each lesson is stored as it is taken, so leaving half way loses nothing."""

    def __init__(self, box: DiceBox, die_id: str) -> None:
        self._box = box
        self.die = box.kind(die_id)
        self.faces = self.die.symbol_faces
        self.lessons: list[FaceLesson] = []
        self.pending: Lie | None = None  # held back as another face or, in the trial, just read
        self.trials: list[bool] = []  # whether each was read right, and surely
        self.correction: FaceLesson | None = None  # of the pending trial
        self._skipped: set[str] = set()
        self._lies: list[Lie] = []
        self._begun = False

    @property
    def face(self) -> str | None:
        """The one asked for now, or None in the trial."""
        left = (face for face in self.faces if face not in self._skipped)
        return next((face for face in left if self.taken(face) < LIES_A_FACE), None)

    def taken(self, face: str) -> int:
        return sum(lesson.face == face for lesson in self.lessons)

    def see(self, lie: Lie | None) -> bool:
        """Give it each still scene, None if that is not one good die. False: nothing is new."""
        begun, self._begun = self._begun, True
        if lie is None or any(lie.repeats(earlier) for earlier in self._lies):
            return False
        self._lies.append(lie)
        if not begun and self.face is not None:
            return False  # it lay there before we asked, showing who knows what
        self.pending, self.correction = lie, None
        if self.face is None:
            self.trials.append(lie.die.face is not None)
        elif lie.die.face in (None, self.face):
            self.take()
        return True

    def take(self) -> None:
        """The pending lie is the face asked for, whatever it looks like."""
        if self.pending and (face := self.face):
            self.lessons.append(self._box.teach(self.die.id, face, self.pending.die))
        self.pending = None

    def take_back(self, lesson: FaceLesson) -> None:
        self._box.forget([lesson])
        self.lessons.remove(lesson)
        self._skipped.discard(lesson.face)
        self.pending = None

    def skip(self, *faces: str) -> None:
        self._skipped.update(faces)
        self.pending = None

    def correct(self, face: str) -> None:
        """Say what the trial's die shows. A second answer replaces the first."""
        if self.pending is None:
            return
        if self.correction:
            self._box.forget([self.correction])
        die = self.pending.die
        self.trials[-1] = right = face == die.face
        self.correction = None if right else self._box.teach(self.die.id, face, die)
