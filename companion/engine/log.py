"""A game's inputs, with what each one told, and the undo position."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Protocol

from companion.engine.inputs import Input
from companion.engine.lines import Line
from companion.frozen import frozen
from companion.text import Text


@frozen
class Entry:
    input: Input
    label: Text  # what undo calls it
    lines: tuple[Line, ...]
    snapshot: bytes | None  # the state afterwards, if no procedure was left running


class Log(Protocol):
    """Entries are numbered from 1. Those past `position` have been undone."""

    origin: bytes  # the snapshot before any input
    position: int

    def __len__(self) -> int: ...

    def entry(self, number: int) -> Entry: ...

    def append(self, entry: Entry) -> None:
        """Put an entry in place of the undone ones and move onto it: all of that or nothing."""

    def move_to(self, position: int) -> None: ...


@dataclass
class MemoryLog:
    origin: bytes
    entries: list[Entry] = field(default_factory=list)
    position: int = 0

    def __len__(self) -> int:
        return len(self.entries)

    def entry(self, number: int) -> Entry:
        return self.entries[number - 1]

    def append(self, entry: Entry) -> None:
        self.entries[self.position :] = [entry]
        self.position += 1

    def move_to(self, position: int) -> None:
        self.position = position


def backwards(log: Log, position: int) -> Iterator[Entry]:
    return (log.entry(number) for number in range(position, 0, -1))


def last_snapshot(log: Log, position: int) -> tuple[bytes, list[Entry]]:
    """The last snapshot up to a position, and the entries since."""
    since: list[Entry] = []
    for entry in backwards(log, position):
        if entry.snapshot is not None:
            return entry.snapshot, since
        since.insert(0, entry)
    return log.origin, since
