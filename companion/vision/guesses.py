"""Ranking the cards that an unknown one may be, from its colour and whatever was read on it."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from rapidfuzz import fuzz

from companion.text import fold
from companion.vision.readings import Candidate

_STEM = 4  # letters: enough to make one word of "perd", "perdre" and "perdez"


def rank_guesses(
    candidates: Sequence[Candidate],
    *,
    title: str,
    text: str,
    colour: str | None,
    resemblance: Mapping[str, float],
) -> tuple[str, ...]:
    """Every expected candidate, the likeliest first. `resemblance` is of pictures, from 0 to 1."""
    expected = [card for card in candidates if card.expected]
    rarity = _rarity(expected)
    read = _terms(text)

    def evidence(card: Candidate) -> float:
        names = card.titles + card.guessed_titles
        by_title = max((_titles_agree(title, name) for name in names), default=0)
        by_text = max((_cosine(read, _terms(ours), rarity) for ours in card.texts), default=0)
        # Every card of a deck resembles the others, so only a near match says anything.
        by_picture = max(0, 5 * (resemblance.get(card.id, 0) - 0.85))
        return 0.6 * by_title + by_text + by_picture

    scores = {card.id: evidence(card) for card in expected}
    any_colour = colour is None and len(read) > 6  # too wordy for a token, which has none
    first = {card.id for card in expected if any_colour or card.colour == colour}
    # Light can change a colour, so one card that reads far better may still come first.
    best = max(scores, key=scores.__getitem__, default="")
    if scores and scores[best] > max([0.25, *(1.3 * scores[card] for card in first)]):
        first.add(best)
    return tuple(sorted(scores, key=lambda card: (card not in first, -scores[card])))


def _titles_agree(read: str, ours: str) -> float:
    """From 0 to 1. Two translations of a title tend to share a long word, if not their order."""
    read, ours = fold(read), fold(ours)
    spelling = max(fuzz.ratio(read, ours), fuzz.token_sort_ratio(read, ours)) / 100
    theirs, mine = ({word[:5] for word in x.split() if len(word) > 3} for x in (read, ours))
    shared = len(theirs & mine) / max(len(theirs), len(mine), 1)
    return max(spelling**3, 0.8 * shared)  # cubed, as any two titles have some letters in common


@lru_cache(maxsize=2048)
def _terms(text: str) -> frozenset[str]:
    """Stems and numbers, alone and in pairs, so that "3 Vies" differs from "2 Vies"."""
    stems = [
        word.removesuffix("s")[:_STEM]
        for word in fold(text).split()
        if len(word) > 2 or word.isdigit()
    ]
    return frozenset([*stems, *(f"{a} {b}" for a, b in pairwise(stems))])


def _rarity(cards: Sequence[Candidate]) -> dict[str, float]:
    """Inverse document frequency: "investigateur" is on most cards, and says little."""
    uses = Counter(term for card in cards for term in set().union(*map(_terms, card.texts)))
    return {
        term: math.log(1 + len(cards) / count) * (0.5 if " " in term else 1)
        for term, count in uses.items()
    }


def _cosine(read: frozenset[str], ours: frozenset[str], rarity: Mapping[str, float]) -> float:
    def weight(terms: frozenset[str]) -> float:
        return math.fsum(rarity.get(term, 0) ** 2 for term in terms)

    return weight(read & ours) / (math.sqrt(weight(read) * weight(ours)) or 1)
