"""What every verb has: its fields, its wording and its resolution.

A verb is one class, in any module. Subclassing adds its `do` to the vocabulary.
"""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, TypeAlias, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict
from pydantic_core import PydanticKnownError

from companion.engine.procedures import Procedure
from companion.text import Text

if TYPE_CHECKING:
    from companion.games.eldritch.table import Cause, Table
    from companion.games.eldritch.wording import Wording

VERBS: dict[str, type["Deed"]] = {}


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Deed(Data):
    """What befalls one investigator. At upkeep only, its words are shown instead."""

    do: str
    applied: ClassVar[bool] = True  # or even the whole game leaves some of it to the players

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        for verb in get_args(cls.model_fields["do"].annotation):
            if VERBS.setdefault(verb, cls) is not cls:
                raise TypeError(f'"{verb}" is already {VERBS[verb].__name__}')

    @abstractmethod
    def words(self, say: "Wording") -> Text:
        """A clause without a capital, to be joined to others."""

    @abstractmethod
    def befall(self, table: "Table", who: str, cause: "Cause") -> Procedure[None]: ...

    def is_possible(self, table: "Table", who: str, cause: "Cause") -> bool:
        """Whether it may be chosen, or paid as a price."""
        return True


class Effect(Deed):
    """What needs no investigator. It may stand among deeds too."""

    @abstractmethod
    def resolve(self, table: "Table", cause: "Cause") -> Procedure[None]: ...

    def befall(self, table: "Table", who: str, cause: "Cause") -> Procedure[None]:
        return self.resolve(table, replace(cause, who=who))

    def repeated(self, number: int) -> "Effect | None":
        """One effect that does as much as `number` of these in a row, if there is one."""
        return None


def _by_verb(kind: type[Deed], value: object) -> object:
    if not isinstance(value, dict):
        return value
    if "do" not in value:
        raise PydanticKnownError("union_tag_not_found", {"discriminator": "'do'"})
    verb = VERBS.get(str(value["do"]))
    if verb is None or not issubclass(verb, kind):
        known = quoted(name for name, other in VERBS.items() if issubclass(other, kind))
        about = {"discriminator": "'do'", "tag": str(value["do"]), "expected_tags": known}
        raise PydanticKnownError("union_tag_invalid", about)
    return verb.model_validate(value)


def quoted(names: Iterable[str]) -> str:
    return ", ".join(map(repr, sorted(names)))


Deeds: TypeAlias = tuple[Annotated[Deed, BeforeValidator(partial(_by_verb, Deed))], ...]
Effects: TypeAlias = tuple[Annotated[Effect, BeforeValidator(partial(_by_verb, Effect))], ...]


def verbs_in(value: object) -> Iterator[Deed]:
    """Every verb in a component or a list, however deep."""
    if isinstance(value, Deed):
        yield value
    if isinstance(value, BaseModel):
        value = tuple(field for _name, field in value)
    elif isinstance(value, dict):
        value = tuple(value.values())
    for part in value if isinstance(value, tuple) else ():
        yield from verbs_in(part)
