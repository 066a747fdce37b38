"""The buttons under the map: the actions that are legal now, and the reports."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from kivy.uix.widget import Widget

from companion.engine.view import Menu, Offer, View
from companion.text import _
from companion.ui.kit.boxes import Box
from companion.ui.kit.buttons import Item, fits, row
from companion.ui.sheets.menus import item_for, open_menu
from companion.ui.stage import Stage

GAP = 2


def rail(stage: Stage, box: Box, view: View) -> Iterator[Widget]:
    if view.turn:
        items = _actions(stage, box, (*view.turn.offers, *view.reports))
    else:
        items = [item_for(stage, offer) for offer in view.reports]
    if view.heaps:
        items.insert(0, _switch(stage))
    yield from row(box, items, stage.say, GAP)


def _actions(stage: Stage, box: Box, offers: tuple[Offer, ...]) -> list[Item]:
    """As many legal ones as fit. The rest, and what forbids the others, are a tap away."""
    everything = partial(open_menu, stage, lambda: Menu(_("Actions"), offers))
    more = Item(_("More"), everything, icon="more")
    items = [replace(item_for(stage, o), detail=None) for o in offers if o.refusal is None]
    while items:
        cell = box.columns(len(items) + 1, GAP)[0]
        if all(fits(cell, item, stage.say) for item in items):
            break
        items.pop()
    return [*items, more]


def _switch(stage: Stage) -> Item:
    listing = stage.play.listing

    def switch() -> None:
        listing.shown, listing.close_up = not listing.in_view, False
        listing.tidy()
        stage.refresh()

    if listing.in_view:
        return Item(_("Map"), switch, icon="map")
    return Item(_("Places"), switch, icon="list")
