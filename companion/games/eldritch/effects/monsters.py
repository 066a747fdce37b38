"""Effects that spawn, wound and discard Monsters."""

from dataclasses import replace
from typing import Literal

from companion.engine.lines import detail
from companion.engine.procedures import Procedure
from companion.games.eldritch.effects import Amount, Effect, Effects
from companion.games.eldritch.effects.branches import told
from companion.games.eldritch.effects.gates import NO_MORE
from companion.games.eldritch.effects.places import place_words, sites_at
from companion.games.eldritch.investigators import reach
from companion.games.eldritch.rules import defeats, monsters
from companion.games.eldritch.table import Cause, Table
from companion.games.eldritch.wording import Wording, in_turn
from companion.text import Text, _, labelled, one_of


class SpawnMonster(Effect):
    do: Literal["spawn-monster"]
    at: str
    count: Amount = 1
    named: tuple[str, ...] = ()  # one of these, rather than one from the cup
    then: Effects = ()  # only if one came
    after: Effects = ()  # in any case, with its space as "there"

    def words(self, say: Wording) -> Text:
        what = say.things("monster", self.count)
        if self.named:
            what = one_of(map(say.monster, self.named))
        spawning = _("spawn {what} on {space}", what=what, space=place_words(say, self.at))
        return in_turn([spawning, *map(say.effect, self.after)])

    def resolve(self, table: Table, cause: Cause) -> Procedure[None]:
        came, space = False, None
        for site in (yield from sites_at(table, self.at, cause)):
            space = site()
            for _monster in range(table.count(self.count, cause)):
                if site() is None:
                    break
                if self.named:
                    came |= yield from monsters.spawn_named(table, self.named, site)
                else:
                    came |= yield from monsters.spawn_monster(table, site)
        if came:
            yield from table.resolve(self.then, cause)
        yield from table.resolve(self.after, replace(cause, space=space))


class Surge(Effect):
    do: Literal["surge"]
    at: str

    def words(self, say: Wording) -> Text:
        return _("a Monster surge on {space}", space=place_words(say, self.at))

    def resolve(self, table: Table, cause: Cause) -> Procedure[None]:
        for site in (yield from sites_at(table, self.at, cause)):
            for _monster in range(table.state.reference["surge"]):
                if site():
                    yield from monsters.spawn_monster(table, site)


class DiscardMonster(Effect):
    do: Literal["discard-monster"]
    by: Literal["lead", "them"] = "lead"
    then: Effects = ()

    def words(self, say: Wording) -> Text:
        by_lead = self._is_by_lead(say.cause)
        first = _("the Lead discards a Monster") if by_lead else _("discard any Monster")
        return in_turn([first, *map(say.effect, self.then)])

    def _is_by_lead(self, cause: Cause | None) -> bool:
        """Among one investigator's deeds, the choice is theirs."""
        return self.by == "lead" and not (cause and cause.who)

    def resolve(self, table: Table, cause: Cause) -> Procedure[None]:
        prompt: Text = _("Which Monster is discarded?")
        if self._is_by_lead(cause):
            prompt = _("Which Monster does the Lead discard?")
            if any(not table.is_epic(monster.kind) for monster in table.state.monsters):
                yield told(table, self, cause)  # what it will cost
        elif cause.who:
            prompt = labelled(reach.short(table, cause.who), _("which Monster is discarded?"))
        if (monster := (yield from monsters.choose_monster(table, "discard", prompt))) is None:
            yield detail(_("No Monster can be discarded, so nothing happens"))
            return
        yield from monsters.discard_monster(table, monster)
        if self.then:
            toughness = yield from monsters.learn_toughness(table, monster.kind)
            yield from table.resolve(self.then, replace(cause, number=toughness))


class NoteDiscardedMonsters(Effect):
    """At upkeep only: the whole game has discarded them itself."""

    do: Literal["note-discarded-monsters"]
    most: Amount

    def words(self, say: Wording) -> Text:
        return _("say which Monsters were discarded")

    def resolve(self, table: Table, cause: Cause) -> Procedure[None]:
        prompt = _("Does an investigator discard a Monster?")
        for _investigator in range(0 if reach.tracked(table) else table.count(self.most, cause)):
            chosen = yield from monsters.choose_monster(table, "discard", prompt, NO_MORE)
            if chosen is None:
                return
            yield from monsters.discard_monster(table, chosen)


class WoundAny(Effect):
    do: Literal["wound-any"]
    health: Amount

    def words(self, say: Wording) -> Text:
        health = say.things("health", self.health)
        return _("a Monster of the Lead's choice loses {things}", things=health)

    def resolve(self, table: Table, cause: Cause) -> Procedure[None]:
        if not table.state.monsters:
            yield detail(_("There is no Monster, so nothing happens"))
            return
        yield told(table, self, cause)
        prompt = _("Which Monster is wounded?")
        choosing = monsters.choose_monster(table, "wound", prompt, among=lambda _monster: True)
        if monster := (yield from choosing):
            yield from defeats.wound_monster(table, monster, table.count(self.health, cause))


class Heal(Effect):
    do: Literal["heal"]
    what: Literal["this", "every-monster"]

    def words(self, say: Wording) -> Text:
        if self.what == "this":
            return _("it recovers all its Health")
        return _("every Monster recovers all its Health")

    def resolve(self, table: Table, cause: Cause) -> Procedure[None]:
        for monster in table.state.monsters:
            if self.what == "every-monster" or monster.uid == cause.monster:
                monster.wounds = 0
        yield told(table, self, cause)
