"""Drives a game's procedures from one snapshot to the next."""

from collections import deque
from dataclasses import replace
from itertools import count
from typing import Generic

from companion.engine import facts, tray
from companion.engine.actions import Actions
from companion.engine.dice import D6
from companion.engine.game import Game, S
from companion.engine.inputs import Act, Answer, Correction, Input
from companion.engine.lines import Line, heading, warning
from companion.engine.pools import RollPool
from companion.engine.procedures import Procedure
from companion.engine.questions import Chance, Option, Question, Roll, Typed
from companion.engine.retelling import retold
from companion.engine.snapshots import snapshot_of, state_from
from companion.engine.state import GameOver, Rolled, pick
from companion.errors import IllegalInput
from companion.files import unknown
from companion.frozen import frozen
from companion.text import _

IN_EVERY_GAME = Actions(tray.action, facts.action)
MOST_STEPS = 50_000  # for one input: a rule that takes more is going round in circles


@frozen
class Settled:
    question: Question
    option: Option
    virtual: bool  # the companion drew or rolled it


class Run(Generic[S]):
    """The state, and the procedures paused on it. After an exception, make a new one."""

    answered: Option  # what the last Answer came to, which it may have left to chance

    def __init__(self, game: Game[S], snapshot: bytes) -> None:
        self.game = game
        self.state = state_from(game, snapshot)
        self.question: Question | None = None
        self._lines: list[Line] = []
        self._rest(snapshot)

    def feed(self, given: Input) -> list[Line]:
        self._lines = []
        match given:
            case Answer():
                self._advance(self._answer(given))
            case Act():
                self._interrupt(given, self._start(given))
                self._advance()
            case Correction():
                self._correct(given)
        if not isinstance(given, Correction):
            self._told += self._lines
        if not self._stack:
            self._rest(snapshot_of(self.state))
        return self._lines

    def _rest(self, snapshot: bytes) -> None:
        """Begin the next procedure, which waits at its first question."""
        self._begin(snapshot)
        self._advance()

    def _begin(self, snapshot: bytes) -> None:
        self.snapshot = snapshot
        self.resting = True  # nothing has happened since the snapshot
        self.in_report = False  # the procedure under way began with an act, not with upkeep
        self._told: list[Line] = []
        self.settled: dict[str, Settled] = {}
        self._stack = [] if self.state.outcome else [self.game.upkeep(self.state)]
        self._acts: list[tuple[str, Act]] = []  # each with the key of the question it interrupted
        # What a correction has taken back, to be used again where it still holds.
        self._old_answers: dict[str, Settled] = {}
        self._old_acts: deque[tuple[str, Act]] = deque()

    def _advance(self, answer: str | None = None) -> None:
        """Go on until a question needs the players, or every procedure is over."""
        steps = count()
        while self._stack or self._old_acts:
            if next(steps) > MOST_STEPS:
                raise RecursionError("it never ends")
            if not self._stack:
                self._repeat_act()
            try:
                step = self._stack[-1].send(answer)
            except StopIteration:
                self._stack.pop()
                step = None
            except GameOver as over:
                self._end(over)
                break
            answer = None
            if isinstance(step, Line):
                self._lines.append(step)
            elif step is not None:
                self.question = question = self._numbered(step)
                if self._old_acts and self._old_acts[0][0] == question.key:
                    self._repeat_act()
                elif old := self._old_answer(question):
                    answer = self._settle(question, old.option, virtual=old.virtual).id
                elif self._is_virtual(question):
                    answer = self._settle(question, None, virtual=True).id
                elif self._old_acts:
                    self._repeat_act()
                else:
                    return
        self.question = None

    def _numbered(self, question: Question) -> Question:
        times = 1
        while f"{question.key}#{times}" in self.settled:
            times += 1
        return replace(question, key=f"{question.key}#{times}")

    def _is_virtual(self, question: Question) -> bool:
        """A procedure's first question always waits: the players say when it starts."""
        virtual = isinstance(question, Chance) and question.source == "companion"
        return virtual and not self.resting

    def _old_answer(self, question: Question) -> Settled | None:
        if old := self._old_answers.get(question.key):
            for option in question.accepted:
                if option.id == old.option.id:
                    return Settled(question, option, old.virtual)
            if isinstance(question, Typed | RollPool) and question.takes(old.option.id):
                return Settled(question, old.option, old.virtual)
        return None

    def _answer(self, answer: Answer) -> str:
        question = self.question
        if question is None:
            raise IllegalInput(_("The game is over"))
        if answer.key not in (None, question.key):
            raise IllegalInput(_("The question is now: {prompt}", prompt=question.prompt))
        option = None if answer.option is None else question.option(answer.option)
        self.answered = self._settle(question, option, virtual=option is None)
        return self.answered.id

    def _settle(self, question: Question, option: Option | None, *, virtual: bool) -> Option:
        # A stream moves on whoever answers, so a correction shifts no later draw.
        if isinstance(question, RollPool):
            chances = [
                self.state.randomness.next(question.stream) for _die in range(question.count)
            ]
            option = option or question.thrown(chances)
            for face in filter(D6.sides.__contains__, option.id.split()):
                self.state.count_roll(D6.id, Rolled(face=face, real=not virtual))
        elif isinstance(question, Chance):
            chance = self.state.randomness.next(question.stream)
            if option is None and question.weights:
                option = question.option(pick(question.weights, chance))
        if option is None:
            raise IllegalInput(_("Only the players can answer: {prompt}", prompt=question.prompt))
        if isinstance(question, Roll):
            self.state.count_roll(question.die, Rolled(face=option.id, real=not virtual))
        self.resting = False
        self.settled[question.key] = Settled(question, option, virtual)
        return option

    def _start(self, act: Act) -> Procedure[None]:
        if act.name in IN_EVERY_GAME:
            return IN_EVERY_GAME.start(act, self.state)
        if self.state.outcome:
            raise IllegalInput(_("The game is over"))
        return self.game.act(self.state, act)

    def _interrupt(self, act: Act, procedure: Procedure[None]) -> None:
        if self.resting:
            self._stack.clear()  # it has done nothing yet, and starts afresh afterwards
            self.in_report = True
        self.resting = False
        self._acts.append((self.question.key if self.question else "", act))
        self._stack.append(procedure)

    def _correct(self, correction: Correction) -> None:
        if (settled := self.settled.get(correction.key)) is None:
            raise IllegalInput(unknown(correction.key, list(self.settled)))
        right = settled.question.option(correction.option)
        answers = self._old_answers | self.settled
        if right != settled.option:
            answers[correction.key] = Settled(settled.question, right, virtual=False)
        acts, told = deque(self._acts), self._told
        self.state = state_from(self.game, self.snapshot)
        self._begin(self.snapshot)
        self._old_answers, self._old_acts = answers, acts
        self._advance()
        text = _("Corrected: {right}, not {wrong}", right=right.label, wrong=settled.option.label)
        self._told, self._lines = self._lines, retold(told, self._lines, text)

    def _repeat_act(self) -> None:
        _key, act = self._old_acts.popleft()
        self._interrupt(act, self._if_still_legal(act))

    def _if_still_legal(self, act: Act) -> Procedure[None]:
        try:
            yield from self._start(act)
        except IllegalInput as refusal:
            yield warning(_("A report no longer applies: {cause}", cause=refusal.text))

    def _end(self, over: GameOver) -> None:
        self.state.outcome = over.outcome
        self._stack.clear()
        told = heading(over.outcome.headline), Line(over.outcome.text, "instruction")
        self._lines += (line.citing(self.game.ending_rule) for line in told)
