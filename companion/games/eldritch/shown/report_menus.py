"""The buttons that are always in view: two touches for what is usual, three for the rest."""

from collections.abc import Iterator
from functools import partial

from companion.engine.inputs import Argument, act
from companion.engine.view import Menu, Offer, Opens
from companion.games.eldritch.nouns import OMEN_COLOURS, OMENS, counted
from companion.games.eldritch.rules.defeats import immunity
from companion.games.eldritch.rules.doom import omen_space
from companion.games.eldritch.rules.finding import card_name
from companion.games.eldritch.rules.monsters import distinct, is_free
from companion.games.eldritch.rules.reports import closing_bans
from companion.games.eldritch.shown import board_menus
from companion.games.eldritch.shown.mystery_menu import mystery_menu
from companion.games.eldritch.shown.offers import (
    menu,
    ordinary_monsters,
    spaces,
    which_gate,
    which_monster,
)
from companion.games.eldritch.shown.sheet import sheet
from companion.games.eldritch.state import InPlay
from companion.games.eldritch.table import Table
from companion.games.eldritch.wording import wording
from companion.text import Capitalised, Text, _, dotted, labelled

USUAL_STEPS = (1, 2, 3)


def reports(table: Table) -> tuple[Offer, ...]:
    return (
        Offer(_("Gates"), lambda: gates(table), icon="gate"),
        Offer(_("Monsters"), menu(_("Monsters"), lambda: monsters(table)), icon="monster"),
        Offer(_("Clues"), menu(_("Clues"), lambda: clues(table)), icon="clue"),
        Offer(_("Mystery"), lambda: mystery_menu(table), icon="mystery"),
        Offer(_("Rumors"), lambda: _in_play(table), icon="rumor"),
        Offer(_("Doom"), menu(_("Doom and the Omen"), lambda: _doom(table)), icon="doom"),
        Offer(
            _("Fallen"),
            menu(_("An investigator has fallen"), lambda: _fallen(table)),
            icon="investigator",
        ),
        Offer(_("Board"), menu(_("Board"), lambda: board_menus.board(table)), icon="expedition"),
    )


def move_or_discard(table: Table, piece: str, name: Text, **which: Argument) -> tuple[Offer, Offer]:
    def ends() -> Iterator[Offer]:
        for space in table.content.space:
            if piece != "clue" or space.id not in table.state.devastated:
                yield Offer(space.name, act(f"move-{piece}", **which, to=space.id))

    return (
        Offer(_("Move"), menu(_("Move {piece} to…", piece=name), ends), icon="move"),
        Offer(_("Discard"), act(f"discard-{piece}", **which), icon="discard"),
    )


def gates(table: Table) -> Menu:
    offers = [
        Offer(
            table.space(gate.space),
            act("close-gate", **which_gate(table, gate)),
            _("Close the Gate"),
            icon=(omen := table.content.gates[gate.token]),
            colour=OMEN_COLOURS[omen],
            place=gate.space,
            extras=move_or_discard(table, "gate", _("the Gate"), **which_gate(table, gate)),
        )
        for gate in table.state.gates
    ]
    spawn = Offer(_("Spawn a Gate"), act("spawn-gate"), _("With its Monster"), icon="plus")
    return Menu(_("Gates"), (*offers, spawn), tuple(closing_bans(table, *table.state.gates)))


def monsters(table: Table) -> Iterator[Offer]:
    for monster in distinct(table.state.monsters):
        name, which = table.monster_name(monster.kind), which_monster(monster)
        extras = move_or_discard(table, "monster", name, **which)
        alike = [m.space for m in table.monsters_of(monster.kind)].count(monster.space)
        label = name if alike == 1 else _("{monster} (1 of {n})", monster=name, n=alike)
        if immunity(table, monster):
            yield Offer(
                label, extras[0].then, _("Immune: move it"), "monster", "red", monster.space
            )
            continue
        yield Offer(
            label,
            act("defeat-monster", **which),
            dotted(_("Defeat it"), table.space(monster.space)),
            place=monster.space,
            colour="red" if table.is_epic(monster.kind) else None,
            extras=extras[:1] if table.is_epic(monster.kind) else extras,
        )
    anywhere = Offer(_("A random space"), act("spawn-monster"), icon="dice")
    where = spaces(
        table, _("Spawn a Monster on…"), lambda s: act("spawn-monster", space=s), anywhere
    )
    yield Offer(_("Spawn a Monster"), where, icon="plus")
    named = _("Spawn a named Monster")
    yield Offer(named, menu(named, lambda: _named(table)), icon="plus")


def _named(table: Table) -> Iterator[Offer]:
    """Those set aside first, since effects name them most."""

    def where(kind: str) -> Opens:
        anywhere = Offer(_("A random space"), act("spawn-monster", monster=kind), icon="dice")
        name = table.monster_name(kind)
        return spaces(table, name, lambda s: act("spawn-monster", monster=kind, space=s), anywhere)

    for kind in sorted(table.content.monster, key=lambda kind: kind.id not in table.kept_aside):
        if is_free(table, kind.id):
            yield Offer(kind.name, where(kind.id), colour="red" if kind.epic else None)


def clues(table: Table) -> Iterator[Offer]:
    for space in dict.fromkeys(clue.space for clue in table.state.clues):
        extras = move_or_discard(table, "clue", _("the Clue"), space=space)
        take = act("take-clue", space=space)
        yield Offer(table.space(space), take, _("Gain the Clue"), "clue", "green", space, extras)
    yield Offer(_("Spawn a Clue"), act("spawn-clue"), _("At random"), icon="plus")
    where = spaces(table, _("Spawn a Clue on…"), lambda space: act("spawn-clue", space=space))
    yield Offer(_("Spawn a Clue on…"), where, icon="plus")


