"""The effects that change the board, each handed to the rule that carries it out."""

from collections.abc import Callable
from typing import assert_never

from companion.engine.lines import detail, instruction
from companion.engine.procedures import Procedure, as_long_as, choose
from companion.engine.questions import Option
from companion.engine.state import GameOver
from companion.games.eldritch import effects as fx
from companion.games.eldritch.nouns import OMEN_COLOURS
from companion.games.eldritch.rules import (
    cards,
    clues,
    doom,
    gate_effects,
    gates,
    monster_effects,
    monsters,
    mysteries,
    mythos,
)
from companion.games.eldritch.rules.finding import card_name
from companion.games.eldritch.state import InPlay
from companion.games.eldritch.table import Cause, Table
from companion.text import Capitalised, _, labelled


def apply_change(table: Table, effect: fx.Change, cause: Cause) -> Procedure[None]:
    match effect:
        case fx.Simple():
            yield from _SIMPLE[effect.do](table, cause)
        case fx.AdvanceDoom():
            if not (steps := table.count(effect.by, cause)):
                yield detail(_("Doom does not advance"))
            yield from doom.advance_doom(table, steps, cause.name)
        case fx.ChangeTokens():
            sign = 1 if effect.do == "add-tokens" else -1
            yield from cards.change_tokens(table, cause, sign * table.count(effect.count, cause))
            yield from cards.run_out(table, cause)
        case fx.DiscardGate():
            yield from gate_effects.discard_gate(table, effect, cause)
        case fx.DiscardMatchingGates():
            yield from gate_effects.discard_matching_gates(table, effect, cause)
        case fx.NoteGatesToSheet():
            yield from gate_effects.note_gates_to_sheet(table, effect, cause)
        case fx.SpawnMonster():
            yield from monster_effects.spawn_monster(table, effect, cause)
        case fx.DiscardMonster():
            yield from monster_effects.discard_monster(table, effect, cause)
        case fx.NoteDiscardedMonsters():
            yield from monster_effects.note_discarded(table, effect, cause)
        case fx.MoveThis() | fx.Follow() | fx.StepToward():
            yield from monster_effects.move(table, effect, cause)
        case fx.Gather():
            for monster in table.monsters_of(*effect.monsters):
                yield from monsters.move_monster(table, monster, effect.to)
        case fx.MoveClues():
            for token in [clue.token for clue in table.state.clues]:
                moving = clues.move_clue_to_nearest(table, token, effect.to)
                yield from as_long_as(lambda: table.is_present(cause), moving)
        case fx.PlaceEldritch():
            for space in effect.spaces:
                yield from _place_eldritch(table, space)
            for _token in range(table.count(effect.random, cause)):
                drawing = clues.random_space(table)
                if drawn := (yield from as_long_as(lambda: table.is_present(cause), drawing)):
                    yield from _place_eldritch(table, drawn)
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


# Clues and cards


def _discard_clues(table: Table, _cause: Cause) -> Procedure[None]:
    if not table.state.clues:
        yield detail(_("There is no Clue on the board"))
    for clue in list(table.state.clues):
        yield from clues.take_off_clue(table, clue)


def _discard_this(table: Table, cause: Cause) -> Procedure[None]:
    if (monster := table.monster(cause.monster)) and table.is_present(cause):
        yield from monsters.discard_monster(table, monster)
    elif card := table.card(cause.card):
        yield from cards.discard_card(table, card)


def _solve_this(table: Table, cause: Cause) -> Procedure[None]:
    if card := table.card(cause.card):
        yield from cards.solve_rumor(table, card)


def _solve_rumor(table: Table, _cause: Cause) -> Procedure[None]:
    def rumors() -> dict[str, InPlay]:
        return {str(card_name(table, rumor)): rumor for rumor in table.rumors()}

    def options() -> list[Option]:
        return [
            Option(
                name, table.cause(rumor).name, rumor.space and table.space(rumor.space), rumor.space
            )
            for name, rumor in rumors().items()
        ]

    if chosen := (yield from choose("which-rumor", _("Which Rumor is solved?"), options)):
        yield from cards.solve_rumor(table, rumors()[chosen])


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
    "gate-to-sheet": gate_effects.gate_to_sheet,
    "discard-clues": _discard_clues,
    "eat-nearest-clue": monster_effects.eat_nearest_clue,
    "discard-this": _discard_this,
    "solve-this": _solve_this,
    "solve-rumor": _solve_rumor,
    "play-rumor-from-box": lambda table, _cause: mythos.play_rumor_from_box(table, with_icons=True),
    "unsolve-mystery": _unsolve_mystery,
}
