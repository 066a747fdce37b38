"""The curves of a game, round by round, and its turning points."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from companion.engine.standing import Level, Milestone
from companion.engine.story.timeline import Round
from companion.frozen import frozen
from companion.text import Text, _, english


@dataclass
class Curve:
    last: Level
    values: dict[int, int]  # by place among the rounds. A track may come into play late


@frozen
class Chart:
    label: Text
    curves: list[Curve]

    @property
    def top(self) -> int:
        return max(max(1, curve.last.most, *curve.values.values()) for curve in self.curves)


@frozen
class TurningPoint:
    place: int  # among the rounds
    milestone: Milestone


def charts(rounds: Sequence[Round]) -> list[Chart]:
    found: dict[str, Chart] = {}
    for place, round_ in enumerate(rounds):
        drawn: dict[str, int] = {}
        for level in round_.standing.levels:
            key = english(level.chart)
            curves = found.setdefault(key, Chart(level.chart, [])).curves
            nth = drawn[key] = drawn.get(key, -1) + 1
            if nth == len(curves):
                curves.append(Curve(level, {}))
            curves[nth].last, curves[nth].values[place] = level, level.value
    return list(found.values())


def turning_points(rounds: Sequence[Round]) -> list[TurningPoint]:
    """A milestone that a fix has taken back never happened."""
    points = []
    for milestone in rounds[-1].standing.milestones:
        place = len(rounds) - 1
        while place and milestone in rounds[place - 1].standing.milestones:
            place -= 1
        points += [TurningPoint(place, milestone)] if place else []
    return sorted([*points, *_worst_blow(rounds)], key=lambda point: point.place)


def _worst_blow(rounds: Sequence[Round]) -> list[TurningPoint]:
    """The largest step that a threat track took in one round, if it was more than one."""
    steps = [
        (after.worse * (after.value - before.value), -place, before, after)
        for place, (old, new) in enumerate(pairwise(rounds), 1)
        for before, after in zip(old.standing.levels, new.standing.levels, strict=False)
        if before.chart == after.chart
    ]
    if not steps:
        return []
    size, earliness, before, after = max(steps, key=lambda step: step[:2])
    name = after.name or after.chart
    text = _("{track}, from {old} to {new}", track=name, old=before.value, new=after.value)
    return [TurningPoint(-earliness, Milestone(text, "plot", "red"))] if size > 1 else []
