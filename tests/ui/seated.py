"""Games of the Pandemic family at their first turn, with no touch spent."""

from companion.engine.inputs import Answer
from companion.engine.questions import Chance
from companion.games import find_game

NINE_CITIES = ("algiers", "cairo", "tokyo", "paris", "chicago", "lagos", "miami", "sydney", "delhi")
SEVEN_LOCATIONS = ("woods", "cafe", "docks", "university", "church", "market", "factory")


def pandemic(finger, roles=("medic", "scientist"), **setup):
    return _seated(finger, "pandemic", [*NINE_CITIES, *roles], setup)


def cthulhu(finger, **setup):
    return _seated(finger, "reign-of-cthulhu", ["detective", "hunter", *SEVEN_LOCATIONS], setup)


def _seated(finger, game, draws, setup):
    finger.evening.start(find_game(game), {"players": "2", **setup})
    session = finger.session
    while not (session.resting and session.log.position):
        question = session.question
        if draws and any(option.id == draws[0] for option in question.options):
            answer = draws.pop(0)
        else:
            answer = None if isinstance(question, Chance) else question.options[0].id
        session.submit(Answer(answer), session.token)
    finger.shell.attempt(lambda: None)
    return finger


def send(finger, *inputs):
    for given in inputs:
        finger.shell.sends(given)()
        assert not finger.shell.notice.text
