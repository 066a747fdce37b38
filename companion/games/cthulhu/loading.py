"""Reading the content files, and saying what is wrong with them."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

from companion.games.cthulhu.components import Content, OldOneEffect, RelicEffect
from companion.games.family.content import checked, read_folder, repeated, unknown_ids
from companion.games.family.hands import STARTING_HAND
from companion.text import Text, _, labelled


def read_content() -> dict[str, Any]:
    return read_folder(Path(__file__).parent / "content")


def check_content(data: dict[str, Any]) -> Content:
    return checked(Content, data, _faults)


def _faults(content: Content) -> Iterator[Text]:
    rows = (content.town, content.location, content.old_one, content.relic, content.investigator)
    yield from repeated(component.id for row in rows for component in row)
    yield from unknown_ids("town", (place.town for place in content.location), content.towns)
    places = [content.start, *content.recovery, *(end for path in content.paths for end in path)]
    yield from unknown_ids("location", places, content.locations)
    for town in content.town:
        yield from unknown_ids("gate", [town.gate], content.locations_in(town.id))
    reached = content.map.distances(content.start)
    for location in sorted(content.locations.keys() - reached.keys()):
        yield labelled(location, _("no path leads there"))
    effects = {one.effect for one in content.old_one} | {relic.effect for relic in content.relic}
    for effect in (*get_args(OldOneEffect), *get_args(RelicEffect)):
        if effect not in effects:
            yield _('no card has the effect "{name}"', name=effect)
    if len(content.investigator) <= max(STARTING_HAND):
        yield _("there are too few investigators")
