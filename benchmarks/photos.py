"""Real photographs of other games' cards, read after teaching each deck from its own pictures."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmarks.tally import Figure, Tally
from companion.vision.pictures import load_picture
from companion.vision.reader import CardReader, likeness_of
from companion.vision.readings import Candidate, Likeness


@dataclass(frozen=True)
class Photo:
    path: Path
    deck: str
    cards: list[str]
    teaches: bool


def read_photos(folder: Path) -> Iterator[Figure]:
    with (folder / "labels.csv").open(encoding="utf-8-sig") as labels:
        photos = [
            Photo(
                folder / row["file"],
                row["deck"],
                [*filter(None, row["cards"].split("|"))],
                row["use"] == "teach",
            )
            for row in csv.DictReader(labels)
        ]
    for deck in dict.fromkeys(photo.deck for photo in photos):
        yield from _read_deck(deck, [photo for photo in photos if photo.deck == deck])


def _read_deck(deck: str, photos: list[Photo]) -> Iterator[Figure]:
    likenesses = [likeness for photo in photos if photo.teaches for likeness in _teach(photo)]
    tests = [photo for photo in photos if not photo.teaches]
    reader = CardReader(likenesses)
    names = {x.card for x in likenesses} or {card for photo in tests for card in photo.cards}

    def score(photos: list[Photo], *, titled: bool, withheld: bool = False) -> Tally:
        tally = Tally()
        for photo in photos:
            listed = sorted(names - set(photo.cards) if withheld else names)
            candidates = [Candidate(name, (name,) * titled) for name in listed]
            readings = tally.watch.time(reader.read, load_picture(photo.path), candidates)
            tally.by_name(photo.cards, [x.card for x in readings if x.card], len(readings))
        return tally

    single = [photo for photo in tests if len(photo.cards) == 1]
    several = [photo for photo in tests if len(photo.cards) != 1]
    if not likenesses:
        yield Figure(f"{deck}: untaught, by title", str(score(tests, titled=True)))
        return
    if single:
        for how, titled in (("taught", True), ("by picture alone", False)):
            tally = score(single, titled=titled)
            met = tally.right == tally.cards and not tally.wrong + tally.spare
            yield Figure(f"{deck}: single cards, {how}", str(tally), met)
    tally = score(several, titled=True)
    yield Figure(f"{deck}: several cards, taught", str(tally), not tally.wrong)
    tally = score(tests, titled=True, withheld=True)
    yield Figure(
        f"{deck}: not in the list", f"{tally.wrong} of {tally.cards} accepted", not tally.wrong
    )


def _teach(photo: Photo) -> list[Likeness]:
    picture, reader = load_picture(photo.path), CardReader()
    readings = [reader.only_card(picture)] if len(photo.cards) == 1 else reader.read(picture, [])
    return [likeness_of(card, reading) for card, reading in zip(photo.cards, readings, strict=True)]
