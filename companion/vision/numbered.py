"""Cards known by their number, of which several copies may lie in any order and either way up.

Only a card whose whole outline shows is named, so that none is counted twice.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, islice

import numpy as np

from companion.frozen import frozen
from companion.vision.contours import find_contours
from companion.vision.gallery import Gallery
from companion.vision.geometry import (
    Quad,
    Vector,
    area,
    contains,
    cut_out,
    heading,
    portrait,
    rectangle,
    same_place,
    size,
    whole,
)
from companion.vision.lines import lines_within
from companion.vision.numerals import Numeral, find_marks, numerals_at
from companion.vision.ocr import Page
from companion.vision.pieces import card_shaped
from companion.vision.readings import Candidate, Picture
from companion.vision.spotting import Spotter
from companion.vision.surroundings import strips_on_something

_FACE = np.array([288, 480])
_SCALES = (2 / 3, 0.4, 1.1)  # of that size, for the detector: it may miss a lone figure at any one
_TALL = 1.35  # a squarer outline is a panel of a card, or two cards
_TALLEST_NUMBER = 0.45  # of a card: anything taller is its art, as two rings read as an 8
_SEARCHED = 800  # pixels along a picture in which stray numbers are looked for
_CLEAR = 0.85  # the recogniser's confidence
_SAME_PLACE = 0.06  # as a share of a card's side
_SIX_AND_NINE = {"6", "9"}
_LOOK_THE_SAME_TURNED = {"8", "11", *_SIX_AND_NINE}
_UP_AND_DOWN = (heading(0), heading(math.pi))


@dataclass(eq=False)
class Numbered:
    quad: Quad
    card: str | None = None
    guesses: list[str] = field(default_factory=list)  # the likeliest first
    outlined: bool = True  # or else this is a part of a card, or several


@frozen
class _Face:
    """What is printed inside one outline."""

    quad: Quad
    numerals: list[Numeral]  # in the pixels of _FACE. A 6 is also a 9, the other way up
    names: list[str]  # the numbers of the cards whose names were read
    worded: bool  # it has other words, as a card of another deck would

    @property
    def numbers(self) -> set[str]:
        return {numeral.text for numeral in self.numerals if numeral.confidence >= _CLEAR}

    @property
    def is_one_card(self) -> bool:
        """A card's numbers mirror each other, and those of a staggered pile do not."""
        width, height = size(self.quad)
        return (
            height > _TALL * width
            and len(self.names) < 2
            and all(
                np.abs(np.abs(_place(one)) - np.abs(_place(other))).max() < _SAME_PLACE
                for one, other in combinations(self.numerals, 2)
                if 0.7 < one.line.height / other.line.height < 1.4
            )
        )


def find_numbered(page: Page, candidates: Sequence[Candidate], gallery: Gallery) -> list[Numbered]:
    ids = {title: card.id for card in candidates for title in card.titles if title.isdecimal()}
    faces = _faces(page, candidates, ids)
    places = [place for face in faces for place in _upright_places(face)]
    found = []
    for face in faces:
        number = _number(face, places)
        read = sorted(face.numerals, key=lambda numeral: -numeral.confidence)
        guesses = [ids[text] for text in (*face.names, *(numeral.text for numeral in read))]
        found.append(Numbered(face.quad, ids.get(number or ""), guesses, face.is_one_card))
    strays = list(_strays(page.picture, found, ids))
    found = _by_picture(page.picture, found, bool(strays), gallery, set(ids.values()))
    found += [stray for stray in strays if not _lies_on(stray.quad.mean(axis=0), found)]
    if all(card.card for card in found):  # a tight fan shows no number but its top card's
        quads = [portrait(card.quad) * np.float32(page.survey_scale) for card in found]
        for strip in islice(strips_on_something(page.survey, quads), 1):
            found.append(Numbered(strip / np.float32(page.survey_scale), outlined=False))
    return found


def _faces(page: Page, candidates: Sequence[Candidate], ids: dict[str, str]) -> list[_Face]:
    picture = page.picture
    quads = [quad / page.survey_scale for quad in find_contours(page.survey, thorough=True)]
    panels = all(max(size(quad)) > 0.8 * min(picture.shape[:2]) for quad in quads)
    if card_shaped(picture) and panels:
        scan = _face(picture, portrait(whole(picture)), candidates, ids)
        if scan.numbers:
            return [scan]
    return [_face(picture, quad, candidates, ids) for quad in quads]


