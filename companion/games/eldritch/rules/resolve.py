"""Carries out effects: tells instructions, follows branches, and hands changes to the board."""

from dataclasses import replace
from typing import TypeVar

from companion.engine.lines import detail, instruction
from companion.engine.procedures import Procedure, agree, as_long_as, confirm, how_many, roll_die
from companion.games.eldritch import effects as fx
from companion.games.eldritch.nouns import QUANTITIES, WHO
from companion.games.eldritch.rules.cards import reckon_cards
from companion.games.eldritch.rules.changes import apply_change
from companion.games.eldritch.rules.monsters import reckon_monsters
from companion.games.eldritch.table import Cause, Table
from companion.games.eldritch.wording import wording
from companion.text import Capitalised, _, labelled

T = TypeVar("T")


def resolve(table: Table, effects: fx.Effects, cause: Cause) -> Procedure[None]:
    for effect in effects:
        if isinstance(effect, fx.Instruction):
            yield instruction(Capitalised(wording(table, cause).effect(effect)))
        elif isinstance(effect, fx.Branch):
            yield from _branch(table, effect, cause)
        else:
            yield from apply_change(table, effect, cause)


def _branch(table: Table, effect: fx.Branch, cause: Cause) -> Procedure[None]:
    def about_it(asking: Procedure[T]) -> Procedure[T | None]:
        """Nothing more is asked about a Monster or a card once it is reported gone."""
        return as_long_as(lambda: table.is_present(cause), asking)

    key, words = f"{effect.do}:{cause.id}", wording(table, cause)
    match effect:
        case fx.If():
            count = table.count(effect.count, cause)
            if count < effect.at_least or effect.at_least > 1:
                tally = labelled(Capitalised(QUANTITIES[effect.count]), count)
                if effect.at_least > 1:
                    tally = _("{tally} (the limit is {limit})", tally=tally, limit=effect.at_least)
                yield detail(tally)
            yield from resolve(
                table, effect.then if count >= effect.at_least else effect.otherwise, cause
            )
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
            if (yield from about_it(agree(key, effect.question))):
                yield from resolve(table, effect.then, cause)
        case fx.AskNumber():
            most = table.count(effect.most, cause)
            if number := (yield from about_it(how_many(key, effect.question, most))):
                yield from resolve(table, effect.then, replace(cause, number=number))
        case fx.Wait():
            yield from about_it(confirm(key, effect.until, _("Done")))
        case fx.Reckon():
            monsters = [monster.uid for monster in table.reckoning_monsters()]
            cards = [card.uid for card in table.reckoning_cards()]
            if effect.of == "monsters":
                yield from reckon_monsters(table, monsters * effect.times)
            else:
                yield from reckon_cards(table, cards * effect.times)
