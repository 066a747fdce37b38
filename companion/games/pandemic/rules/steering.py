"""A team with some purpose, so that simulated games last, and reach every ending."""

import random

from companion.engine.inputs import Act, Answer, Input, act
from companion.engine.maps import Map
from companion.engine.questions import Chance, Question
from companion.games.family.hands import Player
from companion.games.pandemic.components import DISEASES, EPIDEMIC
from companion.games.pandemic.rules import upkeep
from companion.games.pandemic.rules.actions import cards_of, cards_to_cure
from companion.games.pandemic.rules.acts import refusal
from companion.games.pandemic.table import Table

WHIM = 0.15  # the share of inputs left to luck, which touches any button
TREATS = 0.55  # at upkeep only, the chance of one more before the turn ends


def steer(table: Table, question: Question, dice: random.Random) -> Input | None:
    if question.key.startswith("insist"):
        return Answer("no")  # no card is ever out of place here
    if table.state.step == "setup" or table.state.resolving or dice.random() < WHIM:
        return None
    if (player := table.over_the_limit()) and not isinstance(question, Chance):
        return Answer(_least_useful(table, player))
    if table.state.step == "actions" and (chosen := _action(table, dice)):
        return chosen
    offered = any(option.id == EPIDEMIC for option in question.accepted)
    if offered and dice.random() < upkeep.epidemic_chance(table):
        return Answer(EPIDEMIC)
    return Answer(None if isinstance(question, Chance) else question.options[-1].id)


def _least_useful(table: Table, player: Player) -> str:
    sets = [cards_of(table, player, d) for d in DISEASES if not table.is_cured(d)]
    return min(player.hand, key=lambda card: sum(len(cards) for cards in sets if card in cards))


def _action(table: Table, dice: random.Random) -> Act | None:
    if table.whole:
        return next((wish for wish in _wishes(table) if refusal(table, wish) is None), None)
    heaps = [(n, city, d) for d in DISEASES for city, n in table.state.cubes[d].places.items()]
    if heaps and dice.random() < TREATS:
        _count, city, disease = max(dice.choices(heaps, k=3))
        return act("remove-cubes", city=city, disease=disease)
    return None


def _wishes(table: Table) -> list[Act]:
    """What the active player would like to do, the best first. Some of it is illegal."""
    state, player = table.state, table.active
    if not state.turn.actions:
        return []
    needed, wishes = cards_to_cure(player), []
    goals = [city for cubes in state.cubes.values() for city, n in cubes.places.items() if n > 1]
    for disease in DISEASES:
        held = cards_of(table, player, disease)
        if len(held) >= needed and not table.is_cured(disease):
            wishes.append(act("discover-cure", disease=disease, cards=held[:needed]))
            goals = list(state.stations.places)
        for other in state.players:
            if other.place == player.place and other is not player:
                theirs = cards_of(table, other, disease)
                name, cards = (
                    ("take-card", theirs) if len(held) >= len(theirs) else ("give-card", held)
                )
                wishes += [act(name, card=card, player=other.role) for card in cards]
    wishes += [act("treat", disease=disease) for disease in table.cubes_in(player.place)]
    world = Map(table.content.paths)
    for goal in world.nearest(player.place, goals)[:1]:
        wishes += [act("drive", to=city) for city in world.steps_toward(player.place, goal)]
    return wishes
