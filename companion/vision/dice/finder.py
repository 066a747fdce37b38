"""Where dice may be in a picture, and whether a hand is in it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from companion.vision.dice.networks import CELL, Tensor, chance_of, run, scene_levels
from companion.vision.dice.poses import Pose
from companion.vision.readings import Picture

_PIXELS = 640 * 360  # of the finest copy searched, which sets both the time and the smallest die
_STEP = 3  # between copies: the network finds dice from 10 to 66 pixels wide
_SMALL = 17  # pixels in that copy, under which a die is easily missed
_FAINTEST = 0.08
_MOST_FINDS = 32
_MULTIPLE = 32  # the network halves a picture five times


@dataclass(frozen=True)
class Find:
    pose: Pose
    chance: float  # that it is a die


@dataclass(frozen=True)
class Survey:
    finds: list[Find]  # the likeliest first
    hand: float  # the share of the picture that a hand covers


def survey(picture: Picture) -> Survey:
    """Where the dice are small, a finer search follows, which takes over twice as long."""
    scale = min(1, math.sqrt(_PIXELS / (picture.shape[0] * picture.shape[1])))
    seen = _survey(picture, scale)
    sides = [find.pose.side for find in seen.finds[:3] if find.chance > 0.5]
    if scale < 1 and sides and max(sides) * scale < _SMALL:
        finer = _survey(picture, min(1, 1.5 * scale))
        return Survey(_distinct(seen.finds + finer.finds), seen.hand)
    return seen


def _survey(picture: Picture, scale: float) -> Survey:
    finds: list[Find] = []
    hands: list[float] = []
    for copy in _copies(picture, scale):
        answers = _answers(copy)
        finds += _finds(answers, picture.shape[1] / copy.shape[1], finest=not hands)
        hands.append(float((chance_of(answers[4]) > 0.75).mean()))
    return Survey(_distinct(finds), max(hands[:2]))


def _copies(picture: Picture, scale: float) -> Iterator[Picture]:
    while True:
        size = [max(1, round(length * scale)) for length in picture.shape[1::-1]]
        picture = np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), np.uint8)
        yield picture
        if min(size) < 80:
            return
        scale = 1 / _STEP


def _answers(copy: Picture) -> Tensor:
    height, width = copy.shape[:2]
    margins = 0, -height % _MULTIPLE, 0, -width % _MULTIPLE
    padded = np.asarray(cv2.copyMakeBorder(copy, *margins, cv2.BORDER_REPLICATE), np.uint8)
    answers = run("finder", [scene_levels(padded)])
    return answers[0, :, : math.ceil(height / CELL), : math.ceil(width / CELL)]


def _finds(answers: Tensor, scale: float, *, finest: bool) -> Iterator[Find]:
    chances = chance_of(answers[0])
    for row, column in np.argwhere(chances > _FAINTEST).tolist():
        across, down, size = answers[1:4, row, column].tolist()
        side = 24 * math.exp(size)
        if finest or side > 15:  # a finer copy shows a small one better
            x, y = (column + 0.5) * CELL + side * across, (row + 0.5) * CELL + side * down
            centre = np.array([x * scale - 0.5, y * scale - 0.5])
            yield Find(Pose.square(centre, side * scale), float(chances[row, column]))


def _distinct(finds: list[Find]) -> list[Find]:
    """One of each cluster. Finds of very different sizes all stay, for a closer look."""
    finds = sorted(finds, key=lambda find: -find.chance)
    places = np.array([(*find.pose.centre, find.pose.side) for find in finds])
    left, kept = np.ones(len(finds), np.bool_), list[Find]()
    while left.any() and len(kept) < _MOST_FINDS:
        best = left.argmax()
        kept.append(finds[best])
        x, y, side = places[best]
        near = np.hypot(places[:, 0] - x, places[:, 1] - y) < 0.5 * np.maximum(places[:, 2], side)
        left &= ~(near & (np.abs(np.log(places[:, 2] / side)) < math.log(1.4)))
    return kept
