"""On-screen wording, generated from a card's data. Each verb gives its own clause."""

from collections.abc import Callable, Iterable

from companion.frozen import frozen
from companion.games.eldritch import things
from companion.games.eldritch.components import Content
from companion.games.eldritch.effects import Amount, Deed, Deeds, Thing
from companion.games.eldritch.effects.amounts import QUANTITIES, Sum
from companion.games.eldritch.mythos_cards import Ban, Moment, MythosCard, Token, Venue
from companion.games.eldritch.nouns import counted
from companion.games.eldritch.table import Cause, Table
from companion.text import Capitalised, Joined, Text, _, all_of, labelled, one_of

_TRAITS: dict[str, Text] = {"event": _("Event"), "ongoing": _("Ongoing"), "rumor": _("Rumor")}
_BANS: dict[Ban, Text] = {
    "rest": _("Nobody may Rest"),
    "full-rest": _("A Rest recovers Health or Sanity, never both"),
    "focus": _("Nobody may take the Focus action"),
    "reserve": _("The reserve stays empty"),
    "expedition": _("No Expedition encounters"),
    "close-gate": _("No Gate can be closed"),
}
_MOMENTS: dict[Moment, Text] = {
    "rest": _("Whoever Rests"),
    "acquire-assets": _("Whoever has taken the Acquire Assets action"),
    "expedition": _("Whoever has had an Expedition or Mystic Ruins encounter"),
    "one-research-clue": _("Whoever has gained exactly 1 Clue in a Research encounter"),
    "kill-here": _("Whoever defeats a Monster on its space"),
    "close-gate": _("Whoever has closed a Gate"),
    "defeat": _("Where an investigator is defeated"),
    "gate": _("When a Gate spawns"),
    "omen": _("When the Omen advances"),
    "instead-of-doom": _("Instead of the next advance of Doom"),
    "no-rumor-tokens": _("Once no Rumor in play has an Eldritch token"),
}
_VENUES: dict[Venue, Text] = {
    "expedition": _("the Active Expedition"),
    "ruins": _("the Mystic Ruins"),
    "gate": _("any Gate"),
    "clue": _("any Clue"),
}


