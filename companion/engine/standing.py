"""How a game stands at one moment: what its story is told from. Only what the players may know."""

from collections.abc import Iterable, Iterator
from typing import Literal

from companion.engine.dice import Die
from companion.engine.tracks import Colour, Gauge, Scale, Supply, Track
from companion.engine.view import Fact
from companion.frozen import frozen
from companion.text import Joined, Text, _

ROUND, TURN = _("Round"), _("Turn")


@frozen
class Level:
    """A point of a curve."""

    chart: Text  # the curves of one chart share its scale
    value: int
    most: int  # the top of the scale, or 0 if it has none
    colour: Colour
    icon: str | None = None
    name: Text | None = None  # among the others of its chart
    worse: Literal[-1, 0, 1] = 0  # the way in which it sounds a rise in threat


@frozen
class Milestone:
    """Something that has happened by now. The round in which it did is a turning point."""

    text: Text
    icon: str
    colour: Colour
    good: bool = False


@frozen
class Hope:
    """What the players want of a game's die."""

    die: Die
    faces: tuple[str, ...]
    label: Text


@frozen(kw_only=True)
class Standing:
    round: int  # the one under way, or 0 during the setup
    levels: tuple[Level, ...]
    unit: Text = ROUND  # what the game calls one
    milestones: tuple[Milestone, ...] = ()
    score: tuple[Fact, ...] = ()
    points: int | None = None  # where the rulebook gives the table one score
    hope: Hope | None = None
    players: int | None = None
    difficulty: Text | None = None
    foe: Text | None = None  # the Ancient One
    rivals: tuple[Text, ...] = ()  # where the players are against each other
    winners: tuple[Text, ...] = ()  # among them

    def name_of(self, round_: int) -> Text:
        return Joined((self.unit, str(round_))) if round_ else _("Setup")

    @property
    def threat(self) -> int:
        """It means nothing by itself, but grows when things get worse."""
        blows = sum(not milestone.good for milestone in self.milestones)
        return blows + sum(level.worse * level.value for level in self.levels)


def levels_of(tracks: Iterable[Track]) -> Iterator[Level]:
    for track in tracks:
        match track:
            case Gauge():
                yield Level(track.label, track.value, track.steps, track.colour, worse=1)
            case Scale():
                number = track.numbers[track.position]
                yield Level(track.label, number, max(track.numbers), track.colour, worse=1)
            case Supply():
                for stock in track.stocks:
                    yield Level(track.label, stock.left, stock.total, stock.colour, stock.icon)


def out_of(label: Text, done: int, total: int, icon: str) -> Fact:
    return Fact(label, _("{done} of {total}", done=done, total=total), icon=icon)
