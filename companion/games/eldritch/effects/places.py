"""Places that an effect names by what is on them, rather than by a space's id."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from companion.engine.lines import detail
from companion.engine.procedures import Procedure, choose
from companion.frozen import frozen
from companion.games.eldritch.components import CULTIST
from companion.games.eldritch.investigators import reach
from companion.games.eldritch.rules import clues, gate_stack, sites
from companion.games.eldritch.rules.draws import revealed_gates
from companion.games.eldritch.state import Monster, Placed
from companion.games.eldritch.table import Cause, Site, Table
from companion.games.eldritch.wording import Wording
from companion.text import Text, _

Finder: TypeAlias = Callable[[Table, Cause], Procedure[list[Site]]]


@frozen
class Place:
    label: Text
    find: Finder


PLACES: dict[str, Place] = {}


def place(name: str, label: Text) -> Callable[[Finder], Finder]:
    """Adds a place to the vocabulary."""

    def add(find: Finder) -> Finder:
        PLACES[name] = Place(label, find)
        return find

    return add


def place_words(say: Wording, at: str) -> Text:
    return PLACES[at].label if at in PLACES else say.space(at)


def sites_at(table: Table, at: str, cause: Cause) -> Procedure[list[Site]]:
    return (yield from PLACES[at].find(table, cause)) if at in PLACES else fixed(at)


def spaces_at(table: Table, at: str, cause: Cause) -> Procedure[list[str]]:
    return [space for site in (yield from sites_at(table, at, cause)) if (space := site())]


def fixed(space: str | None) -> list[Site]:
    return [lambda: space] if space else []


def _each(pieces: Callable[[], Iterable[Placed | Monster]], none: Text) -> Procedure[list[Site]]:
    """Each space once, for as long as such a piece is on it."""

    def site(space: str) -> Site:
        return lambda: next((space for piece in pieces() if piece.space == space), None)

    if not (spaces := dict.fromkeys(piece.space for piece in pieces())):
        yield detail(none)
    return list(map(site, spaces))


def _asked(table: Table, prompt: Text, among: Callable[[], Iterable[str]]) -> Procedure[list[Site]]:
    return fixed((yield from choose("space", prompt, lambda: table.space_options(among()))))


@place("here", _("its space"))
def _here(table: Table, cause: Cause) -> Procedure[list[Site]]:
    if table.here(cause) is None:
        yield detail(_("{name} is not on the board", name=cause.name))
    return [lambda: table.here(cause)]


@place("there", _("that space"))
def _there(table: Table, cause: Cause) -> Procedure[list[Site]]:
    if cause.space:
        return fixed(cause.space)
    return (yield from _asked(table, _("On which space?"), lambda: table.content.spaces))


@place("theirs", _("their space"))
def _theirs(table: Table, cause: Cause) -> Procedure[list[Site]]:
    if cause.who:  # who may have just left the board
        return fixed(reach.space(table, cause.who) or cause.space)
    prompt = _("Where is that investigator?")
    return (yield from _asked(table, prompt, lambda: table.content.spaces))


@place("their-gate", _("their space"))
def _their_gate(table: Table, cause: Cause) -> Procedure[list[Site]]:
    if cause.who:
        return (yield from _theirs(table, cause))
    prompt = _("Where is that investigator?")
    return (yield from _asked(table, prompt, lambda: (gate.space for gate in table.state.gates)))


@place("lead", _("the Lead's space"))
def _lead(table: Table, _cause: Cause) -> Procedure[list[Site]]:
    if reach.tracked(table):
        return fixed(next((reach.space(table, who) for who in reach.in_turn(table)), None))
    return (yield from _asked(table, _("Where is the Lead?"), lambda: table.content.spaces))


@place("random", _("a random space"))
def _random(table: Table, _cause: Cause) -> Procedure[list[Site]]:
    return fixed((yield from clues.random_space(table)))


@place("expedition", _("the Active Expedition"))
def _expedition(table: Table, _cause: Cause) -> Procedure[list[Site]]:
    return fixed((yield from sites.locate(table, "expedition")))


@place("ruins", _("the Mystic Ruins"))
def _ruins(table: Table, _cause: Cause) -> Procedure[list[Site]]:
    if not (space := (yield from sites.locate(table, "ruins"))):
        yield detail(_("This game has no Mystic Ruins"))
    return fixed(space)


@place("top-gate", _("the space of the top Gate of the stack"))
def _top_gate(table: Table, _cause: Cause) -> Procedure[list[Site]]:
    yield from gate_stack.reveal_gates(table, 1)
    return fixed(next(iter(revealed_gates(table)), None))


@place("cultists", _("each space with a Cultist"))
def _cultists(table: Table, _cause: Cause) -> Procedure[list[Site]]:
    return _each(lambda: table.monsters_of(CULTIST), _("There is no Cultist, so nothing happens"))


@place("gates", _("each space with a Gate"))
def _gates(table: Table, _cause: Cause) -> Procedure[list[Site]]:
    return _each(lambda: table.state.gates, _("There is no Gate, so nothing happens"))


@place("matching-gates", _("each space with a Gate that matches the Omen"))
def _matching_gates(table: Table, _cause: Cause) -> Procedure[list[Site]]:
    return _each(table.matching_gates, _("No Gate matches, so nothing happens"))


def _spawned_this_round(table: Table) -> list[Placed]:
    return [gate for gate in table.state.gates if gate.round == table.state.round]


@place("new-gate", _("a Gate spawned this round"))
def _new_gate(table: Table, _cause: Cause) -> Procedure[list[Site]]:
    if not _spawned_this_round(table):
        yield detail(_("There is no such Gate, so nothing happens"))
    prompt = _("On which of this round's Gates?")
    return (yield from _asked(table, prompt, lambda: (g.space for g in _spawned_this_round(table))))


@place("other-new-gates", _("each other Gate spawned this round"))
def _other_new_gates(table: Table, cause: Cause) -> Procedure[list[Site]]:
    return _each(
        lambda: (gate for gate in _spawned_this_round(table) if gate.space != cause.space),
        _("No other Gate was spawned this round"),
    )
