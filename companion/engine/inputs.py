"""Everything that can go through a session's door."""

from dataclasses import field
from typing import TypeAlias

from companion.frozen import frozen

Argument: TypeAlias = str | int | list[int] | list[str] | list[int | str]


@frozen
class Answer:
    option: str | None  # None leaves a draw or a roll to the companion
    key: str | None = None  # of the question answered; the session fills it in


@frozen
class Act:
    """A report or a fix, which may interrupt a question."""

    name: str
    arguments: dict[str, Argument] = field(default_factory=dict)


@frozen
class Correction:
    """Another answer to an earlier question of the running procedure."""

    key: str
    option: str


Input: TypeAlias = Answer | Act | Correction


def act(name: str, /, **arguments: Argument) -> Act:
    return Act(name, arguments)
