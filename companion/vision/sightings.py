"""When to read the camera, and which of the cards that it shows are new."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from companion.arrays import NDArray, cv2, np
from companion.frozen import frozen
from companion.vision.comparison import Map, colour_gap, patch_agreement
from companion.vision.features import features_of, place
from companion.vision.geometry import (
    Quad,
    area,
    as_quad,
    box,
    cut_out,
    mapped,
    overlap,
    share_inside,
    shrunk,
    turned,
    whole,
)
from companion.vision.glances import GLANCE_SIZE, changes, glance_at
from companion.vision.readings import Picture, Reading

STILL_FOR = 0.4  # seconds
_LEAST_CHANGE = 4  # pixels of a glance
_UNMOVED = 0.85  # the overlap of two outlines of a card that has stayed where it was


class Stillness:
    """Says when the scene has changed and come to rest, for a fraction of a reading's cost."""

    def __init__(self) -> None:
        self._resting: Map | None = None  # the scene when it last stopped moving
        self._since = 0.0
        self._reported = False

    def settled(self, frame: Picture, now: float) -> bool:
        """True once for each change, when the scene has been still for STILL_FOR seconds."""
        glance = glance_at(frame)
        if self._resting is None or changes(self._resting, glance).sum() >= _LEAST_CHANGE:
            self._resting, self._since, self._reported = glance, now, False
        elif self._reported:
            self._resting += 0.2 * (glance - self._resting)  # follow the daylight
        elif now - self._since >= STILL_FOR - 1e-6:
            self._reported = True
            return True
        return False


@frozen
class _View:
    """One picture, and what was read in it."""

    readings: Sequence[Reading]
    glance: Map | None


@dataclass(eq=False)
class _Sighting:
    reading: Reading  # the latest
    view: _View  # in which that was
    card: str | None = None  # what it was last surely read as
    counted: bool = False
    history: set[Reading] = field(default_factory=set)  # without their faces


class Sightings:
    """A card counts again only after it has left the picture."""

    def __init__(self) -> None:
        self._sightings: list[_Sighting] = []
        self._view = _View((), None)

    def see(self, readings: Sequence[Reading], frame: Picture | None = None) -> None:
        """Take in all that one picture shows.

        Without the frame, a hand that hides a card cannot be told from the bare table.
        """
        view = _View(tuple(readings), None if frame is None else glance_at(frame))
        matched = self._match(view)
        hidden = [
            known
            for known in self._sightings
            if known.counted and known not in matched.values() and _covered(known, view, frame)
        ]
        in_view = [matched.get(at) or _Sighting(x, view) for at, x in enumerate(readings)]
        for known, reading in zip(in_view, readings, strict=True):
            known.reading, known.view, known.card = reading, view, reading.card or known.card
            known.history.add(replace(reading, face=np.empty((0, 0, 3), np.uint8)))
        self._sightings, self._view = in_view + hidden, view

    def fresh(self) -> list[Reading]:
        """What is in the picture and has not been counted, in reading order."""
        return [known.reading for known in self._sightings if not known.counted]

    def count(self, reading: Reading) -> None:
        """The reading may be from an earlier picture: a player takes a while to confirm a guess."""
        for known in self._sightings:
            known.counted |= reading in known.history

    def _match(self, view: _View) -> dict[int, _Sighting]:
        """Pair the nearest first, so that two copies of a token keep their own sightings."""
        pairs = [(known, at) for known in self._sightings for at in range(len(view.readings))]
        pairs.sort(key=lambda pair: _distance(pair[0].reading, view.readings[pair[1]]))
        matched: dict[int, _Sighting] = {}
        for known, at in pairs:
            reading = view.readings[at]
            free = at not in matched and known not in matched.values()
            unmoved = overlap(_quad(known.reading), _quad(reading)) >= _UNMOVED
            if free and (known.view is self._view or unmoved) and _is_same(known, reading, view):
                matched[at] = known
        return matched


def _quad(reading: Reading) -> Quad:
    return as_quad(reading.corners)


def _distance(one: Reading, other: Reading) -> float:
    return float(np.linalg.norm(_quad(one).mean(axis=0) - _quad(other).mean(axis=0)))


def _is_same(known: _Sighting, reading: Reading, view: _View) -> bool:
    if known.card and reading.card:
        return known.card == reading.card
    if reading.title and reading.title == known.reading.title:
        return True
    before, now = _face(known.reading, known.view), _face(reading, view)
    if any(_agree(before, now, turned(whole(now), quarters)) for quarters in (0, 2)):
        return True
    # The two outlines may differ, by a sleeve's rim or a side that did not show.
    placings = place(features_of(now[..., :3], 400), [features_of(before[..., :3], 400)], 1)
    return bool(placings) and _agree(before, now, placings[0].quad)


def _face(reading: Reading, view: _View) -> Picture:
    """The face, with a fourth channel that marks where tokens lie on it."""
    face, _ = shrunk(reading.face, 352)
    card = _quad(reading)
    tokens = [x for x in map(_quad, view.readings) if area(x) < area(card) / 2]
    on_it = (mapped(x, card, whole(face)) for x in tokens if share_inside(x, card) > 0)
    return np.dstack([face, _filled(face.shape[:2], on_it, margin=12).astype(np.uint8)])


def _agree(before: Picture, now: Picture, where: Quad) -> bool:
    aligned = cut_out(now, where, before.shape[1], before.shape[0])
    ours = np.ascontiguousarray(before[..., :3])
    theirs = np.where(before[..., 3:] | aligned[..., 3:], ours, aligned[..., :3])
    differing = (patch_agreement(ours, theirs) < 0.6).mean()
    return bool(differing < 0.02 and colour_gap(ours, theirs) < 0.3)


def _covered(known: _Sighting, view: _View, frame: Picture | None) -> bool:
    """Whether it may still be there, under another card or under a hand."""
    was = _quad(known.reading)
    if any(share_inside(was, _quad(reading)) > 0.5 for reading in view.readings):
        return True
    if frame is None or view.glance is None or known.view.glance is None:
        return False
    # A hand has an arm, so it changes the table around a card. Taking the card away does not.
    spot, *cards = (
        mapped(_quad(reading), whole(frame), box(*GLANCE_SIZE))
        for reading in (known.reading, *known.view.readings, *view.readings)
    )
    shape = view.glance.shape[:2]
    around = _filled(shape, [spot], margin=9) & ~_filled(shape, cards, margin=4)
    changed = changes(known.view.glance, view.glance)
    return bool((changed & around).sum() > 0.1 * around.sum())


def _filled(shape: Sequence[int], quads: Iterable[Quad], margin: int) -> NDArray[np.bool_]:
    mask = np.zeros(shape, np.uint8)
    for quad in quads:
        corners = quad.round().astype(np.int32)
        cv2.fillConvexPoly(mask, corners, 1)
        cv2.polylines(mask, [corners], True, 1, 2 * margin)
    return mask > 0
