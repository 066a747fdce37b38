"""Deciding whether printed words are, beyond doubt, one candidate's title."""

from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz.distance import Levenshtein

from companion.frozen import frozen
from companion.text import fold
from companion.vision.ocr import Words
from companion.vision.readings import Candidate


@frozen
class TitleMatch:
    card: str
    short_by: int | None  # letters, if it is part of a longer title whose rest might be hidden


@lru_cache(maxsize=4096)
def squeezed(title: str) -> str:
    """Spaces are what OCR gets wrong most, and they never tell two titles apart."""
    return fold(title).replace(" ", "")


def match_title(words: Words, candidates: Sequence[Candidate]) -> TitleMatch | None:
    read = squeezed(words.text)
    titles = {(squeezed(title), card.id) for card in candidates for title in card.titles}
    ranked = sorted((Levenshtein.distance(read, title), title, card) for title, card in titles)
    if not ranked or not words.legible:
        return None
    slips, title, card = ranked[0]
    rival = next((distance for distance, _, other in ranked if other != card), len(read))
    if slips > _slips_allowed(title, words) or _figures(read) != _figures(title):
        return None
    # "Gug" and "Nug" are one letter apart, so there every letter must be certain.
    lead = 1 if slips == 0 and words.weakest >= 0.9 else 2 + slips
    if rival - slips < lead or (len(title) < 6 and not words.clear):
        return None
    longer = [len(x) - len(title) for x, other in titles if other != card and title in x]
    return TitleMatch(card, min(longer, default=None))


def _slips_allowed(title: str, words: Words) -> int:
    """Words read clearly that differ from a title are another card's title, not a misreading."""
    if words.weakest >= 0.9:
        return int(len(title) >= 14)
    return min(len(title) // 7, 3)


def _figures(title: str) -> str:
    """What numbers a series of cards. OCR swaps 0 and 1 with letters only inside a word."""
    return title[len(title.rstrip("0123456789")) :]
