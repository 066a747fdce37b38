"""Sealing a gate."""

from collections import Counter
from functools import partial

from companion.engine.actions import Actions
from companion.engine.components import find
from companion.engine.lines import detail, heading, instruction, warning
from companion.engine.procedures import Procedure, choose
from companion.engine.questions import Option
from companion.errors import IllegalInput
from companion.games.cthulhu.components import Town
from companion.games.cthulhu.rules.acting import afford, site, spend
from companion.games.cthulhu.rules.cultists import remove_cultists
from companion.games.cthulhu.rules.endings import ending
from companion.games.cthulhu.rules.movement import enter
from companion.games.cthulhu.rules.sanity import regain_sanity
from companion.games.cthulhu.rules.whereabouts import lose_sight
from companion.games.cthulhu.state import Investigator
from companion.games.cthulhu.table import Table
from companion.text import Text, _, all_of, labelled, one_of

CLUES_TO_SEAL = 5

action = Actions()


@action
def seal_gate(
    table: Table, town: str | None = None, investigator: str | None = None
) -> Procedure[None]:
    """Reported after its player's actions, it applies to the table as they left it."""
    state, content, sealer = table.state, table.content, table.investigator(investigator)
    if table.whole_game and sealer is not table.active:
        raise IllegalInput(_("Only the active player can seal a gate"))
    here = site(table, town and find(town, content.towns).gate)
    sealing = content.town_of(here)
    if here != sealing.gate:
        raise IllegalInput(labelled(table.place(here), _("there is no gate")))
    if sealing.id in state.sealed:
        raise IllegalInput(labelled(sealing.name, _("the gate is already sealed")))
    afford(table)
    if table.whole_game and not _affordable(table, sealing):
        raise IllegalInput(_("Sealing this gate takes {clues}", clues=price(table, sealing)))
    yield heading(labelled(sealing.name, _("seal the gate")), here, applied=True)
    spend(table)
    yield from _pay(table, sealing, sealer)
    if sealing.id not in state.sealed:
        state.sealed.append(sealing.id)
    if not table.open_gates:
        raise ending("gates-sealed")
    then = None if table.is_acting(sealer) else state.actions_over
    for location in content.locations_in(sealing.id):
        if then is None or location in then.cultists:
            yield from remove_cultists(table, location)
    if then and then.shoggoths and then.shoggoths != state.shoggoths.places:
        yield warning(_("Check the Shoggoths: they may have made for this gate"))
    if is_cured_by_a_seal(table, sealer):
        yield from _recover(table, sealer)


def is_cured_by_a_seal(table: Table, sealer: Investigator) -> bool:
    """Not if they have gone insane only since their actions."""
    then = table.state.actions_over if sealer is table.last_to_act else None
    return sealer.insane and (then is None or then.insane)


def price(table: Table, town: Town, sealer: Investigator | None = None) -> Text:
    """In few words: "5 Arkham Clues and 1 of Dunwich or Innsmouth"."""
    payments = _payments(table, town, sealer or table.active)
    ways = [_clues(table, payments[town.id])] if town.id in payments else []
    if others := [other for other in payments if other != town.id]:
        own = Counter({town.id: payments[others[0]][town.id]})
        towns = one_of(table.content.towns[other].name for other in others)
        ways.append(_("{clues} and 1 of {towns}", clues=_clues(table, own), towns=towns))
    return one_of(ways)


def _payments(table: Table, town: Town, sealer: Investigator) -> dict[str, Counter[str]]:
    """Each way to pay, under the town of its odd Clue, or under this town if it has none."""
    own = CLUES_TO_SEAL - table.has(sealer, "seals-with-fewer")
    discount = "cheaper-seal" in table.state.lasting
    if not table.reigning("costlier-seals"):
        return {town.id: Counter({town.id: own - discount})}
    payments = {town.id: Counter({town.id: own})} if discount else {}
    for other in table.content.connected_towns(town.id):
        payments[other] = Counter({town.id: own - discount, other: 1})
    return payments


def _affordable(table: Table, town: Town) -> list[Option]:
    hand = Counter(table.active.hand)
    return [
        Option(name, _clues(table, clues))
        for name, clues in _payments(table, town, table.active).items()
        if clues <= hand
    ]


def _clues(table: Table, clues: Counter[str]) -> Text:
    return all_of(table.counted_clues(town, n) for town, n in clues.items())


def _pay(table: Table, town: Town, sealer: Investigator) -> Procedure[None]:
    state, who = table.state, table.who(sealer)
    if not table.whole_game:
        yield instruction(labelled(who, _("discard {card}", card=price(table, town, sealer))))
    elif way := (yield from choose("seal", _("Which Clues?"), partial(_affordable, table, town))):
        clues = _payments(table, town, sealer)[way]
        for clue in clues.elements():
            sealer.give(clue, state.player_deck.discards)
        yield detail(labelled(who, _("discard {card}", card=_clues(table, clues))))
    state.lasting = [effect for effect in state.lasting if effect != "cheaper-seal"]


def _recover(table: Table, investigator: Investigator) -> Procedure[None]:
    content, who = table.content, table.who(investigator)
    yield from regain_sanity(table, investigator, content.sanity)
    if table.whole_game or any(map(table.state.shoggoths.at, content.recovery)):
        prompt = labelled(who, _("recover where?"))
        options = partial(table.location_options, content.recovery)
        refuge = (yield from choose("recovery", prompt, options)) or content.recovery[0]
        yield detail(labelled(who, _("move to the {place}", place=table.place(refuge))), refuge)
        if not (table.whole_game and refuge == investigator.place):
            yield from enter(table, investigator, refuge)
    else:
        places = one_of(map(table.place, content.recovery))
        yield instruction(labelled(who, _("move to the {place}", place=places)), *content.recovery)
    lose_sight(table, investigator)  # they have an action more, and may have moved on
