"""The effects that change the board, one function a verb."""

from collections.abc import Callable
from dataclasses import replace
from typing import assert_never

from companion.engine.lines import detail, instruction
from companion.engine.procedures import Procedure, choose
from companion.engine.questions import Option
from companion.engine.state import GameOver
from companion.games.eldritch import effects as fx
from companion.games.eldritch.components import CULTIST
from companion.games.eldritch.nouns import OMEN_COLOURS
from companion.games.eldritch.rules import cards, clues, doom, gates, monsters, mysteries, mythos
from companion.games.eldritch.rules.draws import draw_gate
from companion.games.eldritch.state import Monster, Placed
from companion.games.eldritch.table import Cause, Table
from companion.text import Capitalised, Text, _, labelled

NO_MORE = Option("none", _("No more"))


def apply_change(table: Table, effect: fx.Change, cause: Cause) -> Procedure[None]:
    match effect:
        case fx.Simple():
            yield from _SIMPLE[effect.do](table, cause)
        case fx.AdvanceDoom():
            yield from doom.advance_doom(table, table.count(effect.by, cause), cause.name)
        case fx.ChangeTokens():
            sign = 1 if effect.do == "add-tokens" else -1
            yield from cards.change_tokens(table, cause, sign * table.count(effect.count, cause))
            yield from cards.run_out(table, cause)
        case fx.DiscardGate():
            yield from _discard_gate(table, effect, cause)
        case fx.DiscardMatchingGates():
            matching = table.matching_gates()
            if not matching:
                yield detail(_("No Gate matches, so nothing happens"))
            for gate in matching:
                yield from gates.discard_gate(table, gate)
            yield from doom.advance_doom(table, effect.doom_each * len(matching), cause.name)
        case fx.SpawnMonster():
            yield from _spawn_monster(table, effect, cause)
        case fx.DiscardMonster():
            yield from _discard_monster(table, effect, cause)
        case fx.NoteDiscardedMonsters():
            for _investigator in range(table.count(effect.most, cause)):
                prompt = _("Does an investigator discard a Monster?")
                if not (
                    chosen := (
                        yield from monsters.choose_monster(table, "discard", prompt, NO_MORE)
                    )
                ):
                    break
                yield from monsters.discard_monster(table, chosen)
        case fx.MoveThis() | fx.Follow() | fx.StepToward():
            yield from _move(table, effect, cause)
        case fx.Gather():
            for monster in table.monsters_of(*effect.monsters):
                yield from monsters.move_monster(table, monster, effect.to)
        case fx.MoveClues():
            for token in [clue.token for clue in table.state.clues]:
                yield from clues.move_clue_to_nearest(table, token, effect.to)
        case fx.PlaceEldritch():
            for space in effect.spaces:
                yield from _place_eldritch(table, space)
            for _token in range(table.count(effect.random, cause)):
                yield from _place_eldritch(table, (yield from clues.random_space(table)))
        case fx.LoseGame():
            text = _("The world is lost to {cause}", cause=cause.name)
            raise GameOver(won=False, reason=effect.reason, text=text)
        case _:
            assert_never(effect)


def _place_eldritch(table: Table, space: str) -> Procedure[None]:
    table.state.eldritch.append(space)
    yield detail(labelled(table.space(space), _("add an Eldritch token")), space)


# The Omen


def _turn_omen_back(table: Table, _cause: Cause) -> Procedure[None]:
    yield detail(_("The Omen moves 1 space counterclockwise"))
    yield from doom.move_omen(table, table.state.omen - 1)
    yield from doom.doom_from_matching_gates(table)


def _choose_omen(table: Table, _cause: Cause) -> Procedure[None]:
    def options() -> list[Option]:
        return [
            Option(
                str(position + 1),
                Capitalised(doom.omen_space(table, position)),
                _("Leave it there") if position == table.state.omen else None,
                colour=OMEN_COLOURS[omen],
            )
            for position, omen in enumerate(table.content.omen)
        ]

    yield instruction(_("The Lead may move the Omen to any space. Doom does not advance"))
    chosen = yield from choose("omen", _("Where does the Omen go?"), options)
    yield from doom.move_omen(table, int(chosen or 1) - 1)


# Gates


def _choose_gate(
    table: Table, prompt: Text, among: Callable[[], list[Placed]], *others: Option
) -> Procedure[Placed | None]:
    token = yield from choose(
        "which-gate", prompt, lambda: [*others, *gates.gate_options(table, among())]
    )
    return gates.gate_named(table, token)


def _discard_gate(table: Table, effect: fx.DiscardGate, cause: Cause) -> Procedure[None]:
    yield instruction(_("Discard a Gate. Doom advances unless it matches the Omen"))
    gate = yield from _choose_gate(table, _("Which Gate is discarded?"), lambda: table.state.gates)
    if gate is None:
        yield detail(_("There is no Gate, so nothing happens"))
        return
    matches = gate in table.matching_gates()
    yield from gates.discard_gate(table, gate)
    yield from doom.advance_doom(table, 0 if matches else effect.doom_unless_matching, cause.name)


def _gate_to_sheet(table: Table, cause: Cause) -> Procedure[None]:
    """The Gate that would have advanced Doom or, failing that, the top of the stack."""

    def causes() -> list[Placed]:
        left = [gate for gate in table.state.gates if gate.token in cause.gates]
        return left[:1] if len(left) <= (cause.number or 1) else left  # all go: no choice

    if gate := (yield from _choose_gate(table, _("Which Gate goes on the sheet?"), causes)):
        yield from _onto_sheet(table, gate)
    elif token := (yield from draw_gate(table)):
        table.state.sheet.gates.append(token)
        yield detail(
            _("Put the Gate of {space}, from the stack, on the sheet", space=table.space(token))
        )
    else:
        yield detail(_("No Gate is left to put on the sheet"))


