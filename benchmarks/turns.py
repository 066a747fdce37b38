"""Touches for a whole turn at upkeep only, in the real window: python -m benchmarks.turns

Rendered cards and a rendered sanity die go under the camera. Every touch counts: the players' own
changes, their choices, turning a page of buttons, and naming a card that was not read.
"""

import random
import statistics
import tempfile
from collections import Counter
from pathlib import Path

import click

from tests.ui.finger import Finger, resize

# isort: split
from companion.engine.inputs import Act, Answer, act
from companion.engine.questions import Chance, Draw, Roll
from companion.games import find_game
from companion.text import LANGUAGES
from companion.ui.scans import goes_on_with_a_row, key_of
from tests.ui.camera_table import CameraTable
from tests.ui.group import Group

TARGET = 5
# What a team does with its four actions. These are our estimates, and no record of real games.
HEAPS_TREATED = {0: 0.2, 1: 0.45, 2: 0.3, 3: 0.05}  # in a turn, with its share of turns
PIECES_TAKEN = {1: 0.55, 2: 0.25, 3: 0.2}  # from one heap
TURNS_A_GOAL = 5  # a cure or a seal
TRACKED_PAWN_MOVES = 0.9  # in its own turn
EVENTS = 0.2  # the chance in a turn
RELICS = 0.25
GATE_JOURNEYS = 0.2  # each with its sanity roll
SHOGGOTH_FIGHTS = 0.3  # if there is one; its sanity roll too


class Team(Group):
    def __init__(self, finger, dice, language, tally):
        super().__init__(finger)
        self.dice, self.tally, self.table = dice, tally, CameraTable(finger, language)

    def play(self):
        """The touches of each whole turn."""
        while self.finger.board["active"] is None:
            self.answer()
        self.tally["touches in setup"] += self.finger.touches
        while self.session.question:
            turn, before = self.finger.board["turn"], self.finger.touches
            for report in self.changes(turn):
                self.make(report)
                while self.session.question and not self.session.resting:
                    self.answer()
                if not self.session.question:
                    break
            self.tally["touches for the players' own changes"] += self.finger.touches - before
            while self.session.question and self.finger.board["turn"] == turn:
                self.answer()
            if self.session.question:  # or it was cut short
                yield self.finger.touches - before

    def changes(self, turn):
        raise NotImplementedError

    def treatments(self):
        for _heap in range(self.sample(HEAPS_TREATED)):
            if heaps := self.session.view().heaps:
                (heap,) = self.dice.choices(heaps, [heap.count**2 for heap in heaps])
                taken = self.sample(PIECES_TAKEN)
                yield from (
                    [heap.clear]
                    if taken >= heap.count > 1
                    else [heap.less] * min(taken, heap.count)
                )

    def one_of(self, label, wanted=lambda _offer: True):
        """A legal report from that button of the rail, going on through any menu behind it."""
        offers = [offer for offer in self.session.view().reports if offer.label.say == label]
        while offers := [offer for offer in offers if offer.refusal is None]:
            then = self.dice.choice(offers).then
            if isinstance(then, Act):
                yield then
            offers = [*filter(wanted, then().offers)] if callable(then) else []

    def sample(self, shares):
        return self.dice.choices([*shares], [*shares.values()])[0]

    def answer(self):
        session, question = self.session, self.session.question
        option, token = question.option(self._what_happens(question)), session.token
        if isinstance(question, Roll):
            self.table.roll(option.id)
        elif isinstance(question, Draw):
            if not goes_on_with_a_row(question) or len(self.table.cards) > 8:
                self.table.clear()
            self.table.lay(key_of(question, option))
        if isinstance(question, Chance):
            what = "rolls" if isinstance(question, Roll) else "cards"
            self.tally[f"{what} {'read' if session.token != token else 'named by touch'}"] += 1
        if session.token == token:
            self._by_touch(option)
        given = session.log.entry(session.log.position).input
        assert given.option == option.id, f"{option.id} was taken for {given.option}"
        while self.finger.buttons("Ignore it"):
            self.tally["false alarms"] += 1
            self.finger.tap("Ignore it")
            self.finger.settle()

    def _by_touch(self, option):
        finger = self.finger
        if finger.buttons("Ignore it"):  # the camera's guesses
            if any(button.item.label == option.label for button in finger.buttons()):
                return self.tap_in_a_list(option.label)
            finger.tap("See them all")
        return self.make(Answer(option.id))

    def _what_happens(self, question):
        """The game's own random player knows when an Epidemic is due."""
        if not isinstance(question, Chance):
            return self.dice.choice(question.options).id
        for _try in range(20 if isinstance(question, Draw) and question.instead else 0):
            given = self.session.game.steer(self.session.state, question, self.dice)
            if isinstance(given, Answer):
                return given.option or self.sample(question.weights)
        return self.sample(question.weights)