def _face(
    picture: Picture, quad: Quad, candidates: Sequence[Candidate], ids: dict[str, str]
) -> _Face:
    flat = cut_out(picture, quad, *_FACE)
    numerals = next(filter(None, (_numerals(flat, scale, ids) for scale in _SCALES)), [])
    by_name = [
        replace(card, titles=tuple(title for title in card.titles if title not in ids))
        for card in candidates
    ]
    spotter, numbers = Spotter(flat, by_name), {card: number for number, card in ids.items()}
    spotter.add([line for line in lines_within(flat, whole(flat), 1) if not line.stubby])
    names = [numbers[spot.cards[0].id] for spot in spotter.spots()]
    worded = not names and any(spotter.spell(line).words.legible for line in spotter.lines)
    return _Face(quad, numerals, names, worded)


def _numerals(flat: Picture, scale: float, known: Collection[str]) -> list[Numeral]:
    numerals = []
    for mark in find_marks(flat, scale):
        read = numerals_at(flat, mark, _UP_AND_DOWN, known)
        either_way = read and read[0].text in _LOOK_THE_SAME_TURNED
        numerals += read if either_way else read[:1]
    return numerals


def _place(numeral: Numeral) -> Vector:
    """From the card's centre, when the card is held so that the numeral is upright."""
    return np.asarray((numeral.line.centre / _FACE - 0.5) * numeral.line.along[0])


def _upright_places(face: _Face) -> list[Vector]:
    """A 7 shows which way up it lies, and so where this deck prints its numbers."""
    if not _number(face, []) or face.numbers & _LOOK_THE_SAME_TURNED:
        return []
    return [_place(numeral) for numeral in face.numerals if numeral.text in face.numbers]


def _number(face: _Face, places: Sequence[Vector]) -> str | None:
    """The card's number, if nothing on it leaves a doubt."""
    if face.worded or not face.is_one_card:
        return None
    if any(numeral.line.height > _TALLEST_NUMBER * _FACE[1] for numeral in face.numerals):
        return None
    numbers, every = face.numbers, {numeral.text for numeral in face.numerals}
    if len(every) > 1 and every != _SIX_AND_NINE:
        return None
    if face.names:
        name = face.names[0]
        return name if name in every or (every and {name, *every} == _SIX_AND_NINE) else None
    if every & _SIX_AND_NINE:
        upright = {
            numeral.text
            for numeral in face.numerals
            if any(np.abs(_place(numeral) - place).max() < _SAME_PLACE for place in places)
        }
        # Where both ways up put it in a usual place, one of the two may only have been misread.
        two_ways = any(np.abs(a + b).max() < 2 * _SAME_PLACE for a in places for b in places)
        numbers = upright if numbers and len(upright) == 1 and not two_ways else set()
    return next(iter(numbers), None)


def _strays(picture: Picture, cards: Sequence[Numbered], ids: dict[str, str]) -> Iterator[Numbered]:
    """Numbers on no outlined card: those of a fan, or of a card that melts into the table."""
    for mark in find_marks(picture, min(1, _SEARCHED / max(picture.shape))):
        if _lies_on(mark.centre, cards):
            continue
        slant = math.atan2(mark.along[1], mark.along[0])
        ways = [heading(slant + quarter * math.pi / 2) for quarter in range(4)]
        if read := numerals_at(picture, mark, ways, ids):
            line = read[0].line
            corner = rectangle(line.centre, line.along, 2.5 * line.height, 3.5 * line.height)
            yield Numbered(corner, None, [ids[numeral.text] for numeral in read], outlined=False)


def _lies_on(point: Vector, cards: Sequence[Numbered]) -> bool:
    return any(contains(card.quad, point) for card in cards)


def _by_picture(
    picture: Picture, found: list[Numbered], strays: bool, gallery: Gallery, ids: set[str]
) -> list[Numbered]:
    """A taught picture names what its number left in doubt, and needs no outline."""
    doubtful = [card.quad for card in found if not card.card]
    anywhere = strays or not found
    areas = [whole(picture)] if anywhere else doubtful
    for seen in gallery.search(picture, areas, ids, outlined=not anywhere):
        there = [card for card in found if same_place(card.quad, seen.quad)]
        # An outline much larger than the picture holds other cards too.
        piled = any(area(card.quad) > 1.15 * area(seen.quad) for card in there)
        if not seen.card or piled or any(card.card for card in there):
            continue
        read = {guess for card in there for guess in card.guesses}
        if seen.card in read or not read:
            found = [*(card for card in found if card not in there), Numbered(seen.quad, seen.card)]
    return found
