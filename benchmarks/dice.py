"""Measure the dice reader on one core. The exit status is 1 if a target is missed.

PHOTOS holds `pips` and `symbols`, each with a `labels.csv`.
"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import click
import cv2
import numpy as np

from benchmarks.blobs import count_blobs
from benchmarks.rolls import Photo, Score, photos_in
from benchmarks.tally import FOLDER, Figure, Stopwatch, report, use_one_core
from companion.vision.dice.reader import DiceReader
from companion.vision.dice.readings import Design, DieReading, FaceLikeness
from companion.vision.geometry import as_quad
from companion.vision.readings import Picture
from tests import dice_pictures

FIXED_RIGS = ("rune55-cup", "byler-board")


def pips(folder: Path) -> Iterator[Figure]:
    reader, scores, blobs = DiceReader(), defaultdict(Score), defaultdict(int)
    for photo in photos_in(folder / "pips"):
        roll = reader.read(photo.picture)
        counted = sorted(count_blobs(photo.picture)) == photo.faces
        for group in (photo.source, "all", *(["fixed rigs"] * (photo.source in FIXED_RIGS))):
            scores[group].add(roll, photo.faces)
            blobs[group] += counted
    for group in sorted(scores, key=lambda group: group in ("fixed rigs", "all")):
        score = scores[group]
        met = score.right >= 0.98 * score.total if group in (*FIXED_RIGS, "fixed rigs") else None
        if group == "all":
            met = score.right >= 0.9 * score.total and score.wrong <= 0.01 * score.total
        baseline = f"blob recipe {blobs[group]} right, {score.total - blobs[group]} wrong"
        yield Figure(f"Pips, {group}", f"{score}; {baseline}", met)


def symbols(folder: Path) -> Iterator[Figure]:
    photos = photos_in(folder / "symbols")
    scores, moved, untaught, blobs = defaultdict(Score), Score(), Score(), 0
    for die in dict.fromkeys(photo.die for photo in photos if not photo.teaches):
        lessons = [photo for photo in photos if photo.die == die and photo.teaches]
        likenesses = [
            FaceLikeness(x.faces[0], _taught([]).only_die(x.picture).picture) for x in lessons
        ]
        reader = _taught(likenesses)
        for photo in (photo for photo in photos if photo.die == die and not photo.teaches):
            roll = reader.read(photo.picture)
            blobs += sorted(count_blobs(photo.picture)) == photo.faces
            for group in (die, "all"):
                scores[group].add(roll, photo.faces)
            decoy = next(x for x in lessons if x.faces != photo.faces)
            moved.add(reader.read(_moved(photo, roll.dice, decoy)), photo.faces)
            others = _taught([x for x in likenesses if x.face not in photo.faces])
            untaught.add(others.read(photo.picture), photo.faces)
    whole = scores.pop("all")
    for die, score in scores.items():
        yield Figure(f"Symbols, {die}", str(score))
    yield Figure("Symbols, all", f"{whole}; blob recipe {blobs} right", _symbols_met(whole))
    yield Figure("Symbols, moved to another face's table", str(moved), _symbols_met(moved))
    yield Figure("Symbols, the face shown left untaught", str(untaught), untaught.wrong == 0)


def _symbols_met(score: Score) -> bool:
    return score.right >= 0.95 * score.total and score.wrong == 0


def _taught(likenesses: list[FaceLikeness]) -> DiceReader:
    faces = tuple(dict.fromkeys(likeness.face for likeness in likenesses))
    return DiceReader(Design(faces, pipped=False, likenesses=tuple(likenesses)))


def _moved(photo: Photo, dice: tuple[DieReading, ...], decoy: Photo) -> Picture:
    """The top faces alone, on the bare strip along the bottom of another photo."""
    height, width = photo.picture.shape[:2]
    strip = decoy.picture[-len(decoy.picture) // 7 :]
    table = cv2.copyMakeBorder(strip, 0, height, 0, width, cv2.BORDER_REFLECT)[:height, :width]
    mask = np.zeros((height, width), np.float32)
    for die in dice:
        cv2.fillConvexPoly(mask, as_quad(die.corners).round().astype(np.int32), 1)
    mask = cv2.GaussianBlur(mask, (0, 0), 1.5)
    return cv2.blendLinear(photo.picture, np.ascontiguousarray(table), mask, 1 - mask)


def spoilt(folder: Path) -> Iterator[Figure]:
    """Photos that are read surely, then made unfit to trust."""
    reader, scores = DiceReader(), defaultdict(Score)
    for photo in photos_in(folder / "pips"):
        roll = reader.read(photo.picture)
        if not roll.sure or not roll.dice:
            continue
        (x, y), side = roll.dice[-1].centre, roll.dice[-1].side
        streak = np.full((1, round(0.5 * side)), 1 / round(0.5 * side))
        pictures = {
            "out of focus": cv2.GaussianBlur(photo.picture, (0, 0), 0.11 * side),
            "shaken": cv2.filter2D(photo.picture, -1, streak),
            "a die cut in half": np.ascontiguousarray(photo.picture[:, : round(x)]),
            "a drawn hand over a die": _with_hand(photo.picture, x, y, side),
        }
        for fault, picture in pictures.items():
            scores[fault].add(reader.read(picture), photo.faces)
    for fault, score in scores.items():
        yield Figure(f"Spoilt, {fault}", str(score))


def _with_hand(picture: Picture, x: float, y: float, side: float) -> Picture:
    """The tests' hand, which was not trained on, at the scale of the dice."""
    scale, frame = dice_pictures.SIDE / side, (dice_pictures.WIDTH, dice_pictures.HEIGHT)
    palm = frame[0] / 2, frame[1] / 2 + dice_pictures.SIDE
    there = np.array([(scale, 0, frame[0] / 2 - scale * x), (0, scale, frame[1] / 2 - scale * y)])
    handed = dice_pictures.tray(hand=palm, under=cv2.warpAffine(picture, there, frame))
    back = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    size = picture.shape[1::-1]
    return cv2.warpAffine(handed, there, size, picture.copy(), back, cv2.BORDER_TRANSPARENT)


