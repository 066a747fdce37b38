"""Labelled photos of dice, and scoring a reader on them."""

import csv
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.tally import Stopwatch
from companion.vision.dice.readings import RollReading
from companion.vision.pictures import load_picture
from companion.vision.readings import Picture


@dataclass(frozen=True, eq=False)
class Photo:
    source: str
    picture: Picture
    faces: list[str]
    die: str | None
    teaches: bool


def photos_in(folder: Path) -> list[Photo]:
    with (folder / "labels.csv").open(encoding="utf-8-sig", newline="") as labels:
        return [
            Photo(
                Path(row["file"]).parts[0],
                load_picture(folder / row["file"]),
                sorted(row["faces"].split()),
                row.get("die"),
                row.get("use") == "teach",
            )
            for row in csv.DictReader(labels)
        ]


@dataclass
class Score:
    """Whole pictures: one wrong, missing or spare die makes a sure picture wrong."""

    right: int = 0
    unsure: int = 0
    wrong: int = 0
    guessed: int = 0  # unsure, but with every best guess right
    doubts: Counter[str] = field(default_factory=Counter)
    watch: Stopwatch = field(default_factory=Stopwatch)

    def add(self, roll: RollReading, faces: list[str]) -> None:
        agrees = sorted(roll.faces) == faces
        self.right += roll.sure and agrees
        self.wrong += roll.sure and not agrees
        self.unsure += not roll.sure
        self.guessed += agrees and not roll.sure
        self.doubts.update(roll.doubts[:1])

    @property
    def total(self) -> int:
        return self.right + self.unsure + self.wrong

    def __str__(self) -> str:
        reasons = ", ".join(f"{doubt} {count}" for doubt, count in self.doubts.most_common())
        unsure = f" ({reasons}; {self.guessed} guessed right)" if self.unsure else ""
        right = f"{self.right} of {self.total} right ({self.right / self.total:.1%})"
        return f"{right}, {self.unsure} unsure{unsure}, {self.wrong} wrong"
