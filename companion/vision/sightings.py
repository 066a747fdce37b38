"""When to read the camera, and which of the cards that it shows are new."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from companion.vision.comparison import Map, colour_gap, patch_agreement
from companion.vision.features import features_of, place
from companion.vision.geometry import as_quad, cut_out, overlap, share_inside, shrunk, whole
from companion.vision.readings import Picture, Reading

STILL_FOR = 0.4  # seconds
_GLANCE = (96, 54)  # pixels: a token covers a few dozen, and sensor noise averages out
_CHANGE = 9  # grey levels
_CHANGED_PIXELS = 4
_UNMOVED = 0.85  # the overlap of two outlines of a card that has stayed where it was


class Stillness:
    """Says when the scene has changed and come to rest, for a fraction of a reading's cost."""

    def __init__(self) -> None:
        self._resting: Map | None = None  # the scene when it last stopped moving
        self._since = 0.0
        self._reported = False

    def settled(self, frame: Picture, now: float) -> bool:
        """True once for each change, when the scene has been still for STILL_FOR seconds."""
        glance = _glance(frame)
        if self._resting is None or _differ(self._resting, glance):
            self._resting, self._since, self._reported = glance, now, False
        elif self._reported:
            self._resting += 0.05 * (glance - self._resting)  # follow the daylight
        elif now - self._since >= STILL_FOR - 1e-6:
            self._reported = True
            return True
        return False


def _glance(frame: Picture) -> Map:
    sampled = cv2.resize(frame, (4 * _GLANCE[0], 4 * _GLANCE[1]), interpolation=cv2.INTER_LINEAR)
    small = cv2.resize(sampled, _GLANCE, interpolation=cv2.INTER_AREA)
    return np.asarray(small, np.float32)


def _differ(before: Map, after: Map) -> bool:
    gain = np.median(((after + 8) / (before + 8))[::3, ::3], axis=(0, 1))  # exposure, white balance
    if np.abs(np.log(gain)).max() > 0.4:  # a lamp went on or off, so a reading may now differ
        return True
    change = np.abs(np.minimum((before + 8) * gain - 8, 255) - after)
    change[before > 245] *= after[before > 245] < 245 * np.min(gain) - _CHANGE  # burnt-out whites
    worst = np.maximum.reduce(cv2.split(change))
    noise = float(np.median(worst[::3, ::3]))
    return int((worst > _CHANGE + 3 * noise).sum()) >= _CHANGED_PIXELS


@dataclass(eq=False)
class _Sighting:
    reading: Reading  # the latest
    card: str | None  # what it was last surely read as
    counted: bool = False
    in_view: bool = True


class Sightings:
    """A card counts again only after it has left the picture."""

    def __init__(self) -> None:
        self._sightings: list[_Sighting] = []

    def see(self, readings: Sequence[Reading]) -> None:
        """Take in all that one picture shows."""
        pairs = [(known, reading) for known in self._sightings for reading in readings]
        pairs.sort(key=lambda pair: _distance(pair[0].reading, pair[1]))
        matched: dict[int, _Sighting] = {}
        for known, reading in pairs:
            free = id(reading) not in matched and known not in matched.values()
            if free and _is_same(known, reading):
                matched[id(reading)] = known

        missing = [known for known in self._sightings if known not in matched.values()]
        covered = [known for known in missing if known.counted and _covered(known, readings)]
        for known in covered:
            known.in_view = False
        self._sightings = []
        for reading in readings:
            known = matched.get(id(reading)) or _Sighting(reading, None)
            known.reading, known.card, known.in_view = reading, reading.card or known.card, True
            self._sightings.append(known)
        self._sightings += covered

    def fresh(self) -> list[Reading]:
        """What is in the picture and has not been counted, in reading order."""
        return [known.reading for known in self._sightings if known.in_view and not known.counted]

    def count(self, reading: Reading) -> None:
        """The reading may be from an earlier picture: a player takes a while to confirm a guess."""
        for known in sorted(self._sightings, key=lambda known: _distance(known.reading, reading)):
            if known.reading is reading or (not known.counted and _is_same(known, reading)):
                known.counted = True
                return


def _distance(one: Reading, other: Reading) -> float:
    return float(np.linalg.norm(np.mean(one.corners, axis=0) - np.mean(other.corners, axis=0)))


def _is_same(known: _Sighting, reading: Reading) -> bool:
    if known.card and reading.card and known.card != reading.card:
        return False
    before, now = as_quad(known.reading.corners), as_quad(reading.corners)
    if not known.in_view and overlap(before, now) < _UNMOVED:
        return False
    if known.card and reading.card:
        return True
    return _look_alike(known.reading, reading)


def _look_alike(before: Reading, now: Reading) -> bool:
    """Whether two faces match everywhere but in one spot, where a token or a finger may be."""
    ours = shrunk(before.face, 352)[0]
    height, width = ours.shape[:2]
    straight = cut_out(now.face, whole(now.face), width, height)
    if _agree(ours, straight) or _agree(ours, np.ascontiguousarray(straight[::-1, ::-1])):
        return True
    # The two outlines may differ, by a sleeve's rim or a side that did not show.
    theirs = shrunk(now.face, 352)[0]
    placings = place(features_of(theirs, 400), [features_of(ours, 400)])
    return any(_agree(ours, cut_out(theirs, found.quad, width, height)) for found in placings[:1])


def _agree(one: Picture, other: Picture) -> bool:
    return bool((patch_agreement(one, other) < 0.5).mean() < 0.03 and colour_gap(one, other) < 0.3)


def _covered(known: _Sighting, readings: Sequence[Reading]) -> bool:
    """Something else lies where it was, so it may still be there, underneath."""
    was = as_quad(known.reading.corners)
    return any(share_inside(was, as_quad(reading.corners)) > 0.5 for reading in readings)
