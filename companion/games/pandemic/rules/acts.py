"""Every act in one table, and whether one would be taken now."""

from companion.engine.actions import Actions
from companion.engine.inputs import Act
from companion.errors import IllegalInput
from companion.games.pandemic.rules import actions, events, fixes, late_moves, moves, reports
from companion.games.pandemic.table import Table
from companion.text import Text

ACTS = Actions(*(module.action for module in (actions, moves, events, reports, late_moves, fixes)))


def refusal(table: Table, act: Act) -> Text | None:
    """The rule that forbids it. An act changes nothing before its first line."""
    try:
        next(ACTS.start(act, table))
    except IllegalInput as error:
        return error.text
    return None
