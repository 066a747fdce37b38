"""What is printed on one piece: which of it is the title, and what the rest says."""

from collections.abc import Iterator, Sequence

import numpy as np

from companion.frozen import frozen
from companion.vision.geometry import Quad, box, contains, cut_out, mapped, size, whole
from companion.vision.lines import Block, Line, gather, lines_within
from companion.vision.ocr import Page, Words, read_lines
from companion.vision.pieces import TITLE_LINES, Piece
from companion.vision.readings import Candidate
from companion.vision.titles import match_title, squeezed

_STANDS_OUT = 1.14  # a title is at least this much larger than the card's paragraphs
_SMALLEST_TITLE = 1 / 34  # of the card's length; a card's text is smaller
_SMALLEST_LETTERS = 1 / 60  # likewise, for the height of its small letters
_LEVEL = 0.985  # the cosine of 10 degrees
_CLOSE_LOOK = 576  # pixels along a card
_MOST_LINES = 12  # of effect text to read: each costs as much as a title


@frozen
class Heading:
    block: Block  # the right way up
    words: Words


@frozen
class Printing:
    """The print on a piece. Only its largest legible print can be its title, whatever it says."""

    page: Page
    quad: Quad
    blocks: Sequence[Block]  # the largest first

    def heading(self) -> Heading | None:
        return next(self._headings(), None)

    def named(self, candidates: Sequence[Candidate]) -> str | None:
        for place, heading in enumerate(self._headings()):
            # Print of much the same size as the largest may be the title if it comes first.
            if place == 0 or self._topmost(heading):
                match = match_title(heading.words, candidates)
                if match and (not match.short_by or self._centred(heading, match.short_by)):
                    return match.card
        return None

    def title(self) -> str | None:
        """Only when it is safe to learn: it is all there, and no other print is as large."""
        heading = self.heading()
        if not heading or not heading.words.clear or heading.words.text.endswith((".", ",")):
            return None
        large = [block for block in self.blocks if self._as_large(block, heading.block)]
        alone = len(large) <= 1 or sum(self.page.read(x)[1].legible for x in large) <= 1
        placed = self._centred(heading, 7) and not self._is_footer(heading)
        return heading.words.text if alone and placed else None

    def effect(self) -> str:
        """The text below the title, which leaves out the flavour text above it."""
        everything = Block(tuple(line for block in self.blocks for line in block.lines))
        level = everything.facing(self.quad[1] - self.quad[0]).lines
        if heading := self.heading():
            last = heading.block.lines[-1]
            below = [
                x
                for x in everything.facing(last.along).lines
                if last.offset(x.centre)[1] > x.height / 2
            ]
            return read_lines(self.page.picture, below[:_MOST_LINES]).text
        return read_lines(self.page.picture, level[-_MOST_LINES:]).text

    def _headings(self) -> Iterator[Heading]:
        """The largest legible print, and then any that is nearly as large."""
        least = _SMALLEST_TITLE * max(size(self.quad))
        for block in self.blocks:
            if len(block.lines) > TITLE_LINES and not block.faint:
                least = max(least, _STANDS_OUT * block.height)
        for block in sorted(self.blocks, key=lambda block: block.faint):
            if block.height < least or block.ornament or len(block.lines) > TITLE_LINES:
                continue
            if self._is_askew(block):
                continue
            upright, words = self.page.read(block)
            if words.legible:
                if self._outranks_text(block, upright.lines[-1]):
                    yield Heading(upright, words)
                least = max(least, block.height / _STANDS_OUT)

    def _beside(self, block: Block) -> list[Block]:
        return [x for x in self.blocks if x is not block and not x.faint]

    def _is_askew(self, block: Block) -> bool:
        """To all the card's text: it is the name of a token that lies on the card."""
        slants = [abs(block.longest.along @ x.longest.along) for x in _text_in(self._beside(block))]
        return bool(max(slants, default=1) < _LEVEL)

    def _outranks_text(self, block: Block, last: Line) -> bool:
        """With the title hidden, the largest print left may be text that names a card."""
        others = self._beside(block)
        text = _text_in(others)
        depths = [last.offset(other.centre)[1] for other in others]
        if not text or min(depths) > 0:  # it is alone, or it heads the card
            return self._letters(block) > _SMALLEST_LETTERS * max(size(self.quad))
        usual = float(np.median([self._letters(x) for x in text]))
        heads_text = max(depths) > 0
        return self._letters(block) > (1.05 if heads_text else 1.25) * usual

    def _as_large(self, block: Block, title: Block) -> bool:
        tall = not block.faint and _STANDS_OUT * block.height > title.height
        return tall and _STANDS_OUT * self._letters(block) > self._letters(title)

    def _letters(self, block: Block) -> float:
        return self.page.letter_height(block)

    def _topmost(self, heading: Heading) -> bool:
        line = heading.block.lines[0]
        return all(line.offset(block.centre)[1] > -line.height for block in self.blocks)

    def _is_footer(self, heading: Heading) -> bool:
        """Large print low on a card is its rules text, which other cards may share."""
        width, height = size(self.quad)
        ((_across, down),) = mapped(heading.block.centre, self.quad, box(1, 1))
        return bool(height > 1.3 * width and down > 0.63 and len(self.blocks) > 1)

    def _centred(self, heading: Heading, letters: int) -> bool:
        """A title with this many letters hidden at one end would be further off centre."""
        line = heading.block.longest
        ((across, down),) = mapped(line.centre, self.quad, box(1, 1))
        top = self.quad[1] - self.quad[0]
        width, height = size(self.quad)
        level = abs(line.along @ top) > 0.7 * np.linalg.norm(top)
        astray = abs(across - 0.5) * width if level else abs(down - 0.5) * height
        return bool(astray < 0.18 * letters * line.height)


class FreePrinting(Printing):
    """The print on a card whose title may be anywhere, and may be repeated."""

    def heading(self) -> Heading | None:
        headings = (Heading(*self.page.read(x)) for x in self.blocks if len(x.lines) <= 3)
        return next((heading for heading in headings if heading.words.legible), None)

    def title(self) -> str | None:
        heading = self.heading()
        if not heading or not heading.words.clear or heading.words.text.endswith((".", ",")):
            return None
        least = heading.block.height / _STANDS_OUT
        large = (self.page.read(block)[1] for block in self.blocks if block.height > least)
        alone = all(squeezed(x.text) == squeezed(heading.words.text) for x in large if x.legible)
        return heading.words.text if alone else None


def _text_in(blocks: Sequence[Block]) -> list[Block]:
    return [block for block in blocks if block.longest.length > 7 * block.height]


def look_closely(page: Page, piece: Piece) -> Printing:
    """Find the piece's print afresh, flattened and enlarged. The result is in the face's pixels."""
    scale = _CLOSE_LOOK / max(size(piece.quad))
    scale = min(scale, 2.2)
    sharp = max(scale, min(1, 2 * scale))
    width, height = (max(32, round(side * sharp)) for side in size(piece.quad))
    face = cut_out(page.picture, piece.quad, width, height)
    covers = [mapped(cover, piece.quad, whole(face)) for cover in piece.covers]
    lines = lines_within(face, whole(face), scale / sharp)
    own = [line for line in lines if not any(contains(cover, line.centre) for cover in covers)]
    return Printing(Page(face), whole(face), gather(own))