def speed(folder: Path) -> Iterator[Figure]:
    reader, faces = DiceReader(), np.random.default_rng(0).integers(1, 7, (20, 12)).tolist()
    photos = [photo.picture for photo in photos_in(folder / "pips")]
    frames = {"every photo, fitted into 720p": list(map(_in_720p, photos))}
    for count in (5, 12):
        rolls = [dice_pictures.scattered(roll[:count], seed) for seed, roll in enumerate(faces)]
        frames[f"{count} drawn dice in 720p"] = list(map(dice_pictures.tray, rolls))
    for what, pictures in frames.items():
        ours, theirs = Stopwatch(), Stopwatch()
        for picture in pictures:
            ours.time(reader.read, picture)
            theirs.time(count_blobs, picture)
        met = ours.median <= 40 if what.startswith("every") else None
        yield Figure(f"Speed, {what}", f"{ours}; blob recipe {theirs.median:.0f} ms", met)


def _in_720p(picture: Picture) -> Picture:
    scale = min(1280 / picture.shape[1], 720 / picture.shape[0])
    return cv2.warpAffine(picture, scale * np.eye(2, 3), (1280, 720))


TRIALS = {trial.__name__: trial for trial in (pips, symbols, spoilt, speed)}


@click.command(help=__doc__)
@click.argument("photos", type=FOLDER)
@click.option("--only", multiple=True, type=click.Choice(list(TRIALS)), help="Run this part.")
def main(photos: Path, only: tuple[str, ...]) -> None:
    use_one_core()
    report(figure for part in only or TRIALS for figure in TRIALS[part](photos))


if __name__ == "__main__":
    main()
