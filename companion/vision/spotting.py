"""Spotting known titles among all the lines of print, wherever on a card they are."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np
from rapidfuzz import fuzz, process

from companion.frozen import frozen
from companion.vision.geometry import below, overlap, same_place
from companion.vision.lines import Line, follows
from companion.vision.networks import Tensor
from companion.vision.ocr import Words, recognise, strip_length, upside_down, words_of
from companion.vision.readings import Candidate, Picture
from companion.vision.spelling import doubts, letter_runs, likeliest, odds_of, plain

_STRETCH = 1.15  # condensed capitals need more steps than the recogniser would give them
# For a near miss: other stretches, and the length in heights and the share of height to add.
_RETRIES = ((1.7, 0.6, 0.0), (1.3, 1.4, 0.2), (1.3, -0.3, -0.15))
_NEAR_MISS = 60  # rapidfuzz's ratio
_LEAD = 4.0  # in doubt, over any other card's title
_APART = 2.4  # letters, between two things on one line; between two words it is under 2
_SHORTLIST = 6
_MOST_LINES = 3  # of one title
_LONGEST = 20  # heights of a line; a longer one is a card's text
_SMALLEST = 0.55  # of the titles spotted so far: smaller print is not read
_MOST_READ = 150  # lines of a picture


@frozen(eq=False)
class Spelt:
    """One line, and what the recogniser made of it."""

    line: Line  # the right way up
    words: Words
    odds: Tensor

    @property
    def in_capitals(self) -> bool:
        """Whatever was made of a letter or two."""
        return sum(map(str.isupper, self.words.text)) > sum(map(str.islower, self.words.text))


@frozen(eq=False)
class Spot:
    """A title, where it is printed."""

    cards: tuple[Candidate, ...]  # one, or one of each deck that has it
    lines: tuple[Line, ...]  # the right way up
    in_capitals: bool

    @property
    def copies(self) -> int:
        return self.cards[0].copies

    @cached_property
    def line(self) -> Line:
        """Its longest line, moved to the middle of them all."""
        longest = max(self.lines, key=lambda line: line.length)
        depth = np.mean([longest.offset(line.centre)[1] for line in self.lines])
        return replace(longest, centre=longest.centre + depth * below(longest.along))


class Spotter:
    def __init__(self, picture: Picture, candidates: Sequence[Candidate]) -> None:
        self._picture = picture
        self.lines: list[Line] = []  # the largest first
        self.candidates = candidates
        self._spelt: dict[Line, Spelt] = {}
        self._in_titles: set[Line] = set()
        self._mentions: set[Line] = set()  # kept, since a later search may break up their sentences
        # A guessed title names no card, but it may be what a doubtful line really says.
        self._cards: dict[str, tuple[Candidate, ...]] = {
            plain(title): () for card in candidates for title in card.guessed_titles
        }
        for card in candidates:
            for title in dict.fromkeys(map(plain, card.titles)):
                self._cards[title] = (*self._cards.get(title, ()), card)
        self._titles = [title for title in self._cards if title]

    def add(self, lines: Sequence[Line]) -> None:
        """Take in lines of print. They replace those found before, unless those were read well."""
        kept = list(self.lines)
        for line in filter(_may_be_words, lines):
            same = [x for x in kept if x in self.lines and same_place(x.quad, line.quad)]
            known = any(self._is_clear(x) and overlap(x.quad, line.quad) > 0.6 for x in same)
            if not known and self._in_titles.isdisjoint(same):
                kept = [*(x for x in kept if x not in same), line]
        self.lines = sorted(kept, key=lambda line: -line.height)

    def spots(self) -> list[Spot]:
        """The largest first."""
        spots: list[Spot] = []
        taken: set[Line] = set()
        for line in self.lines[:_MOST_READ]:
            least = _SMALLEST * np.median([x.line.height for x in spots]) if spots else 0
            if line.height < least and line not in self._spelt:
                continue
            if line in taken or line.length > _LONGEST * line.height or self._in_paragraph(line):
                continue
            for parts in self._wholes(line, taken):
                spelt = [self.spell(part) for part in parts]
                if cards := self._named(spelt):
                    if parts[0] in self._mentions or self._ends_a_sentence(parts[0]):
                        self._mentions.add(parts[0])
                    else:
                        spots.append(
                            Spot(cards, tuple(part.line for part in spelt), spelt[0].in_capitals)
                        )
                    taken.update(parts)
                    break
            else:
                spots += self._run_together(self.spell(line))
        self._in_titles = taken
        return spots

    def spell(self, line: Line) -> Spelt:
        if line not in self._spelt:
            self._spelt[line] = self._with_retries(self._either_way(line))
        return self._spelt[line]

    def names(self, line: Line) -> bool:
        return bool(self._named([self.spell(line)]))

    def _is_clear(self, line: Line) -> bool:
        return line in self._spelt and self._spelt[line].words.clear

    def _either_way(self, line: Line) -> Spelt:
        lean = upside_down(self._picture, line)
        first = self._read(line.reversed() if lean > 0 else line)
        plausible = abs(lean) > 0.7 and first.words.clear and len(first.words.text) > 4
        if plausible or (abs(lean) > 0.3 and self._named([first])):
            return first
        second = self._read(first.line.reversed())
        return max(first, second, key=lambda x: (bool(self._named([x])), _fluency(x.words)))

    def _with_retries(self, spelt: Spelt) -> Spelt:
        """The detector's box may cut off a letter, or take in an icon."""
        line, read = spelt.line, likeliest(spelt.odds)
        near = process.extractOne(read, self._titles, scorer=fuzz.ratio, score_cutoff=_NEAR_MISS)
        if near and abs(len(near[0]) - len(read)) < 4 and not self._named([spelt]):
            for stretch, longer, taller in _RETRIES:
                length, height = line.length + longer * line.height, (1 + taller) * line.height
                again = self._read(replace(line, length=length, height=height), stretch)
                if self._named([again]):
                    return replace(again, line=line)
        return spelt

    def _read(self, line: Line, stretch: float = _STRETCH) -> Spelt:
        scores = recognise(self._picture, line, stretch)
        return Spelt(line, words_of([scores]), odds_of(scores))

    def _named(self, parts: Sequence[Spelt]) -> tuple[Candidate, ...]:
        odds = np.vstack([part.odds for part in parts])
        near = process.extract(
            likeliest(odds), self._titles, scorer=fuzz.ratio, limit=_SHORTLIST, score_cutoff=45
        )
        if not near:
            return ()
        titles = [title for title, _ratio, _at in near]
        (doubt, title), *others = sorted(zip(doubts(odds, titles), titles, strict=True))
        cards = self._cards[title]
        rivals = (x for x, other in others if not _same_cards(title, other, self._cards))
        clear = doubt <= min(0.7 * len(title) - 1, 9) and min(rivals, default=99) >= doubt + _LEAD
        return cards if clear else ()

    def _wholes(self, line: Line, taken: set[Line]) -> Iterator[tuple[Line, ...]]:
        """The runs of lines that might make up a title with this one, the longest first."""
        if not likeliest(self.spell(line).odds):
            return
        longer: list[tuple[Line, ...]] = [(line,)]
        runs = longer.copy()
        for _ in range(_MOST_LINES - 1):
            longer = [x for run in longer for x in self._extended(run) if not taken & set(x)]
            runs += longer
        yield from reversed(runs)

    def _extended(self, run: tuple[Line, ...]) -> Iterator[tuple[Line, ...]]:
        """With the line before it or the line after it, if it is only a part of some title."""
        read = "".join(likeliest(self.spell(line).odds) for line in run)
        longer = (title for title in self._titles if len(title) > len(read) + 1)
        if not any(fuzz.partial_ratio(read, title) >= 75 for title in longer):
            return
        first, last = self.spell(run[0]).line, self.spell(run[-1]).line
        for other in self.lines:
            if other not in run and other.length < _LONGEST * other.height:
                if _comes_next(last, other):
                    yield (*run, other)
                if _comes_next(first.reversed(), other):
                    yield (other, *run)

    def _run_together(self, spelt: Spelt) -> list[Spot]:
        """A title may be found as one line with what is level with it, such as the next card's."""
        read, line = likeliest(spelt.odds), spelt.line
        step = strip_length(line) / len(spelt.odds)
        places = np.array([np.mean(run) + 0.5 for run in letter_runs(spelt.odds)]) * step
        found: list[tuple[str, int, int]] = []
        for title in sorted(self._titles, key=len, reverse=True):
            while len(title) > 3 and self._cards[title] and (at := read.find(title)) >= 0:
                found.append((title, at, at + len(title)))
                read = read.replace(title, " " * len(title), 1)
        only_titles = len(found) > 1 and len(read.replace(" ", "")) <= len(found)
        if not read.strip() and len(found) < 2:  # all of it has been judged already
            return []
        gaps = np.diff(places, prepend=-np.inf, append=np.inf)  # before each letter
        spots = []
        for title, start, end in found:
            pitch = (places[end - 1] - places[start]) / (len(title) - 1)
            opens = gaps[start] > _APART * pitch or _is_figure(read[:start][-4:])
            closes = gaps[end] > _APART * pitch or _is_figure(read[end:][:4])
            if only_titles or (opens and closes):
                middle = (places[start] + places[end - 1] - strip_length(line)) / 2
                part = replace(
                    line, centre=line.centre + line.along * middle, length=pitch * len(title)
                )
                spots.append(Spot(self._cards[title], (part,), spelt.in_capitals))
        return spots

    def _in_paragraph(self, line: Line) -> bool:
        """Long, and one of three such lines: not worth the time that it takes to read."""
        long = [x for x in self.lines if x.length > 11 * x.height]
        return line in long and sum(follows(line, x, 0.85) for x in long if x is not line) > 1

    def _ends_a_sentence(self, first: Line) -> bool:
        """A card's text may leave another card's name alone on its last line."""
        last = self.spell(first)
        name = last.words.text
        for other in self.lines:
            aside, depth = last.line.offset(other.centre)
            if not (-4 * first.height < depth < -first.height / 2 and abs(aside) < other.length):
                continue
            if (name.islower() or name.endswith(".")) and other.length > 10 * other.height:
                return True
            if follows(first, other, 0.66) and not self.names(other):
                before = self.spell(other)
                text = before.words.text
                alike = (
                    before.line.along @ last.line.along > 0
                    and before.in_capitals == last.in_capitals
                )
                if alike and len(text.split()) > 1 and text[-1].isalpha():
                    return True
        return False


def _may_be_words(line: Line) -> bool:
    return line.certainty > 0.62


def _is_figure(signs: str) -> bool:
    """Such as a population. Some digits have been taken for the letters that they resemble."""
    return "#" in signs and not signs.strip("#iosb")


def _fluency(words: Words) -> float:
    """The recogniser reads a few letters confidently even upside down, so count them too."""
    return words.confidence**4 * len(words.text)


def _same_cards(title: str, other: str, cards: dict[str, tuple[Candidate, ...]]) -> bool:
    """Two spellings of one name, or a name and our guess at its translation."""
    guessed = (plain(guess) for card in cards[title] for guess in card.guessed_titles)
    return other in guessed or not set(cards[title]).isdisjoint(cards[other])


def _comes_next(line: Line, other: Line) -> bool:
    """Below this line, or after a wide space on it."""
    aside, depth = line.offset(other.centre)
    if abs(depth) > line.height / 2:
        return depth > 0 and follows(line, other, 0.6)
    return 0 < aside < (line.length + other.length) / 2 + 1.2 * line.height
