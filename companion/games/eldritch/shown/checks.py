"""Check table: what should be on the table, one kind of thing at a time."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from companion.engine.view import Check, Offer
from companion.games.eldritch.nouns import OMENS, counted
from companion.games.eldritch.rules import mysteries
from companion.games.eldritch.rules.doom import omen_space
from companion.games.eldritch.rules.setup import STAGES, colours
from companion.games.eldritch.shown import fix_menus, report_menus
from companion.games.eldritch.shown.offers import menu
from companion.games.eldritch.table import Table
from companion.text import Joined, Text, _, all_of, labelled


def checks(table: Table) -> tuple[Check, ...]:
    state = table.state

    def check(
        title: Text,
        lines: Iterable[Text],
        fix: Callable[[Table], Iterable[Offer]],
        places: Iterable[str | None] = (),
    ) -> Check:
        marked = tuple(place for place in places if place)
        return Check(title, tuple(lines) or (_("None"),), menu(title, partial(fix, table)), marked)

    gates = [
        labelled(table.space(g.space), OMENS[table.content.gates[g.token]]) for g in state.gates
    ]
    monsters = dict.fromkeys(monster.space for monster in state.monsters)
    clues, eldritch = Counter(clue.space for clue in state.clues), Counter(state.eldritch)
    return (
        check(_("Doom and the Omen"), _tracks(table), fix_menus.tracks),
        check(_("Gates"), gates, fix_menus.gates, (gate.space for gate in state.gates)),
        check(
            _("Monsters"), (_monsters_on(table, s) for s in monsters), fix_menus.monsters, monsters
        ),
        check(
            _("Clues"),
            (labelled(table.space(space), counted("clue", n)) for space, n in clues.items()),
            report_menus.clues,
            clues,
        ),
        check(
            _("Eldritch tokens"),
            [
                *(labelled(table.space(s), counted("eldritch", n)) for s, n in eldritch.items()),
                _("Those that the players place themselves are not tracked"),
            ],
            fix_menus.eldritch,
            eldritch,
        ),
        check(
            _("Mysteries"),
            _mysteries(table),
            fix_menus.mystery_cards,
            [table.mystery.space] if table.mystery else [],
        ),
        check(
            _("Mythos cards in play"),
            _cards(table),
            fix_menus.cards,
            (c.space for c in state.cards),
        ),
        check(_("Mythos deck"), _deck(table), fix_menus.deck),
    )


def _tracks(table: Table) -> Iterator[Text]:
    state = table.state
    yield labelled(_("Doom"), state.doom)
    yield labelled(_("Omen"), omen_space(table, state.omen))
    if state.omen_tokens:
        yield labelled(_("Eldritch tokens on the comet"), state.omen_tokens)
    yield labelled(table.ancient_one.name, _("awake") if state.awake else _("asleep"))
    if state.sheet.tokens:
        yield labelled(_("On the sheet"), counted(table.side.token, state.sheet.tokens))
    if state.sheet.gates:
        yield labelled(_("On the sheet"), counted("gate", len(state.sheet.gates)))
    if table.side.rule:
        yield table.side.rule


def _monsters_on(table: Table, space: str) -> Text:
    names = [table.monster_name(m.kind) for m in table.state.monsters if m.space == space]
    return labelled(table.space(space), all_of(names))


def _mysteries(table: Table) -> Iterator[Text]:
    if table.mystery:
        yield labelled(table.mystery.name, mysteries.progress(table))
    for solved in table.solved:
        yield labelled(table.content.mysteries[solved].name, _("solved"))


def _cards(table: Table) -> Iterator[Text]:
    for played in table.in_play():
        card = table.content.cards[played.card]
        parts = [counted(card.token, played.tokens)] if played.tokens else []
        if played.space:
            parts.append(_("Rumor token on {space}", space=table.space(played.space)))
        yield labelled(card.name, Joined(tuple(parts), ", ")) if parts else card.name


def _deck(table: Table) -> Iterator[Text]:
    groups = table.state.mythos_deck.groups
    for name, stage, group in zip(STAGES, table.ancient_one.stages, groups, strict=True):
        if group.size:
            left = dict(zip(stage, group.unseen.values(), strict=True))
            yield labelled(_("Stage {stage}", stage=name), colours(left))
