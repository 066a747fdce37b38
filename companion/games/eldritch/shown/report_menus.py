"""The buttons that are always in view: two touches for what is usual, three for the rest."""

from collections.abc import Iterator

from companion.engine.inputs import Argument, act
from companion.engine.view import Menu, Offer, Opens
from companion.games.eldritch.nouns import OMEN_COLOURS, counted
from companion.games.eldritch.rules import mysteries
from companion.games.eldritch.rules.doom import omen_space
from companion.games.eldritch.rules.finding import card_name
from companion.games.eldritch.rules.monsters import describe, distinct
from companion.games.eldritch.rules.reports import closing_bans, is_immune
from companion.games.eldritch.shown.offers import menu, spaces
from companion.games.eldritch.state import InPlay, Monster, Placed
from companion.games.eldritch.table import Table
from companion.games.eldritch.wording import wording
from companion.text import Capitalised, Text, _, dotted, labelled, ngettext

USUAL_STEPS = (1, 2, 3)


def reports(table: Table) -> tuple[Offer, ...]:
    return (
        Offer(_("Gates"), lambda: gates(table), icon="gate"),
        Offer(_("Monsters"), menu(_("Monsters"), lambda: monsters(table)), icon="monster"),
        Offer(_("Clues"), menu(_("Clues"), lambda: clues(table)), icon="clue"),
        Offer(_("Mystery"), lambda: _mystery(table), icon="mystery"),
        Offer(_("Rumors"), menu(_("Mythos cards in play"), lambda: _cards(table)), icon="rumor"),
        Offer(_("Doom"), menu(_("Doom and the Omen"), lambda: _doom(table)), icon="doom"),
        Offer(_("Fallen"), menu(_("An investigator has fallen"), _fallen), icon="investigator"),
    )


def move_or_discard(table: Table, piece: str, name: Text, **which: Argument) -> tuple[Offer, Offer]:
    where = _("Move {piece} to…", piece=name)
    return (
        Offer(
            _("Move"),
            spaces(table, where, lambda to: act(f"move-{piece}", **which, to=to)),
            icon="move",
        ),
        Offer(_("Discard"), act(f"discard-{piece}", **which), icon="discard"),
    )


def gates(table: Table) -> Menu:
    offers = [
        Offer(
            table.space(gate.space),
            act("close-gate", **_which_gate(table, gate)),
            _("Gate closed"),
            icon=(omen := table.content.gates[gate.token]),
            colour=OMEN_COLOURS[omen],
            place=gate.space,
            extras=move_or_discard(table, "gate", _("the Gate"), **_which_gate(table, gate)),
        )
        for gate in table.state.gates
    ]
    spawn = Offer(_("Spawn a Gate"), act("spawn-gate"), _("With its Monster"), icon="plus")
    return Menu(_("Gates"), (*offers, spawn), tuple(closing_bans(table)))


def _which_gate(table: Table, gate: Placed) -> dict[str, Argument]:
    shared = [other.space for other in table.state.gates].count(gate.space) > 1
    return {"space": gate.space, "gate": gate.token} if shared else {"space": gate.space}


def monsters(table: Table) -> Iterator[Offer]:
    for monster in distinct(table.state.monsters):
        name, which = table.monster_name(monster.kind), _which(monster)
        extras = move_or_discard(table, "monster", name, **which)
        alike = [m.space for m in table.monsters_of(monster.kind)].count(monster.space)
        label = name if alike == 1 else _("{monster} (1 of {n})", monster=name, n=alike)
        if is_immune(table, monster):
            yield Offer(
                label, extras[0].then, _("Immune: move it"), "monster", "red", monster.space
            )
            continue
        yield Offer(
            label,
            act("defeat-monster", **which),
            dotted(_("Defeated"), table.space(monster.space)),
            place=monster.space,
            colour="red" if table.is_epic(monster.kind) else None,
            extras=extras[:1] if table.is_epic(monster.kind) else extras,
        )
    anywhere = Offer(_("A random space"), act("spawn-monster"), icon="dice")
    where = spaces(
        table, _("Spawn a Monster on…"), lambda s: act("spawn-monster", space=s), anywhere
    )
    yield Offer(_("Spawn a Monster"), where, icon="plus")


def _which(monster: Monster) -> dict[str, Argument]:
    return {"monster": monster.kind, "space": monster.space}


def clues(table: Table) -> Iterator[Offer]:
    for space in dict.fromkeys(clue.space for clue in table.state.clues):
        extras = move_or_discard(table, "clue", _("the Clue"), space=space)
        take = act("take-clue", space=space)
        yield Offer(table.space(space), take, _("Clue taken"), "clue", "green", space, extras)
    yield Offer(_("Spawn a Clue"), act("spawn-clue"), _("At random"), icon="plus")
    where = spaces(table, _("Spawn a Clue on…"), lambda space: act("spawn-clue", space=space))
    yield Offer(_("Spawn a Clue on…"), where, icon="plus")


def _mystery(table: Table) -> Menu:
    state, mystery, final = table.state, table.mystery, table.ancient_one.final
    title: Text = _("Mystery")
    offers: list[Offer] = []
    notes: list[Text] = []
    if mystery:
        title = labelled(mystery.name, mysteries.progress(table))
        notes.append(wording(table).goal(mystery))
        offers += _mystery_offers(table)
    if state.final == "begun":
        notes.append(labelled(_("Final Mystery"), wording(table).goal(final)))
        offers += _defeats(table, final.defeat)
        if not final.defeat:
            so_far = _("{done} of {total}", done=state.sheet.tokens, total=table.count(final.needs))
            offers.append(
                Offer(_("Final Mystery advanced"), act("advance-final-mystery"), so_far, "plus")
            )
    return Menu(title, tuple(offers), tuple(notes))