@frozen
class Wording:
    """An amount not known yet reads "X (X = Rumors in play)".

    A table tells those that last the whole game, and a cause that is being resolved the others.
    """

    content: Content
    table: Table | None = None
    cause: Cause | None = None

    # Whole cards

    def card(self, card: MythosCard) -> Text:
        if card.blank:
            return _("Played by its icons. You read and apply its text.")
        if card.id not in self.content.worded:
            say = Wording(self.content)  # the same for every table
            parts = [_TRAITS[card.trait], *map(say.effect, card.effect), *say.rules(card)]
            self.content.worded[card.id] = Capitalised(sentences(parts))
        return self.content.worded[card.id]

    def standing(self, card: MythosCard) -> list[Text]:
        """What the players must keep in mind while a card is in play."""
        parts = [_BANS[ban] for ban in card.forbids]
        if card.surcharge:
            parts.append(_("Each Asset of the reserve costs {n} more", n=card.surcharge))
        if card.blocks_reserve:
            parts.append(_("Each token that it loses keeps a place of the reserve empty"))
        for debt, successes in card.loans.items():
            loan = _(
                "Acquire Assets: {thing} may be gained for {n} more successes",
                thing=self.any_one(debt),
                n=successes,
            )
            parts.append(loan)
        if card.artifact:
            parts.append(self.other_artifact(card.artifact))
        if card.guards_research:
            parts.append(_("A Research encounter takes place only after an ambush is won"))
        for moment, effects in card.after.items():
            parts.append(labelled(_MOMENTS[moment], self.effects(effects)))
        for held, effects in card.after_discarding.items():
            when = _("When they discard {thing}", thing=self.any_one(held))
            parts.append(labelled(when, self.effects(effects)))
        if card.while_in_play:
            parts.append(card.while_in_play)
        if card.encounter:
            parts.append(self._encounter(card, card.encounter))
        if solving := self._solving(card):
            parts.append(labelled(_("To solve"), solving))
        return parts

    def other_artifact(self, what: Thing) -> Text:
        return _(
            "Whoever would gain an Artifact may take {thing} instead", thing=self.things(what, 1)
        )

    def rules(self, card: MythosCard) -> list[Text]:
        """Those, and what the companion will do with it."""
        parts = self.standing(card)
        if card.reckoning and not card.blank:
            parts.append(labelled(_("Reckoning"), sentences(map(self.effect, card.reckoning))))
        if card.when_no_tokens:
            ending = sentences(map(self.effect, card.when_no_tokens))
            parts.append(labelled(_("With no token left"), ending))
        return parts

    def _solving(self, card: MythosCard) -> Text | None:
        if card.defeat:
            return _("defeat {monster}", monster=all_of(map(self.monster, card.defeat)))
        if card.needs is not None:
            return self.gather(card.token, card.needs)
        if card.clues_needed is not None:
            return self.gather("clue", card.clues_needed)
        return self._encounter(card, card.solve) if card.solve else None

    def _encounter(self, card: MythosCard, deeds: Deeds) -> Text:
        token = self.space(card.rumor_space) if card.rumor_space else _("its space")
        where = one_of(_VENUES.get(venue, token) for venue in card.solve_at)
        return _("as an encounter on {space}, {deeds}", space=where, deeds=self.effects(deeds))

    def gather(self, token: Token, needs: Amount) -> Text:
        return self.amount(needs, lambda n: _("gather {things} on it", things=counted(token, n)))

    # The parts that verbs are worded from

    def effect(self, effect: Deed) -> Text:
        return effect.words(self)

    def effects(self, effects: Deeds) -> Text:
        return in_turn(map(self.effect, effects))

    def together(self, effects: Deeds) -> Text:
        return all_of(map(self.effect, effects))

    def things(self, what: Thing, amount: Amount) -> Text:
        return self.amount(amount, lambda n: things.so_many(self.content, what, n))

    def bare(self, what: Thing) -> Text:
        return things.noun(self.content, what).one

    def several(self, what: Thing) -> Text:
        return things.noun(self.content, what).many

    def any_one(self, what: Thing) -> Text:
        return things.any_one(self.content, what)

    def per(self, text: Text, per: Thing | None) -> Text:
        return _("{things} per {each} held", things=text, each=self.bare(per)) if per else text

    def amount(self, amount: Amount, phrase: Callable[[int | str], Text]) -> Text:
        if isinstance(amount, int):
            return phrase(amount)
        name, more = (amount.of, f" + {amount.plus}") if isinstance(amount, Sum) else (amount, "")
        if self.table and self._is_known(name):
            return phrase(self.table.count(amount, self.cause))
        label = Joined((QUANTITIES[name].label, more), "")
        return _("{text} (X = {quantity})", text=phrase("X"), quantity=label)

    def _is_known(self, quantity: str) -> bool:
        return {
            "setup": True,
            "resolution": self.cause is not None,
            "found": self.cause is not None and self.cause.number is not None,
            "never": False,
        }[QUANTITIES[quantity].known]

    def space(self, space: str) -> Text:
        return self.content.spaces[space].name

    def monster(self, kind: str) -> Text:
        return self.content.monsters[kind].name


def wording(table: Table, cause: Cause | None = None) -> Wording:
    return Wording(table.all_content, table, cause)


def in_turn(parts: Iterable[Text]) -> Text:
    return Joined(tuple(parts), _(", then "))


def sentences(parts: Iterable[Text]) -> Text:
    first, *others = parts
    return Joined((first, *map(Capitalised, others)), ". ")


def clauses(parts: Iterable[Text]) -> Text:
    return Joined(tuple(parts), _("; "))
