"""How well a line of print spells each of a list of titles.

The recogniser's best guess at blurred capitals may be "UMA" while its second is "LIMA". So we ask
it instead how likely each title is, over all the ways of spelling it along the line.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from companion.vision import networks
from companion.vision.networks import Tensor
from companion.vision.titles import squeezed

_SIGNS = ascii_lowercase + "#"  # the last is any other figure
_LOOK_ALIKES = str.maketrans("1058234679", "iosb######")
# An icon beside a title may be read as one more letter. This is the chance that we give to it.
_STRAY_APART, _STRAY_JOINED = 0.4, 0.03


@lru_cache(maxsize=4096)
def plain(title: str) -> str:
    """Without case, accents, spaces or punctuation, and with one sign for those that look alike."""
    return "".join(sign for sign in squeezed(title).translate(_LOOK_ALIKES) if sign in _SIGNS)


def odds_of(scores: Tensor) -> Tensor:
    """For each step, the chance of no letter, and then that of each plain sign."""
    characters, signs = _folding()
    letters = scores[:, characters] @ signs
    odds = np.column_stack([np.maximum(1 - letters.sum(axis=1), 0), letters])
    strokes = [1 + _SIGNS.index(sign) for sign in "il"]  # a capital I is a small l
    odds[:, strokes] += 0.3 * odds[:, strokes[::-1]]
    runs = letter_runs(odds)
    spaces = scores.argmax(axis=1) == scores.shape[1] - 1
    if len(runs) > 3:
        for end, between in ((runs[0], (runs[0], runs[1])), (runs[-1], (runs[-2], runs[-1]))):
            apart = spaces[between[0].stop : between[1].start].any()
            stray = (_STRAY_APART if apart else _STRAY_JOINED) ** (1 / len(end))
            odds[end, 0] = np.maximum(odds[end, 0], stray)
    return np.asarray(odds, np.float32)


def letter_runs(odds: Tensor) -> list[range]:
    """The steps that each letter of the likeliest reading takes up."""
    best = odds.argmax(axis=1)
    starts = np.flatnonzero(np.diff(best, prepend=-1))
    runs = map(range, starts, [*starts[1:], len(best)])
    return [run for run in runs if best[run.start]]


def likeliest(odds: Tensor) -> str:
    return "".join(_SIGNS[odds[run.start].argmax() - 1] for run in letter_runs(odds))


def doubts(odds: Tensor, titles: Sequence[str]) -> NDArray[np.float64]:
    """Minus the log of each plain title's chance, by the forward pass of CTC.

    A clear title has about 0, and one wrong letter that was read clearly adds 7 or more.
    """
    # The states of a title are its letters, with a gap before and after each.
    states = np.zeros((len(titles), 2 * max(map(len, titles)) + 1), int)
    for row, title in zip(states, titles, strict=True):
        row[1 : 2 * len(title) : 2] = [1 + _SIGNS.index(sign) for sign in title]
    gap_optional = states[:, 2:] != states[:, :-2]
    reached = np.zeros(states.shape)
    reached[:, 0] = 1
    for step in np.maximum(odds, 1e-7):
        before = reached.copy()
        reached[:, 1:] += before[:, :-1]
        reached[:, 2:] += before[:, :-2] * gap_optional
        reached *= step[states]
    rows, ends = np.arange(len(titles)), np.array([2 * len(title) for title in titles])
    return np.asarray(-np.log(reached[rows, ends] + reached[rows, ends - 1] + 1e-300))


@cache
def _folding() -> tuple[list[int], Tensor]:
    """The recogniser's characters that are plain signs, and which sign each is."""
    latin = {at: plain(x) for at, x in enumerate(networks.alphabet()) if x < "\u0250"}
    found = {at: _SIGNS.index(signs[-1]) for at, signs in latin.items() if signs}
    return list(found), np.eye(len(_SIGNS), dtype=np.float32)[list(found.values())]
