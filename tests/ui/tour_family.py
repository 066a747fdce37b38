"""The screens of a game of the Pandemic family, met by playing one with some purpose."""

import random
import re
from unittest.mock import patch

from tests.ui.finger import Finger

# isort: split
from companion.engine.inputs import Answer
from companion.engine.questions import Chance, Draw
from companion.engine.simulation import random_input
from companion.engine.view import Several
from companion.games import find_game
from companion.text import english
from companion.ui.players import Chip
from tests.ui.group import Group

DEPTHS = {"upkeep": "Upkeep only", "whole": "Whole game"}
WELL_UNDER_WAY = 14  # procedures after the setup


def tour(home, language, game_id):
    game, seen = find_game(game_id), set()
    for depth, label in DEPTHS.items():
        with Finger(home / depth, seed=5) as finger:
            if language == "fr":
                finger.tap("Menu", "Français")
            finger.tap(game.name.en, label)
            for name in _game(finger):
                if name not in seen or name.startswith(("menu", "play", "place")):
                    seen.add(name)
                    yield f"{depth}-{name}", finger


def _game(finger):
    yield "new-game"
    finger.tap("Options")
    yield "options"
    finger.tap("Start")
    session, dice, played, asked = finger.session, random.Random(2), 0, set()
    while question := session.question:
        if (topic := re.split("[:#]", question.key)[0]) not in asked:
            asked.add(topic)
            yield from _question(finger, topic)
        played += session.resting
        due = played >= WELL_UNDER_WAY and "menus" not in asked
        if due and session.resting and _players_act(session.view()):
            asked.add("menus")
            yield from _menus(finger)
        entry = _go_on(finger, dice, in_setup=played < 2)
        if any(line.arrows for line in entry.lines):
            finger.shell.refresh()
            yield "arrows" if sum(len(line.arrows) for line in entry.lines) < 7 else "chain"
    finger.shell.refresh()
    yield "ending"


def _players_act(view):
    return view.heaps or (view.turn and view.turn.actions_left > 1)


def _go_on(finger, dice, *, in_setup):
    """Without drawing the screen, which after every input would take minutes."""
    session = finger.session
    question = session.question
    given = random_input(session, dice)
    if in_setup:
        given = Answer(None if isinstance(question, Chance) else question.options[0].id)
    with patch.object(finger.shell, "refresh"):
        finger.shell.sends(given)()
    return session.log.entry(session.log.position)


def _question(finger, topic):
    finger.shell.refresh()
    yield f"ask-{topic}"
    for opens in ("Pick it", "Choose"):
        if finger.buttons(opens):
            finger.tap(opens)
            yield f"pick-{topic}"
            if isinstance(finger.session.question, Draw) and finger.buttons("Not listed…"):
                finger.tap("Not listed…")
                yield f"unexpected-{topic}"
                finger.tap("Back")
            finger.tap("Close")


def _menus(finger):
    group, view = Group(finger), finger.session.view()
    finger.shell.refresh()
    yield "play"
    if view.heaps:
        finger.tap("Places")
        yield "heaps"
        finger.tap("Map")
    for offer in (*view.reports, *(view.turn.offers if view.turn else ())):
        if offer.refusal is None and (callable(offer.then) or isinstance(offer.then, Several)):
            if not finger.buttons(english(offer.label)):
                finger.tap("More")
            finger.tap(english(offer.label))
            yield f"menu-{_slug(offer.label)}"
            group.close_sheets()
    if view.turn:
        finger.tap("More")
        yield "menu-actions"
        finger.tap("Close")
    for chip in finger.widgets(Chip)[:2]:
        finger.touch(*chip.center)
        yield "menu-player"
        finger.tap("Close")
    steps = view.turn.steps if view.turn else ()
    crowded = [piece.place for piece in view.board.pieces if piece.place not in steps]
    finger.tap_place(max(crowded, key=crowded.count), nudge=(10, 8))
    yield "place"
    group.close_sheets()
    finger.tap("Fix table")
    yield "fix"
    for offer in view.fixes().offers:
        if callable(offer.then) or isinstance(offer.then, Several):
            group.tap_in_a_list(offer.label)
            yield f"fix-{_slug(offer.label)}"
            finger.tap("Back")
    finger.tap("Check table")
    for check in view.checks():
        yield f"check-{_slug(check.title)}"
        finger.tap("That's right")


def _slug(text):
    return "-".join(re.findall(r"\w+", english(text).lower()))
