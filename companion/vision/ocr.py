"""Reading lines of print, whichever way up they lie."""

from collections.abc import Sequence

import numpy as np

from companion.arrays import cv2
from companion.frozen import frozen
from companion.vision import networks
from companion.vision.geometry import SURVEY_SIZE, cut_out, grey, rectangle, shrunk
from companion.vision.lines import Block, Line
from companion.vision.readings import Picture

_HEIGHT = 48  # of the strips that the networks take
_LONGEST_STRIP = 1280
_NARROWED = 0.85  # narrower letters read as well, and faster
_NARROWEST = 0.68  # at which most titles are still read beyond doubt
_DECISIVE = 0.7


@frozen
class Words:
    text: str
    confidence: float  # the mean over its characters
    weakest: float  # of its least certain character

    @property
    def legible(self) -> bool:
        """Real words, and not an icon or a figure that was taken for them."""
        letters = sum(letter.isalpha() for letter in self.text)
        return letters >= 3 and self.confidence >= (0.75 if letters > 5 else 0.9)

    @property
    def clear(self) -> bool:
        return self.legible and self.confidence >= 0.95 and self.weakest >= 0.7


class Page:
    """A picture's print, read on demand and only once."""

    def __init__(self, picture: Picture) -> None:
        self.picture = picture
        self.survey, self.survey_scale = shrunk(picture, SURVEY_SIZE)  # enough to find edges in
        self._read: dict[Block, tuple[Block, Words]] = {}
        self._letters: dict[Block, float] = {}

    def read(self, block: Block) -> tuple[Block, Words]:
        """The block turned the right way up, and what it says."""
        if block not in self._read:
            self._read[block] = self._either_way(block)
        return self._read[block]

    def letter_height(self, block: Block) -> float:
        if block not in self._letters:
            self._letters[block] = _letter_height(self.picture, block)
        return self._letters[block]

    def _either_way(self, block: Block) -> tuple[Block, Words]:
        lean = upside_down(self.picture, block.longest)
        along = -block.longest.along if lean > 0 else block.longest.along
        first = block.facing(along)
        words = words_of([recognise(self.picture, line, _NARROWEST) for line in first.lines])
        if words.legible and words.weakest < 0.9:
            words = read_lines(self.picture, first.lines)
        settled = abs(lean) > _DECISIVE and words.confidence >= 0.9 and words.legible
        if settled or len(words.text) < 2:
            return first, words
        second = block.facing(-along)
        other = read_lines(self.picture, second.lines)
        # The recogniser reads a few letters confidently even upside down, so count them too.
        return max(
            (first, words), (second, other), key=lambda x: x[1].confidence ** 4 * len(x[1].text)
        )


def read_lines(picture: Picture, lines: Sequence[Line]) -> Words:
    return words_of([recognise(picture, line) for line in lines])


def recognise(picture: Picture, line: Line, stretch: float = _NARROWED) -> networks.Tensor:
    """The chance of each character, at each step along the line's strip."""
    return networks.run(networks.RECOGNISER, _strip(picture, line, stretch))


def words_of(lines: Sequence[networks.Tensor]) -> Words:
    texts, chances = [], []
    for scores in lines:
        best = scores.argmax(axis=1)
        starts = np.flatnonzero(np.diff(best, prepend=-1))  # a character may span several steps
        peaks = np.maximum.reduceat(scores[np.arange(len(best)), best], starts)
        letters = [networks.alphabet()[index] for index in best[starts]]
        texts.append("".join(letters))
        chances += [float(p) for p, letter in zip(peaks, letters, strict=True) if letter.strip()]
    if not chances:
        return Words("", 0, 0)
    return Words(" ".join(" ".join(texts).split()), sum(chances) / len(chances), min(chances))


def _letter_height(picture: Picture, block: Block) -> float:
    """Of its small letters, from the ink: the detector swells a word that stands alone."""
    heights = []
    for line in sorted(block.lines, key=lambda line: -line.length)[:3]:
        depth = 1.3 * line.height
        middle = rectangle(line.centre, line.along, min(line.length, 7 * line.height), depth)
        strokes = (np.diff(grey(cut_out(picture, middle, 160, 32)).astype(float)) ** 2).mean(axis=1)
        strokes -= strokes.min()
        heights.append(depth * strokes.mean() / (np.sort(strokes)[-5:].mean() or 1))
    return float(np.median(heights))


def strip_length(line: Line) -> float:
    return line.length + 0.9 * line.height


def _strip(picture: Picture, line: Line, stretch: float) -> Picture:
    length, height = strip_length(line), 1.25 * line.height
    width = min(max(4, round(stretch * _HEIGHT * length / height / 8)) * 8, _LONGEST_STRIP)
    return cut_out(picture, rectangle(line.centre, line.along, length, height), width, _HEIGHT)


def upside_down(picture: Picture, line: Line) -> float:
    """From -1 to 1: a quick guess that usually saves reading a line twice."""
    strip = _strip(picture, line, _NARROWED)
    start = max(0, strip.shape[1] // 2 - 128)
    middle = np.asarray(cv2.resize(strip[:, start : start + 256], (192, _HEIGHT)), np.uint8)
    as_it_is, turned = (
        networks.run(networks.TURN_CLASSIFIER, view)[1] for view in (middle, middle[::-1, ::-1])
    )
    return float(as_it_is - turned)
