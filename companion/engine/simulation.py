"""Random games, played through the same questions and buttons that the players get."""

import random
from collections import Counter
from dataclasses import dataclass, field

from companion.engine.game import AnyGame
from companion.engine.inputs import Act, Answer, Input
from companion.engine.questions import Chance
from companion.engine.session import Session, new_log
from companion.engine.state import GameState
from companion.engine.view import Offer
from companion.errors import CompanionError
from companion.text import english

MAX_INPUTS = 5000
REPORTS_BETWEEN_PROCEDURES = 0.8  # the chance of one more
REPORTS_IN_MID_PROCEDURE = 0.15


@dataclass
class Summary:
    games: int = 0
    violations: list[str] = field(default_factory=list)
    endings: Counter[str] = field(default_factory=Counter)


def simulate(game: AnyGame, games: int, seed: int) -> Summary:
    summary = Summary(games)
    for number in range(1, games + 1):
        dice = random.Random(f"{seed}/{number}")
        session = Session(game, new_log(game, random_setup(game, dice), dice.getrandbits(32)))
        if violation := _play(session, dice):
            summary.violations.append(f"game {number}, input {session.log.position}: {violation}")
        elif outcome := session.state.outcome:
            summary.endings[outcome.reason] += 1
    return summary


def random_setup(game: AnyGame, dice: random.Random) -> dict[str, str]:
    return {setting.id: dice.choice(setting.options).id for setting in game.settings()}


def random_input(session: Session[GameState], dice: random.Random) -> Input:
    question = session.question
    assert question is not None
    reports = REPORTS_BETWEEN_PROCEDURES if session.resting else REPORTS_IN_MID_PROCEDURE
    if dice.random() < reports and (act := random_act(session.view().reports, dice)):
        return act
    return Answer(None if isinstance(question, Chance) else dice.choice(question.options).id)


def random_act(offers: tuple[Offer, ...], dice: random.Random) -> Act | None:
    if not offers:
        return None
    offer = dice.choice(offers)
    then = dice.choice((offer, offer, *offer.extras)).then
    return then if isinstance(then, Act) else random_act(then().offers, dice)


def _play(session: Session[GameState], dice: random.Random) -> str | None:
    for _input in range(MAX_INPUTS):
        if session.question is None:
            return None
        given = random_input(session, dice)
        try:
            session.submit(given, session.token)
        except CompanionError as error:
            return f"{given} was offered, but: {error}"
        if wrong := session.game.inconsistencies(session.state):
            return english(wrong[0])
    return f"not over after {MAX_INPUTS} inputs"
