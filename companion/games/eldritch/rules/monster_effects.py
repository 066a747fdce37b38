"""What effects do to Monsters."""

from collections.abc import Callable
from dataclasses import replace

from companion.engine.lines import detail, instruction
from companion.engine.procedures import Procedure, choose
from companion.engine.questions import Option
from companion.games.eldritch import effects as fx
from companion.games.eldritch.components import CULTIST
from companion.games.eldritch.rules import clues, monsters
from companion.games.eldritch.rules.gate_effects import NO_MORE
from companion.games.eldritch.state import Monster
from companion.games.eldritch.table import Cause, Site, Table
from companion.games.eldritch.wording import wording
from companion.text import Capitalised, _


def spawn_monster(table: Table, effect: fx.SpawnMonster, cause: Cause) -> Procedure[None]:
    came = False
    for site in (yield from _sites(table, effect.at, cause)):
        for _monster in range(effect.count):
            if site() is None:
                break
            if effect.named:
                came |= yield from monsters.spawn_named(table, effect.named, site)
            else:
                came |= yield from monsters.spawn_monster(table, site)
    if came:
        yield from table.resolve(effect.then, cause)


def _sites(table: Table, at: str, cause: Cause) -> Procedure[list[Site]]:
    def by_cultist(space: str) -> Site:
        return lambda: next((space for c in table.monsters_of(CULTIST) if c.space == space), None)

    space: str | None = at
    if at == "cultists":
        if not (cultists := table.monsters_of(CULTIST)):
            yield detail(_("There is no Cultist, so nothing happens"))
        return list(map(by_cultist, dict.fromkeys(cultist.space for cultist in cultists)))
    if at == "here":
        if table.here(cause) is None:
            yield detail(_("{name} is not on the board", name=cause.name))
        return [lambda: table.here(cause)]
    if at == "random":
        space = yield from clues.random_space(table)
    elif at == "expedition":
        sites = table.space_options(site.id for site in table.content.space if site.expedition)
        space = yield from choose("expedition", _("Where is the Active Expedition?"), lambda: sites)
    return [lambda: space]


def note_discarded(table: Table, effect: fx.NoteDiscardedMonsters, cause: Cause) -> Procedure[None]:
    prompt = _("Does an investigator discard a Monster?")
    for _investigator in range(table.count(effect.most, cause)):
        chosen = yield from monsters.choose_monster(table, "discard", prompt, NO_MORE)
        if chosen is None:
            return
        yield from monsters.discard_monster(table, chosen)


def discard_monster(table: Table, effect: fx.DiscardMonster, cause: Cause) -> Procedure[None]:
    if any(not table.is_epic(monster.kind) for monster in table.state.monsters):
        yield instruction(Capitalised(wording(table, cause).effect(effect)))  # what it will cost
    monster = yield from monsters.choose_monster(
        table, "discard", _("Which Monster does the Lead discard?")
    )
    if monster is None:
        yield detail(_("No Monster can be discarded, so nothing happens"))
        return
    yield from monsters.discard_monster(table, monster)
    yield from table.resolve(effect.then, replace(cause, number=table.toughness(monster.kind)))


def move(
    table: Table, effect: fx.MoveThis | fx.Follow | fx.StepToward, cause: Cause
) -> Procedure[None]:
    def ends(monster: Monster) -> list[str]:
        board = table.content.map
        match effect:
            case fx.MoveThis():
                return [effect.to]
            case fx.Follow():
                distances = board.distances(monster.space)
                return [end for end, far in distances.items() if far <= (effect.within or far)]
            case fx.StepToward():
                goals = table.monsters_of(effect.monster)
                steps = [
                    end for goal in goals for end in board.steps_toward(monster.space, goal.space)
                ]
                return steps or [monster.space]

    yield from _move_this(table, cause, ends)


def _move_this(
    table: Table, cause: Cause, ends: Callable[[Monster], list[str]]
) -> Procedure[str | None]:
    def options() -> list[Option]:
        monster = table.monster(cause.monster)
        return table.space_options(ends(monster) if monster and table.is_present(cause) else [])

    prompt = _("Where does {monster} end its move?", monster=cause.name)
    end = yield from choose(f"move:{cause.id}", prompt, options)
    if end and (monster := table.monster(cause.monster)):
        yield from monsters.move_monster(table, monster, end)
    return end


def eat_nearest_clue(table: Table, cause: Cause) -> Procedure[None]:
    def nearest(monster: Monster) -> list[str]:
        return table.content.map.nearest(monster.space, (clue.space for clue in table.state.clues))

    if end := (yield from _move_this(table, cause, nearest)):
        yield from clues.take_off_clue(table, next(c for c in table.state.clues if c.space == end))
    elif table.is_present(cause):
        yield detail(_("There is no Clue, so nothing happens"))
