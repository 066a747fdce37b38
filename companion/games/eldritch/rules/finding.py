"""From the names in a report to the pieces that they mean."""

from companion.engine.components import find
from companion.errors import IllegalInput
from companion.games.eldritch.state import InPlay, Monster, Placed
from companion.games.eldritch.table import Table
from companion.text import Text, _


def space_id(table: Table, space: str | int) -> str:
    """A numbered space also goes by its number alone."""
    name = f"space-{space}" if str(space).isdecimal() else str(space)
    return find(name, table.content.spaces).id


def gate_on(table: Table, space: str | int, gate: str | int | None = None) -> Placed:
    """Of two on one space, `gate` picks the one that names that other space."""
    token = None if gate is None else space_id(table, gate)
    gates = [placed for placed in table.state.gates if token in (None, placed.token)]
    return _on(table, gates, space, _("Gate"))


def clue_on(table: Table, space: str | int) -> Placed:
    return _on(table, table.state.clues, space, _("Clue"))


def _on(table: Table, pieces: list[Placed], space: str | int, what: Text) -> Placed:
    where = space_id(table, space)
    # The latest first, so that moving one twice moves the same one.
    if piece := next((piece for piece in reversed(pieces) if piece.space == where), None):
        return piece
    raise missing(table, what, where)


def monster_on(table: Table, monster: str, space: str | int) -> Monster:
    kind, where = find(monster, table.content.monsters), space_id(table, space)
    # The latest first: of two alike, it is the one that a Reckoning under way has not reached.
    if found := next((m for m in reversed(table.monsters_of(kind.id)) if m.space == where), None):
        return found
    raise missing(table, kind.name, where)


def missing(table: Table, what: Text, space: str) -> IllegalInput:
    return IllegalInput(_("There is no {what} on {space}", what=what, space=table.space(space)))


def card_in_play(table: Table, card: str | int) -> InPlay:
    """By name or, since cards played by colour alone share one, by place in the row from 1."""
    in_play = table.in_play()
    if isinstance(card, int):
        if 1 <= card <= len(in_play):
            return in_play[card - 1]
        raise IllegalInput(_("{card} is not in play", card=card))
    wanted = find(card, table.content.cards)
    if found := next((played for played in in_play if played.card == wanted.id), None):
        return found
    raise IllegalInput(_("{card} is not in play", card=wanted.name))


def card_name(table: Table, played: InPlay) -> str | int:
    """How a report names a card in play."""
    blank = table.content.cards[played.card].blank
    return table.in_play().index(played) + 1 if blank else played.card
