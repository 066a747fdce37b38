"""read-dice, teach-die and forget-die."""

import time
from pathlib import Path
from typing import Any

import click
import numpy as np

from companion.cli.output import Result, complain, for_each_file
from companion.dice import DiceBox
from companion.dice.course import flaw_of
from companion.dice.kinds import own_kind
from companion.errors import IllegalInput
from companion.store.database import open_database
from companion.text import _
from companion.vision.dice import drawings
from companion.vision.dice.reader import DiceReader
from companion.vision.dice.readings import Design, DieReading
from companion.vision.pictures import load_picture


def read(pictures: tuple[str, ...], name: str, count: int | None, *, as_json: bool) -> None:
    box = DiceBox(open_database())
    die = box.find(name)
    design = box.design(die.id)
    if not (design.pipped or design.likenesses):
        raise IllegalInput(_("No face of {die} has been taught. Use teach-die", die=die.name))
    reader = _warmed_up(DiceReader(design))

    def read_one(path: Path) -> Result:
        picture, start = load_picture(path), time.perf_counter()
        roll = reader.read(picture, count)
        ms = round((time.perf_counter() - start) * 1000, 1)
        faces = sorted(roll.faces)
        data = {
            "status": "sure" if roll.sure else "unsure",
            "faces": faces,
            "ms": ms,
            "reasons": list(roll.doubts),
            "dice": [_described(die) for die in roll.dice],
        }
        words = ", ".join(faces)
        if not roll.sure:
            words = f"unsure ({', '.join(roll.doubts)})" + (f": {words}?" if faces else "")
        return Result(data, f"{path}: {words or 'no dice'}")

    for_each_file(pictures, read_one, as_json=as_json)


def _warmed_up(reader: DiceReader) -> DiceReader:
    """The networks load at the first die that is seen, which is no part of a picture's time."""
    die = drawings.likeness("comet").picture
    reader.read(np.pad(die, ((200, 200), (200, 200), (0, 0)), "edge"))
    return reader


def _described(die: DieReading) -> dict[str, Any]:
    face = next(iter(die.guesses), None)
    return {"face": face, "centre": [round(at) for at in die.centre], "doubt": die.doubt}


def teach(pictures: tuple[str, ...], name: str, face_name: str, *, as_json: bool) -> None:
    if not name.strip() or not face_name.strip():
        raise click.UsageError("--die and --face need a name.")
    box = DiceBox(open_database())
    known = box.called(name)
    die = known or own_kind(name)
    face = die.find_face(face_name) if die.built_in else die.face_called(face_name) or face_name
    reader = DiceReader(box.design(die.id) if known else Design((), pipped=False))

    def learn(path: Path) -> Result:
        seen = reader.only_die(load_picture(path))
        if flaw := flaw_of(seen):
            raise IllegalInput(flaw)
        lesson = box.teach(die.id, face, seen)
        data = {"die": lesson.die, "face": lesson.face}
        if seen.face not in (None, face):
            data["warning"] = f"it looks like {seen.face}. If it is, mend that with forget-die"
            complain(f"{path}: warning: {data['warning']}")
        return Result(data, f"{path}: learnt as {lesson.face}")

    for_each_file(pictures, learn, as_json=as_json)


def forget(name: str, face_name: str | None) -> None:
    box = DiceBox(open_database())
    die = box.find(name)
    face = None if face_name is None else die.find_face(face_name)
    pictures = len(box.lessons(die.id, face))
    if face is None:
        box.forget_die(die.id)
    else:
        box.forget_face(die.id, face)
    click.echo(f"{die.id}: {pictures} picture(s) forgotten")
