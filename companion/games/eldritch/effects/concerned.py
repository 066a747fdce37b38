"""Which investigators an effect concerns."""

from collections.abc import Callable

from companion.engine.procedures import Procedure
from companion.games.eldritch.effects import Effect, Thing
from companion.games.eldritch.effects.places import spaces_at
from companion.games.eldritch.effects.terms import Where, Who
from companion.games.eldritch.investigators import reach
from companion.games.eldritch.nouns import WHERE, WHO
from companion.games.eldritch.table import Cause, Table
from companion.games.eldritch.wording import Wording
from companion.text import Joined, Text, _, labelled

LOST = "lost-in-time-and-space"


class Concerning(Effect):
    """With `who = "most"`, `holding` is what they have the most of."""

    who: Who
    where: Where | None = None
    holding: Thing | None = None
    without: Thing | None = None

    @property
    def is_group(self) -> bool:
        return self.who in ("group", "others")

    @property
    def is_certain(self) -> bool:
        """Whether it is known, without the sheets, how many investigators it means."""
        return not (self.where or self.holding or self.without)

    def subject(self, say: Wording) -> Text:
        if self.who == "most" and self.holding:
            return _("the investigator with the most {things}", things=say.several(self.holding))
        return self._qualified(WHO[self.who], say)

    def nobody(self, say: Wording) -> Text:
        """That it concerns no one, such as "no investigator on a Sea space"."""
        if self.who in ("each", "one") and not self.is_certain:
            return self._qualified(_("no investigator"), say)
        return labelled(self.subject(say), _("nobody"))

    def _qualified(self, who: Text, say: Wording) -> Text:
        parts = [who, *([WHERE[self.where]] if self.where else [])]
        if self.holding:
            parts.append(_("holding {things}", things=say.any_one(self.holding)))
        if self.without:
            parts.append(_("without {things}", things=say.any_one(self.without)))
        return Joined(tuple(parts))

    def candidates(self, table: Table, cause: Cause) -> Procedure[Callable[[], list[str]]]:
        """Those whom it may mean, from the Lead, to be worked out again after any question."""
        around: list[str] = []
        if self.where in ("by-expedition", "by-ruins"):
            around = yield from spaces_at(table, self.where.removeprefix("by-"), cause)
        return lambda: self._narrowed(
            table, cause, [w for w in reach.in_turn(table) if self._fits(table, w, cause, around)]
        )

    def _fits(self, table: Table, who: str, cause: Cause, around: list[str]) -> bool:
        space = reach.space(table, who)
        if space is None and self.holding != LOST and self.who != "them":
            return False  # nothing else reaches them there
        if self.holding and not reach.count(table, who, self.holding):
            return False
        if self.without and reach.count(table, who, self.without):
            return False
        return self.where is None or bool(space and _is(table, space, self.where, cause, around))

    def _narrowed(self, table: Table, cause: Cause, fitting: list[str]) -> list[str]:
        lead = reach.in_turn(table)[:1]
        match self.who:
            case "lead":
                return [who for who in fitting if who in lead]
            case "others":
                return [who for who in fitting if who not in lead]
            case "them" if cause.who:
                return [who for who in fitting if who == cause.who]
            case "them":  # a report names nobody
                return [who for who in fitting if reach.space(table, who) == cause.space] or fitting
            case "most":
                held = {who: reach.count(table, who, self.holding or "") for who in fitting}
                return [who for who in fitting if held[who] == max(held.values())]
            case "nearest":
                return nearest(table, table.here(cause), fitting)
        return fitting


def nearest(table: Table, start: str | None, among: list[str]) -> list[str]:
    spaces = [space for who in among if (space := reach.space(table, who))]
    closest = table.map.nearest(start, spaces) if start else []
    return [who for who in among if reach.space(table, who) in closest]


def _is(table: Table, space: str, where: Where, cause: Cause, around: list[str]) -> bool:
    match where:
        case "city" | "sea" | "wilderness":
            return table.space_type(space) == where
        case "gate":
            return any(gate.space == space for gate in table.state.gates)
        case "monster":
            return any(monster.space == space for monster in table.state.monsters)
        case "alone":
            return [reach.space(table, who) for who in reach.in_turn(table)].count(space) == 1
        case "here":
            return space == table.here(cause)
        case "there":
            return space == cause.space
        case "here-or-adjacent":
            return table.here(cause) in {space, *table.map.adjacent[space]}
        case "by-expedition" | "by-ruins":
            return not {space, *table.map.adjacent[space]}.isdisjoint(around)
