"""What the card reader is given, and what it gives back."""

from collections.abc import Collection
from dataclasses import field
from typing import Literal, TypeAlias

from companion.arrays import Bytes
from companion.frozen import frozen

Picture: TypeAlias = Bytes  # height x width x 3, in OpenCV's BGR order
Point: TypeAlias = tuple[float, float]
Shape: TypeAlias = Literal["portrait", "landscape"]
# Where a card's title is. Column: centred over its text, on a portrait card. Headline: it is the
# largest print, wherever and however often. Anywhere: other print may be as large, or larger.
# Numbered: one of its titles is a number, which stands alone; its name may be printed or not.
Layout: TypeAlias = Literal["column", "headline", "anywhere", "numbered"]


@frozen
class Candidate:
    """A card or token that may lie under the camera."""

    id: str
    titles: tuple[str, ...] = ()  # known to be printed on it: a match can be sure
    guessed_titles: tuple[str, ...] = ()  # our translations: they only rank guesses
    texts: Collection[str] = ()  # our wording of its effect, one a language: likewise
    colour: str | None = None  # "green", "yellow" or "blue", where its frame has one
    expected: bool = True  # can be drawn now; the others are recognised but never guessed
    layout: Layout = "column"
    shape: Shape | None = None  # tells it from another deck's card of the same title
    copies: int = 1  # in its deck


@frozen
class Likeness:
    """A confirmed card's picture. It is stored, so it holds nothing that a method derives."""

    card: str
    picture: bytes  # the flattened card, as JPEG


@frozen
class Reading:
    """One card or token found in a picture."""

    card: str | None  # set only when the reading is sure
    guesses: tuple[str, ...]  # expected candidates, the likeliest first
    corners: tuple[Point, Point, Point, Point]  # in the picture's pixels
    face: Picture = field(repr=False, compare=False)  # flattened, and upright if it has text
    title: str | None = None  # as printed, when it was read clearly enough to be learnt
    colour: str | None = None
    remembered: bool = False  # its picture is known already, so there is nothing to teach
    partial: bool = False  # not one whole card, as in a fan: there is no picture to teach
