"""The forecast: the next Mythos card, and what its Omen would cost."""

from collections import defaultdict
from collections.abc import Iterator

from companion.engine.dice import OMEN_DIE
from companion.engine.forecast import Forecast, Outlook, percent
from companion.engine.tracks import Colour
from companion.engine.view import Fact
from companion.frozen import frozen
from companion.games.eldritch.effects.doom import AdvanceDoom
from companion.games.eldritch.mythos_cards import CardColour, Icon, MythosCard
from companion.games.eldritch.nouns import OMEN_COLOURS, OMENS
from companion.games.eldritch.rules import doom, standing
from companion.games.eldritch.rules.setup import STAGES
from companion.games.eldritch.state import Placed
from companion.games.eldritch.table import Table
from companion.text import Capitalised, Joined, Text, _, dotted, labelled, ngettext

COLOURS: dict[CardColour, Text] = {
    "green": _("A green card"),
    "yellow": _("A yellow card"),
    "blue": _("A blue card"),
}


def forecast(table: Table) -> Forecast:
    cards, left = list(next_cards(table)), table.state.mythos_deck.size
    advances = _chance_of("advance-omen", cards)
    steps = list(omen_steps(table))
    headlines = []
    if table.doom_runs:
        fatal = sum(step.chance for step in steps if step.doom >= table.state.doom)
        ends = table.ancient_one.doom_ends_game
        label = _("Doom 0 through the Omen") if ends else _("Awakening through the Omen")
        headlines.append(_row(label, advances * fatal, "doom", "red"))
    headlines.append(_row(_("Reckoning"), _chance_of("reckoning", cards), "reckoning"))
    if not left:
        headlines.append(Fact(_("The Mythos deck is empty"), icon="card"))
    return Forecast(tuple(headlines), (_next_card(table, cards, steps, advances),))


def _row(label: Text, chance: float, icon: str, colour: Colour | None = None) -> Fact:
    return Fact(label, percent(chance), icon=icon, colour=colour, share=chance)


def next_cards(table: Table) -> Iterator[tuple[MythosCard, float]]:
    """Each that can be on top, with its chance. A blank stands in where the box has none left."""
    deck, cards = table.state.mythos_deck, table.content.cards
    top = deck.top
    yield from ((cards[card], 1 / top.size) for card in top.cards)
    for kind, dealt in top.unseen.items():
        among = deck.box.get(kind) or [kind.split("-")[0]]
        yield from ((cards[card], dealt / top.size / len(among)) for card in among if dealt)


def _chance_of(icon: Icon, cards: list[tuple[MythosCard, float]]) -> float:
    return sum(chance for card, chance in cards if icon in card.icons)


@frozen
class Step:
    """A space on which the Omen may stop, when a card's icon advances it."""

    position: int
    chance: float
    gates: list[Placed]
    causes: list[Text]
    doom: int


def omen_steps(table: Table) -> Iterator[Step]:
    faces = OMEN_DIE.sides if table.state.setup.omen_die != "off" else ("blank",)
    stops = defaultdict[int, float](float)
    for face in faces:
        stops[doom.spaces_to(table, face)] += 1 / len(faces)
    for spaces, chance in sorted(stops.items()):
        yield _step(table, (table.state.omen + spaces) % len(table.content.omen), chance)


def _step(table: Table, position: int, chance: float) -> Step:
    omen = table.content.omen[position]
    gates = [gate for gate in table.state.gates if table.content.gates[gate.token] == omen]
    tokens = doom.tokens_on(table, position)
    parts = [
        (len(gates), Joined(tuple(table.space(gate.space) for gate in gates), ", ")),
        (tokens, doom.tokens_on_the_comet(tokens)),
        *(
            (table.count(effect.by, cause), cause.name)
            for cause, trigger in doom.omen_triggers(table)
            for effect in trigger.then
            if trigger.omen == omen and isinstance(effect, AdvanceDoom)
        ),
    ]
    parts = [(steps, why) for steps, why in parts if steps]
    if parts and standing.awaits(table, "instead-of-doom"):
        parts[0] = 0, labelled(parts[0][1], _("a Mythos card's effect instead"))
    return Step(position, chance, gates, [why for _n, why in parts], sum(n for n, _why in parts))


def _next_card(
    table: Table, cards: list[tuple[MythosCard, float]], steps: list[Step], advances: float
) -> Outlook:
    rows = [_step_row(table, step, advances) for step in steps if advances]
    for colour, label in COLOURS.items():
        if chance := sum(chance for card, chance in cards if card.colour == colour):
            rows.append(_row(label, chance, "card", colour))
    deck = table.state.mythos_deck
    stage = next((name for name, g in zip(STAGES, deck.groups, strict=True) if g.size), None)
    title: Text = _("The next Mythos card")
    if stage:
        left = ngettext("{n} card", "{n} cards", deck.top.size)
        title = dotted(title, labelled(_("Stage {stage}", stage=stage), left))
    left_out = (
        _("the card's text"),
        _("what a Reckoning or a Disaster does")
        if table.content.disaster
        else _("what a Reckoning does"),
        _("changes to the board before then"),
    )
    return Outlook(_("Mythos"), title, tuple(rows), left_out, "card")


def _step_row(table: Table, step: Step, advances: float) -> Fact:
    omen, now = table.content.omen[step.position], table.state.doom
    cost: Text = _("no Doom")
    if step.doom and table.doom_runs:
        cost = doom.doom_moved(now, max(0, now - step.doom))
    elif step.doom:
        cost = _("the sheet's effect, for {n} Doom", n=step.doom)
    return Fact(
        labelled(Capitalised(OMENS[omen]), cost),
        percent(advances * step.chance),
        dotted(*step.causes) if step.causes else _("No Gate matches"),
        omen,
        OMEN_COLOURS[omen],
        advances * step.chance,
        places=tuple(gate.space for gate in step.gates),
    )
