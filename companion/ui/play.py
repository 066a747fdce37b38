"""The game in hand: its session, with what each input means for the camera."""

from typing import Any

from companion.engine.inputs import Act, Answer, Correction, Input
from companion.engine.questions import Draw
from companion.engine.session import Session
from companion.recognition import Catalogue, card_key
from companion.store.taught import Taught
from companion.ui.lessons import Lessons
from companion.ui.scanner import Scanner
from companion.ui.scans import Scans
from companion.vision.readings import Reading


class Play:
    def __init__(
        self, saved_game: int, session: Session[Any], taught: Taught, scanner: Scanner
    ) -> None:
        self.saved_game, self.session, self._scanner = saved_game, session, scanner
        self.catalogue = Catalogue(session.game.printed(), taught)
        self.lessons = Lessons(self.catalogue, scanner, saved_game)
        self.scans = Scans(scanner, self.catalogue, session)

    def submit(self, given: Input, token: str, reading: Reading | None = None) -> None:
        """`reading` is the card under the camera that an answer names."""
        session = self.session
        asked, in_report, misread = session.question, session.in_report, self._misread(given)
        session.submit(given, token)
        self.lessons.drop_undone()
        if misread:  # what it was taught may be why. At worst, it is asked for once more
            self.lessons.forget(self.catalogue.lessons_of(misread))
        if isinstance(given, Answer):
            if given.option and isinstance(asked, Draw):
                self.scans.answered(asked, given.option, reading)
                if reading:
                    key = card_key(asked.stream, given.option)
                    self.lessons.learn(key, reading, session.log.position)
            if session.resting and not in_report:
                self._scanner.count_all()  # nothing left lying there starts the next phase

    def _misread(self, given: Input) -> str | None:
        if isinstance(given, Act) and (card := self.session.game.misread(given)):
            return card_key(card.deck, card.id)
        if isinstance(given, Correction):
            for draw in self.session.correctable():
                asked, wrong = draw.question, draw.option.id
                if isinstance(asked, Draw) and asked.key == given.key and wrong != given.option:
                    return card_key(asked.stream, wrong)
        return None

    def undo(self) -> None:
        self.session.undo()
        self.lessons.follow(self.session.log.position)

    def redo(self) -> None:
        self.session.redo()
        self.lessons.follow(self.session.log.position)
