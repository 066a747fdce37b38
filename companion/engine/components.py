"""Finding a game's card, token or place from what a player calls it."""

from collections.abc import Mapping
from typing import Protocol, TypeVar

from companion.errors import IllegalInput
from companion.files import unknown
from companion.text import Name, goes_by


class Named(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def name(self) -> Name: ...


C = TypeVar("C", bound=Named)


def find(name: str, components: Mapping[str, C]) -> C:
    """A component by its id, or by its name in any language."""
    if name in components:
        return components[name]
    for component in components.values():
        if goes_by(name, component.id, component.name):
            return component
    raise IllegalInput(unknown(name, list(components)))
