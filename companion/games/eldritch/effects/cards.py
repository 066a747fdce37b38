"""Effects on the cards in play: their tokens, their Reckonings, and their leaving."""

from dataclasses import replace
from typing import Literal

from pydantic import PositiveInt

from companion.engine.lines import detail
from companion.engine.procedures import Procedure, choose
from companion.engine.questions import Option
from companion.games.eldritch.effects import Amount, Deed, Effect
from companion.games.eldritch.investigators import reach
from companion.games.eldritch.rules import cards, monsters, mysteries, reckoning
from companion.games.eldritch.table import Cause, Table
from companion.games.eldritch.wording import Wording
from companion.text import Text, _, ngettext

_TAKE_OFF = ngettext("take {n} Eldritch token off it", "take {n} Eldritch tokens off it", 1)


class ChangeTokens(Effect):
    do: Literal["add-tokens", "remove-tokens"]
    count: Amount

    def words(self, say: Wording) -> Text:
        if self.do == "add-tokens":
            return say.amount(self.count, lambda n: _("add {n} to its tokens", n=n))
        return say.amount(self.count, lambda n: replace(_TAKE_OFF, values={"n": n}))

    def resolve(self, table: Table, cause: Cause) -> Procedure[None]:
        sign = 1 if self.do == "add-tokens" else -1
        yield from cards.change_tokens(table, cause, sign * table.count(self.count, cause))
        yield from cards.run_out(table, cause)

    def repeated(self, number: int) -> Effect | None:
        if self.do == "add-tokens" and isinstance(self.count, int):
            return self.model_copy(update={"count": self.count * number})
        return None  # the tokens may run out, or the amount change, on the way


class HoldMonster(Effect):
    """The one just defeated. Its toughness counts among this card's tokens."""

    do: Literal["hold-monster"]

    def words(self, say: Wording) -> Text:
        return _("put that Monster on this card")

    def resolve(self, table: Table, cause: Cause) -> Procedure[None]:
        if (monster := table.monster(cause.number)) and (card := table.card(cause.card)):
            table.state.monsters.remove(monster)
            card.monsters.append(monster.kind)
            yield from cards.add_toughness(table, card, monster.kind)


class StashClues(Deed):
    do: Literal["stash-clues"]

    def words(self, say: Wording) -> Text:
        return _("put all their Clues on this card")

    def befall(self, table: Table, who: str, cause: Cause) -> Procedure[None]:
        if card := table.card(cause.card):
            card.clues += (held := reach.count(table, who, "clue"))
            card.owner = who
            yield from reach.change(table, who, "clue", -held)


class ReclaimClues(Deed):
    do: Literal["reclaim-clues"]

    def words(self, say: Wording) -> Text:
        return _("take back the Clues on this card")

    def befall(self, table: Table, who: str, cause: Cause) -> Procedure[None]:
        if card := table.card(cause.card):
            stashed, card.clues = card.clues, 0
            yield from reach.change(table, who, "clue", stashed)


class DiscardThis(Effect):
    do: Literal["discard-this"]

    def words(self, say: Wording) -> Text:
        return _("discard this card")

    def resolve(self, table: Table, cause: Cause) -> Procedure[None]:
        if (monster := table.monster(cause.monster)) and table.is_present(cause):
            yield from monsters.discard_monster(table, monster)
        elif card := table.card(cause.card):
            yield from cards.discard_card(table, card)


class UnsolveMystery(Effect):
    do: Literal["unsolve-mystery"]

    def words(self, say: Wording) -> Text:
        return _("shuffle a solved Mystery back into its deck")

    def resolve(self, table: Table, cause: Cause) -> Procedure[None]:
        names = table.content.mysteries
        chosen = yield from choose(
            "which-mystery",
            _("Which solved Mystery is shuffled back?"),
            lambda: [Option(mystery, names[mystery].name) for mystery in table.solved],
        )
        if chosen:
            table.solved.remove(chosen)
            table.state.mystery_deck.shuffle_in(chosen)
            name = names[chosen].name
            yield detail(_("Shuffle {mystery} back into the Mystery deck", mystery=name))
            yield from mysteries.next_mystery(table)


class Reckon(Effect):
    do: Literal["reckon"]
    of: Literal["monsters", "mythos", "ancient-one"]
    times: PositiveInt = 1

    def words(self, say: Wording) -> Text:
        whose = {
            "monsters": _("every Monster"),
            "mythos": _("every Mythos card"),
            "ancient-one": _("the Ancient One sheet"),
        }[self.of]
        return ngettext(
            "resolve the Reckoning of {whose}",
            "resolve the Reckoning of {whose} {n} times",
            self.times,
            whose=whose,
        )

    def resolve(self, table: Table, cause: Cause) -> Procedure[None]:
        due = [one for one in reckoning.listed(table) if one.of == self.of]
        for one in due * self.times:
            yield from reckoning.reckon(table, one)
