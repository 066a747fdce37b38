"""Preludes, and what they and the Ancient One add to the table."""

from companion.engine.lines import heading, instruction
from companion.engine.procedures import Procedure, ask
from companion.engine.questions import Draw, Option
from companion.engine.rulebook import follows
from companion.games.eldritch.effects.concerned import Concerning
from companion.games.eldritch.effects.model import Effect, verbs_in
from companion.games.eldritch.investigators.play import seating
from companion.games.eldritch.rules.draws import not_in_play
from companion.games.eldritch.rules.mythos_draws import REMOVED
from companion.games.eldritch.table import Cause, Table
from companion.games.eldritch.threats import Prelude
from companion.text import _, labelled

NONE = Option("none", _("No Prelude"))


@follows("EHX-1")
def draw_prelude(table: Table) -> Procedure[None]:
    """Touching a card is also how the players choose one. A campaign has set its own."""
    setup, cards = table.state.setup, table.content.prelude
    deck = {card.id: card for card in cards if card.needs_box in (None, *setup.boxes)}
    if setup.prelude == "off" or table.state.preludes or not deck:
        return
    refused = [card for card in table.all_content.prelude if card.id not in table.content.preludes]
    another = _("It needs another expansion: draw again")
    draw = Draw(
        key="prelude",
        prompt=_("Draw or choose a Prelude"),
        stream="preludes",
        source=setup.prelude,
        weights=dict.fromkeys(deck, 1.0),
        options=tuple(Option(card.id, card.name) for card in deck.values()),
        instead=(NONE,),
        refused=(
            *(Option(card.id, card.name, not_in_play(card)) for card in refused),
            *(Option(card.id, card.name, another) for card in cards if card.id not in deck),
        ),
    )
    drawn = yield from ask(lambda: draw)
    if drawn and drawn != NONE.id:
        table.state.preludes.append(drawn)


def lay_out(table: Table) -> None:
    """Side boards, with their Clues and Gates, and all that is kept out of the cup and the deck."""
    state, before = table.state, table.content
    for twist in table.twists:
        if twist.board and twist.board not in state.boards:
            state.boards.append(twist.board)
        if twist.without_card and state.mythos_deck.remove(twist.without_card):
            state.mythos_deck.box.setdefault(REMOVED, []).append(twist.without_card)
    state.clue_pool.shuffle_in(*(table.content.spaces.keys() - before.spaces.keys()))
    state.gate_stack.shuffle_in(*(table.content.gates.keys() - before.gates.keys()))
    for kind, copies in table.kept_aside.items():
        while state.set_aside.count(kind) < copies and state.cup.remove(kind):
            state.set_aside.append(kind)


@follows("EHX-1")
def resolve_prelude(table: Table, prelude: Prelude) -> Procedure[None]:
    yield heading(labelled(_("Prelude"), prelude.name))
    for twist in table.twists_of(prelude):
        for effect in twist.setup:
            if table.state.party and _needs_pawns(effect):  # or the last is placed after all setup
                yield from seating.arrive(table)
            yield from table.resolve((effect,), Cause(prelude.id, prelude.name))
    if prelude.rule:
        yield instruction(prelude.rule)
    if prelude.unread:
        yield instruction(
            _("Read the card: apply whatever else it says, and report any change to the board")
        )


def _needs_pawns(effect: Effect) -> bool:
    """Whether it reaches investigators, which it does only on the board."""
    return any(
        isinstance(verb, Concerning) or not isinstance(verb, Effect) for verb in verbs_in(effect)
    )
