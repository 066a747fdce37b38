"""Where dice may be in a picture, and whether a hand is in it."""

import math

import numpy as np

from companion.arrays import cv2
from companion.frozen import frozen
from companion.vision.dice.networks import CELL, chance_of, run, scene_levels
from companion.vision.dice.poses import Matrix, Pose
from companion.vision.dice.pyramid import Pyramid
from companion.vision.networks import Tensor
from companion.vision.readings import Picture

_PIXELS = 640 * 360  # of the usual copy searched, which sets both the time and the smallest die
_STEP = 3  # between copies: the network finds dice from 10 to 66 pixels wide
_NARROWEST = 80  # pixels of a copy that is worth shrinking again
_SMALL = 17  # pixels in that copy, under which a die is easily missed
_SEEN_BETTER = 15  # pixels, under which the finer copy is believed instead
_ONE_SIZE = 1.4
_FAINTEST, _CLEAR, _HAND = 0.08, 0.7, 0.75  # chances
_MOST_FINDS = 32
_STRETCH = 0.12
_MULTIPLE = 32  # the network halves a picture five times


@frozen
class Find:
    pose: Pose
    chance: float  # that it is a die


@frozen
class Survey:
    finds: list[Find]  # the likeliest first
    hand: float  # the share of the picture that a hand covers


@frozen
class _Sweep:
    """What one copy of the picture shows."""

    places: Matrix  # a row for each cell that sees a die: its chance, its centre and its side
    scale: float
    hand: float

    @property
    def large_places(self) -> Matrix:
        return self.places[self.places[:, 3] * self.scale > _SEEN_BETTER]


class Finder:
    """Searches one picture, coarsely first and then no more finely than its dice need."""

    def __init__(self, picture: Pyramid) -> None:
        self._picture = picture
        self._usual = scale = min(1, math.sqrt(_PIXELS / (picture.width * picture.height)))
        self._coarse: list[_Sweep] = []
        while min(picture.width, picture.height) * scale >= _NARROWEST:
            scale /= _STEP
            self._coarse.append(_sweep(picture, scale))

    def large_finds(self) -> list[Find]:
        return _distinct([sweep.large_places for sweep in self._coarse])

    def survey(self, smallest: float = 1) -> Survey:
        """`smallest` is the side of the smallest die that is worth finding."""
        scale = min(self._usual, max(self._usual / 2, _SMALL / smallest))
        fine = _sweep(self._picture, scale)
        places = [fine.places, *(sweep.large_places for sweep in self._coarse)]
        finds = _distinct(places)
        hard = finds and (finds[0].chance < _CLEAR or finds[0].pose.side * scale < _SMALL)
        if hard and scale < 1:  # which takes over twice as long
            finds = _distinct([*places, _sweep(self._picture, min(1, 1.5 * scale)).places])
        return Survey(finds, max(sweep.hand for sweep in (fine, *self._coarse[:1])))


def _sweep(picture: Pyramid, scale: float) -> _Sweep:
    size = [_fitted(max(1, round(length * scale))) for length in (picture.width, picture.height)]
    answers = _answers(picture.resized(size))
    places = _places(answers, picture.width / size[0], picture.height / size[1])
    return _Sweep(places, scale, float((chance_of(answers[4]) > _HAND).mean()))


def _fitted(length: int) -> int:
    """Stretched a little to suit the network, since padding would hide a die that is cut off."""
    fitting = _MULTIPLE * round(length / _MULTIPLE)
    return fitting if abs(fitting - length) < _STRETCH * length else length


def _answers(copy: Picture) -> Tensor:
    height, width = copy.shape[:2]
    margins = 0, -height % _MULTIPLE, 0, -width % _MULTIPLE
    padded = np.asarray(cv2.copyMakeBorder(copy, *margins, cv2.BORDER_REPLICATE), np.uint8)
    answers = run("finder", [scene_levels(padded)])
    return answers[0, :, : math.ceil(height / CELL), : math.ceil(width / CELL)]


def _places(answers: Tensor, wider: float, taller: float) -> Matrix:
    chances = chance_of(answers[0])
    rows, columns = np.nonzero(chances > _FAINTEST)
    across, down, size = answers[1:4, rows, columns]
    side = 24 * np.exp(size)
    x, y = (columns + 0.5) * CELL + side * across, (rows + 0.5) * CELL + side * down
    scale = math.sqrt(wider * taller)
    places = [chances[rows, columns], x * wider - 0.5, y * taller - 0.5, side * scale]
    return np.column_stack(places)


def _distinct(sweeps: list[Matrix]) -> list[Find]:
    """One of each cluster. Finds of very different sizes all stay, for a closer look."""
    finds: list[Find] = []
    places = np.vstack([np.empty((0, 4)), *sweeps])
    while len(places) and len(finds) < _MOST_FINDS:
        chances, xs, ys, sides = places.T
        chance, x, y, side = places[chances.argmax()].tolist()
        finds.append(Find(Pose.square(np.array([x, y]), side), chance))
        near = np.hypot(xs - x, ys - y) < 0.5 * np.maximum(sides, side)
        places = places[~(near & (np.abs(np.log(sides / side)) < math.log(_ONE_SIZE)))]
    return finds