class Doctors(Team):
    def changes(self, turn):
        board = self.finger.board
        pawn = next(player for player in board["players"] if player["role"] == board["active"])
        if pawn["city"] and self.dice.random() < TRACKED_PAWN_MOVES:
            cities = sorted(board["cubes"].keys() - {pawn["city"]})
            yield from (
                act("move-pawn", pawn=pawn["role"], to=c)
                for c in self.dice.sample(cities, min(1, len(cities)))
            )
        yield from self.treatments()
        if self.dice.random() < EVENTS:
            yield from self.one_of("Event")
        if turn % TURNS_A_GOAL == 0:
            yield from self.one_of("Cure")


class Investigators(Team):
    def changes(self, turn):
        if self.dice.random() < GATE_JOURNEYS:
            yield from self.roll_unasked()
        yield from self.treatments()
        if self.finger.board["shoggoths"] and self.dice.random() < SHOGGOTH_FIGHTS:
            yield from self.roll_unasked()
            yield from self.one_of("Shoggoth", lambda offer: offer.then.name == "defeat-shoggoth")
        if self.dice.random() < RELICS:
            yield from self.one_of("Relic")
        if turn % TURNS_A_GOAL == 0:
            yield from self.one_of("Seal")

    def roll_unasked(self):
        view = self.session.view()
        face = self.dice.choice(view.die.sides)
        offer = view.rolled(face).offers[0]
        if offer.refusal is None:
            self.table.roll(face)
            self.tally[
                "rolls read" if self.finger.shows("who rolled?") else "rolls named by touch"
            ] += 1
            yield offer.then


TEAMS = {"pandemic": Doctors, "reign-of-cthulhu": Investigators}


def measure(game_id, games, seed):
    """The touches of each turn, and a tally of everything else."""
    dice, turns, tally = random.Random(seed), [], Counter()
    for number in range(games):
        # Where we lack a printed French name, our translation is no card that anyone owns.
        game = find_game(game_id)
        tongues = ["en"] if any(card.name.translated for card in game.printed()) else [*LANGUAGES]
        with tempfile.TemporaryDirectory() as home, Finger(Path(home), seed=number) as finger:
            finger.shell.attempt(
                lambda g=game, n=number: finger.evening.start(g, {"players": str(4 - n % 3)})
            )
            turns += TEAMS[game_id](finger, dice, tongues[number % len(tongues)], tally).play()
            tally[f"ending: {finger.session.state.outcome.reason}"] += 1
    return turns, tally


@click.command(help=__doc__)
@click.option("--game", "game_ids", multiple=True, default=[*TEAMS], type=click.Choice(TEAMS))
@click.option("--games", default=6, help="Of each.")
@click.option("--seed", default=1)
def main(game_ids, games, seed):
    resize((800, 480))
    medians = []
    for game_id in game_ids:
        turns, tally = measure(game_id, games, seed)
        medians.append(statistics.median(turns))
        click.echo(
            f"{game_id}: {games} games, {len(turns)} turns. Touches a turn: "
            f"median {medians[-1]:g}, mean {statistics.mean(turns):.1f}, most {max(turns)}"
        )
        for what, count in sorted(tally.items()):
            click.echo(f"{count:>6}  {what}")
    raise SystemExit(max(medians) > TARGET)


if __name__ == "__main__":
    main()