def _in_play(table: Table) -> Menu:
    offers = tuple(_cards(table))
    notes = () if offers else (_("No Rumor or Ongoing card is in play"),)
    return Menu(_("Mythos cards in play"), offers, notes)


def _cards(table: Table) -> Iterator[Offer]:
    for played in table.in_play():
        card, name = table.content.cards[played.card], card_name(table, played)
        more = Offer(_("Details"), _card(table, played), icon="more")
        tokens = [counted(card.token, played.tokens)] if played.tokens else []
        tokens += [counted("clue", played.clues)] if played.clues else []
        if card.trait == "rumor":
            then, what = act("solve-rumor", card=name), _("Solve the Rumor")
        else:
            then, what = act("discard-card", card=name), _("Discard the card")
        yield Offer(
            card.name, then, dotted(what, *tokens), "rumor", card.colour, played.space, (more,)
        )


def _card(table: Table, played: InPlay) -> Opens:
    card, name = table.content.cards[played.card], card_name(table, played)

    def offers() -> Iterator[Offer]:
        if card.clues_needed is not None:
            yield from _clue_offers(table, played)
        yield from _token_offers(card.token, played.tokens, card=name)
        for monster in ordinary_monsters(table) if card.token == "toughness" else ():
            if monster.space == played.space:
                put = act("put-monster-on-card", card=name, **which_monster(monster))
                yield Offer(table.monster_name(monster.kind), put, _("Onto this card"), "monster")
        yield Offer(_("Discard the card"), act("discard-card", card=name), icon="discard")

    rules = map(Capitalised, wording(table).rules(card))
    return menu(labelled(card.name, counted(card.token, played.tokens)), offers, *rules)


def _clue_offers(table: Table, played: InPlay) -> Iterator[Offer]:
    card, put = table.content.cards[played.card], partial(act, "put-clue-on-card", card=played.card)
    so_far = _("{done} of {total}", done=played.clues, total=table.count(card.clues_needed or 0))
    if "clue" not in card.solve_at:
        yield Offer(_("Add {tokens}", tokens=counted("clue", 1)), put(), so_far, "clue", "green")
        return
    for space in dict.fromkeys(clue.space for clue in table.state.clues):
        onto = dotted(_("Onto this card"), so_far)
        yield Offer(table.space(space), put(space=space), onto, "clue", "green", space)


def _token_offers(token: str, held: int, **which: Argument) -> Iterator[Offer]:
    for by in USUAL_STEPS:
        label = _("Add {tokens}", tokens=counted(token, by))
        yield Offer(label, act("change-tokens", by=by, **which), icon="plus")
    for by in USUAL_STEPS[:held]:
        label = _("Remove {tokens}", tokens=counted(token, by))
        yield Offer(label, act("change-tokens", by=-by, **which), icon="minus")


def _doom(table: Table) -> Iterator[Offer]:
    state = table.state
    for by in USUAL_STEPS:
        yield Offer(
            Capitalised(_("Doom advances by {n}", n=by)),
            act("advance-doom", by=by),
            None,
            "doom",
            "red",
        )
    for by in USUAL_STEPS if table.doom_runs or table.side.instead_of_retreat else ():
        yield Offer(
            Capitalised(_("Doom retreats by {n}", n=by)),
            act("retreat-doom", by=by),
            None,
            "doom",
            "green",
        )
    yield Offer(
        _("The Omen advances"), act("advance-omen"), _("Matching Gates advance Doom"), "redo"
    )
    if any(trigger.omen == "eclipse" for trigger in table.side.on_omen):
        track = table.content.omen
        steps = (track.index("eclipse") - state.omen) % len(track) or len(track)
        to_red = Capitalised(_("the Omen advances to the {omen}", omen=OMENS["eclipse"]))
        yield Offer(to_red, act("advance-omen", by=steps), None, "eclipse", "red")
    moves = menu(_("The Omen moves to…"), lambda: omens(table))
    yield Offer(_("The Omen moves to…"), moves, _("Doom stays"), "move")
    if table.ancient_one.omen_tokens:
        more = act("add-omen-token")
        yield Offer(
            _("Add a token to the comet"), more, counted("eldritch", state.omen_tokens), "plus"
        )
    if state.awake or state.sheet.tokens:
        tokens = counted(table.side.token, state.sheet.tokens)
        held = labelled(table.ancient_one.name, tokens)
        yield Offer(
            _("Tokens on the sheet"),
            menu(held, lambda: _token_offers("token", state.sheet.tokens)),
            tokens,
            "more",
        )
    yield Offer(table.ancient_one.name, lambda: sheet(table), _("Read its sheet"), "card")


def omens(table: Table) -> Iterator[Offer]:
    for position, omen in enumerate(table.content.omen):
        name = Capitalised(omen_space(table, position))
        yield Offer(name, act("move-omen", to=position + 1), icon=omen, colour=OMEN_COLOURS[omen])


def _fallen(table: Table) -> Iterator[Offer]:
    cost: Text | None = Capitalised(_("Doom advances by {n}", n=1)) if table.doom_runs else None
    if table.eliminates:
        cost = _("That player is eliminated")
    yield Offer(_("Investigator defeated"), act("defeat-investigator"), cost, "investigator")
    yield Offer(_("Investigator devoured"), act("devour-investigator"), cost, "monster")
