"""Naming the cards and tokens in a picture: surely, or not at all."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from companion.arrays import cv2
from companion.errors import UnreadableFile
from companion.text import _
from companion.vision.colours import band_colour
from companion.vision.contours import find_contours
from companion.vision.gallery import Gallery, Recognition
from companion.vision.geometry import (
    Quad,
    area,
    as_quad,
    below,
    cut_out,
    grown,
    heading,
    same_place,
    share_inside,
    shrunk,
    size,
    whole,
)
from companion.vision.guesses import rank_guesses
from companion.vision.numbered import find_numbered
from companion.vision.ocr import Page
from companion.vision.patches import Patch, find_patches
from companion.vision.pieces import Piece, card_shaped, find_pieces, lies_on
from companion.vision.printing import FreePrinting, Printing, look_closely
from companion.vision.readings import Candidate, Likeness, Picture, Reading
from companion.vision.spotted import find_spotted

_LARGEST = 3200  # pixels along a picture; more only costs time
_SMALLEST = 32
_FACE_LENGTH = 512
_PAST_PRINT = 0.15  # of a card's size, that its own patches may reach
_A_NAME = 0.045  # of a card's area; a smaller patch is a fleck of the cloth


@dataclass(eq=False)
class _Finding:
    """A piece, and all that has been made out of it so far."""

    piece: Piece
    printing: Printing
    card: str | None = None
    resemblance: Mapping[str, float] = field(default_factory=dict)


class CardReader:
    """Reads titles first, which is quick, and turns to remembered pictures for what is left."""

    def __init__(self, likenesses: Iterable[Likeness] = ()) -> None:
        self._gallery = Gallery(likenesses)

    def remember(self, likeness: Likeness) -> None:
        self._gallery.add(likeness)

    def forget(self, likeness: Likeness) -> None:
        self._gallery.remove(likeness)

    def study_one(self) -> bool:
        """For spare moments: a first search would take a tenth of a second a remembered picture."""
        return self._gallery.study_one()

    def read(self, picture: Picture, candidates: Sequence[Candidate]) -> list[Reading]:
        """Every card and token in the picture, in reading order."""
        picture, scale = shrunk(picture, _LARGEST)
        if min(picture.shape[:2]) < _SMALLEST:
            return []
        page = Page(picture)
        if candidates and all(card.layout == "numbered" for card in candidates):
            return self._numbered(page, scale, candidates)
        patches = find_patches(page.survey, page.survey_scale)
        free = any(card.layout != "column" for card in candidates)
        listed = {card.id for card in candidates}
        if not (findings := self._at_a_glance(page, patches, listed)):
            findings = (_spotted if free else _in_columns)(page, patches, candidates)
            findings = self._by_picture(page, findings, [patch.quad for patch in patches], listed)
        for found in findings:
            if not found.card and not free:
                found.printing = look_closely(page, found.piece)
                found.card = found.printing.named(candidates)
        cards = _in_reading_order([found for found in findings if _is_a_card(found, findings)])
        return [self._reading(picture, scale, found, candidates) for found in cards]

    def only_card(self, picture: Picture, candidates: Sequence[Candidate] = ()) -> Reading:
        """The card in a photo of one card, or in a scan that it fills.

        The candidates only tell what layout to expect.
        """
        found = self.read(picture, [card for card in candidates if card.layout != "column"])
        found = [reading for reading in found if not reading.partial]
        # With no names to go by, something small on a card is more likely a part of its art.
        quads = [as_quad(reading.corners) for reading in found]
        readings = [x for x in found if not any(lies_on(as_quad(x.corners), y) for y in quads)]
        if len(readings) > 1:
            raise UnreadableFile(_("the picture shows {count} cards, not one", count=len(readings)))
        if readings:
            return readings[0]
        if min(picture.shape[:2]) < _SMALLEST or not card_shaped(picture):
            raise UnreadableFile(_("no card was found in the picture"))
        return self._reading(picture, 1, _finding(Page(picture), Piece(whole(picture))), [])

    def _numbered(self, page: Page, scale: float, candidates: Sequence[Candidate]) -> list[Reading]:
        seen = {
            _finding(page, Piece(card.quad)): card
            for card in find_numbered(page, candidates, self._gallery)
        }
        expected = [card.id for card in candidates if card.expected]
        return [
            replace(
                self._reading(page.picture, scale, found, []),
                card=(card := seen[found]).card,
                guesses=tuple(dict.fromkeys(card.guesses + expected)),
                remembered=self._gallery.knows(card.card or ""),
                partial=not card.outlined,
            )
            for found in _in_reading_order(list(seen))
        ]

    def _at_a_glance(self, page: Page, patches: Sequence[Patch], cards: set[str]) -> list[_Finding]:
        """In a deck taught whole, no title need be read if the outlines account for all print."""
        if not cards or not self._gallery.knows_all(cards):
            return []
        for thorough in (False, True):
            quads = [x / page.survey_scale for x in find_contours(page.survey, thorough=thorough)]
            if quads and not any(_lies_beside(patch, quads) for patch in patches):
                seen = [self._gallery.by_outline(page, quad, cards) for quad in quads]
                if all(seen):
                    return [replace(_finding(page, Piece(x.quad)), card=x.card) for x in seen if x]
        return []

    def _by_picture(
        self, page: Page, findings: list[_Finding], busy: Sequence[Quad], cards: set[str]
    ) -> list[_Finding]:
        picture, gallery = page.picture, self._gallery
        if findings and all(found.card for found in findings):
            return findings
        for found in findings:
            if found.card or found.piece.on_card:
                continue
            if plain := gallery.by_symbols(picture, found.piece.quad, cards):
                found.card, found.resemblance = plain.card, plain.resemblance
        for quad in [found.piece.quad for found in findings if not found.card]:
            if at_once := gallery.by_outline(page, quad, cards):
                findings = _with_recognition(page, findings, at_once)

        unnamed = [found.piece.quad for found in findings if not found.card]
        for seen in gallery.search(picture, unnamed, cards, outlined=True):
            findings = _with_recognition(page, findings, seen)

        # Cards with neither print nor contour, such as pictures laid edge to edge.
        vague = [x for x in findings if not (x.card or x.resemblance or x.piece.firm)]
        known = [x.piece.quad for x in findings if x not in vague]
        room = min(map(area, known), default=0.03 * area(whole(picture)))
        rest = [x for x in busy if area(x) * (1 - sum(share_inside(x, y) for y in known)) > room]
        rest += [x.piece.quad for x in vague if not x.piece.on_card]
        for seen in gallery.search(picture, rest, cards, outlined=False):
            findings = _with_recognition(page, findings, seen)
        return findings

    def _reading(
        self, picture: Picture, scale: float, found: _Finding, candidates: Sequence[Candidate]
    ) -> Reading:
        quad = found.piece.quad
        fit = _FACE_LENGTH / max(*size(quad), 1)
        width, height = (max(16, round(side * fit)) for side in size(quad))
        face = cut_out(picture, quad, width, height)
        guesses: tuple[str, ...]
        if known := next((card for card in candidates if card.id == found.card), None):
            colour, guesses = known.colour, (known.id,) * known.expected
        else:
            coloured = any(card.colour for card in candidates)
            colour = band_colour(picture, quad) if coloured else None
            worded = any(card.texts for card in candidates if card.expected)
            largest = found.printing.heading()
            guesses = rank_guesses(
                candidates,
                title=largest.words.text if largest else "",
                text=found.printing.effect() if worded else "",
                colour=colour,
                resemblance=found.resemblance,
            )
        a, b, c, d = ((float(x), float(y)) for x, y in quad / scale)
        # Cards that differ in little but their titles gain nothing from being remembered.
        remembered = known and (known.layout == "anywhere" or self._gallery.knows(known.id))
        title = None if known and known.layout != "column" else found.printing.title()
        return Reading(found.card, guesses, (a, b, c, d), face, title, colour, bool(remembered))


def likeness_of(card: str, reading: Reading) -> Likeness:
    _done, jpeg = cv2.imencode(".jpg", reading.face, (cv2.IMWRITE_JPEG_QUALITY, 88))
    return Likeness(card, jpeg.tobytes())


def _in_columns(
    page: Page, patches: Sequence[Patch], candidates: Sequence[Candidate]
) -> list[_Finding]:
    findings = [_finding(page, piece) for piece in find_pieces(page, patches)]
    for found in findings:
        found.card = found.printing.named(candidates)
    return findings


def _spotted(
    page: Page, patches: Sequence[Patch], candidates: Sequence[Candidate]
) -> list[_Finding]:
    findings = []
    for spotted in find_spotted(page, patches, candidates):
        piece, card = spotted.piece, spotted.card()
        printing = FreePrinting(page, piece.quad, piece.blocks)
        findings.append(_Finding(piece, printing, card.id if card else None))
    return findings


def _lies_beside(patch: Patch, cards: Sequence[Quad]) -> bool:
    """Enough of it is off these cards to be the name of another."""
    around = [grown(card, _PAST_PRINT) for card in cards]
    hull = np.asarray(cv2.convexHull(patch.hull)[:, 0], np.float32)
    off = area(hull) * (1 - sum(share_inside(hull, card) for card in around))
    return off > _A_NAME * min(map(area, cards))


def _finding(page: Page, piece: Piece) -> _Finding:
    return _Finding(piece, Printing(page, piece.quad, piece.blocks))


def _is_a_card(found: _Finding, findings: Sequence[_Finding]) -> bool:
    """Not a picture printed on a card, nor a word printed on the mat."""
    piece = found.piece
    hosts = [other for other in findings if lies_on(piece.quad, other.piece.quad)]
    if found.card:
        return all(host.card != found.card for host in hosts)
    if hosts:
        return found.printing.heading() is not None or bool(found.resemblance)
    lines = sum(len(block.lines) for block in found.printing.blocks)
    return piece.seen > 0.55 or lines >= 3 or bool(found.resemblance)


def _with_recognition(page: Page, findings: list[_Finding], seen: Recognition) -> list[_Finding]:
    """A remembered picture knows its own edges, so it replaces the pieces that it covers."""
    likeliest = seen.card or max(seen.resemblance, key=seen.resemblance.__getitem__)

    def apart(found: _Finding) -> bool:
        piece = found.piece
        if found.card == likeliest:
            return not same_place(piece.quad, seen.quad)
        token = lies_on(piece.quad, seen.quad) and (found.card or (piece.on_card and not seen.card))
        host = lies_on(seen.quad, piece.quad) and (found.card or piece.firm)
        return bool(token or host) or not same_place(piece.quad, seen.quad)

    same = [found for found in findings if not apart(found)]
    titled = {found.card for found in same if found.card}
    if titled - {likeliest} or (not seen.card and any(found.resemblance for found in same)):
        return findings
    others = [found for found in findings if found not in same]
    blocks = sorted((b for x in same for b in x.piece.blocks), key=lambda block: -block.height)
    covers = [x.piece.quad for x in others if lies_on(x.piece.quad, seen.quad)]
    new = _finding(page, Piece(seen.quad, 1, blocks, covers))
    new.card, new.resemblance = likeliest if titled else seen.card, seen.resemblance
    return [*others, new]


def _in_reading_order(findings: Sequence[_Finding]) -> list[_Finding]:
    """Rows from the top, each from the left. A row lies level with its highest piece."""
    slant = heading(_slant([found.piece.quad for found in findings]))
    levelled = {x: x.piece.quad @ np.array([slant, below(slant)]).T for x in findings}
    waiting = sorted(findings, key=lambda found: float(levelled[found][:, 1].mean()))
    ordered: list[_Finding] = []
    while waiting:
        foot = levelled[waiting[0]][:, 1].max()
        count = sum(levelled[found][:, 1].mean() <= foot for found in waiting)
        ordered += sorted(waiting[:count], key=lambda found: float(levelled[found][:, 0].mean()))
        waiting = waiting[count:]
    return ordered


def _slant(quads: Sequence[Quad]) -> float:
    """In radians, of rows of cards that were laid square with each other but not with the frame."""
    if len(quads) < 4:
        return 0
    across, down = np.array([quad[1] + quad[2] - quad[0] - quad[3] for quad in quads]).T
    together = np.exp(4j * np.arctan2(down, across)).mean()  # a quarter turn makes no difference
    return float(np.angle(together)) / 4 if abs(together) > 0.95 else 0
