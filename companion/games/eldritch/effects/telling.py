"""Effects that reach investigators: applied to their sheets or, at upkeep only, told and asked."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Literal

from companion.engine.lines import detail, instruction
from companion.engine.procedures import Procedure, agree, choose, how_many
from companion.engine.questions import Option
from companion.games.eldritch.effects import Deed, Deeds, Effect, Effects, Thing
from companion.games.eldritch.effects.asking import NOBODY, can_pay
from companion.games.eldritch.effects.branches import Words, about, told
from companion.games.eldritch.effects.concerned import Concerning
from companion.games.eldritch.effects.groups import Shared
from companion.games.eldritch.investigators import reach, sheets
from companion.games.eldritch.investigators.uses import befall
from companion.games.eldritch.table import Cause, Table
from companion.games.eldritch.wording import Wording, clauses, in_turn, wording
from companion.text import Capitalised, Text, _, labelled

MOST_HELD = 8


class Tell(Concerning):
    do: Literal["tell"]
    then: Deeds

    def words(self, say: Wording) -> Text:
        deeds = say.effects(self.then)
        return deeds if self.who == "them" else labelled(self.subject(say), deeds)

    def resolve(self, table: Table, cause: Cause) -> Procedure[None]:
        say = wording(table, cause)
        text = Capitalised(labelled(self.subject(say), say.effects(self.then)))
        if not reach.tracked(table):
            yield instruction(text)
            yield from self._follow_on_the_board(table, cause)
            return
        candidates = yield from self.candidates(table, cause)
        if not candidates():
            yield detail(Capitalised(self.nobody(say)))
            return
        if self.who != "them":
            yield detail(text)
        if self.is_group:
            yield from _befall_group(table, self.then, candidates, cause)
        elif self.who == "each":
            for who in candidates():
                if self.where != "gate" or who in candidates():  # another may have lost that Gate
                    yield from _befall(table, self.then, who, cause)
        elif one := (yield from _one_of(table, _("Which investigator?"), candidates)):
            yield from _befall(table, self.then, one, cause)

    def _follow_on_the_board(self, table: Table, cause: Cause) -> Procedure[None]:
        """The players apply the deeds, so they say how often those led to a change of the board."""
        if self.where == "gate" and not table.state.gates:
            return
        people = table.state.setup.players - table.state.eliminated if self.who == "each" else 1
        for effect, repeats in _effects_among(self.then):
            words, key = wording(table, cause).effect(effect), f"happens:{cause.id}"
            times: int | None = people
            if self.who == "each" or repeats:
                prompt = _("How many times does this happen: {effect}?", effect=words)
                asking: Procedure[int] = how_many(key, prompt, MOST_HELD if repeats else people)
            else:
                asking = agree(key, _("Does this happen: {effect}?", effect=words))
            if not (self.is_certain and any(effect is deed for deed in self.then)):
                times = yield from about(table, cause, asking)
            for _time in range(times or 0):
                yield from table.resolve((effect,), cause)


def _effects_among(deeds: Deeds, *, repeats: bool = False) -> Iterator[tuple[Effect, bool]]:
    """Each with whether one investigator can bring it about more than once."""
    for deed in deeds:
        if isinstance(deed, Effect):
            yield from [] if isinstance(deed, Words) else [(deed, repeats)]
            continue
        for _name, field in deed:
            if isinstance(field, tuple) and all(isinstance(part, Deed) for part in field):
                again = repeats or deed.do in ("for-each", "discard-half")
                yield from _effects_among(field, repeats=again)


def _befall(table: Table, deeds: Deeds, who: str, cause: Cause) -> Procedure[None]:
    return befall(table, deeds, who, replace(cause, who=who, space=reach.space(table, who)))


def _befall_group(
    table: Table, deeds: Deeds, group: Callable[[], list[str]], cause: Cause
) -> Procedure[None]:
    for deed in deeds:
        if isinstance(deed, Shared):
            yield from deed.befall_group(table, group(), cause)
        elif one := (yield from _one_of(table, _("Which investigator?"), group)):
            yield from _befall(table, (deed,), one, cause)


def _one_of(
    table: Table, prompt: Text, among: Callable[[], list[str]], *others: Option
) -> Procedure[str | None]:
    return choose("who", prompt, lambda: [*others, *(sheets.option(table, w) for w in among())])


class Offer(Concerning):
    """The players decide whether to pay a price."""

    do: Literal["offer"]
    price: Deeds
    then: Effects = ()
    otherwise: Effects = ()

    def words(self, say: Wording) -> Text:
        may = _("may {price}", price=say.effects(self.price))
        if self.then:
            may = _("{may}; if so, {then}", may=may, then=say.effects(self.then))
        if self.otherwise:
            may = _("{may}; if not, {then}", may=may, then=say.effects(self.otherwise))
        return may if self.who == "them" else labelled(self.subject(say), may)

    def resolve(self, table: Table, cause: Cause) -> Procedure[None]:
        say = wording(table, cause)
        prompt = _("{who}: {price}?", who=self.subject(say), price=say.effects(self.price))
        asking = agree(f"offer:{cause.id}", Capitalised(prompt))
        if reach.tracked(table):
            yield detail(Capitalised(self.words(say)))
            paid = yield from self._pay(table, cause, Capitalised(prompt), asking)
        else:
            yield told(table, self, cause)
            if (paid := (yield from about(table, cause, asking))) is not None:
                yield detail(_("The price is paid") if paid else _("The price is not paid"))
        if paid is not None:
            yield from table.resolve(self.then if paid else self.otherwise, cause)

    def _pay(
        self, table: Table, cause: Cause, prompt: Text, asking: Procedure[bool]
    ) -> Procedure[bool | None]:
        candidates = yield from self.candidates(table, cause)

        def payers() -> list[str]:
            if self.is_group:
                shared = [deed for deed in self.price if isinstance(deed, Shared)]
                enough = all(deed.is_within(table, candidates(), cause) for deed in shared)
                return candidates() if enough else []
            return [who for who in candidates() if can_pay(table, self.price, who, cause)]

        if not payers():
            yield detail(_("The price cannot be paid"))
            return False
        if self.is_group or (self.who in ("lead", "them") and len(payers()) == 1):
            agreed = yield from about(table, cause, asking)
            payer = next(iter(payers()), None) if agreed else None
        else:
            payer = yield from about(table, cause, _one_of(table, prompt, payers, NOBODY))
        if not table.is_present(cause):
            return None
        if payer is None or payer == NOBODY.id:
            yield detail(_("The price is not paid"))
            return False
        if self.is_group:
            yield from _befall_group(table, self.price, candidates, cause)
        else:
            yield from _befall(table, self.price, payer, cause)
        return True


class IfAnyone(Concerning):
    do: Literal["if-anyone"]
    then: Effects = ()
    otherwise: Effects = ()

    def words(self, say: Wording) -> Text:
        parts = [_("with {who}, {then}", who=self.subject(say), then=say.effects(self.then))]
        if not self.then:
            return _("but for {who}, {then}", who=self.subject(say), then=self._otherwise(say))
        otherwise = _("otherwise, {then}", then=self._otherwise(say))
        return clauses(parts + [otherwise] * bool(self.otherwise))

    def _otherwise(self, say: Wording) -> Text:
        return say.effects(self.otherwise)

    def resolve(self, table: Table, cause: Cause) -> Procedure[None]:
        found: bool | None
        if reach.tracked(table):
            found = bool((yield from self.candidates(table, cause))())
        else:
            prompt = _("Is this so: {who}?", who=self.subject(wording(table, cause)))
            found = yield from about(table, cause, agree(f"anyone:{cause.id}", prompt))
        if found is not None:
            yield from table.resolve(self.then if found else self.otherwise, cause)


class CountHeld(Effect):
    """Of the Lead's. `then` runs unless there are none, and can use `answer`."""

    do: Literal["count-held"]
    what: Thing
    then: Effects

    def words(self, say: Wording) -> Text:
        counting = _("count the Lead's {things}", things=say.several(self.what))
        return in_turn([counting, *map(say.effect, self.then)])

    def resolve(self, table: Table, cause: Cause) -> Procedure[None]:
        number: int | None
        if reach.tracked(table):
            number = sum(reach.count(table, who, self.what) for who in reach.in_turn(table)[:1])
        else:
            things = wording(table).several(self.what)
            prompt = _("How many {things} does the Lead hold now?", things=things)
            asking = how_many(f"held:{cause.id}", prompt, self._most(table))
            number = yield from about(table, cause, asking)
        if number:
            yield from table.resolve(self.then, replace(cause, number=number))
        elif number is not None:
            yield detail(_("Nothing more happens"))

    def _most(self, table: Table) -> int:
        """Nobody holds a Condition twice, and fewer answers are a touch nearer."""
        cards = table.content.cards_that_are(self.what)
        are_conditions = cards and all(card.deck == "condition" for card in cards)
        return len(cards) if are_conditions else MOST_HELD
