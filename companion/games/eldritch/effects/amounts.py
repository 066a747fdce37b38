"""An amount is a number, or a quantity that is read off the table when it is needed."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias

from pydantic import AfterValidator, NonNegativeInt, PlainValidator, TypeAdapter
from pydantic_core import PydanticKnownError

from companion.frozen import frozen
from companion.games.eldritch.effects.model import Data, quoted
from companion.text import Text

if TYPE_CHECKING:
    from companion.games.eldritch.table import Cause, Table

Reading: TypeAlias = Callable[["Table", "Cause"], int]
# From when a quantity can be put as a number: setup, the effect's resolution, the effect before
# it having found a number, or never, because only the players know it.
Known: TypeAlias = Literal["setup", "resolution", "found", "never"]


@frozen
class Measure:
    label: Text
    known: Known
    read: Reading


QUANTITIES: dict[str, Measure] = {}


def quantity(name: str, label: Text, known: Known = "resolution") -> Callable[[Reading], Reading]:
    """Adds a quantity to the vocabulary."""

    def add(read: Reading) -> Reading:
        QUANTITIES[name] = Measure(label, known, read)
        return read

    return add


def _quantity(name: str) -> str:
    if name not in QUANTITIES:
        raise PydanticKnownError("literal_error", {"expected": quoted(QUANTITIES)})
    return name


Quantity: TypeAlias = Annotated[str, AfterValidator(_quantity)]


class Sum(Data):
    of: Quantity
    plus: NonNegativeInt


_NUMBER: TypeAdapter[int] = TypeAdapter(NonNegativeInt)


def _amount(value: object) -> int | str | Sum:
    """Told apart by hand, so that a mistake is named once rather than for each reading."""
    if isinstance(value, str):
        return _quantity(value)
    if isinstance(value, dict | Sum):
        return Sum.model_validate(value)
    return _NUMBER.validate_python(value)


Amount: TypeAlias = Annotated[int | str | Sum, PlainValidator(_amount)]


def count(table: Table, amount: Amount, cause: Cause) -> int:
    if isinstance(amount, Sum):
        return count(table, amount.of, cause) + amount.plus
    return amount if isinstance(amount, int) else QUANTITIES[amount].read(table, cause)


def half(number: int) -> int:
    return -(-number // 2)  # always rounded up
