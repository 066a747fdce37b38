"""What the players enter from a card that they read. It befalls the reader, unless they say."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from companion.engine.actions import Actions
from companion.engine.components import find
from companion.engine.lines import Line, aside, heading
from companion.engine.procedures import Procedure
from companion.errors import IllegalInput
from companion.games.eldritch.effects import Skill
from companion.games.eldritch.investigators import (
    changes,
    combat,
    fate,
    gaining,
    moves,
    nouns,
    sheets,
    testing,
    tokens,
    wards,
)
from companion.games.eldritch.investigators.play import encounters, finding, phases
from companion.games.eldritch.investigators.play.finding import sheet_named
from companion.games.eldritch.investigators.pool import Trial
from companion.games.eldritch.investigators.powers import VITALS, Token
from companion.games.eldritch.investigators.sheets import TOKENS, party, told
from companion.games.eldritch.investigators.state import Encounter, Sheet
from companion.games.eldritch.nouns import SKILLS
from companion.games.eldritch.rules import clues
from companion.games.eldritch.rules.finding import clue_on, space_id
from companion.games.eldritch.table import Table
from companion.text import Text, _, all_of, concerning, labelled

Count: TypeAlias = Annotated[int, Field(ge=1, le=20)]
Loss: TypeAlias = Annotated[int, Field(ge=0, le=20)]
Change: TypeAlias = Annotated[int, Field(ge=-20, le=20)]
Who: TypeAlias = str | None

action = Actions()


def _named(table: Table, sheet: Sheet, text: Text) -> Line:
    """Names the act for undo. The lines that follow tell what came of it."""
    return aside(concerning(sheets.short(table, sheet.investigator), text))


def _encounter_of(table: Table, sheet: Sheet) -> Encounter | None:
    team = party(table)
    return team.turn.encounter if team.active is sheet and not team.backs else None


@action
def test(
    table: Table, skill: Skill, modifier: Change = 0, investigator: Who = None
) -> Procedure[None]:
    sheet, team = sheet_named(table, investigator), party(table)
    trial = Trial(sheet.investigator, skill, modifier)
    if encounter := _encounter_of(table, sheet):
        trial.occasions = encounters.occasions(encounter)
    for back in team.backs[-1:]:
        if back.card and back.investigator == sheet.investigator:
            trial.occasions = sheets.card(table, back.card).kinds
    yield _named(table, sheet, _("test {skill}", skill=SKILLS[skill]))
    yield from testing.run(table, trial)


@action
def adjust_pool(table: Table, by: Change) -> Procedure[None]:
    if not (extra := party(table).extra_dice):
        raise IllegalInput(_("Dice are added before a test is rolled"))
    yield aside(labelled(_("Dice"), nouns.signed(by)))
    extra[-1] += by


@action
def gain(table: Table, what: str, count: Count = 1, investigator: Who = None) -> Procedure[None]:
    """A token, a card by name, or a card drawn by deck or trait."""
    sheet = sheet_named(table, investigator)
    if what in TOKENS:
        yield _named(table, sheet, _("gain {things}", things=nouns.tokens(what, count)))
        if what == "clue" and (encounter := _encounter_of(table, sheet)):
            encounter.clues += count
        yield from tokens.change(table, sheet.investigator, what, count)
        return
    what = finding.kind_named(table, what)
    yield _named(table, sheet, _("gain {things}", things=nouns.kind(table.content, what)))
    for _card in range(count):
        yield from gaining.gain(table, sheet.investigator, what)


@action
def take_clue(table: Table, space: str | int, investigator: Who = None) -> Procedure[None]:
    sheet = sheet_named(table, investigator) if investigator else finding.concerned(table)
    clue = clue_on(table, space)
    yield heading(labelled(_("Clue taken"), table.space(clue.space)), clue.space)
    clues.take_clue(table, clue)
    if sheet is None:  # every investigator has fallen since
        return
    if encounter := _encounter_of(table, sheet):
        encounter.clues += 1
    yield from tokens.change(table, sheet.investigator, "clue", 1)


@action
def lose(
    table: Table, health: Loss = 0, sanity: Loss = 0, investigator: Who = None
) -> Procedure[None]:
    sheet, loss = (
        sheet_named(table, investigator),
        zip(VITALS, (health, sanity), strict=True),
    )
    if not (things := [nouns.tokens(vital, n) for vital, n in loss if n]):
        raise IllegalInput(_("Say how much Health or Sanity"))
    yield _named(table, sheet, _("lose {things}", things=all_of(things)))
    yield from wards.lose(table, sheet.investigator, health, sanity)


@action
def spend(
    table: Table, token: Token, count: Count = 1, investigator: Who = None
) -> Procedure[None]:
    sheet = sheet_named(table, investigator)
    if not tokens.can_spend(table, sheet.investigator, token, count):
        raise IllegalInput(_("Nobody spends what they lack, nor their last Health or Sanity"))
    yield _named(table, sheet, _("spend {things}", things=nouns.tokens(token, count)))
    yield from testing.spend(table, sheet.investigator, token, count)


@action
def adjust(table: Table, token: Token, by: Change, investigator: Who = None) -> Procedure[None]:
    """A counter of the sheet, which no power answers."""
    sheet = sheet_named(table, investigator)
    yield _named(table, sheet, labelled(nouns.TOKENS[token], nouns.signed(by)))
    yield from tokens.change(table, sheet.investigator, token, by)


@action
def improve(table: Table, skill: Skill, investigator: Who = None) -> Procedure[None]:
    return _step(table, sheet_named(table, investigator), skill, 1)


@action
def impair(table: Table, skill: Skill, investigator: Who = None) -> Procedure[None]:
    return _step(table, sheet_named(table, investigator), skill, -1)


def _step(table: Table, sheet: Sheet, skill: Skill, by: int) -> Procedure[None]:
    if not changes.can_improve(table, sheet.investigator, skill, by):
        raise IllegalInput(_("{skill} can go no further", skill=SKILLS[skill]))
    yield _named(table, sheet, labelled(SKILLS[skill], nouns.signed(by)))
    yield from changes.improve(table, sheet.investigator, skill, by)


@action
def delay(table: Table, investigator: Who = None) -> Procedure[None]:
    sheet = sheet_named(table, investigator)
    yield _named(table, sheet, _("Delayed"))
    yield from changes.delay(table, sheet.investigator)


@action
def move_investigator(table: Table, to: str | int, investigator: Who = None) -> Procedure[None]:
    sheet, end = sheet_named(table, investigator), space_id(table, to)
    yield _named(table, sheet, table.space(end))
    yield from moves.move(table, sheet.investigator, end)


@action
def ambush(table: Table, monster: str | None = None, investigator: Who = None) -> Procedure[None]:
    sheet = sheet_named(table, investigator)
    kind = find(monster, table.content.monsters).id if monster else None
    yield _named(table, sheet, _("Ambush"))
    yield from combat.ambush(table, sheet.investigator, kind)


@action
def defeat_investigator(table: Table, investigator: Who = None) -> Procedure[None]:
    return fate.defeat(table, sheet_named(table, investigator).investigator, *VITALS)


@action
def devour_investigator(table: Table, investigator: Who = None) -> Procedure[None]:
    return fate.devour(table, sheet_named(table, investigator).investigator)


@action
def pass_lead(table: Table, to: str) -> Procedure[None]:
    team, sheet = party(table), sheet_named(table, to)
    if not team.fresh or team.busy:
        raise IllegalInput(_("The Lead token is passed between two rounds"))
    if sheet.space is None:
        raise IllegalInput(_("The Lead token cannot go to someone who is off the board"))
    yield told(table, sheet.investigator, _("take the Lead token"))
    team.lead = sheet.investigator
    yield from phases.begin_actions(table)


@action
def end_mission(
    table: Table, outcome: Literal["reward", "consequence"], investigator: Who = None
) -> Procedure[None]:
    sheet = sheet_named(table, investigator)
    if sheet.story != "mission":
        raise IllegalInput(_("Only a Personal Mission leads to a Reward or a Consequence"))
    sheet.story = outcome
    kept = _("keep the {card} to the end of the game", card=nouns.STORIES[outcome])
    yield told(table, sheet.investigator, kept)
