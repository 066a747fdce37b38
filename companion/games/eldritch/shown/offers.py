"""Small menus that reports and fixes share."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from companion.engine.inputs import Act
from companion.engine.view import Menu, Offer, Opens
from companion.games.eldritch.table import Table
from companion.text import Text

Then: TypeAlias = Act | Opens


def menu(title: Text, offers: Callable[[], Iterable[Offer]], *notes: Text) -> Opens:
    """Nothing is worked out until the menu is opened."""
    return lambda: Menu(title, tuple(offers()), notes)


def spaces(table: Table, title: Text, then: Callable[[str], Then], *others: Offer) -> Opens:
    return menu(title, lambda: [*(Offer(s.name, then(s.id)) for s in table.content.space), *others])


def numbers(title: Text, choices: range, then: Callable[[int], Act]) -> Opens:
    return menu(title, lambda: [Offer(str(number), then(number)) for number in choices])
