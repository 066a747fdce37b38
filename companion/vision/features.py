"""Placing a remembered picture in a scene by its SIFT features, with no need of an outline."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.vision.geometry import Grey, Quad, area, as_quad, box, grey, size
from companion.vision.readings import Picture

_NEAR = 0.8  # the cosine of two descriptors that may be of one feature
_AS_NEAR = 0.025  # as the nearest in any picture: a deck's frame is in them all
_LEAST_VOTES = 7


@dataclass(frozen=True)
class Features:
    points: NDArray[np.complex64]  # x + iy, so that turning and scaling is a product
    frames: NDArray[np.complex64]  # each feature's size and direction
    descriptors: NDArray[np.float32]  # of unit length
    width: int
    height: int


@dataclass(frozen=True)
class Placing:
    which: int
    quad: Quad
    inliers: int


def features_of(picture: Picture, most: int, mask: Grey | None = None) -> Features:
    levels = cv2.normalize(grey(picture), np.empty(0), 0, 255, cv2.NORM_MINMAX)
    found, raw = cv2.SIFT.create(most, contrastThreshold=0.025).detectAndCompute(levels, mask)
    counts = np.asarray(raw if found else np.empty((0, 128)), np.float32)
    return Features(
        np.array([complex(*point.pt) for point in found], np.complex64),
        np.array([x.size * np.exp(1j * np.radians(x.angle)) for x in found], np.complex64),
        np.sqrt(counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)),  # RootSIFT
        picture.shape[1],
        picture.shape[0],
    )


def place(scene: Features, known: Sequence[Features]) -> list[Placing]:
    """Everywhere that each known picture might be, the best supported first."""
    if not len(scene.points):
        return []
    nearest = {}
    for which, card in enumerate(known):
        if len(card.points):
            cosines = scene.descriptors @ card.descriptors.T
            nearest[which] = cosines.argmax(axis=1), cosines.max(axis=1)
    bar = np.max(
        [np.full(len(scene.points), _NEAR), *(x - _AS_NEAR for _, x in nearest.values())], 0
    )
    placings = [
        Placing(which, quad, inliers)
        for which, (partners, cosines) in nearest.items()
        for quad, inliers in _copies(scene, np.flatnonzero(cosines >= bar), known[which], partners)
    ]
    return sorted(placings, key=lambda placing: -placing.inliers)


def _copies(
    scene: Features, ours: NDArray[np.intp], card: Features, partners: NDArray[np.intp]
) -> Iterator[tuple[Quad, int]]:
    """Each match votes for where the card's centre is, which keeps copies of a card apart."""
    if len(ours) < _LEAST_VOTES:
        return
    theirs = partners[ours]
    here, there = scene.points[ours], card.points[theirs]
    turns = scene.frames[ours] / card.frames[theirs]
    centres = here + turns * (complex(card.width, card.height) / 2 - there)
    agree = np.abs(centres[:, None] - centres) < 0.3 * card.width * np.abs(turns)[:, None]
    agree &= np.abs(turns[:, None] - turns) < 0.5 * np.abs(turns)[:, None]
    while (votes := agree.sum(axis=1)).max() >= _LEAST_VOTES:
        leader = votes.argmax()
        voters = agree[leader].copy()
        agree[:, voters] = agree[voters] = False
        slack = max(2.0, 2.5 * float(abs(turns[leader])))
        warp, inliers = cv2.findHomography(
            _xy(there[voters]), _xy(here[voters]), cv2.RANSAC, slack, maxIters=300
        )
        if warp is None or inliers.sum() < _LEAST_VOTES:
            continue
        # Perspective scatters the votes of the far corners: take in all that fit, and fit again.
        fits = (
            np.linalg.norm(cv2.perspectiveTransform(_xy(there)[None], warp)[0] - _xy(here), axis=1)
            < 2 * slack
        )
        warp, inliers = cv2.findHomography(
            _xy(there[fits]), _xy(here[fits]), cv2.RANSAC, slack, maxIters=300
        )
        agree[:, fits] = agree[fits] = False
        if warp is not None:
            quad = as_quad(cv2.perspectiveTransform(box(card.width, card.height)[None], warp))
            if _plausible(quad, card):
                yield quad, len(set(theirs[fits][inliers.ravel() > 0]))


def _plausible(quad: Quad, card: Features) -> bool:
    if not cv2.isContourConvex(quad) or cv2.contourArea(quad, oriented=True) < 2500:
        return False
    width, height = size(quad)
    stretch = (height / width) / (card.height / card.width)
    return 0.55 < stretch < 1.8 and area(quad) > 0.6 * width * height


def _xy(points: NDArray[np.complex64]) -> NDArray[np.float32]:
    return np.stack([points.real, points.imag], axis=1)
