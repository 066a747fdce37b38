"""Finding the cards and tokens in a picture, before anything is known of which they are."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from companion.arrays import cv2
from companion.vision.contours import dark_shapes_on, find_contours, is_blank
from companion.vision.geometry import (
    Quad,
    area,
    box,
    contains,
    cut_out,
    grey,
    mapped,
    overlap,
    portrait,
    rectangle,
    same_place,
    share_inside,
    size,
    turned,
    whole,
)
from companion.vision.lines import Block, Line, find_lines, gather
from companion.vision.ocr import Page
from companion.vision.outlines import outline_around
from companion.vision.patches import Patch
from companion.vision.readings import Picture

TITLE_LINES = 2
_TITLE_TO_TEXT = 1.45  # how much larger a title usually is
_PLAIN_TO_SEE = 0.75  # of an outline
_SMALLEST_TOKEN = 0.08  # of a card's area


@dataclass(eq=False)
class Piece:
    quad: Quad
    seen: float = 1  # the share of its outline that shows
    blocks: list[Block] = field(default_factory=list)  # its own print, the largest first
    covers: list[Quad] = field(default_factory=list)  # the tokens that lie on it
    on_card: bool = False

    @property
    def convincing(self) -> bool:
        width, height = size(self.quad)
        return self.seen >= _PLAIN_TO_SEE and 1.15 < height / width < 1.75

    @property
    def oblong(self) -> bool:
        """As cards are; tokens are squarer."""
        width, height = size(self.quad)
        return height > 1.35 * width

    @property
    def firm(self) -> bool:
        """Plainly a whole card, and not a panel printed on one."""
        return self.convincing and self.oblong and self.seen >= 0.82


def find_pieces(page: Page, patches: Sequence[Patch]) -> list[Piece]:
    blocks = gather(find_lines(page.picture, patches))
    pieces = _around_print(page, blocks)
    settled = bool(pieces) and all(piece.convincing for piece in pieces)
    for quad in find_contours(page.survey, thorough=not settled):
        pieces = _with_contour(pieces, quad / page.survey_scale)
    pieces = [piece for piece in pieces if not any(_is_panel(piece, card) for card in pieces)]
    if frame := _close_up(page, pieces, blocks):
        pieces = [frame]
    pieces += _unread_tokens(page, pieces)

    for block in blocks:
        if holders := [piece for piece in pieces if contains(piece.quad, block.centre)]:
            min(holders, key=lambda piece: area(piece.quad)).blocks.append(block)
    for piece in pieces:
        piece.covers = [other.quad for other in pieces if lies_on(other.quad, piece.quad)]
        piece.on_card = any(lies_on(piece.quad, other.quad) for other in pieces)
    return pieces


def card_shaped(picture: Picture) -> bool:
    """As a scan of one card is; a camera's 4:3 and 16:9 are not."""
    short, long = sorted(picture.shape[:2])
    return 1.35 < long / short < 1.72 and not is_blank(picture, portrait(whole(picture)))


def _around_print(page: Page, blocks: Sequence[Block]) -> list[Piece]:
    """Each title marks a card. So does a paragraph that is left over, whose title is hidden."""
    pieces: list[Piece] = []
    for block in sorted(blocks, key=lambda block: (len(block.lines) > TITLE_LINES, block.faint)):
        if block.ornament:
            continue
        under = [piece for piece in pieces if contains(piece.quad, block.centre)]
        if under and not _foreign(page, block, under[-1]):
            continue
        anchor = _anchor(page, block)
        if anchor is None:
            continue
        piece = Piece(*outline_around(page, anchor, blocks))
        if not piece.oblong and not under and anchor.length > 8 * anchor.height:
            # This may be a line of text, on a card that is larger than it would be for a title.
            as_text = replace(anchor, height=anchor.height * _TITLE_TO_TEXT)
            card = Piece(*outline_around(page, as_text, blocks))
            piece = card if card.firm else piece
        if _stands_alone(piece, pieces):
            pieces.append(piece)
    return pieces


def _anchor(page: Page, block: Block) -> Line | None:
    is_heading = len(block.lines) <= TITLE_LINES
    upright, words = page.read(block if is_heading else Block((block.longest,)))
    if not words.legible or (block.faint and words.confidence < 0.9):
        return None
    if is_heading:
        return replace(upright.longest, centre=block.centre, height=block.height)
    return replace(upright.longest, height=block.height * _TITLE_TO_TEXT)


def _foreign(page: Page, block: Block, card: Piece) -> bool:
    """Might this print be a token's, lying on the card? Then it is askew, or on dark art."""
    if len(block.lines) > TITLE_LINES:
        return False
    line = block.longest
    top = card.quad[1] - card.quad[0]
    askew = abs(line.along @ top) < 0.97 * np.linalg.norm(top)
    around = rectangle(line.centre, line.along, line.length, 3 * line.height)
    return bool(askew) or _darker(page, around, card.quad)