def _note_gates_to_sheet(table: Table, _cause: Cause) -> Procedure[None]:
    prompt = _("Does a Gate go on the sheet?")
    for _investigator in range(table.state.setup.players):
        if not (
            gate := (yield from _choose_gate(table, prompt, lambda: table.state.gates, NO_MORE))
        ):
            return
        yield from _onto_sheet(table, gate)


def _onto_sheet(table: Table, gate: Placed) -> Procedure[None]:
    table.state.gates.remove(gate)
    table.state.sheet.gates.append(gate.token)
    yield detail(labelled(table.space(gate.space), _("put the Gate on the sheet")), gate.space)


# Monsters


def _spawn_monster(table: Table, effect: fx.SpawnMonster, cause: Cause) -> Procedure[None]:
    came = False
    for space in (yield from _spaces(table, effect.at, cause)):
        for _monster in range(effect.count):
            if effect.named:
                came |= yield from monsters.spawn_named(table, effect.named, space)
            else:
                came |= yield from monsters.spawn_monster(table, space)
    if came:
        yield from table.resolve(effect.then, cause)


def _spaces(table: Table, at: str, cause: Cause) -> Procedure[list[str]]:
    space: str | None = at
    if at == "cultists":
        if not (cultists := table.monsters_of(CULTIST)):
            yield detail(_("There is no Cultist, so nothing happens"))
        return list(dict.fromkeys(cultist.space for cultist in cultists))
    if at == "here":
        space = table.here(cause)
    elif at == "random":
        space = yield from clues.random_space(table)
    elif at == "expedition":
        sites = table.space_options(site.id for site in table.content.space if site.expedition)
        space = yield from choose("expedition", _("Where is the Active Expedition?"), lambda: sites)
    return [space] if space else []


def _discard_monster(table: Table, effect: fx.DiscardMonster, cause: Cause) -> Procedure[None]:
    monster = yield from monsters.choose_monster(
        table, "discard", _("Which Monster does the Lead discard?")
    )
    if monster is None:
        yield detail(_("No Monster can be discarded, so nothing happens"))
        return
    yield from monsters.discard_monster(table, monster)
    yield from table.resolve(effect.then, replace(cause, number=table.toughness(monster.kind)))


def _move(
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
        return table.space_options(ends(monster) if monster else [])

    prompt = _("Where does {monster} end its move?", monster=cause.name)
    end = yield from choose(f"move:{cause.id}", prompt, options)
    if end and (monster := table.monster(cause.monster)):
        yield from monsters.move_monster(table, monster, end)
    return end


def _eat_nearest_clue(table: Table, cause: Cause) -> Procedure[None]:
    def nearest(monster: Monster) -> list[str]:
        return table.content.map.nearest(monster.space, (clue.space for clue in table.state.clues))

    if end := (yield from _move_this(table, cause, nearest)):
        yield from _discard_clue(table, next(c for c in table.state.clues if c.space == end))
    elif table.is_present(cause):
        yield detail(_("There is no Clue, so nothing happens"))


# Clues and cards


def _discard_clue(table: Table, clue: Placed) -> Procedure[None]:
    clues.discard_clue(table, clue)
    yield detail(labelled(table.space(clue.space), _("discard a Clue")), clue.space)


def _discard_clues(table: Table, _cause: Cause) -> Procedure[None]:
    for clue in list(table.state.clues):
        yield from _discard_clue(table, clue)


def _discard_this(table: Table, cause: Cause) -> Procedure[None]:
    if monster := table.monster(cause.monster):
        yield from monsters.discard_monster(table, monster)
    elif card := table.card(cause.card):
        yield from cards.discard_card(table, card)


def _solve_this(table: Table, cause: Cause) -> Procedure[None]:
    if card := table.card(cause.card):
        yield from cards.solve_rumor(table, card)


def _solve_rumor(table: Table, _cause: Cause) -> Procedure[None]:
    chosen = yield from choose(
        "which-rumor",
        _("Which Rumor is solved?"),
        lambda: [Option(rumor.card, table.cause(rumor).name) for rumor in table.rumors()],
    )
    if rumor := next((rumor for rumor in table.rumors() if rumor.card == chosen), None):
        yield from cards.solve_rumor(table, rumor)


def _unsolve_mystery(table: Table, _cause: Cause) -> Procedure[None]:
    names = table.content.mysteries
    chosen = yield from choose(
        "which-mystery",
        _("Which solved Mystery is shuffled back?"),
        lambda: [Option(mystery, names[mystery].name) for mystery in table.solved],
    )
    if chosen:
        table.solved.remove(chosen)
        table.state.mystery_deck.shuffle_in(chosen)
        yield detail(_("Shuffle {mystery} back into the Mystery deck", mystery=names[chosen].name))
        yield from mysteries.next_mystery(table)


_SIMPLE: dict[str, Callable[[Table, Cause], Procedure[None]]] = {
    "advance-omen": lambda table, _cause: doom.advance_omen(table),
    "turn-omen-back": _turn_omen_back,
    "choose-omen": _choose_omen,
    "spawn-gate": lambda table, _cause: gates.spawn_gate(table),
    "gate-to-sheet": _gate_to_sheet,
    "note-gates-to-sheet": _note_gates_to_sheet,
    "discard-clues": _discard_clues,
    "eat-nearest-clue": _eat_nearest_clue,
    "discard-this": _discard_this,
    "solve-this": _solve_this,
    "solve-rumor": _solve_rumor,
    "play-rumor-from-box": lambda table, _cause: mythos.play_rumor_from_box(table, with_icons=True),
    "unsolve-mystery": _unsolve_mystery,
}
