"""What a spotted title is to the print around it: a twin, a caption, a mention or a rival."""

from collections.abc import Sequence

from companion.vision.geometry import Quad, contains, size
from companion.vision.lines import Line, follows
from companion.vision.spelling import plain
from companion.vision.spotting import Spelt, Spot, Spotter

_MUCH_SMALLER = 0.6  # the detector's heights for one size of print differ by up to a third


def are_twins(one: Spot, other: Spot) -> bool:
    """They may be the two ends of one card. `one` is the larger."""
    a, b = one.line, other.line
    alike = abs(a.along @ b.along) > 0.9 and b.height > _MUCH_SMALLER * a.height
    aside, depth = a.offset(b.centre)
    height = (a.height + b.height) / 2
    facing = float(a.along @ b.along) < 0 and depth > 0
    widest = 2.2 if facing and one.copies == 1 else 0.9  # they may run along its long sides
    placed = 4 * height < abs(depth) < 32 * height and abs(aside) < widest * abs(depth)
    return bool(one.cards == other.cards and alike and placed and (facing or one.copies == 1))


def is_rival(spot: Spot, titles: Sequence[Spot]) -> bool:
    """Surely on another card than these titles."""
    if spot in titles or _may_be_mentioned(spot, titles[0]):
        return False
    if spot.cards != titles[0].cards:
        return not _adjoins(spot, titles[:1])
    line = titles[0].line
    aside, depth = line.offset(spot.line.centre)
    return spot.line.parallel(line) and abs(aside) > max(line.length, abs(depth))


def is_part_of(spot: Spot, titles: Sequence[Spot], card: Quad) -> bool:
    """A mention in the card's text, or its name again, as a country called like its city."""
    inside, title = contains(card, spot.line.centre), titles[0]
    if spot.cards != title.cards:
        return inside and _may_be_mentioned(spot, title)
    caption = _adjoins(spot, titles) and float(spot.line.along @ title.line.along) > 0
    # The outline around one end of a card may stop short of the other.
    reach = max(map(abs, title.line.offset(spot.line.centre))) / max(size(card))
    other_end = len(titles) == spot.copies == 1 and reach < 1.5 and not is_rival(spot, titles)
    return inside or caption or other_end


def is_outranked(spot: Spot, card: Quad, spotter: Spotter) -> bool:
    """It should be its card's largest print, but is a caption, or one line of a longer name."""
    if spot.cards[0].layout == "anywhere":
        return False
    names = {plain(title) for title in spot.cards[0].titles}
    for other in spotter.lines:
        own = any(contains(line.quad, other.centre) for line in spot.lines)
        if own or other.height < 0.7 * spot.line.height:
            continue
        close = any(_is_close(line, other) for line in spot.lines)
        if close or (other.height > 1.3 * spot.line.height and contains(card, other.centre)):
            spelt = spotter.spell(other)
            different = spelt.words.legible and plain(spelt.words.text) not in names
            if different and (not close or _heads(spelt, spot, named=spotter.names(other))):
                return True
    return False


def _heads(other: Spelt, spot: Spot, *, named: bool) -> bool:
    """Of two lines that are close together, it is the other that is the title, or a part of it."""
    line = spot.line
    size_of = other.line.height / line.height
    if other.line.along @ line.along < 0:  # on the next card, head to head
        return False
    if named:  # of two titles, the lower is the caption unless it is plainly the larger
        return size_of > (1.25 if line.offset(other.line.centre)[1] > 0 else 0.8)
    alike = other.in_capitals == spot.in_capitals and len(other.words.text.split()) < 4
    return size_of > 1 or (alike and any(follows(own, other.line, 0) for own in spot.lines))


def _may_be_mentioned(spot: Spot, title: Spot) -> bool:
    """A name that a deck has many of, such as a town's, is one that other cards print too."""
    size_of = spot.line.height / title.line.height
    if spot.copies > title.copies:
        return size_of < (1.15 if spot.cards[0].layout == "headline" else 0.75)
    return size_of < _MUCH_SMALLER


def _adjoins(spot: Spot, titles: Sequence[Spot]) -> bool:
    return any(follows(a, b, 0) for a in spot.lines for title in titles for b in title.lines)


def _is_close(line: Line, other: Line) -> bool:
    aside, depth = line.offset(other.centre)
    reach = 1.3 * (line.height + other.height)
    return abs(depth) < reach and abs(aside) < (line.length + other.length) / 2
