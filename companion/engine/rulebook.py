"""Which rule a line follows, and that rule in a few words for the players."""

from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar, cast

from companion.engine.lines import Line
from companion.engine.procedures import Procedure, Step, relayed
from companion.files import read_toml
from companion.frozen import frozen
from companion.text import Name

P = ParamSpec("P")
T = TypeVar("T")


@frozen
class Rule:
    title: Name
    text: Name


def follows(rule: str) -> Callable[[Callable[P, Procedure[T]]], Callable[P, Procedure[T]]]:
    """Decorates a procedure with the id that its rule has in `docs/rules/`.

    The innermost wins. So leave a step that serves many rules, such as adding a piece, without
    one: its lines then say why it was taken.
    """

    def decorate(procedure: Callable[P, Procedure[T]]) -> Callable[P, Procedure[T]]:
        @wraps(procedure)
        def start(*args: P.args, **kwargs: P.kwargs) -> Procedure[T]:
            return under(rule, procedure(*args, **kwargs))

        return start

    return decorate


def under(rule: str, procedure: Procedure[T]) -> Procedure[T]:
    """As `follows`, for one call."""

    def cited(step: Step) -> Step:
        return step.citing(rule) if isinstance(step, Line) and not step.rule else step

    return cast("Procedure[T]", relayed(procedure, cited))


@cache
def read_rules(path: Path) -> dict[str, Rule]:
    return rules_in(read_toml(path))


def rules_in(tables: dict[str, Any]) -> dict[str, Rule]:
    return {id_: Rule(Name(**of["title"]), Name(**of["text"])) for id_, of in tables.items()}
