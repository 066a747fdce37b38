"""The errors that a player or a caller can be told about, in their language."""

from companion.text import Text, english


class CompanionError(Exception):
    def __init__(self, text: Text) -> None:
        super().__init__(english(text))
        self.text = text


class UnreadableFile(CompanionError):
    """A picture, record or content file that cannot be used. The text gives the cause."""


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
