"""A player with a little purpose, so that simulated games last, and some are won."""

import random
from collections import Counter
from collections.abc import Iterator

from companion.engine.inputs import Act, Answer, Input, act
from companion.engine.questions import Chance, Draw, Question
from companion.games.cthulhu.components import EVIL_STIRS
from companion.games.cthulhu.rules.acts import refusal
from companion.games.cthulhu.rules.drawing import undrawn
from companion.games.cthulhu.rules.gates import CLUES_TO_SEAL
from companion.games.cthulhu.table import Table

LEFT_TO_LUCK = 0.12
# At upkeep only, the chance of each report before the turn goes on.
SEALS, SHOGGOTHS, CULTISTS = 0.07, 0.15, 0.55
WORTH_A_RIDE = 2  # steps


def steer(table: Table, question: Question, dice: random.Random) -> Input | None:
    state = table.state
    if state.phase == "setup" or dice.random() < LEFT_TO_LUCK:
        return None
    if state.phase == "actions" and not (state.acting or state.resolving):
        wishes = _actions(table, dice) if table.whole_game else _reports(table, dice)
        if wish := next((wish for wish in wishes if not refusal(table, wish)), None):
            return wish
    if question.key.startswith(f"hand-limit:{table.active.role}"):
        hand = table.active.hand
        return Answer(min(hand, key=lambda card: (card not in state.sealed, hand.count(card))))
    stirs = isinstance(question, Draw) and question.instead
    if stirs and dice.random() < state.player_deck.seed_chance(undrawn(table)):
        return Answer(EVIL_STIRS)
    return Answer(None if isinstance(question, Chance) else dice.choice(question.options).id)


def _reports(table: Table, dice: random.Random) -> Iterator[Act]:
    state = table.state
    if dice.random() < SEALS:
        yield act("seal-gate", town=dice.choice(table.content.town).id)
    if dice.random() < SHOGGOTHS:
        yield from (act("defeat-shoggoth", location=place) for place in state.shoggoths.places)
    if dice.random() < CULTISTS:
        crowds = Counter(state.cultists.places).most_common(1)
        yield from (act("defeat-cultist", location=place) for place, _count in crowds)


def _actions(table: Table, dice: random.Random) -> Iterator[Act]:
    """The best first."""
    state, content, active = table.state, table.content, table.active
    yield act("seal-gate")
    yield act("defeat-shoggoth")
    clue = content.town_of(active.place).id
    for other in state.investigators:
        if other.place == active.place and other.hand.count(clue) < active.hand.count(clue):
            yield act("give-card", card=clue, to=active.role, giver=other.role)
    if state.cultists.at(active.place) > 1:
        yield act("defeat-cultist")
    clues = CLUES_TO_SEAL - table.has(active, "seals-with-fewer")
    gates = [town.gate for town in content.town if active.hand.count(town.id) >= clues]
    crowds = [place for place, count in state.cultists.places.items() if count > 1]
    goals = [gate for gate in gates if gate in table.open_gates] or crowds
    for goal in content.map.nearest(active.place, goals):
        if content.map.distances(goal)[active.place] > WORTH_A_RIDE:
            yield act("use-gate", to=goal)
            spare = (clue for clue in table.clues(active.hand) if active.hand.count(clue) == 1)
            yield from (act("take-bus", to=goal, clue=clue) for clue in spare)
        yield from (act("walk", to=step) for step in content.map.steps_toward(active.place, goal))
    yield act("defeat-cultist")
    yield act("walk", to=dice.choice(content.neighbours(active.place)))
