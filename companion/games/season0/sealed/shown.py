"""What the sealed rules add to the map, the tracks, Check table and the summary."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from companion.engine.tracks import Stock
from companion.engine.view import Badge, Piece
from companion.frozen import frozen
from companion.games.family.odds import listed
from companion.games.family.tally import miscount
from companion.games.season0.components import Link
from companion.games.season0.legacy import Legacy
from companion.games.season0.sealed import sites, stickers, stocks
from companion.games.season0.sealed.pursuit import CHECKPOINTS
from companion.games.season0.state import Spy
from companion.games.season0.table import Table
from companion.text import Joined, Text, _, dotted, labelled


@frozen
class Layer:
    """One kind of thing that lies on cities."""

    key: str
    label: Text
    icon: str
    counts: dict[str, int]


def layers(table: Table) -> Iterator[Layer]:
    extras, unsealed = table.state.extras, table.legacy.unsealed
    for letters, key, label, icon, counts in (
        (stickers.CUBES, "cubes", _("Disease cubes"), "cube", extras.cubes),
        (stickers.OUTBREAKS, "outbreaks", _("Outbreak markers"), "outbreak", extras.outbreaks),
        (stickers.PURSUIT, "pursuit", _("Pursuit markers"), "pursuit", extras.pursuit),
        (
            stickers.CONTAMINATION,
            "contamination",
            _("Contamination"),
            "flask",
            unsealed.contaminated,
        ),
        (stickers.CENTERS, "control_centers", _("Control centers"), "satellite", unsealed.centers),
        (stickers.SITES, "sites", _("Infiltration sites"), "door", list(unsealed.sites)),
    ):
        if table.has(*letters):
            each = counts if isinstance(counts, dict) else dict.fromkeys(counts, 1)
            yield Layer(key, label, icon, dict(sorted(each.items())))


def pieces(table: Table) -> Iterator[Piece]:
    """Of the stickers, which are on the real board for good, only those that a pawn must heed."""
    left_off = ("control_centers", *(() if table.whole else ("contamination", "sites")))
    for layer in layers(table):
        for city, count in () if layer.key in left_off else layer.counts.items():
            if layer.key == "cubes":
                yield Piece(city, layer.icon, "green", count, form="heap")
            else:
                yield Piece(city, layer.icon, "green", hollow=layer.key != "pursuit")


def barred(table: Table) -> tuple[Link, ...]:
    return tuple(table.state.extras.checkpoints) if table.has(*stickers.CHECKPOINTS) else ()


def supplies(table: Table) -> Iterator[Stock]:
    if table.has("AA") and (total := table.legacy.unsealed.stocks.get("cubes")):
        yield Stock("cube", "green", max(0, total - sum(table.state.extras.cubes.values())), total)


def badges(table: Table, player: Spy) -> Iterator[Badge]:
    if table.has(*stickers.SYMPTOMS) and player.kit.symptoms:
        yield Badge("symptom", player.kit.symptoms, "green")
    if table.has("E") and player.kit.tokens:
        yield Badge("token", player.kit.tokens)


def whereabouts(table: Table, player: Spy) -> Text:
    city, room = table.name(player.place), player.kit.room
    return city if room is None else dotted(sites.room_name(room), city)


def _counted(table: Table, layer: Layer, city: str) -> Text:
    name, count = table.name(city), layer.counts[city]
    return Joined((name, f"({count})")) if count > 1 else name


def checklist(table: Table) -> Iterator[Text]:
    extras = table.state.extras
    for layer in layers(table):
        yield labelled(layer.label, listed(partial(_counted, table, layer), list(layer.counts)))
    if table.has(*stickers.SATELLITES):
        yield labelled(_("Satellites"), listed(table.region_name, extras.satellites))
    for ends in barred(table):
        yield labelled(_("Checkpoint"), table.names(ends))


def summary(table: Table) -> dict[str, Any]:
    keys: dict[str, Any] = {layer.key: layer.counts for layer in layers(table)}
    extras, unsealed = table.state.extras, table.legacy.unsealed
    for letters, key, value in (
        (stickers.INFECTION_CARDS, "infection_cards", sorted(unsealed.infection_cards)),
        (stickers.SATELLITES, "satellites", sorted(extras.satellites)),
        (stickers.CHECKPOINTS, "checkpoints", sorted(map(list, extras.checkpoints))),
        (stickers.SYMPTOMS, "symptoms", [player.kit.symptoms for player in table.tracked()]),
        (("E",), "action_tokens", [player.kit.tokens for player in table.tracked()]),
        (stickers.SITES, "rooms", [player.kit.room for player in table.tracked()]),
    ):
        keys |= {key: value} if table.has(*letters) else {}
    return keys


def inconsistencies(table: Table) -> Iterator[Text]:
    extras, known = table.state.extras, table.legacy.unsealed.stocks
    placed = {"cubes": sum(extras.cubes.values()), "pursuit": len(extras.pursuit)}
    for kind, letters in (("cubes", "AA"), ("pursuit", "X")):
        if table.has(letters) and placed[kind] > known.get(kind, stocks.LARGEST):
            yield miscount(stocks.NAMES[kind], placed[kind], known.get(kind, 0))
    if len(barred(table)) > CHECKPOINTS:
        yield miscount(_("Checkpoints"), len(extras.checkpoints), CHECKPOINTS)


def cities_named(legacy: Legacy) -> list[str]:
    one = legacy.unsealed
    return [*one.infection_cards, *one.intensity, *one.contaminated, *one.centers, *one.sites]
