"""Everything that can go through a session's door."""

from dataclasses import dataclass, field
from typing import TypeAlias

Argument: TypeAlias = str | int | list[int] | list[str] | list[int | str]


@dataclass(frozen=True)
class Answer:
    option: str | None  # None leaves a draw or a roll to the companion
    key: str | None = None  # of the question answered; the session fills it in


@dataclass(frozen=True)
class Act:
    """A report or a fix, which may interrupt a question."""

    name: str
    arguments: dict[str, Argument] = field(default_factory=dict)


@dataclass(frozen=True)
class Correction:
    """Another answer to an earlier question of the running procedure."""

    key: str
    option: str


Input: TypeAlias = Answer | Act | Correction


def act(name: str, /, **arguments: Argument) -> Act:
    return Act(name, arguments)
