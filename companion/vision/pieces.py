"""Finding the cards and tokens in a picture, before anything is known of which they are."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import cv2
import numpy as np

from companion.vision.contours import find_contours, is_blank
from companion.vision.geometry import (
    Quad,
    area,
    contains,
    cut_out,
    grey,
    overlap,
    portrait,
    rectangle,
    share_inside,
    size,
    turned,
    whole,
)
from companion.vision.lines import Block, Line, find_lines, gather
from companion.vision.ocr import Page
from companion.vision.outlines import Outline, outline_around
from companion.vision.patches import Patch
from companion.vision.readings import Picture

TITLE_LINES = 2
_TITLE_TO_TEXT = 1.45  # how much larger a title usually is
_PLAIN_TO_SEE = 0.75  # of an outline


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


def find_pieces(page: Page, patches: Sequence[Patch]) -> list[Piece]:
    blocks = gather(find_lines(page.picture, patches))
    pieces = _around_print(page, blocks)
    for quad in find_contours(page.picture):
        pieces = _with_contour(pieces, quad)
    if frame := _close_up(page, pieces, blocks):
        pieces = [frame]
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
    lines = [line for block in blocks for line in block.lines]
    pieces: list[Piece] = []
    for block in sorted(blocks, key=lambda block: len(block.lines) > TITLE_LINES):
        under = [piece for piece in pieces if contains(piece.quad, block.centre)]
        if under and not _foreign(page.picture, block, under[-1]):
            continue
        anchor = _anchor(page, block)
        if anchor is None:
            continue
        outline = outline_around(page.picture, anchor, lines)
        if _stands_alone(outline, pieces):
            pieces.append(Piece(outline.quad, outline.seen))
    return pieces


def _anchor(page: Page, block: Block) -> Line | None:
    is_heading = len(block.lines) <= TITLE_LINES
    upright, words = page.read(block if is_heading else Block((block.longest,)))
    if not words.legible:
        return None
    if is_heading:
        return replace(upright.longest, centre=block.centre, height=block.height)
    return replace(upright.longest, height=block.height * _TITLE_TO_TEXT)


def _foreign(picture: Picture, block: Block, card: Piece) -> bool:
    """Might this print be a token's, lying on the card? Then it is askew, or on dark art."""
    if len(block.lines) > TITLE_LINES:
        return False
    line = block.longest
    top = card.quad[1] - card.quad[0]
    if abs(line.along @ top) < 0.97 * np.linalg.norm(top):
        return True
    around = rectangle(line.centre, line.along, line.length, 4 * line.height)
    ground = np.median(grey(cut_out(picture, around, 24, 12)))
    return bool(ground < 0.6 * np.percentile(grey(cut_out(picture, card.quad, 24, 36)), 75))


def _stands_alone(outline: Outline, pieces: Sequence[Piece]) -> bool:
    """It is a piece of its own, and not a second outline around part of one already found."""
    for piece in pieces:
        if lies_on(outline.quad, piece.quad):
            if outline.seen < _PLAIN_TO_SEE or area(outline.quad) < 0.06 * area(piece.quad):
                return False
        elif share_inside(outline.quad, piece.quad) > 0.4 and not lies_on(piece.quad, outline.quad):
            return False
    return True


def lies_on(token: Quad, card: Quad) -> bool:
    small = area(token) < 0.4 * area(card) and min(size(token)) < 0.75 * min(size(card))
    return small and max(size(token)) < 0.95 * min(size(card)) and share_inside(token, card) > 0.25


def _close_up(page: Page, pieces: Sequence[Piece], blocks: Sequence[Block]) -> Piece | None:
    """The whole picture, if it is a scan or a close-up of one card, whose edges are out of sight."""
    frame = portrait(whole(page.picture))
    width, length = size(frame)
    across = (frame[1] - frame[0]) / width
    level = [block for block in blocks if abs(block.longest.along @ across) > 0.98]
    if not pieces or not level or not 1.25 < length / width < 1.75:
        return None
    spread = cv2.contourArea(cv2.convexHull(np.vstack([piece.quad for piece in pieces])))
    large_print = any(x.height > length / 40 and x.longest.length > width / 3 for x in level)
    if not large_print or spread < 0.45 * area(frame):
        return None
    outlined = [piece for piece in pieces if piece.convincing]
    lines = [line for block in level for line in block.lines]
    held = [x for x in lines if any(contains(piece.quad, x.centre) for piece in outlined)]
    if len(held) > 0.9 * len(lines) and len(outlined) == len(pieces) and spread < 0.7 * area(frame):
        return None
    if sum(not lies_on(piece.quad, frame) for piece in outlined) > 1 or len(outlined) > 2:
        return None
    return Piece(_upright(frame, max(pieces, key=lambda piece: area(piece.quad)).quad))


def _with_contour(pieces: list[Piece], quad: Quad) -> list[Piece]:
    """A contour adds a card without print, and mends an outline that showed poorly."""
    met = [x for x in pieces if max(share_inside(x.quad, quad), share_inside(quad, x.quad)) > 0.4]
    if not met:
        return [*pieces, Piece(quad)]
    largest = max(met, key=lambda piece: area(piece.quad))
    alone = all(piece is largest or lies_on(piece.quad, quad) for piece in met)
    if (
        alone
        and not largest.convincing
        and overlap(largest.quad, quad) > 0.25
        and area(quad) > 0.6 * area(largest.quad)
    ):
        largest.quad, largest.seen = _upright(quad, largest.quad), 1
    return pieces


def _upright(quad: Quad, like: Quad) -> Quad:
    """The quad with the same side on top as another."""
    top = like[1] - like[0]

    def agreement(turn: Quad) -> float:
        return float((turn[1] - turn[0]) @ top / np.linalg.norm(turn[1] - turn[0]))

    return max((turned(quad, quarters) for quarters in range(4)), key=agreement)
