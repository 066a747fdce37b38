"""The remembered pictures, and finding them again."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from companion.arrays import cv2
from companion.frozen import frozen
from companion.vision.comparison import Map, colour_gap, patch_agreement, realigned
from companion.vision.features import Features, Placing, features_of, place
from companion.vision.geometry import Quad, cut_out, grown, overlap, portrait, shrunk, size, turned
from companion.vision.ocr import Page
from companion.vision.readings import Likeness, Picture
from companion.vision.symbols import Symbols, symbols_on
from companion.vision.thumbnails import fitted, thumbnail, thumbnail_at

_FACE_LENGTH = 352
_SCENE_LENGTH = 1600
_MOST_CARDS = 10  # that get a full share of features in one search
_SAME_PATCH = 0.6  # the worst patch of the same card correlates this well
_SAME_DECK = 0.55  # the average patch of any card of the deck does
_NEARLY = 0.8  # an average that is worth a finer alignment
_SAME_COLOURS = 0.3
_LEAD = 0.15  # over any other card that passes too
_UNLIKE = 0.5  # one less the cosine of two thumbnails
_RIVAL_GAP, _RIVAL_SLACK = 1.5, 0.01  # a rival's, from the least
_RIMS = (0, 0.08)  # of an outline, that may be a sleeve
_TRIES = 4  # pictures compared at each place


@frozen
class Recognition:
    quad: Quad
    card: str | None  # when it is sure
    resemblance: dict[str, float] = field(default_factory=dict)  # from 0 to 1


@dataclass
class _Known:
    """What is derived from a likeness, when it is first needed."""

    likeness: Likeness

    @cached_property
    def face(self) -> Picture | None:
        """None for a damaged picture, which must not stop the others from being read."""
        data = np.frombuffer(self.likeness.picture, np.uint8)
        picture = cv2.imdecode(data, cv2.IMREAD_COLOR) if data.size else None
        if picture is None:
            return None
        fit = _FACE_LENGTH / max(picture.shape[:2])
        wanted = [max(64, round(side * fit)) for side in picture.shape[1::-1]]
        return np.asarray(cv2.resize(picture, wanted, interpolation=cv2.INTER_AREA), np.uint8)

    @cached_property
    def symbols(self) -> Symbols | None:
        return None if self.face is None else symbols_on(self.face)

    @cached_property
    def thumbnail(self) -> Map:
        assert self.face is not None
        return thumbnail(self.face)

    @cached_property
    def features(self) -> Features:
        assert self.face is not None
        return features_of(self.face, 400)

    @property
    def pictured(self) -> bool:
        return self.face is not None and not self.symbols


class Gallery:
    def __init__(self, likenesses: Iterable[Likeness]) -> None:
        self._known = {likeness: _Known(likeness) for likeness in likenesses}
        self._unstudied = list(self._known.values())

    def add(self, likeness: Likeness) -> None:
        self._unstudied.append(self._known.setdefault(likeness, _Known(likeness)))

    def remove(self, likeness: Likeness) -> None:
        self._known.pop(likeness, None)

    def study_one(self) -> bool:
        """Work out now what a search would need of one more picture. False once none is left."""
        if not self._unstudied:
            return False
        if (known := self._unstudied.pop()).pictured:
            _kept = known.thumbnail, known.features
        return True

    def knows(self, card: str) -> bool:
        return bool(self._of({card}))

    def knows_all(self, cards: Collection[str]) -> bool:
        return {known.likeness.card for known in self._of(cards)} == {*cards}

    def by_outline(self, page: Page, outline: Quad, cards: Collection[str]) -> Recognition | None:
        """The card that fills this outline. Far quicker than a search, but only if it is sure."""
        if not (known := self._pictured(cards)):
            return None
        thumbnails = np.array([x.thumbnail for x in known])
        survey, rough = page.survey, outline * page.survey_scale
        ways = [turned(grown(rough, -rim), turn) for rim in _RIMS for turn in (0, 1)]
        views = np.array([thumbnail_at(survey, way) for way in ways])
        alike = thumbnails @ np.vstack([views, views[:, ::-1]]).T
        ways += [turned(way, 2) for way in ways]
        which, best = divmod(int(alike.argmax()), len(ways))
        face = known[which].face
        assert face is not None
        # Any card of the deck will do to find its frame. Only then do the details tell them apart.
        quad = fitted(face, survey, ways[best])
        gaps = 1 - thumbnails @ thumbnail_at(survey, quad)
        rivals = np.flatnonzero(gaps <= _RIVAL_GAP * gaps.min() + _RIVAL_SLACK)
        if gaps.min() > _UNLIKE or len(rivals) > _TRIES:
            return None
        placings = [Placing(int(rival), quad / page.survey_scale, 0) for rival in rivals]
        found = _verify(page.picture, placings, known)
        return found if found.card else None

    def by_symbols(
        self, picture: Picture, quad: Quad, cards: Collection[str]
    ) -> Recognition | None:
        """Compare a piece of plain paper with the plain cards. None if it is not plain."""
        known = [(x.likeness.card, x.symbols) for x in self._of(cards) if x.symbols]
        seen = symbols_on(cut_out(picture, portrait(quad), 224, 336)) if known else None
        if not seen:
            return None
        views = (seen, seen.upside_down())
        pairs = [(ours.roughly(view), card, ours, view) for card, ours in known for view in views]
        pairs.sort(key=lambda pair: -pair[0])
        resemblance: dict[str, float] = {}
        passed = set()
        for _rough, card, ours, view in pairs[: 2 * _TRIES]:
            score, same = ours.likeness(view) if _rough else (0, False)
            resemblance[card] = max(score, resemblance.get(card, 0))
            if same:
                passed.add(card)
        return Recognition(quad, _winner(resemblance, passed, lead=0.025), resemblance)

    def search(
        self, picture: Picture, areas: Sequence[Quad], cards: Collection[str], *, outlined: bool
    ) -> list[Recognition]:
        """Look for remembered pictures. An outlined area is about one card; any other, many."""
        known = self._pictured(cards)
        if not known or not areas:
            return []
        around = [grown(quad, 0.3) for quad in areas]
        x, y = np.maximum(np.vstack(around).min(axis=0), 0).astype(int)
        right, bottom = np.maximum(np.vstack(around).max(axis=0), 0).astype(int)
        crop = picture[y:bottom, x:right]
        if min(crop.shape[:2]) < 32:
            return []
        card_length = float(np.median([max(size(quad)) for quad in areas]))
        enough = round(max(crop.shape) * 1.15 * _FACE_LENGTH / card_length)
        scene, scale = shrunk(crop, min(enough, _SCENE_LENGTH) if outlined else _SCENE_LENGTH)
        origin = np.array([x, y], np.float32)
        mask = np.zeros(scene.shape[:2], np.uint8)
        for quad in around:
            cv2.fillConvexPoly(mask, ((quad - origin) * scale).astype(np.int32), 1)

        room = len(areas) if outlined else _MOST_CARDS
        seen = features_of(scene, min(room, _MOST_CARDS) * 1200, mask)
        placings = place(seen, [card.features for card in known], 2 * room + 3)
        placings = [replace(found, quad=found.quad / scale + origin) for found in placings]
        found = [_verify(picture, rivals, known) for rivals in _by_place(placings)]
        return [x for x in found if max(x.resemblance.values()) > _SAME_DECK]

    def _pictured(self, cards: Collection[str]) -> list[_Known]:
        return [x for x in self._of(cards) if x.pictured]

    def _of(self, cards: Collection[str]) -> list[_Known]:
        # A copy, because the screen's thread may teach a card while the camera's is reading.
        return [known for known in list(self._known.values()) if known.likeness.card in cards]


def _by_place(placings: Sequence[Placing]) -> list[list[Placing]]:
    places: list[list[Placing]] = []
    for placing in placings:
        rivals = next((x for x in places if overlap(x[0].quad, placing.quad) > 0.4), None)
        if rivals:
            rivals.append(placing)
        else:
            places.append([placing])
    return places


def _verify(picture: Picture, rivals: Sequence[Placing], known: Sequence[_Known]) -> Recognition:
    worst: dict[str, float] = {}
    usual: dict[str, float] = {}
    quads: dict[str, Quad] = {}
    for placing in rivals[:_TRIES]:
        card, face = known[placing.which].likeness.card, known[placing.which].face
        assert face is not None
        seen = cut_out(picture, placing.quad, face.shape[1], face.shape[0])
        patches = patch_agreement(face, seen)
        if patches.min() < _SAME_PATCH and patches.mean() > _NEARLY:
            patches = patch_agreement(face, realigned(face, seen))
        # On a plain card, agreeing shapes would leave its colour and its shading in doubt.
        comparable = colour_gap(face, seen) < _SAME_COLOURS and not symbols_on(seen)
        score = float(patches.min()) if comparable else 0
        usual[card] = max(float(patches.mean()), usual.get(card, 0))
        if score > worst.get(card, -2):
            worst[card], quads[card] = score, placing.quad
    sure = _winner(worst, {card for card in worst if worst[card] >= _SAME_PATCH}, _LEAD)
    best = sure or max(usual, key=usual.__getitem__)
    return Recognition(quads[best], sure, usual)


def _winner(scores: dict[str, float], passed: set[str], lead: float) -> str | None:
    if not passed:
        return None
    best = max(sorted(passed), key=scores.__getitem__)
    clear = all(scores[best] - score >= lead for card, score in scores.items() if card != best)
    return best if clear else None
