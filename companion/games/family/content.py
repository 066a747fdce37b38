"""Reading a game's components from TOML, and saying what is wrong with them."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from companion.errors import UnreadableFile
from companion.files import mistakes, read_toml
from companion.text import Name, Text, _, labelled


class Data(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Component(Data):
    id: str
    name: Name
    confidence: Literal["confirmed", "single-source", "recalled"] = "confirmed"


D = TypeVar("D", bound=Data)


def read_folder(folder: Path) -> dict[str, Any]:
    """Every TOML file in it, as one table."""
    content: dict[str, Any] = {}
    for path in sorted(folder.glob("*.toml")):
        try:
            part = read_toml(path)
        except UnreadableFile as error:
            raise UnreadableFile(labelled(path.name, error.text)) from error
        if twice := next(repeated([*content, *part]), None):
            raise UnreadableFile(labelled(path.name, twice))
        content |= part
    return content


def checked(model: type[D], data: dict[str, Any], faults: Callable[[D], Iterator[Text]]) -> D:
    """Raises UnreadableFile, with the first mistake of shape or else the first fault."""
    try:
        content = model.model_validate(data)
    except ValidationError as error:
        raise _mistake(mistakes(error)) from error
    if fault := next(faults(content), None):
        raise _mistake(fault)
    return content


def _mistake(cause: Text) -> UnreadableFile:
    return UnreadableFile(_("the game's content has a mistake: {cause}", cause=cause))


def repeated(ids: Iterable[str]) -> Iterator[Text]:
    return (_('"{name}" is defined twice', name=id_) for id_, n in Counter(ids).items() if n > 1)


def unknown_ids(key: str, ids: Iterable[str], known: Container[str]) -> Iterator[Text]:
    return (_('{key} "{name}" is unknown', key=key, name=id_) for id_ in ids if id_ not in known)


def bad_links(links: Mapping[str, Sequence[str]]) -> Iterator[Text]:
    """Each city lists its neighbours, so each link must be listed at both ends."""
    for city, others in links.items():
        yield from (labelled(city, fault) for fault in unknown_ids("links", others, links))
        for other in others:
            if other in links and city not in links[other]:
                yield labelled(other, _('it does not link back to "{name}"', name=city))
