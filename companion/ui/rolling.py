"""Real dice in the game in hand: what each input means for the camera, and for the counts."""

from typing import Any

from companion.dice import DiceBox
from companion.engine import tray
from companion.engine.dice import D6
from companion.engine.inputs import Act, Answer, Correction, Input
from companion.engine.pools import RollPool, Weigh
from companion.engine.questions import Question, Roll
from companion.engine.session import Session
from companion.frozen import frozen
from companion.ui.dice_camera import DiceCamera, real_kind
from companion.ui.die_lessons import DieLessons
from companion.ui.handful import Handful
from companion.ui.lookout import Lookout
from companion.ui.pool import Meaning, Pool, Throw
from companion.vision.dice.rolls import Lying


@frozen
class Answered:
    """A rule's question, and the die under the camera that answered it."""

    question: Roll
    die: Lying
    face: str
    position: int  # in the log


class Rolling:
    def __init__(self, session: Session[Any], lookout: Lookout, box: DiceBox) -> None:
        self.camera = DiceCamera(lookout, box)
        self.rolls = self.camera.rolls
        self.pool = Pool(session, self.rolls)
        self.handful = Handful(self.rolls)
        view = session.view()
        self._usual, self.by_camera = view.die, view.dice_source == "camera"
        self.pool.use(view.die.id, view.die.sides)
        self.tray_shows_camera = self.by_camera  # it opens as it was last used
        self.chosen: Lying | None = None  # the die that the players say answers the question
        self._session, self._lookout, self._box = session, lookout, box
        self._lessons = DieLessons(box)
        self._answers: dict[str, Answered] = {}  # by the question's key
        self._counted = session.state.rolls()
        self._tray_open = False

    def aim(self, *, tray_open: bool) -> None:
        """Point the camera at the open tray, or else at a rule's question."""
        if self._tray_open and not tray_open:
            self.ignore()
            self.pool.use(self._usual.id, self._usual.sides)
            self.pool.expect(None)
        self._tray_open = tray_open
        question, test = self.question, self.test
        self.camera.attended = tray_open or self.is_asked
        if question:
            self.camera.aim(question.die, question.key)
        elif test:
            # A die may be rolled again before the players have said what pays for it.
            is_first = isinstance(test, RollPool) and not test.replacing
            self.camera.aim(D6.id, test.key if is_first else "reroll")
        elif tray_open or self.by_camera:
            self.camera.aim(self.pool.kind, None)
        else:
            self._lookout.keep(None)

    # A rule's question

    @property
    def question(self) -> Roll | None:
        question = self._session.question
        return question if isinstance(question, Roll) and not self._tray_open else None

    @property
    def test(self) -> RollPool | Weigh | None:
        question = self._session.question
        return question if isinstance(question, RollPool | Weigh) and not self._tray_open else None

    @property
    def is_asked(self) -> bool:
        return (self.question or self.test) is not None

    @property
    def die(self) -> Lying | None:
        """The one die that may answer it."""
        if self.chosen in self.rolls.lying:
            return self.chosen
        fresh = self.rolls.fresh
        return fresh[0] if len(fresh) == 1 else None

    @property
    def just_answered(self) -> Answered | None:
        """The last input, if it was a die that still lies there."""
        for answer in self._answers.values():
            if answer.position == self._session.log.position and answer.die in self.rolls.lying:
                return answer
        return None

    @property
    def sure_face(self) -> str | None:
        """What answers it with no touch."""
        question, fresh = self.question, self.rolls.fresh
        trusted = question and question.source == "camera" and len(fresh) == 1
        return fresh[0].face if trusted and not self.rolls.doubts else None

    def ignore(self) -> None:
        self.rolls.count(self.rolls.lying)
        self.chosen = None

    # The free tray

    @property
    def has_landed(self) -> bool:
        """Dice have been rolled that nobody asked for. A doubtful shape alone is no reason."""
        sure = any(not die.doubt for die in self.rolls.fresh)
        return sure and self.by_camera and not self.rolls.hidden and not self.is_asked

    # Following the session

    def submitted(self, given: Input, asked: Question | None) -> None:
        # An answer that was undone: another face, while its die still lies there, corrects it.
        undone = self._answers.get(asked.key) if asked else None
        position = self._new_input()
        if isinstance(given, Act) and given.name in tray.action:
            self._mended_or_rolled(given, position)
            return
        self.pool.close()
        if isinstance(given, Answer) and isinstance(asked, Roll):
            again = undone and undone.position == position and undone.die in self.rolls.lying
            die, self.chosen = self.die or (undone.die if undone and again else None), None
            self._answers.pop(asked.key, None)
            if die and given.option:
                self._answers[asked.key] = Answered(asked, die, given.option, position)
                self._learn(asked, die, given.option, position)
        elif isinstance(given, Correction) and (wrong := self._answers.get(given.key)):
            self._learn(wrong.question, wrong.die, given.option, position)
        if isinstance(given, Answer) and given.option and isinstance(asked, RollPool):
            for face, read in self.handful.taken:
                if read and read.named:
                    self._lessons.learn(self.camera.kind.id, read, face, position)
        self.handful.clear()
        if not self.is_asked or isinstance(asked, RollPool):
            self.ignore()

    def entered(self, throw: Throw, meaning: Meaning) -> None:
        position = self._new_input()
        self.pool.took(throw, meaning)
        # A guess that was merely accepted teaches only a face that has no picture yet.
        untaught = self._box.untaught(self.camera.kind.id)
        for member in throw.dice:
            if member.die and member.face and (member.die.named or member.face in untaught):
                self._lessons.learn(self.camera.kind.id, member.die, member.face, position)

    def rewound(self) -> None:
        """After an undo or a redo."""
        self._count()
        self._lessons.follow(self._session.log.position)
        self.pool.rewound()
        self.chosen = None
        self.handful.clear()
        self.camera.start_afresh()

    def _new_input(self) -> int:
        position = self._session.log.position
        self._count()
        self._lessons.drop_undone(position)
        self._answers = {k: a for k, a in self._answers.items() if a.position < position}
        return position

    def _learn(self, asked: Roll, die: Lying, face: str, position: int) -> None:
        self._lessons.learn(real_kind(self._box, asked.die).id, die, face, position)

    def _mended_or_rolled(self, given: Act, position: int) -> None:
        self.pool.took_by_hand(given)
        number, face = given.arguments.get("die"), given.arguments.get("face")
        if given.name == "correct-die":
            for member in self.pool.entered_members:
                if member.number == number and member.die:
                    self._lessons.learn(self.camera.kind.id, member.die, str(face), position)
        elif given.name != "remove-die":  # what was typed in may still be on its way to the reader
            self.camera.start_afresh()

    def _count(self) -> None:
        """Move the fairness page's counts by as much as the game's own have moved."""
        before, now = self._counted, self._session.state.rolls()
        self._counted = now
        for change, rolls in ((self._box.count, now - before), (self._box.uncount, before - now)):
            for (die, face, real), times in rolls.items():
                kind = self._box.pipped_set.id if real and die == D6.id else die
                change(kind, [face] * times, real)
