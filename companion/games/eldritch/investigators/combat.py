"""A Combat Encounter from start to end, and an ambush."""

from dataclasses import replace

from companion.engine.lines import detail, heading, instruction
from companion.engine.pools import Aim
from companion.engine.procedures import Procedure, confirm
from companion.engine.rulebook import follows
from companion.games.eldritch.investigators import figures, nouns, sheets, testing, wards
from companion.games.eldritch.investigators.components import Combat, CombatTest
from companion.games.eldritch.investigators.pool import RESISTANCES, Trial
from companion.games.eldritch.investigators.powers import Aid, Powers, Vital
from companion.games.eldritch.investigators.sheets import party, told
from companion.games.eldritch.investigators.state import Back, Fight
from companion.games.eldritch.investigators.uses import Power, befall
from companion.games.eldritch.rules import defeats, draws, monsters
from companion.games.eldritch.table import Cause, Table
from companion.text import Text, _, all_of, dotted, labelled


@follows("EH-44")
def fight(table: Table, who: str, uid: int) -> Procedure[bool]:
    """Whether they defeat it."""
    if (monster := table.monster(uid)) is None or not sheets.standing(table, who):
        return False
    yield heading(
        _(
            "{who} fights {monster}",
            who=sheets.short(table, who),
            monster=table.monster_name(monster.kind),
        ),
        monster.space,
    )
    return (yield from _combat(table, Fight(investigator=who, kind=monster.kind, monster=uid)))


@follows("EH-51")
def ambush(table: Table, who: str, kind: str | None = None) -> Procedure[bool]:
    """A named Monster needs no token. One from the cup goes back, whatever happens."""
    if drawn := kind is None:
        kind = yield from draws.draw_from_cup(table, _("Draw a Monster for the ambush"))
        if kind:
            monsters.put_away(table, kind)
    if kind is None or not sheets.standing(table, who):
        return False
    name = table.monster_name(kind)
    yield heading(_("{monster} ambushes {who}", monster=name, who=sheets.short(table, who)))
    won = yield from _combat(table, Fight(investigator=who, kind=kind, monster=None))
    if drawn:
        yield detail(labelled(name, _("back in the cup")))
    return won


def _combat(table: Table, fight: Fight) -> Procedure[bool]:
    with sheets.under_way(party(table).fights, fight):
        yield from sheets.unless_fallen(table, fight.investigator, _rounds(table, fight))
    return fight.won


def _rounds(table: Table, fight: Fight) -> Procedure[None]:
    who, lasting = fight.investigator, list[Power[Aid]]()
    combat = yield from figures.combat_of(table, fight.kind)
    yield from monsters.learn_toughness(table, fight.kind)
    if combat.resistance:
        yield detail(RESISTANCES[combat.resistance])
    if combat.rule:
        yield instruction(dotted(table.monster_name(fight.kind), combat.rule))
    horror, damage = combat.horror, combat.damage
    if not horror and not damage:
        with sheets.under_way(party(table).backs, Back(investigator=who)):
            prompt = labelled(table.monster_name(fight.kind), _("enter what it does"))
            yield from confirm("no-test", prompt, _("Done"))
    elif (
        horror and damage and horror.skill == "will" and sheets.quirk(table, who, "strength-first")
    ):
        if (yield from _test(table, fight, combat, damage, "health", lasting)):
            yield from _test(table, fight, combat, horror, "sanity", lasting, even_if_won=True)
    else:
        yield from _test(table, fight, combat, horror, "sanity", lasting)
        yield from _test(table, fight, combat, damage, "health", lasting)
    if fight.won:
        yield from befall(table, combat.defeated, who, _cause(table, fight))
        yield from testing.happen(table, who, "kill")


def _test(
    table: Table,
    fight: Fight,
    combat: Combat,
    test: CombatTest | None,
    vital: Vital,
    lasting: list[Power[Aid]],
    *,
    even_if_won: bool = False,
) -> Procedure[int]:
    """What the investigator lost to it. `lasting` is what has been discarded for this combat."""

    def goes_on() -> bool:
        there = fight.monster is None or table.monster(fight.monster) is not None
        alive = even_if_won or (there and not fight.won)
        return alive and not fight.over and sheets.space(table, who) is not None

    who = fight.investigator
    if test is None or not goes_on():
        return 0
    yield from befall(table, test.before, who, _cause(table, fight))
    if goes_on() and vital == "health":
        yield from testing.happen(table, who, "strength-test")
    if not goes_on():
        return 0
    printed = yield from figures.loss_of(table, test, vital, _cause(table, fight))
    trial, strikes = trial_of(table, fight, combat, test, vital, printed), vital == "health"
    trial.chosen, threat = list(lasting), trial.threat
    if threat < printed:
        yield told(table, who, _relief(table, fight, vital, printed, threat))
    successes = yield from testing.run(table, trial)
    lasting[:] = [power for power in trial.chosen if power.use.after == "discard"]
    if strikes and sheets.standing(table, who):
        yield from wound(table, fight, successes)  # even if the blow is their last
    harm = max(0, threat - successes)
    lost = yield from wards.lose(table, who, harm if strikes else 0, 0 if strikes else harm)
    if not harm and threat:
        yield told(table, who, _("loses no {token}", token=nouns.TOKENS[vital]))
    if test.skill == "will" and successes:
        yield from testing.happen(table, who, "steady")
    if test.skill == "will" and not lost:
        yield from testing.happen(table, who, "unshaken")
    outcome = test.passed if successes else test.failed
    yield from befall(table, outcome, who, replace(_cause(table, fight), number=successes))
    if lost:
        yield from befall(table, test.hurt, who, replace(_cause(table, fight), number=lost))
    return lost


