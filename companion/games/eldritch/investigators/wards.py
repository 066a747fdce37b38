"""The powers that soften a blow: a loss, a Condition, or a Condition's die."""

from collections.abc import Callable, Iterator

from companion.engine.procedures import Procedure, agree, choose, roll_die
from companion.engine.questions import Option
from companion.games.eldritch.investigators import nouns, sheets, tokens, wording
from companion.games.eldritch.investigators.powers import VITALS, Ward
from companion.games.eldritch.investigators.sheets import Owned, party, told
from companion.games.eldritch.investigators.testing import happen, invoke, occasions_of
from companion.games.eldritch.investigators.uses import Power, at_hand, by_id
from companion.games.eldritch.table import Cause, Table
from companion.text import Text, _, all_of, labelled


def lose(
    table: Table,
    who: str,
    health: int = 0,
    sanity: int = 0,
    *,
    mythos: bool = False,
    preventable: bool = True,
) -> Procedure[int]:
    """How much was lost, once all that prevents it has been used."""
    loss, tried = {"health": health, "sanity": sanity}, list[Power[Ward]]()
    backs = [sheets.card(table, back.card).deck for back in party(table).backs[-1:] if back.card]
    causes = [*(["mythos"] if mythos else []), *([None, *backs] if preventable else [])]

    def prevented(ward: Ward) -> dict[str, int]:
        calms = ward.only == "mythos" or not table.side.maddens
        most = {"health": ward.health, "sanity": ward.sanity * calms}
        return {vital: min(most[vital], n) for vital, n in loss.items() if n >= ward.least}

    def wards() -> dict[str, Power[Ward]]:
        return by_id(
            power
            for power in at_hand(table, who, lambda powers: powers.wards)
            if power not in tried and power.use.only in causes
            if any(prevented(power.use).values())
        )

    def options() -> Iterator[Option]:
        free = [(id_, power) for id_, power in wards().items() if power.needs_no_asking]
        if not free:
            yield Option("lose", _("Lose {things}", things=_amounts(loss)))
        for id_, power in free[:1] or wards().items():
            yield Option(id_, power.name, wording.offered(power.use))

    prompt = _("{who} is about to be hurt. Prevent some of it?", who=sheets.short(table, who))
    while wards() and (chosen := (yield from choose("ward", prompt, options))) != "lose":
        tried.append(power := wards()[chosen or ""])
        if (yield from invoke(table, who, power)):
            spared = prevented(power.use)
            loss = {vital: n - spared.get(vital, 0) for vital, n in loss.items()}
            yield told(table, who, _("spared {things}", things=_amounts(spared)))
    if loss["sanity"] > 0:
        for fight in party(table).fights[-1:]:
            fight.shaken = True
    yield from tokens.take_loss(table, who, loss["health"], loss["sanity"])
    if loss["sanity"] > 0:
        yield from happen(table, who, "lose-sanity")
    return sum(loss.values())


def _amounts(loss: dict[str, int]) -> Text:
    return all_of(nouns.tokens(v, loss[v]) for v in VITALS if loss.get(v, 0) > 0)


def shuns(table: Table, who: str, is_a: Callable[[str], bool], name: Text) -> Procedure[bool]:
    """Whether a power keeps off something that they would gain."""
    for power in at_hand(table, who, lambda powers: powers.shuns):
        if not is_a(power.use.what):
            continue
        prompt = _(
            "{who}: use {card} to avoid {what}?",
            who=sheets.short(table, who),
            card=power.name,
            what=name,
        )
        if power.use.forced or (yield from agree(f"shun:{power.source.id}", prompt)):
            yield told(table, who, _("avoids {what}", what=name))
            yield from invoke(table, who, power)
            return True
    return False


def roll(table: Table, who: str, cause: Cause) -> Procedure[int]:
    """One die that is no test, so that no Clue can change it."""
    if isinstance(cause, Owned) and cause.ones:
        return 1
    traits, source = occasions_of(table, cause), table.state.setup.sources["die"]
    prompt = labelled(sheets.short(table, who), _("roll a die for {subject}", subject=cause.name))
    face = yield from roll_die(f"roll:{cause.id}", prompt, source)
    yield told(table, who, _("rolls a {face}", face=face))
    for power in at_hand(table, who, lambda powers: powers.nudges):
        if traits.isdisjoint(power.use.traits):
            continue
        if power.use.by == "plus-one":
            face = min(6, face + 1)
            yield told(table, power.owner, _("adds 1 to the die"))
        elif (yield from agree("again", _("Rolled {face}. Roll it again?", face=face))):
            yield from invoke(table, who, power)
            face = yield from roll_die(f"reroll:{cause.id}", prompt, source)
            yield told(table, who, _("rolls a {face}", face=face))
    return face
