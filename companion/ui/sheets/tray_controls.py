"""What each touch in the dice tray does. `tray.py` draws it."""

from collections.abc import Callable
from functools import partial
from typing import Literal, TypeAlias

from companion.dice import DieKind
from companion.engine.inputs import Act, act
from companion.engine.tray import MAX_DICE
from companion.ui.pool import Meaning, Member, Throw
from companion.ui.stage import Sheet, Stage

Way: TypeAlias = Literal["camera", "felt", "typing"]  # on the felt, the dice are drawn


class TrayControls(Sheet):
    def __init__(self, stage: Stage, *, unasked: bool = False) -> None:
        """`unasked`: dice have landed, and opened it."""
        super().__init__(stage)
        self.dice, self.pool = stage.play.dice, stage.play.dice.pool
        works = self.dice.tray_shows_camera and not stage.evening.scanner.problem
        self.way: Way = "camera" if works or unasked else "felt"
        self.typed: list[str] = []
        self.chosen: Member | None = None
        self.adding = False  # a die that the camera has missed
        self.thrown = range(0)  # the numbers of the dice to animate at the next drawing
        # A stray die must not cost the players what they could still redo.
        self._wary = unasked and stage.session.redoes is not None

    @property
    def members(self) -> list[Member]:
        if self.way == "typing":
            return [Member(face, number=n) for n, face in enumerate(self.typed, 1)]
        return self.pool.members if self.way == "camera" else self.pool.entered_members

    @property
    def target(self) -> Member | None:
        """The die that the face keys name: the chosen one, or else the first doubtful one."""
        if self.chosen or self.adding or self.dice.rolls.hidden:
            return self.chosen
        return next((member for member in self.members if member.doubt), None)

    def is_chosen(self, member: Member) -> bool:
        chosen = self.chosen
        if chosen is None or chosen.number != member.number:
            return False
        return chosen.number is not None or chosen.die is member.die

    def heed(self) -> None:
        """Take a sure throw, with no touch."""
        if (throw := self.pool.throw) is None:
            return
        if self.way == "felt" and self.dice.by_camera and not self.dice.rolls.hidden:
            self.changes("way", "camera")()
        if self.way == "camera" and self.pool.is_sure and not (self._wary or self.adding):
            self.stage.scanned(partial(self.enter, throw, throw.meanings[0]))

    # The three ways to roll

    def go(self, way: Way) -> None:
        if way != "typing":
            self.dice.tray_shows_camera = way == "camera"
        self.dice.rolls.count(self.dice.rolls.lying if way == "felt" else ())
        self.way, self.typed = way, []
        self.choose(None)

    def type_it_in(self) -> None:
        if self.way == "camera" and self.pool.rerolling:
            self.changes("way", "felt")()  # where the keys give the chosen die's reroll
        else:
            self.go("typing")

    def roll_for_me(self) -> None:
        if number := self.pool.rerolling:
            self._reroll(number)
        elif self.pool.lacking:
            self._roll(self.pool.lacking)
        else:
            self.go("felt")

    def use(self, kind: DieKind) -> None:
        self.typed, self.chosen, self.adding = [], None, False
        self._change(self.pool.use, kind.id, kind.sides)

    def count(self, dice: int) -> None:
        """A number key."""
        if self.way == "camera":
            self._change(self.pool.expect, None if dice == self.pool.wanted else dice)
        else:
            self.pool.expect(None)
            self._roll(dice)

    def enter_typed(self) -> None:
        self.way = "felt"
        self._submit(self.pool.typed(self.typed))

    def enter(self, throw: Throw, meaning: Meaning) -> None:
        self.chosen, self.adding, self._wary = None, False, False
        self._change(self.stage.play.enter, throw, meaning)

    def reconsider(self, throw: Throw, meaning: Meaning) -> None:
        self._change(self.stage.play.enter_instead, throw, meaning)

    # One die

    def tap(self, member: Member) -> None:
        number, entered = member.number, self.stage.session.state.tray.dice
        if self.way == "typing" and number:
            self.changes("typed", [*self.typed[: number - 1], *self.typed[number:]])()
        elif self.way == "felt" and number and not entered[number - 1].real:
            self._reroll(number)
        elif number is None and member.die is None and member.face:
            self._change(self.pool.missed.remove, member.face)
        else:
            self.choose(None if self.is_chosen(member) else member)

    def choose(self, member: Member | None) -> None:
        self.chosen, self.adding = member, False
        self.pool.rerolling = member.number if member and not self.pool.throw else None
        self.stage.refresh()

    def name(self, face: str) -> None:
        """A face key."""
        chosen = self.target
        if self.way == "typing":
            self.changes("typed", [*self.typed, face][:MAX_DICE])()
        elif chosen and chosen.number:
            name = "correct-die" if self.way == "camera" else "reroll-die"
            self._submit(act(name, die=chosen.number, face=face))
        elif chosen and chosen.die:
            chosen.die.named, chosen.die.counted = face, False
            self._mended()
        elif self.pool.throw:
            self.pool.missed.append(face)
            self._mended()
        else:
            self._submit(act("add-dice", faces=[face]))

    def remove(self) -> None:
        if self.chosen and self.chosen.number:
            self._submit(act("remove-die", die=self.chosen.number))
        elif self.chosen and self.chosen.die:
            self.chosen.die.counted = True
            self._mended()

    def _mended(self) -> None:
        """The throw is taken as soon as its last doubt has been settled."""
        self.choose(None)
        self.heed()

    def _reroll(self, number: int) -> None:
        self.thrown = range(number, number + 1)
        self._submit(act("reroll-die", die=number))

    def _roll(self, dice: int) -> None:
        given = self.pool.virtual(dice)
        first = 1 + len(self.pool.entered_members) * (given.name == "add-dice")
        self.way, self.thrown = "felt", range(first, first + dice)
        self._submit(given)

    def _submit(self, given: Act) -> None:
        self.typed, self.chosen, self.adding = [], None, False
        self.stage.sends(given, then=[self])()

    def _change(self, change: Callable[..., object], *arguments: object) -> None:
        self.stage.attempt(partial(change, *arguments), [self])
