import pytest

from companion.vision.ocr import Words
from companion.vision.readings import Candidate
from companion.vision.titles import match_title

LISTED = [
    *(Candidate(x, (x,)) for x in ("Gug", "Nug", "Fireball", "Chapter 12", "Rising Terror")),
    Candidate("Heart", ("Heart of Corruption", "Cœur de la Corruption")),
    Candidate("Debt, one back", ("Debt Collector",)),
    Candidate("Debt, another", ("Debt Collector",)),
]


@pytest.mark.parametrize(
    ("text", "weakest", "card"),
    [
        ("COEUR DELA CORRUPTION", 0.99, "Heart"),
        ("Rising Terrar", 0.5, "Rising Terror"),
        ("Risen Terror", 0.5, None),
        ("Gug", 0.99, "Gug"),
        ("Gug", 0.8, None),  # it might be Nug
        ("Firewall", 0.99, None),  # read clearly, so it is another card
        ("Chapter 13", 0.5, None),
        ("Debt Collector", 0.99, None),  # two cards have this title
    ],
)
def test_a_title_is_sure_only_beyond_doubt(text: str, weakest: float, card: str | None) -> None:
    match = match_title(Words(text, 0.97, weakest), LISTED)
    assert (match and match.card) == card
