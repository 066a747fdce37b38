"""Joins the kinds of dice, and what has been taught of them, to the dice reader."""

from collections import Counter
from collections.abc import Iterable
from typing import cast

from sqlite_utils import Database

from companion.arrays import cv2, np
from companion.dice.kinds import BUILT_IN, D6, SANITY, DieKind, own_kind
from companion.errors import IllegalInput
from companion.store.database import transaction
from companion.store.dice import FaceLesson, OwnDie, StoredDice
from companion.store.settings import load_settings, save_setting
from companion.text import _
from companion.vision.dice import drawings
from companion.vision.dice.readings import (
    FACE_SIZE,
    FACE_SPAN,
    PIPS,
    Design,
    DieReading,
    FaceLikeness,
)
from companion.vision.readings import Picture

MOST_LESSONS = 16  # for each face; the oldest give way


class DiceBox:
    """Belongs to the database's thread. A `Design` never changes, and may go to any other."""

    def __init__(self, database: Database) -> None:
        self._db = database
        self._stored = StoredDice(database)
        self._designs: dict[str, Design] = {}

    @property
    def dice(self) -> list[DieKind]:
        own = (own_kind(die.name, die.sides, die.pipped) for die in self._stored.own_dice())
        return [*BUILT_IN, *own]

    def kind(self, die_id: str) -> DieKind:
        return next((die for die in self.dice if die.id == die_id), None) or self.find(die_id)

    def called(self, name: str) -> DieKind | None:
        return next((die for die in self.dice if die.goes_by(name)), None)

    def find(self, name: str) -> DieKind:
        if (die := self.called(name)) is None:
            choices = ", ".join(die.id for die in self.dice)
            raise IllegalInput(
                _('No die is called "{name}". Choose from: {choices}', name=name, choices=choices)
            )
        return die

    @property
    def pipped_set(self) -> DieKind:
        """The dice that the table rolls when a game asks for ordinary ones."""
        chosen = load_settings(self._db).pipped_set
        return next((die for die in self.pipped_sets if die.id == chosen), D6)

    @property
    def pipped_sets(self) -> list[DieKind]:
        """Every kind that has the numbers 1 to 6 once each, however it shows them."""
        return [die for die in self.dice if tuple(sorted(die.sides)) == PIPS]

    def use_pipped_set(self, die_id: str) -> None:
        save_setting(self._db, load_settings(self._db), "pipped_set", self.kind(die_id).id)

    def make(self, name: str, sides: Iterable[str] = (), pipped: bool = False) -> DieKind:
        """A new die of the owner's. Teaching it another face adds a side."""
        if taken := self.called(name):
            raise IllegalInput(_("There is already a die called {name}", name=taken.name))
        die = own_kind(_tidy(name), tuple(map(_tidy, sides)))
        one_spelling = tuple(die.face_called(side) or side for side in die.sides)
        self._stored.save(OwnDie(die.id, one_spelling, pipped))
        return self.kind(die.id)

    def design(self, die_id: str) -> Design:
        """The same object until the die is taught or forgets, so `is` tells a reader's age."""
        die = self.kind(die_id)
        if die.id not in self._designs:
            ours = [drawings.likeness(face) for face in die.faces if die.drawn]
            taught = [FaceLikeness(it.face, picture_of(it)) for it in self.lessons(die.id)]
            likenesses = (*ours, *taught)
            known = {die.blank, *(it.face for it in likenesses), *(PIPS if die.pipped else ())}
            faces = tuple(face for face in die.faces if face in known)
            self._designs[die.id] = Design(faces, die.pipped, die.blank, die.symbol, likenesses)
        return self._designs[die.id]

    def lessons(self, die_id: str, face: str | None = None) -> list[FaceLesson]:
        lessons = self._stored.lessons(self.kind(die_id).id)
        return [lesson for lesson in lessons if face in (None, lesson.face)]

    def untaught(self, die_id: str) -> tuple[str, ...]:
        """The faces that the owner's die has yet to show us. A blank or pips need no showing."""
        die = self.kind(die_id)
        # The sanity die in the game's box does not bear our drawings.
        known = {die.blank} if die is SANITY else set(self.design(die.id).faces)
        known |= {lesson.face for lesson in self.lessons(die.id)}
        return tuple(face for face in die.faces if face not in known)

    def teach(self, die_id: str, face: str, reading: DieReading) -> FaceLesson:
        """A die or a face that is new is made, unless the die is built in."""
        picture = cv2.imencode(".png", reading.picture)[1].tobytes()
        with transaction(self._db):
            die = self.called(die_id) or self.make(die_id)
            if die.built_in or die.face_called(face):
                face = die.find_face(face)
            else:
                self._stored.save(OwnDie(die.id, (*die.sides, face := _tidy(face)), die.pipped))
            self._designs.pop(die.id, None)
            return self._stored.add_lesson(die.id, face, picture, MOST_LESSONS)

    def forget(self, lessons: Iterable[FaceLesson]) -> None:
        lessons = list(lessons)
        self._stored.forget(lessons)
        for lesson in lessons:
            self._designs.pop(lesson.die, None)

    def forget_face(self, die_id: str, face: str) -> None:
        """Its pictures. The owner's die loses the face too, as it may be a slip of the keys."""
        die = self.kind(die_id)
        with transaction(self._db):
            self.forget(self.lessons(die.id, face))
            if not die.built_in:
                sides = tuple(side for side in die.sides if side != face)
                self._stored.save(OwnDie(die.id, sides, die.pipped))
        self._designs.pop(die.id, None)

    def forget_die(self, die_id: str) -> None:
        """A built-in die goes back to how it came. The owner's goes, with its counts."""
        die = self.kind(die_id)
        if die.built_in:
            self.forget(self.lessons(die.id))
        else:
            self._stored.remove(die.id)
        self._designs.pop(die.id, None)

    def symbol(self, die_id: str, face: str) -> Picture | None:
        """The face alone, for a button: the owner's if we have seen it, or ours. None for pips."""
        die = self.kind(die_id)
        if face not in die.symbol_faces:
            return None
        seen = [it.picture for it in self.design(die.id).likenesses if it.face == face]
        if not seen:
            return None
        # The first lesson was given with care; later ones are corrections, of poor pictures.
        picture = seen[1] if die.drawn and len(seen) > 1 else seen[0]
        margin = round(FACE_SIZE * (1 - 1 / FACE_SPAN) / 2)
        return np.ascontiguousarray(picture[margin:-margin, margin:-margin])

    def count(self, die_id: str, faces: Iterable[str], real: bool) -> None:
        self._stored.add_counts(die_id, faces, real, 1)

    def uncount(self, die_id: str, faces: Iterable[str], real: bool) -> None:
        self._stored.add_counts(die_id, faces, real, -1)

    def counts(self, die_id: str, real: bool) -> Counter[str]:
        return self._stored.counts(die_id, real)

    def reset_counts(self, die_id: str, real: bool) -> None:
        self._stored.reset_counts(die_id, real)


def picture_of(lesson: FaceLesson) -> Picture:
    return cast(Picture, cv2.imdecode(np.frombuffer(lesson.picture, np.uint8), cv2.IMREAD_COLOR))


def _tidy(name: str) -> str:
    if not name.strip():
        raise IllegalInput(_("A die and each of its faces need a name"))
    return " ".join(name.split())