def _mystery_offers(table: Table) -> Iterator[Offer]:
    state, mystery = table.state, table.mystery
    assert mystery
    onto_card = _("Onto the Mystery")
    yield from _defeats(table, mystery.defeat)
    for gate in state.gates if mystery.token == "gate" else ():
        take = act("advance-mystery", **_which_gate(table, gate))
        yield Offer(table.space(gate.space), take, onto_card, "gate", "purple", gate.space)
    for space in dict.fromkeys(state.eldritch if mystery.from_board else ()):
        take = act("advance-mystery", space=space)
        yield Offer(table.space(space), take, onto_card, mystery.token, "purple", space)
    if mystery.token == "toughness":
        for monster in _ordinary(table):
            put = act("put-monster-on-mystery", **_which(monster))
            yield Offer(describe(table, monster), put, onto_card, place=monster.space)
    if not mystery.defeat:
        for by in range(1, 6) if mystery.token == "toughness" else (1,):
            add = _("Add {tokens}", tokens=counted(mystery.token, by))
            yield Offer(
                add,
                act("advance-mystery", by=by),
                _("Mystery advanced"),
                "plus",
                place=mystery.space,
            )
        if state.mystery and state.mystery.tokens:
            yield Offer(_("Take 1 off"), act("advance-mystery", by=-1), icon="minus")
    yield Offer(_("Mystery solved"), act("solve-mystery"), _("Now, without waiting"), "check")


def _defeats(table: Table, kind: str | None) -> Iterator[Offer]:
    for monster in table.monsters_of(kind):
        if not is_immune(table, monster):
            defeat = act("defeat-monster", **_which(monster))
            yield Offer(table.monster_name(monster.kind), defeat, _("Defeated"), "monster", "red")


def _ordinary(table: Table) -> list[Monster]:
    return distinct(monster for monster in table.state.monsters if not table.is_epic(monster.kind))


def _cards(table: Table) -> Iterator[Offer]:
    for played in table.in_play():
        card, name = table.content.cards[played.card], card_name(table, played)
        more = Offer(_("Details"), _card(table, played), icon="more")
        tokens = [counted(card.token, played.tokens)] if played.tokens else []
        if card.trait == "rumor":
            then, what = act("solve-rumor", card=name), _("Rumor solved")
        else:
            then, what = act("discard-card", card=name), _("Card discarded")
        yield Offer(
            card.name, then, dotted(what, *tokens), "rumor", card.colour, played.space, (more,)
        )


def _card(table: Table, played: InPlay) -> Opens:
    card, name = table.content.cards[played.card], card_name(table, played)

    def offers() -> Iterator[Offer]:
        yield from _token_offers(played.tokens, card=name)
        for monster in _ordinary(table) if card.token == "toughness" else ():
            if monster.space == played.space:
                put = act("put-monster-on-card", card=name, **_which(monster))
                yield Offer(table.monster_name(monster.kind), put, _("Onto this card"), "monster")
        yield Offer(_("Discard the card"), act("discard-card", card=name), icon="discard")

    rules = map(Capitalised, wording(table).rules(card))
    return menu(labelled(card.name, counted(card.token, played.tokens)), offers, *rules)


def _token_offers(held: int, **which: Argument) -> Iterator[Offer]:
    for by in USUAL_STEPS:
        label = ngettext("Add {n} token", "Add {n} tokens", by)
        yield Offer(label, act("change-tokens", by=by, **which), icon="plus")
    for by in USUAL_STEPS[:held]:
        label = ngettext("Remove {n} token", "Remove {n} tokens", by)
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
    for by in () if state.awake else USUAL_STEPS:
        yield Offer(
            _("Doom retreats by {n}", n=by), act("retreat-doom", by=by), None, "doom", "green"
        )
    yield Offer(
        _("The Omen advances"), act("advance-omen"), _("Matching Gates advance Doom"), "redo"
    )
    moves = menu(_("The Omen moves to…"), lambda: omens(table))
    yield Offer(_("The Omen moves to…"), moves, _("Doom stays"), "move")
    if table.ancient_one.omen_tokens:
        more = act("add-omen-token")
        yield Offer(
            _("Add a token to the comet"), more, counted("eldritch", state.omen_tokens), "plus"
        )
    if state.awake:
        held = labelled(table.ancient_one.name, counted(table.side.token, state.sheet.tokens))
        yield Offer(
            _("Tokens on the sheet"),
            menu(held, lambda: _token_offers(state.sheet.tokens)),
            icon="more",
        )


def omens(table: Table) -> Iterator[Offer]:
    for position, omen in enumerate(table.content.omen):
        name = Capitalised(omen_space(table, position))
        yield Offer(name, act("move-omen", to=position + 1), icon=omen, colour=OMEN_COLOURS[omen])


def _fallen() -> Iterator[Offer]:
    doom = Capitalised(_("Doom advances by {n}", n=1))
    yield Offer(_("Investigator defeated"), act("defeat-investigator"), doom, "investigator")
    yield Offer(_("Investigator devoured"), act("devour-investigator"), doom, "monster")