def _stands_alone(new: Piece, pieces: Sequence[Piece]) -> bool:
    """It is a piece of its own, and not a second outline around part of one already found."""
    for piece in pieces:
        if lies_on(new.quad, piece.quad):
            if new.seen < _PLAIN_TO_SEE or area(new.quad) < _SMALLEST_TOKEN * area(piece.quad):
                return False
        elif share_inside(new.quad, piece.quad) > 0.4 and not lies_on(piece.quad, new.quad):
            return False
    return True


def lies_on(token: Quad, card: Quad) -> bool:
    small = area(token) < 0.4 * area(card) and min(size(token)) < 0.75 * min(size(card))
    return small and max(size(token)) < 0.86 * min(size(card)) and share_inside(token, card) > 0.25


def _is_panel(piece: Piece, card: Piece) -> bool:
    """It is a part of the card's layout: too large for a token, or sharing the card's corner."""
    if area(piece.quad) >= area(card.quad) or share_inside(piece.quad, card.quad) < 0.75:
        return False
    if piece.firm and not card.convincing:
        return False
    return not lies_on(piece.quad, card.quad) or _cornered(piece.quad, card.quad)


def _cornered(part: Quad, card: Quad) -> bool:
    """Square with the card and in its corner, as no one lays a token."""
    corners = mapped(upright(part, card), card, box(1, 1))
    square = abs(corners[1, 1] - corners[0, 1]) < 0.025
    return bool(square and np.abs(corners - box(1, 1)).max(axis=1).min() < 0.1)


def _unread_tokens(page: Page, pieces: Sequence[Piece]) -> list[Piece]:
    """Dark shapes on the cards. A token's name is easily lost among the card's own print."""
    tokens = []
    for card in (piece.quad for piece in pieces if piece.convincing and piece.oblong):
        for shape in dark_shapes_on(page.survey, card * page.survey_scale):
            quad = shape / page.survey_scale
            width, height = size(quad)
            new = all(overlap(quad, piece.quad) < 0.35 for piece in pieces)
            if new and height < 1.7 * width and lies_on(quad, card) and not _cornered(quad, card):
                tokens.append(Piece(quad))
    return tokens


def _close_up(page: Page, pieces: Sequence[Piece], blocks: Sequence[Block]) -> Piece | None:
    """The whole picture, if it is a scan or a close-up of a card whose edges are out of sight."""
    frame = portrait(whole(page.picture))
    width, length = size(frame)
    across = (frame[1] - frame[0]) / width
    level = [x for block in blocks for x in block.lines if abs(x.along @ across) > 0.98]
    large_print = any(line.length * line.height > width * length / 110 for line in level)
    if not pieces or not large_print or not 1.25 < length / width < 1.75:
        return None
    everything = np.vstack([*(piece.quad for piece in pieces), *(line.quad for line in level)])
    spread = cv2.contourArea(cv2.convexHull(everything))
    pieces = [x for x in pieces if not any(lies_on(x.quad, other.quad) for other in pieces)]
    cards = [piece.quad for piece in pieces if piece.convincing]
    held = [line for line in level if any(contains(card, line.centre) for card in cards)]
    outlined = len(held) > 0.9 * len(level) and len(cards) == len(pieces)
    several = (
        len(cards) > 1 and sum(map(area, cards)) > 0.7 * spread and len(cards) > len(pieces) / 2
    )
    if several or spread < (0.7 if outlined else 0.33) * area(frame):
        return None
    return Piece(upright(frame, max(pieces, key=lambda piece: area(piece.quad)).quad), seen=0)


def _with_contour(pieces: list[Piece], quad: Quad) -> list[Piece]:
    """A contour adds a piece whose print was not found, and mends outlines that showed poorly."""
    met = [piece for piece in pieces if same_place(piece.quad, quad)]
    if not met:
        scrap = any(area(quad) < _SMALLEST_TOKEN * area(x.quad) for x in pieces if x.firm)
        return pieces if scrap else [*pieces, Piece(quad)]
    largest = max(met, key=lambda piece: area(piece.quad))
    mended = Piece(upright(quad, largest.quad))
    if len(met) > 3 or any(piece.firm for piece in met) or not mended.convincing:
        return pieces
    if not 0.2 < area(largest.quad) / area(quad) < 1.8:
        return pieces
    tokens = [x for x in met if x is not largest and x.convincing and lies_on(x.quad, quad)]
    return [*(piece for piece in pieces if piece not in met), mended, *tokens]


def _darker(page: Page, part: Quad, card: Quad) -> bool:
    ground, paper = (
        grey(cut_out(page.survey, x * page.survey_scale, 24, 24)) for x in (part, card)
    )
    return bool(np.median(ground) < 0.6 * np.percentile(paper, 75))


def upright(quad: Quad, like: Quad) -> Quad:
    """The quad with the same side on top as another."""
    top = like[1] - like[0]

    def agreement(turn: Quad) -> float:
        return float((turn[1] - turn[0]) @ top / np.linalg.norm(turn[1] - turn[0]))

    return max((turned(quad, quarters) for quarters in range(4)), key=agreement)
