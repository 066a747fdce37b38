"""Placing a remembered picture in a scene by its SIFT features, with no need of an outline."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from companion.arrays import Indices, NDArray, Singles, cv2, np
from companion.frozen import frozen
from companion.vision.geometry import Grey, Quad, area, as_quad, box, grey, size
from companion.vision.readings import Picture

_RATIO = 0.8
_AS_NEAR = 0.025  # in cosine, as the nearest in any picture: a deck's frame is in them all
_LEAST_VOTES = 7
_MANY, _SAMPLE = 150, 6  # pictures, past which one feature in so many chooses among them first


@frozen
class Features:
    points: NDArray[np.complex64]  # x + iy, so that turning and scaling is a product
    frames: NDArray[np.complex64]  # each feature's size and direction
    descriptors: Singles  # of unit length
    width: int
    height: int


@frozen
class Placing:
    which: int
    quad: Quad
    inliers: int


def features_of(picture: Picture, most: int, mask: Grey | None = None) -> Features:
    levels = cv2.createCLAHE(2, (4, 4)).apply(grey(picture))  # dark art has features too
    found, raw = cv2.SIFT.create(most, contrastThreshold=0.025).detectAndCompute(levels, mask)
    counts = np.asarray(raw if found else np.empty((0, 128)), np.float32)
    return Features(
        np.array([complex(*point.pt) for point in found], np.complex64),
        np.array([x.size * np.exp(1j * np.radians(x.angle)) for x in found], np.complex64),
        np.sqrt(counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)),  # RootSIFT
        picture.shape[1],
        picture.shape[0],
    )


def place(scene: Features, known: Sequence[Features], most: int) -> list[Placing]:
    """Everywhere that the `most` likeliest known pictures might be, the best supported first."""
    usable = [which for which, card in enumerate(known) if len(card.points) >= _LEAST_VOTES]
    if not usable or not len(scene.points):
        return []
    if len(usable) > _MANY:  # a sample of the scene is enough to rule most of them out
        ranks, *_rest = _matched(scene.descriptors[::_SAMPLE], [known[x] for x in usable])
        usable = [usable[row] for row in ranks[: _MANY // 3]]
    ranks, matches, partners = _matched(scene.descriptors, [known[x] for x in usable])
    placings = []
    for row in ranks[:most]:
        ours = np.flatnonzero(matches[row])
        for quad, inliers in _copies(scene, ours, known[usable[row]], partners[row][ours]):
            placings.append(Placing(usable[row], quad, inliers))
    return sorted(placings, key=lambda placing: -placing.inliers)


def _matched(
    seen: Singles, cards: Sequence[Features]
) -> tuple[Indices, NDArray[np.bool_], Sequence[Indices]]:
    """The cards from the likeliest down; and for each, which features match, and with which."""
    partners, cosines, distinct = zip(*(_nearest(seen, card) for card in cards), strict=True)
    matches = np.array(distinct) & (np.array(cosines) >= np.max(cosines, axis=0) - _AS_NEAR)
    telling = (matches / np.maximum(matches.sum(axis=0), 1)).sum(axis=1)
    return np.argsort(-telling), matches, partners


def _nearest(seen: Singles, card: Features) -> tuple[Indices, Singles, NDArray[np.bool_]]:
    """For each feature of the scene: the card's nearest, their cosine, and Lowe's ratio test."""
    cosines = seen @ card.descriptors.T
    pairs = np.arange(len(cosines)), cosines.argmax(axis=1)
    best = cosines[pairs]
    cosines[pairs] = 0
    return pairs[1], best, 1 - best < _RATIO**2 * (1 - cosines.max(axis=1))


def _copies(
    scene: Features, ours: Indices, card: Features, theirs: Indices
) -> Iterator[tuple[Quad, int]]:
    """Each match votes for where the card's centre is, which keeps copies of a card apart."""
    if len(ours) < _LEAST_VOTES:
        return
    here, there = scene.points[ours], card.points[theirs]
    turns = scene.frames[ours] / card.frames[theirs]
    scales = np.abs(turns)
    centres = here + turns * (complex(card.width, card.height) / 2 - there)
    agree = np.abs(centres[:, None] - centres) < 0.3 * card.width * scales[:, None]
    agree &= np.abs(turns[:, None] - turns) < 0.5 * scales[:, None]
    votes = agree.sum(axis=1)
    while votes.max() >= _LEAST_VOTES:
        leader = votes.argmax()
        voters = agree[leader].copy()
        quad, fits = _fit(card, _xy(there), _xy(here), voters, max(2, 2.5 * float(scales[leader])))
        if quad is not None:
            yield quad, len(set(theirs[fits]))
        spent = voters | fits
        votes -= agree[:, spent].sum(axis=1)
        votes[spent] = agree[:, spent] = 0


def _fit(
    card: Features, there: Singles, here: Singles, voters: NDArray[np.bool_], slack: float
) -> tuple[Quad | None, NDArray[np.bool_]]:
    """Fit twice: perspective scatters the far corners' votes, so the first fit gathers them in."""
    for tries in (200, 30):
        warp, _ = cv2.findHomography(there[voters], here[voters], cv2.RANSAC, slack, None, tries)
        if warp is None:
            return None, voters
        misses = np.linalg.norm(cv2.perspectiveTransform(there[None], warp)[0] - here, axis=1)
        voters = misses < 2 * slack
        if voters.sum() < _LEAST_VOTES:
            return None, voters
    quad = as_quad(cv2.perspectiveTransform(box(card.width, card.height)[None], warp))
    return quad if _plausible(quad, card) else None, voters


def _plausible(quad: Quad, card: Features) -> bool:
    if not cv2.isContourConvex(quad) or cv2.contourArea(quad, oriented=True) < 2500:
        return False
    width, height = size(quad)
    stretch = (height / width) / (card.height / card.width)
    return 0.55 < stretch < 1.8 and area(quad) > 0.6 * width * height


def _xy(points: NDArray[np.complex64]) -> Singles:
    return np.stack([points.real, points.imag], axis=1)