def trial_of(
    table: Table, fight: Fight, combat: Combat, test: CombatTest, vital: Vital, printed: int
) -> Trial:
    """`printed` is the Monster's horror or damage."""
    threat, aims = _eased(table, fight, vital, printed), []
    stakes = [table.monster_name(fight.kind), labelled(figures.LOSSES[vital], threat)]
    if threat > 1:
        aims.append(Aim(_("No loss"), threat))
    if left := health_left(table, fight) if vital == "health" else 0:
        stakes.append(_("{health} left", health=nouns.tokens("health", left)))
        blow = _most_wounds(table, fight, left)
        aims += [Aim(_("Defeat it"), left)] if blow == left else []
        left = blow
    return Trial(
        fight.investigator,
        test.skill,
        test.modifier - fight.fewer_dice,
        dotted(*stakes),
        frozenset(["combat"]),
        combat,
        aims=tuple(aims),
        threat=threat,
        enough=None if test.passed else max(1, threat, left),  # it may count every success
    )


def _most_wounds(table: Table, fight: Fight, left: int) -> int:
    """That this test can deal."""
    if (monster := table.monster(fight.monster)) and defeats.why_unhurt(table, monster):
        return 0
    return min(left, table.content.monsters[fight.kind].most_wounds or left)


def _easing(table: Table, fight: Fight, vital: Vital, threat: int) -> list[tuple[Text, int]]:
    """What lessens its horror or damage, and by how much."""

    def less(powers: Powers) -> int:
        if vital == "health":
            return powers.less_damage
        return threat if "horror-is-one" in powers.quirks else powers.less_horror

    held = (source.printed for source in sheets.sources(table, fight.investigator))
    return [(powers.name, less(powers)) for powers in held if less(powers)]


def _eased(table: Table, fight: Fight, vital: Vital, threat: int) -> int:
    less = sum(by for _name, by in _easing(table, fight, vital, threat))
    return max(min(1, threat), 0 if vital == "health" and fight.blunted else threat - less)


def _relief(table: Table, fight: Fight, vital: Vital, printed: int, threat: int) -> Text:
    text = _("{loss} {n}, not {printed}", loss=figures.LOSSES[vital], n=threat, printed=printed)
    names = [name for name, _by in _easing(table, fight, vital, printed)]
    return _("{noun} ({detail})", noun=text, detail=all_of(names)) if names else text


def _cause(table: Table, fight: Fight) -> Cause:
    monster = table.monster(fight.monster)
    return table.cause(monster) if monster else Cause(fight.kind, table.monster_name(fight.kind))


def health_left(table: Table, fight: Fight) -> int:
    monster = table.monster(fight.monster)
    return max(0, table.toughness(fight.kind) - (monster or fight).wounds)


def wound(table: Table, fight: Fight, health: int) -> Procedure[None]:
    if fight.won or not health:
        return
    if monster := table.monster(fight.monster):
        fight.won = yield from defeats.wound_monster(table, monster, health)
    elif fight.monster is None:
        fight.wounds += health
        if not health_left(table, fight):
            yield from defeat(table, fight)


def mend(table: Table, fight: Fight, health: int) -> Procedure[None]:
    monster = table.monster(fight.monster)
    if monster and (healed := min(health, monster.wounds)):
        monster.wounds -= healed
        recovers = _("it recovers {things}", things=nouns.tokens("health", healed))
        yield detail(labelled(table.monster_name(fight.kind), recovers), monster.space)


def defeat(table: Table, fight: Fight) -> Procedure[None]:
    """Outright."""
    monster = table.monster(fight.monster)
    if fight.won or (monster is None and fight.monster is not None):
        return
    fight.won = True
    if monster:
        yield from defeats.defeat_monster(table, monster)
    else:
        yield heading(labelled(_("Monster defeated"), table.monster_name(fight.kind)))
