"""A pool of ordinary dice, rolled at once for successes, and the questions that show it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import field, replace

from companion.engine.dice import D6
from companion.engine.procedures import Procedure, ask
from companion.engine.questions import Chance, Choose, Option, Source
from companion.engine.state import pick
from companion.errors import IllegalInput
from companion.frozen import frozen
from companion.text import Text, _, ngettext

# The faces of dice that the players have only counted, and how an answer writes them.
SUCCESS, FAILURE = 7, 0
_LETTERS = {FAILURE: "-", **{int(side): side for side in D6.sides}, SUCCESS: "+"}


@frozen
class Reason:
    """A line of the explanation. With no number, it is only a remark."""

    label: Text
    dice: int | None = None


@frozen
class Aim:
    """A number of successes that is worth having, and what it does."""

    label: Text
    successes: int


@frozen
class DicePool:
    title: Text
    count: int
    reasons: tuple[Reason, ...] = ()
    worth: tuple[int, ...] = (0, 0, 0, 0, 1, 1)  # the successes that each face gives, from 1 to 6
    needed: int = 1  # to pass
    extra: int = 0  # successes that no die shows
    stakes: Text | None = None  # what the result does, or will do
    faces: tuple[int, ...] = ()  # once it is rolled
    faces_matter: bool = True  # or else the players may give only their successes
    # For its odds
    aims: tuple[Aim, ...] = ()  # besides passing
    threat: int = 0  # what is lost, less one for each success
    reroll: Reason | None = None  # what one more token would roll again

    def worth_of(self, face: int) -> int:
        return (0, *self.worth, 1)[face]

    @property
    def can_be_counted(self) -> bool:
        return not self.faces_matter and set(self.worth) <= {0, 1}

    @property
    def successes(self) -> int:
        return max(0, sum(map(self.worth_of, self.faces))) + self.extra

    @property
    def passed(self) -> bool:
        return self.successes >= self.needed

    def worst(self, count: int = 1) -> tuple[int, ...]:
        """The dice most worth rolling again, counted from 0."""
        faces = self.faces
        ranked = sorted(range(len(faces)), key=lambda n: (self.worth_of(faces[n]), faces[n]))
        return tuple(sorted(ranked[:count]))

    def with_faces(self, faces: Sequence[int], replacing: Sequence[int] = ()) -> "DicePool":
        """They take the place of those dice, or else join the others."""
        if not replacing:
            return replace(self, faces=(*self.faces, *faces))
        new = dict(zip(replacing, faces, strict=False))
        return replace(self, faces=tuple(new.get(n, old) for n, old in enumerate(self.faces)))


@frozen(kw_only=True)
class RollPool(Chance):
    """Its answer is the faces, such as "2 5 6", or "+ + -" for two successes in three."""

    pool: DicePool
    count: int
    replacing: tuple[int, ...] = ()
    options: tuple[Option, ...] = ()
    stream: str = "die"
    weights: dict[str, float] = field(default_factory=lambda: dict.fromkeys(D6.sides, 1))

    @property
    def dice(self) -> tuple[int, ...]:
        """Those of the pool that it rolls, counted from 0."""
        there = len(self.pool.faces)
        return self.replacing or tuple(range(there, there + self.count))

    def counted(self, successes: int) -> str:
        return " ".join("+" * successes + "-" * (self.count - successes))

    def option(self, name: str) -> Option:
        faces = [letter for letter in name if letter not in " ,"]
        known = _LETTERS.values() if self.pool.can_be_counted else D6.sides
        if len(faces) != self.count or not set(faces) <= set(known):
            raise IllegalInput(
                ngettext("Give {n} face, from 1 to 6", "Give {n} faces, from 1 to 6", self.count)
            )
        if set(faces) <= {"+", "-"}:
            return Option(
                " ".join(faces), ngettext("{n} success", "{n} successes", faces.count("+"))
            )
        return Option(" ".join(faces), _("Rolled {faces}", faces=" ".join(faces)))

    def thrown(self, chances: Iterable[float]) -> Option:
        return self.option(" ".join(pick(self.weights, chance) for chance in chances))


@frozen(kw_only=True)
class Weigh(Choose):
    """The dice lie there. The first option accepts them, and the others change them."""

    pool: DicePool


def faces_of(answer: str) -> tuple[int, ...]:
    faces = {letter: face for face, letter in _LETTERS.items()}
    return tuple(faces[letter] for letter in answer.split())


def letter_of(face: int) -> str:
    return _LETTERS[face]


def roll_pool(key: str, pool: Callable[[], DicePool], source: Source) -> Procedure[DicePool]:
    """Rolls the dice that the pool lacks, and gives it with their faces."""

    def question() -> RollPool | None:
        now = pool()
        if (count := now.count - len(now.faces)) <= 0:
            return None
        return RollPool(key=key, prompt=now.title, source=source, pool=now, count=count)

    answer = yield from ask(question)
    return pool().with_faces(faces_of(answer or ""))


def reroll(key: str, pool: DicePool, source: Source, count: int = 1) -> Procedure[DicePool]:
    """Rolls its worst dice again."""
    dice = pool.worst(count)
    question = RollPool(
        key=key, prompt=pool.title, source=source, pool=pool, count=len(dice), replacing=dice
    )
    answer = yield from ask(lambda: question)
    return pool.with_faces(faces_of(answer or ""), dice)


def weigh(
    key: str, pool: DicePool, changes: Callable[[], Iterable[Option]]
) -> Procedure[str | None]:
    """The change chosen, such as a Clue spent. None if the roll stands, or nothing can be done."""

    def question() -> Weigh | None:
        options = (Option("accept", _("Accept")), *changes())
        return (
            Weigh(key=key, prompt=pool.title, options=options, pool=pool) if options[1:] else None
        )

    answer = yield from ask(question)
    return None if answer == "accept" else answer
