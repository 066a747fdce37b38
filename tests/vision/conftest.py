from collections.abc import Callable
from functools import cache
from importlib.resources import files
from pathlib import Path

import pytest

from companion.vision.readings import Candidate, Picture
from companion.vision.samples import draw_card, draw_token

FONTS = Path(str(files("companion") / "ui" / "fonts"))
FLAVOUR = "The telegram has six words. You read them again and again, until the lamp goes out."
TEXT = "Each investigator loses 3 Health unless he agrees to wait for the next ship."


@pytest.fixture(scope="session")
def card() -> Callable[..., Picture]:
    @cache
    def draw(
        title: str, text: str = TEXT, colour: str = "green", flavour: str = FLAVOUR
    ) -> Picture:
        return draw_card(title, text, colour, FONTS / "EBGaramond12-Regular.otf", flavour)

    return draw


@pytest.fixture(scope="session")
def token() -> Callable[[str], Picture]:
    return cache(lambda name: draw_token(name, FONTS / "Inter-Regular.otf"))


@pytest.fixture(scope="session")
def listed() -> list[Candidate]:
    """Titles that are easily mistaken for one another, each its own id."""
    cards = {
        "Blood Flows": "green",
        "Rising Terror": "green",
        "The Storm": "yellow",
        "Eye of the Storm": "blue",
        "The Wind-Walker": "blue",
        "Arrests Made in a Most Dreadful Murder Case!": "yellow",
    }
    monsters = ["Cultist", "Gug", "Nug", "Wind-Walker", "Zombie", "Zombie Horde"]
    return [Candidate(name, (name,), colour=cards.get(name)) for name in [*cards, *monsters]]
