"""Carries out effects: tells instructions, follows branches, and hands changes to the board."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeVar

from companion.engine.lines import Line, detail, instruction
from companion.engine.procedures import Procedure, agree, as_long_as, confirm, how_many, roll_die
from companion.games.eldritch import effects as fx
from companion.games.eldritch.nouns import QUANTITIES, WHO
from companion.games.eldritch.rules.cards import reckon_cards
from companion.games.eldritch.rules.changes import apply_change
from companion.games.eldritch.rules.monsters import reckon_monsters
from companion.games.eldritch.table import Cause, Table
from companion.games.eldritch.wording import wording
from companion.text import Capitalised, Text, _, labelled

T = TypeVar("T")

LEAVING = ("discard-this", "solve-this")


def resolve(table: Table, effects: fx.Effects, cause: Cause) -> Procedure[None]:
    for effect in effects:
        was_present = table.is_present(cause)
        if isinstance(effect, fx.Instruction):
            yield instruction(Capitalised(wording(table, cause).effect(effect)))
        elif isinstance(effect, fx.Branch):
            yield from _branch(table, effect, cause)
        else:
            yield from apply_change(table, effect, cause)
        if was_present and not table.is_present(cause) and effect.do not in LEAVING:
            return  # it was reported gone, and the rest of its text goes with it


def _branch(table: Table, effect: fx.Branch, cause: Cause) -> Procedure[None]:
    def about_it(asking: Procedure[T]) -> Procedure[T | None]:
        """Nothing more is asked about a Monster or a card once it is reported gone."""
        return as_long_as(lambda: table.is_present(cause), asking)

    key, words = f"{effect.do}:{cause.id}", wording(table, cause)
    match effect:
        case fx.If():
            yield from _if(table, effect, cause)
        case fx.Deal():
            yield instruction(Capitalised(words.effect(effect)))
            offer = _("{who}: {price}?", who=WHO[effect.who], price=words.deeds(effect.price))
            if (paid := (yield from about_it(agree(key, Capitalised(offer))))) is not None:
                yield detail(_("The price is paid") if paid else _("The price is not paid"))
                yield from resolve(table, effect.then if paid else effect.otherwise, cause)
        case fx.RollDie():
            yield instruction(Capitalised(words.effect(effect)))
            prompt = _("Roll a die for {subject}", subject=cause.name)
            face = yield from about_it(roll_die(key, prompt, table.state.setup.sources["die"]))
            if face and face <= table.count(effect.at_most, cause):
                yield detail(_("Rolled {faces}", faces=face))
                yield from resolve(table, effect.then, cause)
            elif face:
                yield detail(_("Rolled {face}: nothing happens", face=face))
        case fx.Ask():
            if agreed := (yield from about_it(agree(key, effect.question))):
                yield from resolve(table, effect.then, cause)
            elif agreed is not None:
                yield detail(_("Nothing more happens"))
        case fx.AskNumber():
            most = table.count(effect.most, cause)
            if number := (yield from about_it(how_many(key, effect.question, most))):
                yield from resolve(table, effect.then, replace(cause, number=number))
            elif number is not None:
                yield detail(_("Nothing more happens"))
        case fx.Wait():
            yield from about_it(confirm(key, effect.until, _("Done")))
        case fx.Reckon():
            monsters = [monster.uid for monster in table.state.monsters]
            cards = [card.uid for card in table.reckoning_cards()]
            if effect.of == "monsters":
                yield from reckon_monsters(table, monsters * effect.times)
            else:
                yield from reckon_cards(table, cards * effect.times)


def _if(table: Table, effect: fx.If, cause: Cause) -> Procedure[None]:
    def holds() -> bool:
        return table.count(effect.count, cause) >= effect.at_least

    if holds():
        yield from map(detail, _why(effect, table.count(effect.count, cause)))
        if (yield from _unless_overtaken(resolve(table, effect.then, cause), holds)):
            return
    yield from map(detail, _why(effect, table.count(effect.count, cause)))
    yield from resolve(table, effect.otherwise, cause)


def _unless_overtaken(then: Procedure[None], holds: Callable[[], bool]) -> Procedure[bool]:
    """False if a report takes its condition away before anything has been applied or answered."""
    begun, answer = False, None
    while begun or holds():
        try:
            step = then.send(answer)
        except StopIteration:
            return True
        answer = yield step
        begun |= step.kind != "instruction" if isinstance(step, Line) else answer is not None
    return False


def _why(effect: fx.If, count: int) -> Iterator[Text]:
    """Say which way it went, unless what follows makes that plain."""
    tally, limit = labelled(Capitalised(QUANTITIES[effect.count]), count), effect.at_least
    if limit > 1 and count >= limit:
        yield _("{tally}, which is {limit} or more", tally=tally, limit=limit)
    elif limit > 1:
        yield _("{tally}, fewer than {limit}", tally=tally, limit=limit)
    elif not count:
        yield tally if effect.otherwise else _("{tally}, so nothing happens", tally=tally)
