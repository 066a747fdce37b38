"""Measure card recognition on one core. The exit status is 1 if a target is missed."""

from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np

from benchmarks import mythos
from benchmarks.photos import read_photos
from benchmarks.tally import FOLDER, Figure, report, use_one_core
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


@click.command(help=__doc__)
@click.argument("scans", type=FOLDER)
@click.argument("photos", type=FOLDER)
@click.option("--seed", default=2027, show_default=True, help="Chooses the tables and the light.")
@click.option("--only", multiple=True, type=click.Choice(PARTS), help="Run this part.")
def main(scans: Path, photos: Path, seed: int, only: tuple[str, ...]) -> None:
    use_one_core()
    click.echo(f"Seed {seed}, OCR in {engine()}")
    report(_figures(scans, photos, seed, only or tuple(PARTS)))


def _figures(scans: Path, photos: Path, seed: int, parts: tuple[str, ...]) -> Iterator[Figure]:
    box = mythos.Box.open(scans)
    CardReader().read(next(iter(box.scans.values())), box.listed)  # loads the models
    for number, (part, trial) in enumerate(TRIALS.items()):
        if part in parts:
            yield from trial(box, np.random.default_rng([seed, number]))
    if "photos" in parts:
        yield from read_photos(photos)


if __name__ == "__main__":
    main()
