"""Verbs that choose an investigator, move one, or change their sheet."""

from itertools import permutations
from typing import Literal

from pydantic import PositiveInt

from companion.engine.procedures import Procedure, choose
from companion.engine.questions import Option
from companion.games.eldritch.effects import Deed, Deeds, Skill
from companion.games.eldritch.investigators import changes, moves, nouns, sheets, tokens
from companion.games.eldritch.investigators.powers import VITALS, Vital
from companion.games.eldritch.investigators.uses import befall, is_of_use
from companion.games.eldritch.nouns import SKILLS
from companion.games.eldritch.table import Cause, Table
from companion.games.eldritch.wording import Wording
from companion.text import Joined, Text, _, all_of, labelled, ngettext, one_of

_WHOM: dict[str, Text] = {
    "here": _("someone on their space"),
    "all-here": _("everyone on their space"),
    "other-here": _("another investigator on their space"),
    "anyone": _("any investigator"),
    "other": _("another investigator"),
    "all-others": _("each other investigator"),
}
_PATHS: dict[str, Text] = {"train": _("Train"), "ship": _("Ship"), "uncharted": _("Uncharted")}
_ONTO: dict[str, Text] = {
    "gate": _("may move to any Gate"),
    "matching-gate": _("may move to a Gate that matches the Omen"),
    "clue-or-gate": _("may move to any Clue or Gate"),
    "nearest-monster": _("may move to the nearest Monster"),
}


class Someone(Deed):
    do: Literal["someone"]
    who: Literal["here", "all-here", "other-here", "anyone", "other", "all-others"]
    then: Deeds

    def words(self, say: Wording) -> Text:
        return labelled(_WHOM[self.who], say.effects(self.then))

    def is_possible(self, table: Table, who: str, cause: Cause) -> bool:
        return bool(self._candidates(table, who, cause))

    def _candidates(self, table: Table, who: str, cause: Cause) -> list[str]:
        here = sheets.on(table, sheets.space(table, who))
        return [
            one
            for one in (here if self.who.endswith("here") else sheets.on_board(table))
            if not (one == who and "other" in self.who)
            if is_of_use(table, self.then, one, cause)
        ]

    def befall(self, table: Table, who: str, cause: Cause) -> Procedure[None]:
        def options() -> list[Option]:
            return [sheets.option(table, one) for one in self._candidates(table, who, cause)]

        if self.who.startswith("all"):
            for one in self._candidates(table, who, cause):
                yield from befall(table, self.then, one, cause)
        elif chosen := (yield from choose("whom", labelled(cause.name, _("for whom?")), options)):
            yield from befall(table, self.then, chosen, cause)


class Journey(Deed):
    do: Literal["journey"]
    steps: PositiveInt | None = None  # at most
    by: tuple[Literal["train", "ship", "uncharted"], ...] = ()
    onto: Literal["gate", "matching-gate", "clue-or-gate", "nearest-monster"] | None = None

    def words(self, say: Wording) -> Text:
        if self.onto or not self.steps:
            return _ONTO.get(self.onto or "", _("may move anywhere"))
        move = ngettext("may move {n} space", "may move up to {n} spaces", self.steps)
        paths = _("by a path of type {type}", type=one_of(_PATHS[kind] for kind in self.by))
        return Joined((move, paths)) if self.by else move

    def is_possible(self, table: Table, who: str, cause: Cause) -> bool:
        return bool(self._ends(table, who))

    def _ends(self, table: Table, who: str) -> list[str]:
        state, here = table.state, sheets.space(table, who)
        if here is None or sheets.quirk(table, who, "cannot-move"):
            return []
        ends = moves.within(table, here, self.steps, self.by)
        wanted = {
            "gate": [gate.space for gate in state.gates],
            "matching-gate": [gate.space for gate in table.matching_gates()],
            "clue-or-gate": [piece.space for piece in (*state.gates, *state.clues)],
            "nearest-monster": table.map.nearest(here, (m.space for m in state.monsters)),
            None: ends,
        }[self.onto]
        return [space for space in table.content.spaces if space in ends and space in wanted]

    def befall(self, table: Table, who: str, cause: Cause) -> Procedure[None]:
        end = yield from choose(
            "journey",
            _("Where does {who} go?", who=sheets.short(table, who)),
            lambda: [Option("stay", _("Stay")), *table.space_options(self._ends(table, who))],
        )
        if end and end != "stay":
            yield from moves.move(table, who, end)


