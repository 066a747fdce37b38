"""What a procedure tells the table."""

from collections.abc import Iterable
from dataclasses import field, replace
from typing import Literal, TypeAlias

from companion.engine.tracks import Colour
from companion.frozen import frozen
from companion.text import Text

Arrow: TypeAlias = tuple[str, str]  # from one place to another


@frozen
class Line:
    text: Text
    kind: Literal["title", "heading", "detail", "instruction", "warning", "correction", "aside"]
    places: tuple[str, ...] = ()  # ringed on the map
    colour: Colour | None = None
    applied: bool = False  # a heading that is itself a change to copy onto the board
    arrows: tuple[Arrow, ...] = ()  # drawn on the map
    # Not compared: a change that a correction tells for another reason is still the same change.
    rule: str | None = field(default=None, compare=False)

    def citing(self, rule: str | None) -> "Line":
        """With the id of the rule behind it."""
        return replace(self, rule=rule)


def title(text: Text, colour: Colour | None = None) -> Line:
    """Start a new page."""
    return Line(text, "title", colour=colour)


def heading(text: Text, *places: str, applied: bool = False, arrows: Iterable[Arrow] = ()) -> Line:
    return Line(text, "heading", places, applied=applied, arrows=tuple(arrows))


def detail(text: Text, *places: str, arrows: Iterable[Arrow] = ()) -> Line:
    """Something that the companion has applied, for the players to copy onto the board."""
    return Line(text, "detail", places, arrows=tuple(arrows))


def instruction(text: Text, *places: str) -> Line:
    """Something that only the players can apply."""
    return Line(text, "instruction", places)


def warning(text: Text, *places: str) -> Line:
    return Line(text, "warning", places)


def aside(text: Text) -> Line:
    """Kept in the history, but off the page."""
    return Line(text, "aside")
