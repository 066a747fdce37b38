"""What is coming, as the players could work it out by counting."""

from __future__ import annotations

from typing import TYPE_CHECKING

from companion.frozen import frozen
from companion.text import Text, _

if TYPE_CHECKING:
    from companion.engine.view import Fact

ROUNDING = 1e-12  # what adding up chances may lose


@frozen
class Outlook:
    """One question, with a row for each answer. A row's `share` is its chance."""

    name: Text  # a word or two, for its tab
    title: Text
    facts: tuple[Fact, ...]  # their places are lit on the map
    leaves_out: tuple[Text, ...]
    icon: str


@frozen
class Forecast:
    headlines: tuple[Fact, ...]  # in view whichever outlook is open
    outlooks: tuple[Outlook, ...]


def percent(chance: float) -> Text:
    """Only what is impossible is 0%, and only what is certain is 100%."""
    rounded = round(100 * chance + ROUNDING)
    if chance > 0 and rounded == 0:
        return _("<1%")
    return _(">99%") if chance < 1 - ROUNDING and rounded == 100 else _("{n}%", n=rounded)


def decimal(number: float) -> Text:
    """To one place. As with `percent`, only nothing is shown as 0."""
    whole, tenths = divmod(max(round(10 * number), number > 0), 10)
    return _("{whole}.{tenths}", whole=whole, tenths=tenths)
