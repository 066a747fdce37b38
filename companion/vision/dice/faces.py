"""Naming a top face, surely or not, from the two networks, the layouts and what was taught."""

import numpy as np

from companion.frozen import frozen
from companion.vision.dice.networks import BLANK, SYMBOL
from companion.vision.dice.pips import count_pips
from companion.vision.dice.prints import Print
from companion.vision.dice.readings import PIPS, Design, Doubt
from companion.vision.dice.symbols import Match, Symbols
from companion.vision.networks import Tensor

_SURE = 0.8
_SYMBOL_AMONG_PIPS = 0.3  # a third of the dice trained on had symbols, which few pipped sets do
_SAME_INK = 0.11  # the gap between two clear views of one face
_MOST_ALLOWED = 0.25  # and between two views of a face that is hard to see
_OTHER_INK = 0.55  # a gap beyond which it is no guess at all


@frozen
class Verdict:
    guesses: tuple[str, ...]
    doubt: Doubt | None


class Faces:
    """The faces of one design of die."""

    def __init__(self, design: Design) -> None:
        self._design = design
        self._symbols = Symbols([x for x in design.likenesses if x.face in design.faces])

    def name(self, seen: Print, kinds_around: Tensor) -> Verdict:
        """`kinds_around` is the opinion of the network that saw the whole die."""
        kinds = np.asarray(kinds_around**0.35 * seen.kinds**0.65 + 1e-9, np.float32)
        if self._design.pipped and self._design.symbol is None:
            kinds[SYMBOL] *= _SYMBOL_AMONG_PIPS
        kinds /= kinds.sum()
        untaught = self._by_kind(seen, kinds)
        if self._design.pipped and untaught.doubt is None and kinds[:SYMBOL].max() > _SURE:
            return untaught  # so a slip of the finger in a correction spoils no clear roll
        taught = _by_likeness(self._symbols.matches(seen))
        if taught.doubt is None:
            return taught
        if untaught.doubt is None:
            return untaught
        guesses = tuple(dict.fromkeys(taught.guesses + untaught.guesses))
        return Verdict(guesses, Doubt.UNCLEAR if guesses else Doubt.UNKNOWN_FACE)

    def _by_kind(self, seen: Print, kinds: Tensor) -> Verdict:
        design = self._design
        names = [face if design.pipped else None for face in PIPS] + [design.symbol, design.blank]
        shares = {name: 0.0 for name in names if name is not None and name in design.faces}
        for name, share in zip(names, kinds, strict=True):
            if name in shares:
                shares[name] += float(share)
        if sum(shares.values()) < 0.06:
            return Verdict((), Doubt.UNKNOWN_FACE)
        best = int(np.argmax(kinds))
        if best == BLANK:
            checked = float(np.square(seen.ink).sum()) < 4
        elif best == SYMBOL:
            checked = kinds[SYMBOL] > 0.97
        else:
            checked = kinds[best] > _SURE and count_pips(seen.ink) == best + 1
        guesses = tuple(sorted(shares, key=lambda name: -shares[name]))
        sure = checked and not seen.dazzled and names[best] in shares and kinds[best] > _SURE
        return Verdict(guesses, None if sure else Doubt.UNCLEAR)


def _by_likeness(matches: list[Match]) -> Verdict:
    if not matches or matches[0].gap > _OTHER_INK:
        return Verdict((), Doubt.UNKNOWN_FACE)
    rivals = [match for match in matches if match.gap < 1.5 * matches[0].gap + 0.03]
    best, *others = sorted(rivals, key=lambda match: match.tint)  # some differ only in colour
    close = best.gap < min(_SAME_INK + best.usual_gap, _MOST_ALLOWED)
    sure = close and all(x.tint > 2 * best.tint + 0.12 for x in others)
    guesses = [match.face for match in ([best] if sure else []) + matches]
    return Verdict(tuple(dict.fromkeys(guesses)), None if sure else Doubt.UNCLEAR)
