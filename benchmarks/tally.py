"""Scoring readings against what really lay on the table."""

import os
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

import click
import cv2

from benchmarks.scenes import Scene
from companion.vision.geometry import as_quad, contains, overlap
from companion.vision.readings import Reading

Result = TypeVar("Result")
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


def use_one_core() -> None:
    cv2.setNumThreads(1)
    core = max(os.sched_getaffinity(0))
    for thread in Path("/proc/self/task").iterdir():  # NumPy has started its own by now
        os.sched_setaffinity(int(thread.name), {core})


@dataclass
class Stopwatch:
    """Processor time, which on one core is the time that passes unless something else runs."""

    cpu: list[float] = field(default_factory=list)
    wall: list[float] = field(default_factory=list)

    def time(self, work: Callable[..., Result], *given: object) -> Result:
        cpu, wall = time.process_time(), time.perf_counter()
        result = work(*given)
        self.cpu.append(1000 * (time.process_time() - cpu))
        self.wall.append(1000 * (time.perf_counter() - wall))
        return result

    @property
    def median(self) -> float:
        return statistics.median(self.cpu)

    def __str__(self) -> str:
        slow = statistics.quantiles(self.cpu, n=10, method="inclusive")[-1]
        wall = statistics.median(self.wall)
        return f"median {self.median:.0f} ms (by the clock {wall:.0f}), 90th percentile {slow:.0f}"


@dataclass
class Tally:
    cards: int = 0
    right: int = 0
    wrong: int = 0
    spare: int = 0  # unsure readings beyond the number of cards
    watch: Stopwatch = field(default_factory=Stopwatch)

    def by_place(self, scene: Scene, cards: Sequence[str], readings: Sequence[Reading]) -> None:
        """A name is right only on its own card, and only once."""
        places = dict(zip(cards, map(as_quad, scene.corners), strict=True))
        named = []
        for reading in readings:
            quad = as_quad(reading.corners)
            if reading.card:
                here = reading.card in places and contains(places[reading.card], quad.mean(axis=0))
                named.append(reading.card if here else "another card")
        self.by_name(cards, named, len(readings))

    def by_name(self, cards: Sequence[str], named: Sequence[str], found: int) -> None:
        right = (Counter(named) & Counter(cards)).total()
        self.cards += len(cards)
        self.right += right
        self.wrong += len(named) - right
        self.spare += max(0, found - len(cards))

    def __str__(self) -> str:
        share = f" ({self.right / self.cards:.1%})" if self.cards else ""
        named = f"{self.right} of {self.cards} sure{share}, {self.wrong} wrong, {self.spare} spare"
        return f"{named}; {self.watch}"


def reading_of(scene: Scene, readings: Sequence[Reading]) -> Reading | None:
    """The reading that lies best on the scene's first card."""
    card = as_quad(scene.corners[0])
    return max(readings, key=lambda reading: overlap(as_quad(reading.corners), card), default=None)


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    met: bool | None = None  # None where there is no target


def report(figures: Iterable[Figure]) -> None:
    """Prints each figure as it comes, then exits with 1 if a target was missed."""
    missed = False
    for figure in figures:
        verdict = {True: "ok", False: "MISSED", None: ""}[figure.met]
        click.echo(f"{verdict:7}{figure.what}: {figure.measured}")
        missed |= figure.met is False
    raise SystemExit(int(missed))
