"""The components, against the rulebook and the sources."""

import copy
from collections import Counter

import pytest

from companion.engine.dice import SANITY_DIE
from companion.errors import UnreadableFile
from companion.games import find_game
from companion.text import Translator, english
from tests.cthulhu.table import GAME

CONTENT = GAME.components


@pytest.mark.rule("RC-1")
def test_the_box():
    cards = Counter()
    for card in GAME.printed():
        cards[card.deck] += card.copies
    assert cards == {"summoning": 24, "player": 44 + 12 + 4, "old-ones": 12, "investigators": 7}
    assert (CONTENT.cultists, CONTENT.shoggoths, len(CONTENT.town)) == (26, 3, 4)
    players = next(setting for setting in GAME.settings() if setting.id == "players")
    assert [option.id for option in players.options] == ["2", "3", "4"]
    assert Counter(SANITY_DIE.sides) == {"blank": 2, "delusional": 2, "psychotic": 1, "paranoid": 1}


def test_the_board():
    assert len(CONTENT.paths) == 29
    assert Counter(at.town for at in CONTENT.location) == dict.fromkeys(CONTENT.towns, 6)
    assert [town.gate for town in CONTENT.town] == ["park", "old-mill", "hospital", "graveyard"]
    assert {at.id for at in CONTENT.location if at.bus} == {
        "train-station", "diner", "historic-inn", "factory", "market",
    }  # fmt: skip
    assert {at.id for at in CONTENT.location if at.moves_shoggoths} == {
        "university", "secret-lodge", "historic-inn", "swamp", "pawn-shop", "docks", "woods",
        "great-hall",
    }  # fmt: skip
    assert CONTENT.connected_towns("arkham") == ["dunwich", "innsmouth"]
    assert CONTENT.connected_towns("kingsport") == ["dunwich", "innsmouth"]
    assert CONTENT.connected_towns("dunwich") == ["arkham", "kingsport"]


def test_a_french_name_of_ours_is_marked():
    french = Translator("fr")
    assert french(CONTENT.locations["old-mill"].name) == "Vieux moulin"
    assert french(CONTENT.locations["swamp"].name) == "Marais*"
    assert sum(at.name.translated for at in CONTENT.location) == 11
    assert sum(relic.name.translated for relic in CONTENT.relic) == 6


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data["location"][0].update(town="salem"), 'town "salem" is unknown'),
        (lambda data: data["town"][0].update(gate="cafe"), 'gate "cafe" is unknown'),
        (lambda data: data["paths"].append(["park", "moon"]), 'location "moon" is unknown'),
        (lambda data: data["paths"].remove(["market", "theater"]), "theater: no path leads"),
        (lambda data: data["relic"].append(data["relic"][0]), "defined twice"),
        (lambda data: data["old_one"].pop(), 'no card has the effect "end-of-the-world"'),
        (lambda data: data["relic"][0].update(effect="win"), "effect"),
    ],
)
def test_a_mistake_in_the_content_is_named(spoil, cause):
    data = copy.deepcopy(GAME.content)
    spoil(data)
    with pytest.raises(UnreadableFile) as error:
        find_game("reign-of-cthulhu", data)
    assert cause in english(error.value.text)
