"""The errors that a player or a caller can be told about, in their language."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from companion.frozen import frozen
from companion.text import Text, _, english, labelled


class CompanionError(Exception):
    def __init__(self, text: Text) -> None:
        super().__init__(english(text))
        self.text = text


class UnreadableFile(CompanionError):
    """A picture, record or content file that cannot be used. The text gives the cause."""


@frozen
class Flaw:
    """What is wrong with a game's content, beyond its shape."""

    row: str  # the id of the card, Monster or the like
    cause: Text
    name: str | None = None  # the value at fault, if there is one


class BadContent(UnreadableFile):
    """It names the first flaw, and keeps them all for whoever checks a pack."""

    def __init__(self, flaws: Sequence[Flaw]) -> None:
        cause = labelled(flaws[0].row, flaws[0].cause)
        super().__init__(_("the game's content has a mistake: {cause}", cause=cause))
        self.flaws = flaws


class NewerFormat(UnreadableFile):
    """Made by a later release. It is not damaged, and must be left as it is."""


class IllegalInput(CompanionError):
    """An answer or a report that the game cannot take now. Nothing was changed."""


class StaleInput(IllegalInput):
    """An input meant for an earlier question: a double tap or a late scan."""


class RuleFault(CompanionError):
    """A rule crashed. The input was rolled back."""


class StoreError(CompanionError):
    """The data folder cannot be read or written."""


class DeviceError(CompanionError):
    """A camera or a strip is missing or has failed."""


@contextmanager
def as_rule_fault() -> Iterator[None]:
    """Around a game's own code, so that a crash there is an error to tell, and no more."""
    try:
        yield
    except CompanionError:
        raise
    except Exception as error:
        text = _("A rule failed, and nothing was changed: {cause}", cause=repr(error))
        raise RuleFault(text) from error


@contextmanager
def if_there_is_room() -> Iterator[None]:
    """Around what follows from a saved input, such as a lesson.

    Told that this could not be saved, the players would make the input a second time.
    """
    with suppress(StoreError):
        yield
