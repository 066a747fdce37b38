"""Drawing from the Mythos deck, the cup, the Gate stack, the Clue pool and the Mysteries.

A piece that we thought was on the board can still be drawn: the players took it off without
saying. It is then taken off here too.
"""

from collections.abc import Iterable

from companion.engine.decks import Deck
from companion.engine.lines import warning
from companion.engine.procedures import Procedure, ask, choose
from companion.engine.questions import Draw, Option
from companion.games.eldritch.components import MythosCard
from companion.games.eldritch.nouns import OMEN_COLOURS
from companion.games.eldritch.state import Placed, Stream
from companion.games.eldritch.table import Table
from companion.games.eldritch.wording import Wording
from companion.text import Text, _

REMOVED = "removed"  # the kind of the Mythos cards that the difficulty keeps out of the deck


def draw_mythos(table: Table) -> Procedure[str | None]:
    deck = table.state.mythos_deck
    prompt = _("Draw the Mythos card")
    card = yield from ask(lambda: _mythos(table, "mythos", prompt, deck.odds()))
    if card:
        deal_mythos(deck, table.content.cards[card])
    return card


def deal_mythos(deck: Deck, card: MythosCard) -> None:
    deck.deal_unseen(kind for kind in deck.box if kind.startswith(card.colour))
    deck.remove(card.id)


def draw_rumor_from_box(table: Table) -> Procedure[str | None]:
    deck = table.state.mythos_deck

    def question() -> Draw | None:
        boxed = [card for kind, cards in deck.box.items() if kind != REMOVED for card in cards]
        odds = {card: 1.0 for card in boxed if table.content.cards[card].trait == "rumor"}
        return _mythos(table, "rumor", _("Draw a Rumor from the box"), odds)

    card = yield from ask(question)
    if card:
        deck.remove(card)
    return card


def _mythos(table: Table, key: str, prompt: Text, odds: dict[str, float]) -> Draw | None:
    if not odds:
        return None
    content, undrawn = table.content, set(table.state.mythos_deck.undrawn())
    colours = {content.cards[card].colour for card in odds}
    options: list[Option] = []
    surprises: list[Option] = []
    refused: list[Option] = []
    for card in content.mythos:
        if card.blank or card.id in undrawn:
            option = Option(card.id, card.name, Wording(content).card(card), colour=card.colour)
            expected = card.id in odds or (card.blank and card.colour in colours)
            (options if expected else surprises).append(option)
        else:
            cause = _("{card} has already been drawn in this game", card=card.name)
            refused.append(Option(card.id, card.name, cause))
    for other in content.expansion_mythos:
        cause = _(
            '{card} is from an expansion. Play it as "{blank}"',
            card=other.name,
            blank=content.cards[other.colour].name,
        )
        refused.append(Option(other.id, other.name, cause))
    return _draw(table, "mythos", key, prompt, odds, options, surprises, refused)


def draw_mystery(table: Table) -> Procedure[str | None]:
    deck, mysteries = table.state.mystery_deck, table.content.mysteries

    def question() -> Draw | None:
        odds, goal = deck.odds(), Wording(table.content, table).goal
        options = [Option(card, mysteries[card].name, goal(mysteries[card])) for card in odds]
        refused = [
            Option(card.id, card.name, _("{card} is not in the Mystery deck", card=card.name))
            for card in mysteries.values()
            if card.id not in odds
        ]
        prompt = _("Draw a Mystery")
        return _draw(table, "mysteries", "mystery", prompt, odds, options, refused=refused)

    card = next(iter(deck.odds())) if deck.size == 1 else (yield from ask(question))
    if card:
        deck.remove(card)
    return card


def draw_monster(table: Table, space: str) -> Procedure[str | None]:
    state = table.state

    def question() -> Draw | None:
        odds = state.cup.odds()
        options, surprises, refused = [], [], []
        for kind in table.content.monster:
            if kind.id in odds:
                options.append(Option(kind.id, kind.name))
            elif kind.epic:
                cause = _("{monster} is Epic, and never goes in the cup", monster=kind.name)
                refused.append(Option(kind.id, kind.name, cause))
            else:
                surprises.append(Option(kind.id, kind.name, _("Thought to be out of the cup")))
        prompt = _("Draw a Monster for {space}", space=table.space(space))
        return _draw(
            table, "monsters", f"monster:{space}", prompt, odds, options, surprises, refused
        )

    kind = yield from ask(question)
    if kind and not state.cup.remove(kind):
        yield from _reclaim(table, kind)
    return kind


def _reclaim(table: Table, kind: str) -> Procedure[None]:
    state, name = table.state, table.monster_name(kind)
    space = yield from choose(
        f"reclaim:{kind}",
        _("Which space has {monster} left?", monster=name),
        lambda: table.space_options(monster.space for monster in table.monsters_of(kind)),
    )
    holders = [h for h in (*state.cards, state.mystery) if h and kind in h.monsters]
    if space:
        state.monsters.remove(next(m for m in table.monsters_of(kind) if m.space == space))
        yield warning(
            _("{monster} is no longer on {space}", monster=name, space=table.space(space))
        )
    elif not state.cup.remove(kind):  # a report made meanwhile may have put it back
        for pile in (state.set_aside, *(holder.monsters for holder in holders)):
            if kind in pile:
                return pile.remove(kind)


def draw_gate(table: Table) -> Procedure[str | None]:
    state, prompt = table.state, _("Draw a Gate")
    return (yield from _draw_token(table, "gates", prompt, state.gate_stack, state.gates))


def draw_clue(table: Table, prompt: Text) -> Procedure[str | None]:
    state = table.state
    return (yield from _draw_token(table, "clues", prompt, state.clue_pool, state.clues))


def _draw_token(
    table: Table, stream: Stream, prompt: Text, deck: Deck, on_board: list[Placed]
) -> Procedure[str | None]:
    def option(token: str, note: Text | None = None) -> Option:
        colour = OMEN_COLOURS[table.content.gates[token]] if stream == "gates" else None
        return Option(token, table.space(token), note, token, colour)

    def question() -> Draw | None:
        deck.renew_if_empty()
        # The real pile may have been renewed sooner, by draws that we never see.
        possible = {*deck.undrawn(), *deck.discards}
        options = [option(space) for space in table.content.spaces if space in possible]
        surprises = [option(piece.token, _("Thought to be on the board")) for piece in on_board]
        return _draw(table, stream, stream[:-1], prompt, deck.odds(), options, surprises)

    token = yield from ask(question)
    if token and not deck.remove(token):
        on_board.remove(next(piece for piece in on_board if piece.token == token))
    return token


def _draw(
    table: Table,
    stream: Stream,
    key: str,
    prompt: Text,
    odds: dict[str, float],
    options: Iterable[Option],
    surprises: Iterable[Option] = (),
    refused: Iterable[Option] = (),
) -> Draw | None:
    if not odds:
        return None
    return Draw(
        key=key,
        prompt=prompt,
        stream=stream,
        source=table.state.setup.sources[stream],
        weights=odds,
        options=tuple(options),
        surprises=tuple(surprises),
        refused=tuple(refused),
    )
