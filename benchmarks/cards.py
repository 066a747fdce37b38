"""Measure card recognition on one core. The exit status is 1 if a target is missed."""

import os
from collections.abc import Iterator
from pathlib import Path

import click
import cv2
import numpy as np

from benchmarks import mythos
from benchmarks.photos import read_photos
from benchmarks.tally import Figure
from companion.vision.networks import engine
from companion.vision.reader import CardReader

TRIALS = {
    "titles": mythos.titles,
    "rapidocr": mythos.against_rapidocr,
    "french": mythos.french,
    "harder": mythos.harder,
    "pictures": mythos.pictures,
}
PARTS = [*TRIALS, "photos"]
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command(help=__doc__)
@click.argument("scans", type=FOLDER)
@click.argument("photos", type=FOLDER)
@click.option("--seed", default=2027, show_default=True, help="Chooses the tables and the light.")
@click.option("--only", multiple=True, type=click.Choice(PARTS), help="Run this part.")
def main(scans: Path, photos: Path, seed: int, only: tuple[str, ...]) -> None:
    _use_one_core()
    click.echo(f"Seed {seed}, OCR in {engine()}")
    missed = False
    for figure in _figures(scans, photos, seed, only or tuple(PARTS)):
        verdict = {True: "ok", False: "MISSED", None: ""}[figure.met]
        click.echo(f"{verdict:7}{figure.what}: {figure.measured}")
        missed |= figure.met is False
    raise SystemExit(int(missed))


def _figures(scans: Path, photos: Path, seed: int, parts: tuple[str, ...]) -> Iterator[Figure]:
    box = mythos.Box.open(scans)
    CardReader().read(next(iter(box.scans.values())), box.listed)  # loads the models
    for number, (part, trial) in enumerate(TRIALS.items()):
        if part in parts:
            yield from trial(box, np.random.default_rng([seed, number]))
    if "photos" in parts:
        yield from read_photos(photos)


def _use_one_core() -> None:
    cv2.setNumThreads(1)
    core = max(os.sched_getaffinity(0))
    for thread in Path("/proc/self/task").iterdir():  # NumPy has started its own by now
        os.sched_setaffinity(int(thread.name), {core})


if __name__ == "__main__":
    main()