class Escort(Deed):
    """They go, or another investigator on their space, or both to the same place."""

    do: Literal["escort"]
    by: tuple[Literal["train", "ship", "uncharted"], ...]

    def words(self, say: Wording) -> Text:
        paths = _("by a path of type {type}", type=one_of(_PATHS[kind] for kind in self.by))
        return _("they, another on their space, or both move 1 space {paths}", paths=paths)

    def is_possible(self, table: Table, who: str, cause: Cause) -> bool:
        return bool(moves.within(table, sheets.space(table, who), 1, self.by))

    def befall(self, table: Table, who: str, cause: Cause) -> Procedure[None]:
        here = sheets.space(table, who)
        others = [one for one in sheets.on(table, here) if one != who]
        groups = [[who], *([one] for one in others), *([who, one] for one in others)]
        names = [Option(" ".join(g), all_of(sheets.short(table, i) for i in g)) for g in groups]
        going = yield from choose("escort", _("Who moves?"), lambda: names)
        ends = table.space_options(moves.within(table, here, 1, self.by))
        if going and (end := (yield from choose("journey", _("Where to?"), lambda: ends))):
            for one in going.split():
                yield from moves.move(table, one, end)


class Tutor(Deed):
    do: Literal["tutor"]

    def words(self, say: Wording) -> Text:
        return _("another on their space improves a skill that is no higher than theirs")

    def is_possible(self, table: Table, who: str, cause: Cause) -> bool:
        return bool(self._lessons(table, who))

    def _lessons(self, table: Table, who: str) -> dict[str, tuple[str, Skill]]:
        return {
            f"{pupil} {skill}": (pupil, skill)
            for pupil in sheets.on(table, sheets.space(table, who))
            for skill in SKILLS
            if pupil != who and changes.can_improve(table, pupil, skill)
            if sheets.skill(table, pupil, skill) <= sheets.skill(table, who, skill)
        }

    def befall(self, table: Table, who: str, cause: Cause) -> Procedure[None]:
        def options() -> list[Option]:
            return [
                Option(id_, SKILLS[skill], sheets.short(table, pupil), icon=skill)
                for id_, (pupil, skill) in self._lessons(table, who).items()
            ]

        if chosen := (yield from choose("tutor", _("Which skill is improved?"), options)):
            yield from changes.improve(table, *self._lessons(table, who)[chosen])


class RecoverAll(Deed):
    do: Literal["recover-all"]
    what: tuple[Vital, ...]

    def words(self, say: Wording) -> Text:
        return _("recover all {things}", things=all_of(nouns.TOKENS[vital] for vital in self.what))

    def befall(self, table: Table, who: str, cause: Cause) -> Procedure[None]:
        for vital in self.what:
            if sheet := sheets.sheet_of(table, who):
                yield from tokens.change(table, who, vital, sheet.most[vital])


class Convert(Deed):
    do: Literal["convert"]

    def words(self, say: Wording) -> Text:
        return _("spend Health to recover as much Sanity, or the reverse")

    def is_possible(self, table: Table, who: str, cause: Cause) -> bool:
        return bool(self._swaps(table, who))

    def _swaps(self, table: Table, who: str) -> dict[str, tuple[Vital, Vital, int]]:
        if (sheet := sheets.sheet_of(table, who)) is None:
            return {}
        return {
            f"{n} {to}": (spent, to, n)
            for spent, to in permutations(VITALS)
            for n in range(1, min(sheet.has(spent) - 1, sheet.most[to] - sheet.has(to)) + 1)
        }

    def befall(self, table: Table, who: str, cause: Cause) -> Procedure[None]:
        def options() -> list[Option]:
            return [
                Option(
                    id_,
                    nouns.tokens(to, n),
                    _("for {price}", price=nouns.tokens(spent, n)),
                    icon=to,
                )
                for id_, (spent, to, n) in self._swaps(table, who).items()
            ]

        if chosen := (yield from choose("convert", _("Recover how much?"), options)):
            spent, to, number = self._swaps(table, who)[chosen]
            yield from tokens.change(table, who, spent, -number)
            yield from tokens.change(table, who, to, number)
