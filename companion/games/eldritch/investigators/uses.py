"""Which powers an investigator can call on now, and what using one costs."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from companion.engine.lines import Line
from companion.engine.procedures import Procedure
from companion.frozen import frozen
from companion.games.eldritch.effects import Deeds
from companion.games.eldritch.investigators import sheets, tokens
from companion.games.eldritch.investigators.powers import Powers, Trigger, Use
from companion.games.eldritch.investigators.sheets import Source, count, party
from companion.games.eldritch.table import Cause, Table
from companion.text import Text, _

U_co = TypeVar("U_co", bound=Use, covariant=True)


@frozen
class Power(Generic[U_co]):
    source: Source
    use: U_co
    number: int = 0  # among its like on the same card

    @property
    def mark(self) -> str:
        """A card is used once a round, whichever of its like powers that is for."""
        return f"{self.source.id} {type(self.use).__name__.lower()}"

    @property
    def name(self) -> Text:
        return self.source.printed.name

    @property
    def owner(self) -> str:
        return self.source.owner.investigator

    @property
    def needs_no_asking(self) -> bool:
        return self.use.is_free and not self.use.once and not self.use.test


def by_id(powers: Iterable[Power[U_co]]) -> dict[str, Power[U_co]]:
    """Each under its card's id, with a number for a second one. Two copies of a card count once."""
    named: dict[str, Power[U_co]] = {}
    for power in powers:
        first = named.setdefault(power.source.id, power)
        if first.number != power.number:
            named.setdefault(f"{power.source.id} {power.number + 1}", power)
    return named


def at_hand(table: Table, who: str, kind: Callable[[Powers], Iterable[U_co]]) -> list[Power[U_co]]:
    """Their own powers of a kind, and those of the others that reach them."""
    owners = sorted(sheets.in_turn(table), key=lambda owner: owner != who)
    powers = (
        Power(source, use, number)
        for owner in owners
        for source in sheets.sources(table, owner, shared=owner != who)
        for number, use in enumerate(kind(source.printed))
    )
    return [power for power in powers if _reaches(table, power, who) and ready(table, power, who)]


def _reaches(table: Table, power: Power[Use], who: str) -> bool:
    reach, here = power.use.reach, sheets.space(table, who)
    if power.owner == who:
        return reach != "others"
    near = reach == "here" and here == power.source.owner.space
    return here is not None and (near or reach in ("anyone", "others"))


def ready(table: Table, power: Power[Use], who: str) -> bool:
    use = power.use
    return (
        not (use.once and power.mark in power.source.used)
        and (use.where is None or is_at(table, power.source.owner.space, use.where))
        and (use.holding is None or count(table, power.owner, use.holding) > 0)
        and (use.lacking is None or count(table, power.owner, use.lacking) == 0)
        and (use.given is None or _is_given(table, power.owner, use.given))
        and all(n < 0 or tokens.can_spend(table, who, token, n) for token, n in use.price.items())
    )


def is_at(table: Table, space: str | None, place: str) -> bool:
    if space is None:
        return False
    if place == "gate":
        return any(gate.space == space for gate in table.state.gates)
    if place in ("monster", "cultist"):
        return any(m.space == space and place in ("monster", m.kind) for m in table.state.monsters)
    return place in (table.space_type(space), table.content.spaces[space].board)


def _is_given(table: Table, who: str, given: str) -> bool:
    if given == "company":
        return len(sheets.on(table, sheets.space(table, who))) + count(table, who, "ally") > 1
    if given == "balance":
        return count(table, who, "health") == count(table, who, "sanity")
    return not any(fight.shaken for fight in party(table).fights[-1:])


def uses(table: Table, power: Power[Use]) -> Line:
    if power.source.held and isinstance(power.use, Trigger) and power.use.is_free:
        return sheets.told(table, power.owner, power.name)
    if power.source.held:
        return sheets.told(table, power.owner, _("use {card}", card=power.name))
    return sheets.told(table, power.owner, _("use their ability"))


def befall(table: Table, deeds: Deeds, who: str, cause: Cause) -> Procedure[None]:
    for deed in deeds:
        if sheets.standing(table, who):
            yield from sheets.unless_fallen(table, who, deed.befall(table, who, cause))


def is_of_use(table: Table, deeds: Deeds, who: str, cause: Cause) -> bool:
    return not deeds or any(deed.is_possible(table, who, cause) for deed in deeds)
